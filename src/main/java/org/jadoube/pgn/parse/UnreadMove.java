package org.jadoube.pgn.parse;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Optional;
import org.jadoube.notation.lenient.PieceLetters;
import org.jadoube.pgn.input.Encoding;
import org.jadoube.pgn.scan.Lexer;
import org.jadoube.pgn.scan.Token;

/** The unread rest of a line, split around the word at which reading stopped. */
public record UnreadMove(String before, String word, String after) {
    /** Puts the lexer among the moves of a game. */
    private static final String LEAD = "[Event \"\"] 1. ";

    /** Absent if the text does not begin with a word, as when a limit stopped the reading. */
    public static Optional<UnreadMove> of(String unread) {
        byte[] bytes = (LEAD + unread).getBytes(UTF_8);
        Lexer lexer = new Lexer(bytes, bytes.length, Encoding.UNICODE);
        lexer.beginAsWritten(0);
        Token token;
        do {
            token = lexer.next();
        } while (token == Token.TAG || token == Token.NUMBER || token == Token.COMMENT || token == Token.GLYPH);
        if (token != Token.WORD) {
            return Optional.empty();
        }
        String written = lexer.written();
        int from = lexer.decode(LEAD.length(), lexer.start()).length();
        int to = from
                + Math.min(
                        written.length(),
                        Word.of(written, PieceLetters.ENGLISH).text().length());
        return Optional.of(new UnreadMove(unread.substring(0, from), unread.substring(from, to), unread.substring(to)));
    }

    public String with(String move) {
        return before + move + after;
    }
}
