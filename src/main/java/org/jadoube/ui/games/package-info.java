/** The Games place: open files in tabs, each as a table, with its tree, and with one game on the board to replay, enter or solve. */
@NullMarked
package org.jadoube.ui.games;

import org.jspecify.annotations.NullMarked;
