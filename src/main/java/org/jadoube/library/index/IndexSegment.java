package org.jadoube.library.index;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.jadoube.bitboard.Board;
import org.jadoube.game.Result;
import org.jadoube.notation.Fen;
import org.jadoube.notation.FenException;
import org.jadoube.pgn.scan.SourceLocation;
import org.jadoube.rules.Position;
import org.jadoube.rules.Side;
import org.jspecify.annotations.Nullable;

/**
 * Some thousands of games of an index, in one buffer: their number, where the texts begin, a record of fixed size for
 * each game, all their moves, and the texts that the records refer to by number. Safe for several threads.
 */
final class IndexSegment {
    /** Few enough for each of their texts to have a 16-bit number. */
    static final int GAMES = 4096;

    private static final int HEADER = 8;

    // Where each field lies in a record. The structure filter comes first, and the row last.
    private static final int MOVES_AT = StructureFilter.WORDS * Long.BYTES;
    private static final int PLIES = MOVES_AT + 4;
    private static final int START = PLIES + 4;
    private static final int RESULT = START + 2;
    private static final int DAY = RESULT + 1;
    private static final int ROW = DAY + 4;
    private static final int RATINGS = ROW + 32;
    private static final int RECORD = ROW + 61;
    private static final int FAULTY = 1;
    private static final int ANNOTATED = 2;

    // The first two texts of every segment, as starts.
    private static final String USUAL_START = "usual";
    private static final String NO_START = "";
    private static final String CHESS960 = "960 ";

    private static final Result[] RESULTS = Result.values();

    private final ByteBuffer bytes;
    private volatile String @Nullable [] texts;

    IndexSegment(ByteBuffer bytes) {
        this.bytes = bytes.order(ByteOrder.LITTLE_ENDIAN);
    }

    static byte[] pack(List<IndexedGame> games) {
        Map<String, Integer> numbers = new LinkedHashMap<>();
        ToIntFunction<String> number = text -> numbers.computeIfAbsent(text, fresh -> numbers.size());
        Map<String, Integer> days = new HashMap<>();
        numbers.put(USUAL_START, 0);
        numbers.put(NO_START, 1);
        int movesAt = HEADER + games.size() * RECORD;
        int textsAt = Math.toIntExact(movesAt
                + 2 * games.stream().mapToLong(game -> game.moves().length).sum());
        ByteBuffer out = ByteBuffer.allocate(textsAt).order(ByteOrder.LITTLE_ENDIAN);
        out.putInt(games.size()).putInt(textsAt);
        for (IndexedGame game : games) {
            GameRow row = game.row();
            for (long word : game.structures()) {
                out.putLong(word);
            }
            out.putInt(movesAt).putInt(game.moves().length).putChar((char) number.applyAsInt(written(game.start())));
            out.put((byte) game.result().ordinal()).putInt(days.computeIfAbsent(row.date(), date -> row.day()));
            out.putLong(row.landmark().offset())
                    .putLong(row.landmark().line())
                    .putLong(row.landmark().column());
            out.putInt(row.distance())
                    .putInt(row.length())
                    .putShort(row.whiteRating())
                    .putShort(row.blackRating());
            for (String text : List.of(
                    row.white(),
                    row.black(),
                    row.event(),
                    row.date(),
                    row.result(),
                    row.opening(),
                    row.round(),
                    row.eco(),
                    row.chapter(),
                    row.play().task(),
                    row.play().opening(),
                    row.play().eco())) {
                out.putChar((char) number.applyAsInt(text));
            }
            out.put((byte) ((row.mark() == GameRow.Soundness.FAULTY ? FAULTY : 0)
                    | (row.play().annotated() ? ANNOTATED : 0)));
            movesAt += 2 * game.moves().length;
        }
        ShortBuffer moves = out.asShortBuffer();
        games.forEach(game -> moves.put(game.moves()));
        byte[] words = numbers.keySet().stream()
                .map(text -> text.replace('\0', ' '))
                .collect(Collectors.joining("\0"))
                .getBytes(UTF_8);
        byte[] whole = Arrays.copyOf(out.array(), textsAt + words.length);
        System.arraycopy(words, 0, whole, textsAt, words.length);
        return whole;
    }

    int size() {
        return bytes.getInt(0);
    }

