package org.jadoube.coach.tactics;

import java.util.List;

/**
 * A combination with its patterns and its difficulty.
 *
 * @param motifs the most telling first
 * @param rating on the scale of Lichess's puzzles
 */
public record Puzzle(Combination combination, List<Motif> motifs, int rating) {
    public Puzzle {
        motifs = List.copyOf(motifs);
    }

    public static Puzzle of(Combination combination) {
        List<Motif> motifs = Motif.in(combination);
        return new Puzzle(combination, motifs, Difficulty.of(combination, motifs));
    }

    public List<MotifKind> kinds() {
        return motifs.stream().map(Motif::kind).toList();
    }
}
