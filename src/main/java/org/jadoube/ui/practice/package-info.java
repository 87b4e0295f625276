/** The practice board, on which any pieces move with no turns. It knows no rule itself. */
@NullMarked
package org.jadoube.ui.practice;

import org.jspecify.annotations.NullMarked;
