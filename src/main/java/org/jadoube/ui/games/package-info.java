/** The Games place, which joins the tabs with their three pages: the table, the board and Solve. */
@NullMarked
package org.jadoube.ui.games;

import org.jspecify.annotations.NullMarked;
