/** The dialog that sets up pages to print, with its preview. */
@NullMarked
package org.jadoube.ui.games.print;

import org.jspecify.annotations.NullMarked;
