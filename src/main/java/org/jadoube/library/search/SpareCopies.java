package org.jadoube.library.search;

import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jadoube.library.edit.GameCollection;
import org.jadoube.library.edit.GameContent;
import org.jadoube.library.file.GameFile;
import org.jadoube.library.index.GameIndex;
import org.jadoube.library.index.GameRow;
import org.jadoube.pgn.parse.GameReading;
import org.jadoube.task.Progress;

/** Finds the games that could be deleted with nothing lost, because another in the file says all that they say. */
final class SpareCopies {
    /** Each game is compared with at most this many others, which can only leave a spare copy unfound. */
    private static final int MAX_COMPARED = 50;

    private record Candidate(int index, GameReading reading) {
        /** A game with a fault may hold text that reading passed over, so only an exact copy replaces it. */
        boolean isCoveredBy(Candidate other) {
            return reading.faults().isEmpty()
                    && other.reading.complete()
                    && GameContent.covers(other.reading.game(), reading.game());
        }
    }

    private SpareCopies() {}

    /** Of copies that say the same, the first stays. A game with unsaved edits neither goes nor makes another spare. */
    static BitSet in(GameCollection games, Progress progress) throws IOException {
        Collection<List<Integer>> groups = alike(games, progress);
        BitSet candidates = new BitSet();
        groups.forEach(group -> group.forEach(candidates::set));
        long[] fingerprints = games.file().fingerprints(candidates, progress);
        BitSet spare = new BitSet();
        for (List<Integer> group : groups) {
            Set<Long> seen = new HashSet<>();
            List<Integer> distinct = new ArrayList<>();
            for (int game : group) {
                if (seen.add(fingerprints[game])) {
                    distinct.add(game);
                } else {
                    spare.set(game);
                }
            }
            if (distinct.size() > 1) {
                markCovered(games.file(), distinct, spare, progress);
            }
        }
        return spare;
    }

    /** Groups of two or more games with one main line, and the same players, event, date and result. */
    private static Collection<List<Integer>> alike(GameCollection games, Progress progress) {
        GameIndex index = games.index().orElseThrow();
        Map<Long, Integer> firsts = new HashMap<>();
        Map<Integer, List<Integer>> groups = new HashMap<>();
        for (int game = 0; game < index.size(); game++) {
            progress.reached(game, index.size());
            progress.stopIfCancelled();
            if (!games.edited().containsKey(game)) {
                GameRow row = index.row(game);
                long key = index.playHash(game) * 31
                        + Objects.hash(row.white(), row.black(), row.event(), row.date(), row.result());
                Integer first = firsts.putIfAbsent(key, game);
                if (first != null) {
                    groups.computeIfAbsent(first, one -> new ArrayList<>(List.of(one)))
                            .add(game);
                }
            }
        }
        return groups.values();
    }

    private static void markCovered(GameFile file, List<Integer> games, BitSet spare, Progress progress)
            throws IOException {
        List<Candidate> kept = new ArrayList<>();
        for (int index : games) {
            progress.stopIfCancelled();
            Candidate game = new Candidate(index, file.read(index));
            if (kept.stream().anyMatch(game::isCoveredBy)) {
                spare.set(index);
            } else {
                kept.stream().filter(old -> old.isCoveredBy(game)).forEach(old -> spare.set(old.index));
                kept.removeIf(old -> spare.get(old.index));
                if (kept.size() < MAX_COMPARED) {
                    kept.add(game);
                }
            }
        }
    }
}
