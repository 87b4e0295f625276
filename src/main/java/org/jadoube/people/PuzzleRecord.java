package org.jadoube.people;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoublePredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * How a person has fared with puzzles. Only the first try at each counts.
 *
 * @param motifs the tries at each motif, by its id
 * @param seen numbers that stand for the puzzles that were tried, the latest last
 */
public record PuzzleRecord(Rating rating, Map<String, PuzzleTally> motifs, PuzzleTally total, List<Integer> seen) {
    public static final PuzzleRecord EMPTY =
            new PuzzleRecord(Rating.NEWCOMER, Map.of(), new PuzzleTally(0, 0), List.of());

    /** Beyond this, the oldest puzzles count as new again. */
    private static final int REMEMBERED = 10_000;

    /** A puzzle's rating is an estimate. */
    private static final double PUZZLE_DEVIATION = 150;

    private static final int TRIES_THAT_TELL = 3;
    private static final double STRONG = 0.7;
    private static final double WEAK = 0.5;

    public record PuzzleTally(int solved, int tried) {
        public PuzzleTally {
            if (solved < 0 || solved > tried) {
                throw new IllegalArgumentException(solved + " solved of " + tried);
            }
        }

        PuzzleTally plus(PuzzleTally other) {
            return new PuzzleTally(solved + other.solved, tried + other.tried);
        }

        PuzzleTally minus(PuzzleTally other) {
            int left = Math.max(0, tried - other.tried);
            return new PuzzleTally(Math.max(0, Math.min(left, solved - other.solved)), left);
        }

        double share() {
            return (double) solved / tried;
        }
    }

    public PuzzleRecord {
        motifs = Map.copyOf(motifs);
        seen = List.copyOf(seen.subList(Math.max(0, seen.size() - REMEMBERED), seen.size()));
    }

    public PuzzleRecord after(int puzzle, int difficulty, List<String> itsMotifs, boolean solved) {
        var game = new Rating.RatedGame(new Rating(difficulty, PUZZLE_DEVIATION, 0), solved ? 1 : 0);
        return counted(puzzle, itsMotifs, solved, rating.after(List.of(game)));
    }

    /** After a puzzle from a file or a game. Its difficulty is unknown, so the rating stays, and it counts only once. */
    public PuzzleRecord afterUnrated(int puzzle, List<String> itsMotifs, boolean solved) {
        return seen.contains(puzzle) ? this : counted(puzzle, itsMotifs, solved, rating);
    }

    private PuzzleRecord counted(int puzzle, List<String> itsMotifs, boolean solved, Rating now) {
        var once = new PuzzleTally(solved ? 1 : 0, 1);
        Map<String, PuzzleTally> tallies = new HashMap<>(motifs);
        itsMotifs.forEach(motif -> tallies.merge(motif, once, PuzzleTally::plus));
        return new PuzzleRecord(
                now,
                tallies,
                total.plus(once),
                Stream.concat(seen.stream().filter(old -> old != puzzle), Stream.of(puzzle))
                        .toList());
    }

    /** The best first. */
    public List<String> strongMotifs() {
        return ranked(share -> share >= STRONG, -1);
    }

    /** The worst first. */
    public List<String> weakMotifs() {
        return ranked(share -> share <= WEAK, 1);
    }

    /** Both records as one, with the rating that is the better known. */
    PuzzleRecord plus(PuzzleRecord other) {
        Map<String, PuzzleTally> tallies = new HashMap<>(motifs);
        other.motifs.forEach((motif, tally) -> tallies.merge(motif, tally, PuzzleTally::plus));
        return new PuzzleRecord(
                total.tried >= other.total.tried ? rating : other.rating,
                tallies,
                total.plus(other.total),
                Stream.concat(other.seen.stream().filter(Predicate.not(Set.copyOf(seen)::contains)), seen.stream())
                        .toList());
    }

    Map<String, Integer> counts() {
        Map<String, Integer> counts =
                new HashMap<>(Map.of(Count.PUZZLES_TRIED.key(), total.tried, Count.PUZZLES_SOLVED.key(), total.solved));
        motifs.forEach((motif, tally) -> {
            counts.put(Count.MOTIF_TRIED.key(motif), tally.tried);
            counts.put(Count.MOTIF_SOLVED.key(motif), tally.solved);
        });
        return counts;
    }

    PuzzleRecord recounted(Map<String, Integer> totals) {
        Map<String, PuzzleTally> tallies = new HashMap<>();
        Count.MOTIF_TRIED
                .details(totals)
                .forEach((motif, tried) -> tallies.put(
                        motif,
                        new PuzzleTally(
                                Math.min(tried, totals.getOrDefault(Count.MOTIF_SOLVED.key(motif), 0)), tried)));
        int tried = totals.getOrDefault(Count.PUZZLES_TRIED.key(), 0);
        return new PuzzleRecord(
                rating,
                tallies,
                new PuzzleTally(Math.min(tried, totals.getOrDefault(Count.PUZZLES_SOLVED.key(), 0)), tried),
                seen);
    }

    /** This record without another's tries. The rating cannot be taken apart, so it stays. */
    PuzzleRecord minus(PuzzleRecord other) {
        Map<String, PuzzleTally> tallies = new HashMap<>(motifs);
        other.motifs.forEach((motif, theirs) -> tallies.computeIfPresent(motif, (key, both) -> both.minus(theirs)));
        tallies.values().removeIf(tally -> tally.tried == 0);
        return new PuzzleRecord(rating, tallies, total.minus(other.total), seen);
    }

    private List<String> ranked(DoublePredicate wanted, int direction) {
        return motifs.entrySet().stream()
                .filter(motif -> motif.getValue().tried >= TRIES_THAT_TELL
                        && wanted.test(motif.getValue().share()))
                .sorted(Comparator.comparing((Map.Entry<String, PuzzleTally> motif) ->
                                direction * motif.getValue().share())
                        .thenComparing(Map.Entry::getKey))
                .map(Map.Entry::getKey)
                .toList();
    }
}
