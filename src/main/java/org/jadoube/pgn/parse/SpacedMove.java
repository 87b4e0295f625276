package org.jadoube.pgn.parse;

import java.util.regex.Pattern;
import org.jadoube.bitboard.Board;
import org.jadoube.notation.lenient.PieceLetters;
import org.jadoube.pgn.scan.Lexer;
import org.jadoube.pgn.scan.Token;
import org.jspecify.annotations.Nullable;

/** A move that is written as several words, such as "e2 - e4", "B x P", "R-K sq" or "Castles QR". */
record SpacedMove(Word word, int end) {
    private static final int MAX_WORDS = 6;

    /** Kept apart so that a file with no such move never pays for compiling it. */
    private static final class Link {
        /** Two squares side by side may be two moves, so something must show that the words belong together. */
        static final Pattern SIGN = Pattern.compile("(?i)[-x:×=]|castles");
    }

    /**
     * The longest move that the lexer's word begins, with the words that follow it on its line; null if none.
     *
     * @param nextNumber the move number that is due next, which is never taken for a rank
     */
    static @Nullable SpacedMove find(Lexer lexer, Board board, PieceLetters letters, int nextNumber) {
        Lexer ahead = lexer.fork();
        String text = lexer.word();
        SpacedMove found = null;
        for (int count = 1, end = lexer.end();
                count < MAX_WORDS && text.length() < Word.LONGEST;
                count++, end = ahead.end()) {
            Token token = ahead.next();
            boolean rank =
                    token == Token.NUMBER && ahead.dots() == 0 && ahead.number() > 0 && ahead.number() != nextNumber;
            if ((token != Token.WORD && !rank) || ahead.start() - end != 1 || ahead.bytes()[end] != ' ') {
                break;
            }
            text += switch (ahead.word()) {
                case "to" -> "-";
                case "takes" -> "x";
                default -> ahead.word();
            };
            Word word = Word.of(text, letters);
            boolean grew =
                    found == null || word.text().length() > found.word.text().length();
            if (grew
                    && word.kind() == Word.WordKind.MOVE
                    && Link.SIGN.matcher(word.text()).find()
                    && (word.fits(board) || text.startsWith("Castles"))) {
                found = new SpacedMove(word, ahead.end());
            }
        }
        return found;
    }
}
