/** Standard FEN, SAN and coordinate moves, in and out. Moves as people really type them are read by {@code lenient}. */
@NullMarked
package org.jadoube.notation;

import org.jspecify.annotations.NullMarked;
