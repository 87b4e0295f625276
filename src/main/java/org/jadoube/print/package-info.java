/** Pages to print, as PDF: annotated games, worksheets and score sheets. Knows no window and no file of games. */
@NullMarked
package org.jadoube.print;

import org.jspecify.annotations.NullMarked;
