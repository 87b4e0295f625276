package org.jadoube.engine.search;

import java.util.Arrays;
import org.jadoube.engine.Score;

/** Remembers searched positions in fixed memory. An entry packs evaluation, move, score, depth, bound and age into a long. */
final class TranspositionTable {
    static final int AT_LEAST = 1;
    static final int AT_MOST = 2;
    static final int EXACT = AT_LEAST | AT_MOST;

    /** Key and entry, twice: one place for the deepest result and one for the newest. */
    private static final int BUCKET = 4;

    private final long[] slots;
    private final long buckets;
    private int age;

    TranspositionTable(int megabytes) {
        slots = new long[megabytes * (1 << 20 >> 3)];
        buckets = slots.length / BUCKET;
    }

    void clear() {
        Arrays.fill(slots, 0);
    }

    void startSearch() {
        age = (age + 1) & 63;
    }

    /** The entry, or 0 for none. */
    long find(long key) {
        int at = bucket(key);
        if (slots[at] == key) {
            return slots[at + 1];
        }
        return slots[at + 2] == key ? slots[at + 3] : 0;
    }

    void store(long key, int move, int score, int evaluation, int depth, int bound, int ply) {
        int at = bucket(key);
        long deepest = slots[at + 1];
        if (slots[at] == key) {
            if (bound != EXACT && depth + 3 < depth(deepest)) {
                return;
            }
        } else if (((int) deepest & 63) == age && depth < depth(deepest)) {
            at += 2;
        }
        long kept = move == 0 && slots[at] == key ? move(slots[at + 1]) : move;
        slots[at] = key;
        slots[at + 1] = (long) evaluation << 48
                | kept << 32
                | (shifted(score, ply) & 0xFFFFL) << 16
                | (long) depth << 8
                | (long) bound << 6
                | age;
    }

    static int move(long entry) {
        return (char) (entry >>> 32);
    }

    static int evaluation(long entry) {
        return (int) (entry >> 48);
    }

    static boolean isAtLeast(long entry) {
        return ((int) (entry >>> 6) & AT_LEAST) != 0;
    }

    static int score(long entry, int ply) {
        return shifted((short) (entry >>> 16), -ply);
    }

    static int depth(long entry) {
        return (int) (entry >>> 8) & 255;
    }

    /** Whether the entry's score is exact, or a bound that lies outside the window. */
    static boolean settles(long entry, int score, int alpha, int beta) {
        int bound = (int) (entry >>> 6) & EXACT;
        return bound == EXACT || (bound == AT_LEAST && score >= beta) || (bound == AT_MOST && score <= alpha);
    }

    /** A guess at a position's worth, moved to the entry's score where that is known to be nearer. */
    static int refine(long entry, int guess) {
        int score = score(entry, 0);
        return Math.abs(score) < Score.MATE_BOUND && settles(entry, score, guess, guess) ? score : guess;
    }

    /** Mates are stored as distances from the position, since it may be met again at another ply. */
    private static int shifted(int score, int plies) {
        if (score >= Score.MATE_BOUND) {
            return score + plies;
        }
        return score <= -Score.MATE_BOUND ? score - plies : score;
    }

    private int bucket(long key) {
        return (int) (((key >>> 32) * buckets) >>> 32) * BUCKET;
    }
}
