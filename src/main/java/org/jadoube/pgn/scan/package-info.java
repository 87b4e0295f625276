/**
 * Turns the bytes of a file into games and tokens. Knows no rules, so where a game begins and ends never depends on
 * whether its moves are legal.
 */
@NullMarked
package org.jadoube.pgn.scan;

import org.jspecify.annotations.NullMarked;
