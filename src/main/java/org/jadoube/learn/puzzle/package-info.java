/** The puzzles that ship with Jadoube, and the choice of the next one for a person. */
@NullMarked
package org.jadoube.learn.puzzle;

import org.jspecify.annotations.NullMarked;
