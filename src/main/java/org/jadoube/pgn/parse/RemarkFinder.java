package org.jadoube.pgn.parse;

import java.util.Locale;
import java.util.Set;
import org.jadoube.pgn.scan.Lexer;
import org.jadoube.pgn.scan.Token;

/** Decides whether plain words among the moves are a remark, or stand where a move should be. */
final class RemarkFinder {
    private static final int MAX_WORDS = 500;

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

    private final Vocabulary vocabulary;
    private final MoveChooser chooser;
    private final Numbering numbering;

    RemarkFinder(Vocabulary vocabulary, MoveChooser chooser, Numbering numbering) {
        this.vocabulary = vocabulary;
        this.chooser = chooser;
        this.numbering = numbering;
    }

    /**
     * Where the remark that begins at this word ends, or -1 if it might hide a move. It cannot if no move follows it in
     * this line, or if the next move number is the one that is due anyway.
     */
    int end(Lexer lexer) {
        if (lexer.isAtEndOfInput() && lexer.end() - lexer.start() < 4) {
            return -1;
        }
        if (numbering.isWaiting() && !ENDINGS.contains(lexer.written().toLowerCase(Locale.ROOT))) {
            return -1;
        }
        Lexer ahead = lexer.fork();
        int end = lexer.end();
        boolean unbroken = true;
        for (int count = 0; count < MAX_WORDS; count++) {
            Token token = ahead.next();
            if (token == Token.WORD) {
                if (chooser.isMove(vocabulary.word(ahead))) {
                    return ahead.next() == Token.NUMBER && isDue(ahead, 1) ? end : -1;
                }
                end = unbroken ? ahead.end() : end;
            } else if (token == Token.NUMBER) {
                if (isDue(ahead, 0)) {
                    return end;
                }
                end = unbroken ? ahead.end() : end;
            } else if (token == Token.COMMENT
                    || token == Token.GLYPH
                    || token == Token.STRAY
                    || token == Token.SEMICOLON) {
                unbroken = false;
            } else {
                return token == Token.OPEN && !remarkFollows(ahead) ? -1 : end;
            }
        }
        return -1;
    }

    /** Whether nothing but comments follows the lexer's token. */
    static boolean isLastWord(Lexer lexer) {
        Lexer ahead = lexer.fork();
        Token token;
        do {
            token = ahead.next();
        } while (token == Token.COMMENT);
        return token == Token.END;
    }

    /** Whether the lexer's number is that of the move after so many more, and that move follows it. */
    private boolean isDue(Lexer number, int moves) {
        Lexer ahead = number.fork();
        return numbering.wouldFit(number.number(), number.dots() > 1, moves)
                && ahead.next() == Token.WORD
                && vocabulary.word(ahead).kind() == Word.WordKind.MOVE;
    }

    private boolean remarkFollows(Lexer ahead) {
        return ahead.next() == Token.WORD && vocabulary.word(ahead).kind() == Word.WordKind.PROSE;
    }
}
