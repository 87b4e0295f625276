package org.jadoube.library.index;

import java.util.Arrays;
import java.util.Optional;
import org.jadoube.pgn.scan.KnownTag;
import org.jadoube.pgn.scan.Lexer;
import org.jadoube.pgn.scan.Locator;
import org.jadoube.pgn.scan.PositionLine;
import org.jadoube.pgn.scan.Scan;
import org.jadoube.pgn.scan.TagPair;
import org.jadoube.pgn.scan.Token;
import org.jspecify.annotations.Nullable;

/** Makes a row of each game without playing its moves. Text that is no game gets none. */
public final class RowReader implements Scan.GameJob<Optional<GameRow>> {
    private static final int SLOTS = 1 << 16;

    private final String[] values = new String[KnownTag.values().length];

    // Names recur thousands of times, so rows share recent ones instead of each decoding its own.
    private final byte[] @Nullable [] written = new byte[SLOTS][];
    private final String[] shown = new String[SLOTS];

    @Override
    public Optional<GameRow> read(Lexer lexer, Locator locator) {
        readTags(lexer);
        return finish(lexer, locator);
    }

    void readTags(Lexer lexer) {
        Arrays.fill(values, "");
        while (!lexer.isPastTags()) {
            if (lexer.nextPlainTag() || lexer.next() == Token.TAG) {
                note(lexer.tag(), lexer.bytes());
            }
        }
    }

    /** The row of the game whose tags were read last, wherever in it the lexer now stands. */
    Optional<GameRow> finish(Lexer lexer, Locator locator) {
        int end = lexer.finish();
        if (!lexer.isGame()) {
            return Optional.empty();
        }
        PositionLine line = lexer.positionLine();
        if (line != null && values[KnownTag.EVENT.ordinal()].isEmpty()) {
            values[KnownTag.EVENT.ordinal()] = GameRow.shown(line.name());
        }
        if (line != null) {
            values[KnownTag.FEN.ordinal()] = line.fen();
        }
        if (values[KnownTag.RESULT.ordinal()].isEmpty()) {
            values[KnownTag.RESULT.ordinal()] = lexer.result();
        }
        return Optional.of(GameRow.of(locator.origin(), lexer.gameStart(), end - lexer.gameStart(), values));
    }

    private void note(TagPair tag, byte[] bytes) {
        KnownTag known = tag.known();
        if (GameRow.TAGS.contains(known) && values[known.ordinal()].isEmpty()) {
            values[known.ordinal()] = shared(tag, bytes);
        }
    }

    private String shared(TagPair tag, byte[] bytes) {
        int from = tag.valueStart();
        int to = tag.valueEnd();
        if (to - from > 200) {
            return GameRow.shown(tag.value());
        }
        int hash = 0;
        for (int at = from; at < to; at++) {
            hash = hash * 31 + bytes[at];
        }
        int slot = (hash * 0x9E3779B9) >>> 16;
        byte[] known = written[slot];
        if (known == null || !Arrays.equals(known, 0, known.length, bytes, from, to)) {
            written[slot] = Arrays.copyOfRange(bytes, from, to);
            shown[slot] = GameRow.shown(tag.value());
        }
        return shown[slot];
    }
}
