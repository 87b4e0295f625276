package org.jadoube.ending;

import org.jadoube.bitboard.Board;

/** The result of every position of one ending, as {@link ExactResult#ofEntry} reads it. */
final class EndingTable {
    private final Numbering numbering;
    private final byte[] entries;

    EndingTable(Numbering numbering, byte[] entries) {
        this.numbering = numbering;
        this.entries = entries;
    }

    int entry(Board board) {
        return entries[numbering.of(board)];
    }
}
