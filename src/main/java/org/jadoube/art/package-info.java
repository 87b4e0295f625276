/** Our own drawings, as paths that the window and the printed page both draw. Knows neither. */
@NullMarked
package org.jadoube.art;

import org.jspecify.annotations.NullMarked;
