package org.jadoube.engine.search;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * The numbers of the evaluation, in hundredths of a pawn, read from {@code weights.txt}. Each packs a middlegame and an
 * endgame value into one int, so that a single addition serves both. The constants say where each term starts.
 */
final class Weights {
    record Term(String name, int start, int rows, int columns) {}

    static final List<Term> TERMS = new ArrayList<>();

    /** By role. */
    static final int MATERIAL = term("material", 1, 6);
    /** By role, rank and the file's distance from the edge. */
    static final int PLACEMENT = term("placement", 6 * 8, 4);
    /** By role from the knight on, and half the squares reached for a queen or all of them for the others. */
    static final int MOBILITY = term("mobility", 4, 16);

    static final int TEMPO = term("tempo", 1, 1);
    static final int BISHOP_PAIR = term("bishop-pair", 1, 1);
    static final int PAWN_ON_BISHOPS_COLOUR = term("pawn-on-bishops-colour", 1, 1);
    static final int OUTPOST = term("outpost", 1, 1);
    static final int MINOR_BEHIND_PAWN = term("minor-behind-pawn", 1, 1);
    /** On an open file, and on a half-open one. */
    static final int ROOK_FILE = term("rook-file", 1, 2);

    static final int DOUBLED = term("doubled", 1, 1);
    /** With an enemy pawn on the file, and without. */
    static final int ISOLATED = term("isolated", 1, 2);

    static final int BACKWARD = term("backward", 1, 2);
    /** By rank, as are the next few. */
    static final int SUPPORTED = term("supported", 1, 8);

    static final int SIDE_BY_SIDE = term("side-by-side", 1, 8);
    static final int PASSED = term("passed", 1, 8);
    static final int PASSED_BLOCKED = term("passed-blocked", 1, 8);
    static final int PASSED_FREE = term("passed-free", 1, 8);
    /** For each step between a king and the pawn's way. */
    static final int PASSED_OWN_KING = term("passed-own-king", 1, 8);

    static final int PASSED_ENEMY_KING = term("passed-enemy-king", 1, 8);
    static final int OUTRUNS_KING = term("outruns-king", 1, 1);

    /** By the file's distance from the edge, and the ranks from the king to the nearest pawn; the last is for none. */
    static final int SHELTER = term("shelter", 4, 5);

    static final int STORM = term("storm", 4, 5);
    /** Without a queen and with one, by the weight of the attack. */
    static final int KING_PRESSURE = term("king-pressure", 2, 12);
    /** By role from the knight on. */
    static final int SAFE_CHECK = term("safe-check", 1, 4);

    static final int WEAK_SQUARE_BY_KING = term("weak-square-by-king", 1, 1);
    /** For the side that must answer and then for the side to move: by pawn, by minor, by rook, loose, by pawn push. */
    static final int THREAT = term("threat", 2, 5);

    static final int[] VALUES = read();

    private Weights() {}

    static int at(int index) {
        return VALUES[index];
    }

    static int placement(int role, int square, int side) {
        return VALUES[MATERIAL + role]
                + VALUES[PLACEMENT + role * 32 + BoardGeometry.rank(square, side) * 4 + BoardGeometry.fromEdge(square)];
    }

    static int pair(int middlegame, int endgame) {
        return (endgame << 16) + middlegame;
    }

    static int middlegame(int pair) {
        return (short) pair;
    }

    static int endgame(int pair) {
        return (pair + 0x8000) >> 16;
    }

    private static int term(String name, int rows, int columns) {
        int start = size();
        TERMS.add(new Term(name, start, rows, columns));
        return start;
    }

    private static int size() {
        return TERMS.stream().mapToInt(term -> term.rows * term.columns).sum();
    }

    /** The file holds the terms in order, each as its name and then its "middlegame/endgame" values. */
    private static int[] read() {
        try (InputStream in = Objects.requireNonNull(Weights.class.getResourceAsStream("weights.txt"))) {
            int[] values = new int[size()];
            int count = 0;
            for (String word : new String(in.readAllBytes(), UTF_8).split("\\s+", -1)) {
                int slash = word.indexOf('/');
                if (slash > 0) {
                    values[count++] =
                            pair(Integer.parseInt(word, 0, slash, 10), Integer.parseInt(word.substring(slash + 1)));
                }
            }
            if (count != values.length) {
                throw new IllegalStateException(
                        "weights.txt has " + count + " values for " + values.length + " places");
            }
            return values;
        } catch (IOException broken) {
            throw new UncheckedIOException(broken);
        }
    }
}
