/** One game of a collection on the board, to replay, annotate, enter and repair. */
@NullMarked
package org.jadoube.ui.games.replay;

import org.jspecify.annotations.NullMarked;
