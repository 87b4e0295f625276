/** The sounds of play, worked out from a few notes and played on the system's device. */
@NullMarked
package org.jadoube.sound;

import org.jspecify.annotations.NullMarked;
