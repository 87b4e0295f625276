package org.jadoube.pgn.scan;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import org.jadoube.pgn.input.Encoding;
import org.jspecify.annotations.Nullable;

/**
 * Finds out whether a game is wrapped. Only a sign among its tags and moves counts, so that markup in the comment of an
 * ordinary game stays text.
 */
final class Unwrapper {
    private static final int FIRST_WINDOW = 1 << 10;

    /** The end of a window may cut a mark in two, so nothing is decided on this much of it. */
    private static final int LONGEST_MARK = 400;

    private static final byte ESCAPE = 0x1b;
    private static final boolean[] BEGINS_SIGN = ByteWindow.setOf("\\<&>`[*\u001b");
    private static final boolean[] BEGINS_FORUM_TAG = ByteWindow.setOf("/pfcqsbi");

    private final byte[] source;
    private final int length;
    private final Encoding encoding;

    /** No sign can begin between these two places. */
    private int clearFrom = -1;

    private int clearTo = -1;

    /** A game that begins before this place ends well ahead of the next sign. */
    private int safeBefore = -1;

    private boolean reachedEnd;

    Unwrapper(byte[] source, int length, Encoding encoding) {
        this.source = source;
        this.length = length;
        this.encoding = encoding;
    }

    /** Enough unwrapped text to hold the game that begins here, or null if it is to be read as it is written. */
    @Nullable
    UnwrappedText unwrap(int offset) {
        reachedEnd = false;
        if (offset < clearFrom || offset > clearTo) {
            clearFrom = offset;
            clearTo = nextSuspect(source, offset, length);
            safeBefore = clearTo == length ? length + 1 : lastGameStart(offset, lastGameStart(offset, clearTo));
        }
        return offset < safeBefore || endsWithin(source, offset, clearTo, encoding) ? null : search(offset);
    }

    /** Whether the last answer might be another if more bytes followed. */
    boolean reachedEnd() {
        return reachedEnd;
    }

    /** The last place between these at which an empty line and two lines of tags, Event first, surely begin a game. */
    private int lastGameStart(int from, int to) {
        ByteWindow bytes = new ByteWindow(source, to, encoding);
        LineClassifier layout = new LineClassifier(bytes);
        int at = to - 1;
        while (at > from + 4
                && !(source[at] == '['
                        && source[at - 1] == '\n'
                        && source[source[at - 2] == '\r' ? at - 3 : at - 2] == '\n'
                        && bytes.startsWith(at, "[Event \"")
                        && layout.twoTagLines(at)
                        && !bytes.overrun)) {
            bytes.overrun = false;
            at--;
        }
        return at > from + 4 ? at : from;
    }

    private static boolean endsWithin(byte[] bytes, int offset, int limit, Encoding encoding) {
        Lexer probe = new Lexer(bytes, limit, encoding);
        probe.beginAsWritten(offset);
        probe.finish();
        return probe.isSettled();
    }

    /** Where a game ends is known only once it is unwrapped, so the window doubles until it holds the game. */
    private @Nullable UnwrappedText search(int offset) {
        Set<Wrapping> found = EnumSet.noneOf(Wrapping.class);
        for (int size = FIRST_WINDOW; ; ) {
            UnwrappedText text = new UnwrappedText(source, offset, Math.min(length, offset + size), encoding, found);
            Lexer probe = new Lexer(text.bytes, text.bytes.length, text.encoding);
            probe.beginAsWritten(0);
            Optional<Wrapping> another = firstSign(probe, text, found);
            boolean settled = probe.isSettled()
                    && endsWithin(text.bytes, 0, Math.max(0, text.bytes.length - LONGEST_MARK), text.encoding);
            reachedEnd |= text.to == length && !settled;
            if (another.isPresent()) {
                found.add(another.get());
            } else if (settled || text.to == length || size >= PgnLimits.WRAPPED_BYTES) {
                return found.isEmpty() ? null : text;
            } else {
                size *= 2;
            }
        }
    }

    private static Optional<Wrapping> firstSign(Lexer probe, UnwrappedText text, Set<Wrapping> known) {
        int suspect = nextSuspect(text.bytes, 0, text.bytes.length);
        Token token;
        do {
            token = probe.next();
            boolean ownWords = token == Token.COMMENT
                    || (token == Token.TAG && probe.tag().isQuoted())
                    || (token == Token.STRAY && text.bytes[probe.start()] == '{');
            for (; suspect < probe.end(); suspect = nextSuspect(text.bytes, suspect + 1, text.bytes.length)) {
                if (!ownWords || suspect == probe.start() || text.bytes[suspect] == ESCAPE) {
                    Optional<Wrapping> sign = text.signAt(suspect, known);
                    if (sign.isPresent()) {
                        return sign;
                    }
                }
            }
        } while (token != Token.END);
        return Optional.empty();
    }

    /** Where a sign might begin, or else {@code to}. This is all that a plain file pays. */
    @SuppressWarnings("ShortCircuitBoolean") // One branch for four bytes.
    private static int nextSuspect(byte[] bytes, int from, int to) {
        int at = from;
        while (true) {
            while (at + 4 <= to
                    && !(BEGINS_SIGN[bytes[at] & 0xff]
                            | BEGINS_SIGN[bytes[at + 1] & 0xff]
                            | BEGINS_SIGN[bytes[at + 2] & 0xff]
                            | BEGINS_SIGN[bytes[at + 3] & 0xff])) {
                at += 4;
            }
            while (at < to && !BEGINS_SIGN[bytes[at] & 0xff]) {
                at++;
            }
            if (at >= to || isSuspect(bytes, at, to)) {
                return at;
            }
            at++;
        }
    }

    private static boolean isSuspect(byte[] bytes, int at, int to) {
        int second = at + 2 < to ? bytes[at + 1] & 0xff : 0;
        return switch (bytes[at]) {
            case '*', '`' -> second == bytes[at];
            case '<' -> second == '/' || second == '!' || ByteWindow.isLetter(second);
            case '>' -> at == 0 || bytes[at - 1] <= ' ';
            case '&' -> new String(bytes, at, Math.min(10, to - at), ISO_8859_1).indexOf(';') > 0;
            // A tag's name has a small letter second, or is an abbreviation such as ECO.
            case '[' ->
                BEGINS_FORUM_TAG[second] || ((second == 'P' || second == 'C' || second == 'Q') && bytes[at + 2] < 'a');
            default -> true;
        };
    }
}