    /** The record is copied out in one go, as a search asks for every row before the compiler has warmed up. */
    GameRow row(int game) {
        byte[] record = new byte[RECORD - ROW];
        bytes.get(at(game) + ROW, record);
        String[] known = texts();
        int flags = record[60];
        return new GameRow(
                new SourceLocation(number(record, 0, 8), number(record, 8, 8), number(record, 16, 8)),
                (int) number(record, 24, 4),
                (int) number(record, 28, 4),
                known[pair(record, 36)],
                known[pair(record, 38)],
                (short) pair(record, 32),
                (short) pair(record, 34),
                known[pair(record, 40)],
                known[pair(record, 42)],
                known[pair(record, 44)],
                known[pair(record, 46)],
                known[pair(record, 48)],
                known[pair(record, 50)],
                known[pair(record, 52)],
                startsAsUsual(game) ? "" : fen(game),
                new GameRow.Play(
                        (flags & FAULTY) == 0 ? GameRow.Soundness.SOUND : GameRow.Soundness.FAULTY,
                        plies(game),
                        (flags & ANNOTATED) != 0,
                        known[pair(record, 54)],
                        known[pair(record, 56)],
                        known[pair(record, 58)]));
    }

    private static int pair(byte[] record, int at) {
        return record[at] & 0xff | (record[at + 1] & 0xff) << 8;
    }

    private static long number(byte[] record, int at, int length) {
        long low = pair(record, at) | (long) pair(record, at + 2) << 16;
        return length == 4 ? low : low | (long) pair(record, at + 4) << 32 | (long) pair(record, at + 6) << 48;
    }

    int rating(int game, Side side) {
        return bytes.getShort(at(game) + RATINGS + (side == Side.WHITE ? 0 : 2));
    }

    /** As {@link GameRow#day} gives it. */
    int day(int game) {
        return bytes.getInt(at(game) + DAY);
    }

    Result result(int game) {
        return RESULTS[bytes.get(at(game) + RESULT)];
    }

    /** False if the game surely never had this structure, given as a filter that holds it alone. */
    boolean mayHold(int game, long[] structure) {
        for (int word = 0; word < StructureFilter.WORDS; word++) {
            if ((bytes.getLong(at(game) + word * Long.BYTES) & structure[word]) == 0) {
                return false;
            }
        }
        return true;
    }

    boolean startsAsUsual(int game) {
        return bytes.getChar(at(game) + START) == 0;
    }

    /** The start of a game that does not start as usual, or null if it has none that we can play from. */
    @Nullable
    Board start(int game) {
        String text = text(at(game) + START);
        try {
            return text.equals(NO_START)
                    ? null
                    : Fen.parse(fen(game))
                            .withChess960(text.startsWith(CHESS960))
                            .toLoosePosition()
                            .toBoard();
        } catch (FenException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    int plies(int game) {
        return bytes.getInt(at(game) + PLIES);
    }

    int move(int game, int ply) {
        return bytes.getShort(bytes.getInt(at(game) + MOVES_AT) + 2 * ply);
    }

    /** The same for two games with one start and one main line. */
    long playHash(int game) {
        long hash = text(at(game) + START).hashCode();
        for (int ply = 0; ply < plies(game); ply++) {
            hash = (hash ^ hash >>> 29) * 0x9E3779B97F4A7C15L + move(game, ply) + 1;
        }
        return hash;
    }

    private String fen(int game) {
        String text = text(at(game) + START);
        return text.startsWith(CHESS960) ? text.substring(CHESS960.length()) : text;
    }

    private static String written(@Nullable Position start) {
        return start == null
                ? NO_START
                : start.isUsualStart() ? USUAL_START : (start.isChess960() ? CHESS960 : "") + Fen.write(start);
    }

    private static int at(int game) {
        return HEADER + game * RECORD;
    }

    /** The texts are decoded when the first is wanted, as a tree seldom needs any. */
    private String text(int numberAt) {
        return texts()[bytes.getChar(numberAt)];
    }

    private String[] texts() {
        String[] known = texts;
        if (known == null) {
            byte[] words = new byte[bytes.limit() - bytes.getInt(4)];
            bytes.get(bytes.getInt(4), words);
            known = new String(words, UTF_8).split("\0", -1);
            texts = known;
        }
        return known;
    }
}
