/** A collection's games with their moves hidden and asked for. */
@NullMarked
package org.jadoube.ui.games.solve;

import org.jspecify.annotations.NullMarked;
