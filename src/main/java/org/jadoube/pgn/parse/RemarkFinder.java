package org.jadoube.pgn.parse;

import java.util.Locale;
import java.util.Set;
import org.jadoube.pgn.scan.Lexer;
import org.jadoube.pgn.scan.Token;

/** Decides whether plain words among the moves are a remark, or stand where a move should be. */
final class RemarkFinder {
    private static final int MOST_WORDS = 500;

    private static final Set<String> ENDINGS = Set.of(
            "resigns",
            "resigned",
            "resign",
            "white",
            "black",
            "draw",
            "drawn",
            "stalemate",
            "time",
            "forfeit",
            "lost",
            "adjourned",
            "adjudicated",
            "abandon",
            "aufgegeben",
            "remis",
            "etc",
            "etc.");

    private RemarkFinder() {}

    /**
     * Where the remark that begins at this word ends, or -1 if it might hide a move. It cannot if no move follows it in
     * this line, or if the next move's number is the one that is due anyway.
     *
     * @param numbered whether a move number stands just before it
     * @param ply half-moves since the start of move 1, as this game counts
     */
    static int end(Lexer lexer, Vocabulary vocabulary, boolean numbered, int ply) {
        if (lexer.isAtEndOfInput() && lexer.end() - lexer.start() < 4) {
            return -1;
        }
        if (numbered && !ENDINGS.contains(lexer.written().toLowerCase(Locale.ROOT))) {
            return -1;
        }
        Lexer ahead = lexer.fork();
        int end = lexer.end();
        boolean unbroken = true;
        for (int count = 0; count < MOST_WORDS; count++) {
            Token token = ahead.next();
            if (token == Token.WORD) {
                Word.WordKind kind = vocabulary.word(ahead).kind();
                if (kind == Word.WordKind.MOVE || kind == Word.WordKind.PASS) {
                    return -1;
                }
                end = unbroken ? ahead.end() : end;
            } else if (token == Token.NUMBER) {
                if (ahead.number() == ply / 2 + 1
                        && (ahead.dots() > 1) == (ply % 2 == 1)
                        && moveFollows(ahead, vocabulary)) {
                    return end;
                }
                end = unbroken ? ahead.end() : end;
            } else if (token == Token.COMMENT || token == Token.GLYPH || token == Token.STRAY) {
                unbroken = false;
            } else {
                return token == Token.OPEN && !remarkFollows(ahead, vocabulary) ? -1 : end;
            }
        }
        return -1;
    }

    /** Whether the next word begins with a square, so that a lone N before it might be a knight. */
    static boolean squareFollows(Lexer lexer) {
        Lexer ahead = lexer.fork();
        return ahead.next() == Token.WORD
                && Character.isLowerCase(ahead.written().charAt(0));
    }

    private static boolean moveFollows(Lexer lexer, Vocabulary vocabulary) {
        Lexer ahead = lexer.fork();
        return ahead.next() == Token.WORD && vocabulary.word(ahead).kind() == Word.WordKind.MOVE;
    }

    private static boolean remarkFollows(Lexer ahead, Vocabulary vocabulary) {
        return ahead.next() == Token.WORD && vocabulary.word(ahead).kind() == Word.WordKind.PROSE;
    }
}
