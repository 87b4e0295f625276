package org.jadoube.pgn.parse;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jadoube.notation.FenException;
import org.jadoube.notation.lenient.PieceLetters;
import org.jadoube.pgn.input.EncodingGuess;
import org.jadoube.pgn.scan.Lexer;
import org.jadoube.pgn.scan.Locator;
import org.jadoube.pgn.scan.SourceLocation;
import org.jadoube.rules.History;
import org.jadoube.rules.Position;
import org.jadoube.rules.SetupFault;
import org.jspecify.annotations.Nullable;

/**
 * Something wrong or odd in a game's text.
 *
 * @param text what was written there, shortened, or the value at stake
 */
public record Fault(
        FaultKind kind,
        SourceLocation location,
        String text,
        @Nullable Detail detail) {
    /** What is needed, beyond the kind, to explain a fault. */
    public sealed interface Detail {}

    /** Where a number stood that does not fit. */
    public record Turn(Position position) implements Detail {}

    /** The line that leads up to a move, and the language in which the game was read. */
    public record After(History history, PieceLetters letters) implements Detail {}

    /** The faulty word is numbered as the move after the one that is due here. */
    public record Skipped(Position position) implements Detail {}

    public record NotAFen(FenException cause) implements Detail {}

    public record Impossible(List<SetupFault> faults) implements Detail {}

    public enum FaultKind {
        /** Illegal, ambiguous or no move at all; the position tells which. */
        BAD_MOVE(true),
        BAD_FEN(true),
        MISSING_FEN(false),
        UNKNOWN_VARIANT(true),
        /** Numbered for the other side, and legal there. */
        MISPLACED_VARIATION(true),

        UNCLOSED_COMMENT(true),
        UNCLOSED_VARIATION(true),
        CUT_OFF(true),
        GAME_TOO_LARGE(true),
        COMMENT_TOO_LARGE(true),
        TAG_TOO_LARGE(true),
        TOO_MANY_TAGS(true),
        TOO_MANY_MOVES(true),
        TOO_MANY_NOTES(true),
        TOO_DEEP(true),
        /** Stands for all the errors past those that are listed. */
        MORE_ERRORS(true),
        UNDECODABLE(false),
        GUESSED_ENCODING(false),
        STRAY_TEXT(false),
        STRAY_BRACE(false),
        STRAY_PARENTHESIS(false),
        LOOSE_TAG(false),
        REPEATED_TAG(false),
        ODD_FEN(false),
        ODD_GLYPH(false),
        FOREIGN_LETTERS(false),
        READ_AS_BISHOP(false),
        READ_AS_PAWN(false),
        NOTHING_CAPTURED(false),
        WRONG_NUMBER(false),
        WRONG_SIDE(false),
        DESCRIPTIVE(false),
        NUMERIC(false),
        READ_AS_GLYPH(false),
        READ_AS_RESULT(false),
        READ_AS_CASTLING(false),
        /** Numbered for an earlier move, and legal there. */
        LATE_VARIATION(false),
        SEMICOLONS(false),
        RUN_TOGETHER(false),
        MOVES_IN_COMMENT(false),
        MOVES_IN_TAG(false),
        NESTED_COMMENT(false),
        REOPENED_COMMENT(false),
        DIAGRAM(false),
        FEN_USED(false),
        FEN_PASSED_OVER(false),
        MORE_WARNINGS(false),
        RESULTS_DIFFER(false),
        NO_MOVES_OR_RESULT(false);

        private final boolean error;

        FaultKind(boolean error) {
            this.error = error;
        }

        /** A form with one clear meaning is at most a warning. */
        public boolean isError() {
            return error;
        }

        /** Such as "unclosed-comment". */
        public String id() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    public boolean isError() {
        return kind.isError();
    }

    /** A game's faults, with the file's one warning about its encoding if this game is where that began to matter. */
    public static List<Fault> withGuess(
            List<Fault> faults, @Nullable EncodingGuess guess, Lexer lexer, Locator locator) {
        long at = guess == null ? -1 : guess.offset() - locator.origin().offset();
        if (guess == null || at < lexer.gameStart() || at >= lexer.finish()) {
            return faults;
        }
        Fault warning = new Fault(
                FaultKind.GUESSED_ENCODING,
                locator.location((int) at),
                guess.taken().name(),
                null);
        return Stream.concat(faults.stream(), Stream.of(warning))
                .sorted(Comparator.comparingLong(fault -> fault.location.offset()))
                .toList();
    }
}
