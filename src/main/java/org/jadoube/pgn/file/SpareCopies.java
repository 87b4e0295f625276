package org.jadoube.pgn.file;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jadoube.task.Progress;

/** Finds the games that a file holds more than once. */
final class SpareCopies {
    /** The same players may well play a shorter game twice, so it must also have the same event and date. */
    private static final int TELLING_PLIES = 30;

    private static final Pattern NAME_END = Pattern.compile("[\\s,.].*", Pattern.DOTALL);

    private SpareCopies() {}

    /**
     * Of the games with one start, main line and result, and one first word in each player's name, all but the one with
     * the most text. Games without moves are no copies of each other.
     */
    static BitSet in(GameIndex index, IntPredicate among, Progress progress) {
        BitSet spare = new BitSet();
        Map<Long, Integer> kept = new HashMap<>();
        Map<String, String> surnames = new HashMap<>();
        UnaryOperator<String> surname = name -> surnames.computeIfAbsent(
                name, whole -> NAME_END.matcher(SearchWords.folded(whole)).replaceFirst(""));
        for (int game = 0; game < index.size(); game++) {
            progress.reached(game, index.size());
            progress.stopIfCancelled();
            if (among.test(game) && index.plies(game) > 0) {
                GameRow row = index.row(game);
                String occasion = index.plies(game) < TELLING_PLIES ? row.event() + row.date() : "";
                long key = index.playHash(game) * 31
                        + Objects.hash(surname.apply(row.white()), surname.apply(row.black()), row.result(), occasion);
                kept.merge(key, game, (old, fresh) -> {
                    // A few bytes of white space make no copy the better one.
                    boolean richer = row.length() > index.row(old).length() + 8;
                    spare.set(richer ? old : fresh);
                    return richer ? fresh : old;
                });
            }
        }
        return spare;
    }
}
