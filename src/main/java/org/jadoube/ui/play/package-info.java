/** The screens of Play: the live game, New game, the position editor and My games. */
@NullMarked
package org.jadoube.ui.play;

import org.jspecify.annotations.NullMarked;
