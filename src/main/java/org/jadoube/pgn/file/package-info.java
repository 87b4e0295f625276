/** An open file of games, of any size: its index, searching it, and saving it. Knows nothing of the window. */
@NullMarked
package org.jadoube.pgn.file;

import org.jspecify.annotations.NullMarked;
