package org.jadoube.pgn.parse;

import org.jadoube.bitboard.Board;
import org.jadoube.pgn.scan.Lexer;
import org.jadoube.rules.Position;

/** Is told what a replay meets, in order. */
interface ReplayListener {
    /** Whether to be told tags, which are costly to decode. */
    default boolean wantsTags() {
        return false;
    }

    /** Whether to be told comments and tails. */
    default boolean wantsText() {
        return false;
    }

    /** A reading begins. The same game may be read again, in another language. */
    void begin();

    default void tag(String name, String value) {}

    default void start(Position position) {}

    /** Returns whether to go on. The board is only lent. */
    boolean move(int move, Board after, int depth);

    /** A variation begins: in place of the last move, or beside the enclosing variation if that has none yet. */
    default void open() {}

    /** The variation that has just begun branches off so many half-moves earlier. */
    default void branchEarlier(int halfMoves) {}

    default void close() {}

    default void comment(String text) {}

    /** Is called for every comment, even if text is not wanted. The lexer stands at the comment. */
    default void sawComment(Lexer lexer) {}

    default void glyph(int number) {}

    /** The rest of this line could not be played. */
    default void tail(String text) {}
}
