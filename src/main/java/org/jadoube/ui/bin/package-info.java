/** The Bin page, which brings things back and erases them for good. */
@NullMarked
package org.jadoube.ui.bin;

import org.jspecify.annotations.NullMarked;
