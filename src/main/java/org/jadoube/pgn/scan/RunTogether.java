package org.jadoube.pgn.scan;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the moves in a word that has several with no spaces between them, as text copied from a web page often does. */
final class RunTogether {
    private static final int SAMPLE_BYTES = 32;

    /** Kept apart so that a file with no such word never pays for compiling them. */
    private static final class RunShapes {
        private static final String PIECE = "[A-Z♔-♟]";

        /** The shortest text that is a whole move, with its marks. */
        static final Pattern MOVE = Pattern.compile("(?:[O0]-[O0](?:-[O0])?"
                + "|" + PIECE + "(?:[a-h]?[1-8]?[-x:]|[a-h1-8]??)[a-h][1-8](?:[-x][a-h][1-8])?"
                + "|[a-h](?:[2-7][-x:][a-h]|[x:][a-h])?(?:[18]=?" + PIECE + "|[2-7]))[+#]{0,2}[!?]{0,2}");

        static final Pattern NUMBER = Pattern.compile("[1-9][0-9]{0,2}(?:[.…]|" + MOVE.pattern() + ")");
    }

    private RunTogether() {}

    /** Where the move ends that begins here, or -1 if none does. */
    static int moveEnd(ByteWindow bytes, int start, int limit) {
        Matcher move = RunShapes.MOVE.matcher(sample(bytes, start, limit));
        if (!move.lookingAt()) {
            return -1;
        }
        int end = start;
        for (int count = move.end(); count > 0; count--) {
            end += bytes.width(end);
        }
        return end;
    }

    /** Whether a move, a move number or the result begins here. */
    static boolean goesOn(ByteWindow bytes, int start, int limit) {
        return moveEnd(bytes, start, limit) > 0
                || ResultMarks.find(bytes, start) != null
                || RunShapes.NUMBER.matcher(sample(bytes, start, limit)).lookingAt();
    }

    private static String sample(ByteWindow bytes, int start, int limit) {
        return bytes.notation(start, Math.min(limit, start + SAMPLE_BYTES));
    }
}
