/** Our own drawings, as nodes, and the fonts. Knows no screen. */
@NullMarked
package org.jadoube.ui.art;

import org.jspecify.annotations.NullMarked;
