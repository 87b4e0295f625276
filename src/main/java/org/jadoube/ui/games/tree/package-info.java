/** The tree of the moves that a collection's games played from a position. */
@NullMarked
package org.jadoube.ui.games.tree;

import org.jspecify.annotations.NullMarked;
