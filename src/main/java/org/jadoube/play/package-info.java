/** A game being played: players, clocks and claims, the computer's turn, the live coach, autosave and My games. */
@NullMarked
package org.jadoube.play;

import org.jspecify.annotations.NullMarked;
