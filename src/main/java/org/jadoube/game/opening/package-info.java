/** The names of well-known openings, found by position, so that the order of the moves does not matter. */
@NullMarked
package org.jadoube.game.opening;

import org.jspecify.annotations.NullMarked;
