/**
 * Plays a game's tokens on a board and says what is wrong with them. One replay serves checking, searching and building
 * the tree. Knows nothing of files or of wording.
 */
@NullMarked
package org.jadoube.pgn.parse;

import org.jspecify.annotations.NullMarked;
