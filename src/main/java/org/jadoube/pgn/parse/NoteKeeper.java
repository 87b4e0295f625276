package org.jadoube.pgn.parse;

import org.jadoube.pgn.parse.Fault.FaultKind;
import org.jadoube.pgn.scan.Braces;
import org.jadoube.pgn.scan.Lexer;
import org.jadoube.pgn.scan.PgnLimits;
import org.jadoube.pgn.scan.Token;

/** Passes a game's comments and glyphs to the listener, up to the limit, and reports what is odd about them. */
final class NoteKeeper {
    private final Faults faults;
    private final ReplayListener listener;
    private final boolean wantsText;
    private int count;

    NoteKeeper(Faults faults, ReplayListener listener) {
        this.faults = faults;
        this.listener = listener;
        wantsText = listener.wantsText();
    }

    void begin() {
        count = 0;
    }

    boolean isComplete() {
        return count <= PgnLimits.NOTES;
    }

    void glyph(Lexer lexer, int number) {
        if (number > 255) {
            faults.add(FaultKind.ODD_GLYPH, lexer.start(), lexer.written());
            keep(lexer, lexer.written());
        } else if (hasRoom(lexer)) {
            listener.glyph(number);
        }
    }

    /** For the lexer's comment or stray text. */
    void note(Lexer lexer, Token token) {
        if (token == Token.STRAY) {
            stray(lexer, lexer.start(), lexer.text());
            return;
        }
        if (lexer.end() - lexer.start() > PgnLimits.COMMENT_BYTES) {
            faults.add(FaultKind.COMMENT_TOO_LARGE, lexer.start(), "");
        }
        if (lexer.braces() == Braces.UNCLOSED && !lexer.isOversize()) {
            faults.add(FaultKind.UNCLOSED_COMMENT, lexer.start(), "");
        } else if (lexer.braces() == Braces.NESTED) {
            faults.add(FaultKind.NESTED_COMMENT, lexer.start(), "");
        } else if (lexer.braces() == Braces.OPENED_AGAIN && Comments.mayHideMoves(lexer.text())) {
            faults.add(FaultKind.REOPENED_COMMENT, lexer.start(), "");
        }
        listener.sawComment(lexer);
        if (hasRoom(lexer) && wantsText) {
            listener.comment(lexer.text());
        }
    }

    /** Text that is no part of PGN becomes a comment, with a warning. */
    void stray(Lexer lexer, int at, String text) {
        faults.add(FaultKind.STRAY_TEXT, at, text.strip());
        keep(lexer, text);
    }

    /** Text that is understood, but has no place in PGN except a comment. */
    void keep(Lexer lexer, String text) {
        if (hasRoom(lexer) && wantsText) {
            listener.comment(text);
        }
    }

    private boolean hasRoom(Lexer lexer) {
        if (++count == PgnLimits.NOTES + 1) {
            faults.add(FaultKind.TOO_MANY_NOTES, lexer.start(), "");
        }
        return isComplete();
    }
}
