/** Single moves as people really write or type them, and what is wrong when they cannot be played. Not public API. */
@NullMarked
package org.jadoube.notation.lenient;

import org.jspecify.annotations.NullMarked;
