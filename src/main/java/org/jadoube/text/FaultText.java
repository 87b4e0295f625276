package org.jadoube.text;

import org.jadoube.notation.San;
import org.jadoube.notation.lenient.MoveReader;
import org.jadoube.notation.lenient.PieceLetters;
import org.jadoube.pgn.input.PgnInput;
import org.jadoube.pgn.input.UnreadableException;
import org.jadoube.pgn.parse.Fault;
import org.jadoube.pgn.scan.PgnLimits;
import org.jadoube.rules.History;
import org.jadoube.rules.Position;
import org.jadoube.rules.Side;

/** Says what is wrong in a file of games. */
public final class FaultText {
    private static final Words WORDS = Words.of("pgn");

    private FaultText() {}

    /** A sentence or two, on one line. */
    public static String explain(Fault fault) {
        String text = printable(fault.text());
        if (fault.detail() instanceof Fault.After after && fault.kind() == Fault.FaultKind.BAD_MOVE) {
            return badMove(after.history(), text, after.letters()).sentence();
        }
        if (fault.detail() instanceof Fault.Skipped skipped) {
            return missing(skipped.position(), text);
        }
        return printable(withParticulars(
                        WORDS.sentence("fault", fault.kind()).with("text", text).with("encoding", text), fault)
                .asWritten());
    }

    /** Why a written move cannot be played, in the words that the board would use. */
    public static Remark badMove(History history, String word, PieceLetters letters) {
        Remark why = RefusalText.explain(history.position(), MoveReader.readRecorded(history, word, letters), letters);
        String sentence = WORDS.say(
                "fault.bad-move", "move", San.number(history.position()) + " " + word, "reason", why.sentence());
        return why.saying(sentence);
    }

    /** Says that the move from a position was left out before a word. */
    public static String missing(Position position, String word) {
        String number =
                position.turn() == Side.WHITE ? position.moveNumber() + "..." : (position.moveNumber() + 1) + ".";
        return WORDS.say(
                "fault.missing-move",
                "side",
                position.turn(),
                "number",
                Integer.toString(position.moveNumber()),
                "next",
                number + " " + word);
    }

    /** A clause such as "the archive holds no PGN file". */
    public static String cause(Throwable problem) {
        return problem instanceof UnreadableException unreadable
                ? WORDS.sentence("file", unreadable.reason())
                        .with("gigabytes", PgnInput.UNPACKED_BYTES >> 30)
                        .with("ratio", PgnInput.UNPACKED_RATIO)
                        .asWritten()
                : DiskText.cause(problem);
    }

    private static Sentence withParticulars(Sentence sentence, Fault fault) {
        if (fault.detail() instanceof Fault.NotAFen notAFen) {
            return sentence.with("reason", SetupText.explain(notAFen.cause()));
        }
        if (fault.detail() instanceof Fault.Impossible impossible) {
            return sentence.with("reason", SetupText.explain(impossible.faults()));
        }
        if (fault.detail() instanceof Fault.Turn turn) {
            return sentence.with("number", Integer.toString(turn.position().moveNumber()))
                    .with("side", turn.position().turn());
        }
        return switch (fault.kind()) {
            case COMMENT_TOO_LARGE -> sentence.with("limit", PgnLimits.COMMENT_BYTES >> 20);
            case TAG_TOO_LARGE -> sentence.with("limit", PgnLimits.TAG_BYTES >> 10);
            case TOO_MANY_TAGS -> sentence.with("limit", PgnLimits.TAGS);
            case TOO_MANY_MOVES -> sentence.with("limit", PgnLimits.MOVES);
            case TOO_MANY_NOTES -> sentence.with("limit", PgnLimits.NOTES);
            case TOO_DEEP -> sentence.with("limit", PgnLimits.NESTING);
            case FOREIGN_LETTERS ->
                sentence.with("language", WORDS.name("language", PieceLetters.valueOf(fault.text())));
            default -> sentence.with("reason", "");
        };
    }

    /** A message stays on one line. */
    private static String printable(String text) {
        StringBuilder shown = new StringBuilder();
        text.codePoints().forEach(c -> shown.appendCodePoint(Character.isISOControl(c) ? ' ' : c));
        return shown.toString();
    }
}
