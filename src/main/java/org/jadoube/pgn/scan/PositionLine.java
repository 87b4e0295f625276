package org.jadoube.pgn.scan;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jadoube.notation.Fen;
import org.jspecify.annotations.Nullable;

/**
 * A position on a line of its own, in FEN or EPD, in place of tags.
 *
 * @param name its label, its EPD id or the title above it, or nothing
 * @param operations EPD's, as they are written, or nothing
 */
public record PositionLine(String fen, String name, String operations) {
    /** As much of a line as holds a label, a FEN and the start of what follows. */
    private static final int SAMPLE_BYTES = 220;

    private static final int FEWEST_SLASHES = 6;

    /** Kept apart so that a file with no such line never pays for compiling them. */
    private static final class PositionShapes {
        private static final String GAP = "[ \t]++";
        private static final String END = "(?![^\\s;,\"])";

        /** One of the standard's, or any opcode whose operands or semicolon show that it is no move. */
        private static final String FIRST_OPERATION = "(?:[abps]m|id|pv|dm|ce|ac[dns]|eco|hmvc|fmvn) "
                + "|[A-Za-z]\\w{0,14} (?:\"|[-+]?[0-9]++ ?(?:;|$))|[a-z][a-z_]{2,14}(?: [^;]*+)?;";

        /** A FEN with a slip in it still matches, so that the slip is reported. */
        static final Pattern LINE =
                Pattern.compile("(?:(?<name>[0-9]{1,4}|\\p{L}++(?: \\p{L}++| #?[0-9]++){0,3})[.):\t][ \t]*+)??"
                        + "(?i:(?:position )?fen[ :=]++)?\"?"
                        + "(?<fen>\\w{1,12}(?:/\\w{0,12}){6,8}" + END
                        + "(?:" + GAP + "[wbWB]" + END
                        + "(?:" + GAP + "[-–KQkqA-Ha-h]{1,4}" + END
                        + "(?:" + GAP + "(?:[-–]|[a-h][1-8])" + END
                        + "(?:" + GAP + "[0-9]++" + END + "){0,2})?)?)?)\"?"
                        + "(?:" + GAP + "moves" + END + "|(?<epd>[ \t;]++(?=" + FIRST_OPERATION + ")))?");

        /** An opcode and its operands. A semicolon in quotes does not end it. */
        static final Pattern OPERATION = Pattern.compile("(\\w++)((?:[^;\"]++|\"[^\"]*+\"?)*+)");
    }

    /** The line, and where it ends. Moves may follow on the same line. */
    record FoundPosition(PositionLine line, int end) {}

    /** Whether a text is one position and nothing else. */
    public static boolean isAll(String text) {
        return Fen.resembles(text) && text.split("\\s+", -1).length <= 6 && !text.matches(".*(?:[;.]| [abps]m ).*");
    }

    PositionLine orNamed(String title) {
        return name.isEmpty() ? new PositionLine(fen, title, operations) : this;
    }

    static boolean isAt(ByteWindow bytes, int start, boolean mayBeLabelled) {
        Matcher parts = mayBeLabelled || beginsWithRank(bytes, start) ? match(bytes, start) : null;
        return parts != null && (mayBeLabelled || parts.start("fen") == 0);
    }

    static @Nullable FoundPosition find(ByteWindow bytes, int start) {
        Matcher parts = match(bytes, start);
        if (parts == null) {
            return null;
        }
        int end = start;
        for (int count = parts.group().codePointCount(0, parts.end()); count > 0; count--) {
            end += bytes.width(end);
        }
        String label = Objects.toString(parts.group("name"), "");
        if (parts.group("epd") == null) {
            return new FoundPosition(new PositionLine(parts.group("fen"), label, ""), end);
        }
        int lineEnd = bytes.lineEnd(end);
        String operations = bytes.text(end, lineEnd).replace('\u00a0', ' ').strip();
        Map<String, String> operands = operands(operations);
        String counters = parts.group("fen").split("\\s+", -1).length != 4
                ? ""
                : " " + counter(operands.get("hmvc"), "0") + " " + counter(operands.get("fmvn"), "1");
        return new FoundPosition(
                new PositionLine(
                        parts.group("fen") + counters,
                        label.isEmpty() ? operands.getOrDefault("id", "") : label,
                        operations),
                lineEnd);
    }

    private static boolean beginsWithRank(ByteWindow bytes, int start) {
        int at = start;
        while (at - start < 12 && (ByteWindow.isLetter(bytes.at(at)) || ByteWindow.isDigit(bytes.at(at)))) {
            at++;
        }
        return bytes.at(at) == '/';
    }

    /** Each opcode's operands, without their quotes. Of two with one opcode, the first counts. */
    private static Map<String, String> operands(String operations) {
        Map<String, String> operands = new HashMap<>();
        PositionShapes.OPERATION
                .matcher(operations)
                .results()
                .forEach(operation -> operands.putIfAbsent(
                        operation.group(1), operation.group(2).replace("\"", "").strip()));
        return operands;
    }

    private static String counter(@Nullable String operand, String absent) {
        return operand != null && operand.matches("[0-9]{1,4}") ? operand : absent;
    }

    private static @Nullable Matcher match(ByteWindow bytes, int start) {
        int slashes = 0;
        int end = start;
        for (int c = bytes.at(end);
                c != ByteWindow.NONE && !ByteWindow.isBreak(c) && end - start < SAMPLE_BYTES;
                c = bytes.at(++end)) {
            slashes += c == '/' ? 1 : 0;
        }
        Matcher parts = slashes < FEWEST_SLASHES
                ? null
                : PositionShapes.LINE.matcher(bytes.notation(start, end).replace('\u00a0', ' '));
        return parts != null && parts.lookingAt() ? parts : null;
    }
}
