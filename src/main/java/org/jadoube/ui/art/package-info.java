/** Our own drawings, from the SVG sheets beside this package's resources. Knows no screen. */
@NullMarked
package org.jadoube.ui.art;

import org.jspecify.annotations.NullMarked;
