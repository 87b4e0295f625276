package org.jadoube.learn.puzzle;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jadoube.coach.tactics.Combination;
import org.jadoube.coach.tactics.MotifKind;
import org.jadoube.coach.tactics.Puzzle;
import org.jadoube.coach.tactics.PuzzleGoal;
import org.jadoube.rules.Position;
import org.jadoube.rules.Role;
import org.jadoube.rules.Side;
import org.jadoube.text.MotifText;
import org.jadoube.text.Words;

/** A kind of puzzle that a person can choose. */
public sealed interface PuzzleTheme {
    /** Names it in puzzles.tsv. */
    String id();

    String title();

    record Pattern(MotifKind motif) implements PuzzleTheme {
        @Override
        public String id() {
            return motif.id();
        }

        @Override
        public String title() {
            return MotifText.name(motif);
        }
    }

    enum Task implements PuzzleTheme {
        MATE_IN_ONE,
        MATE_IN_TWO,
        MATE_IN_THREE,
        DEFENCE,
        /** Neither side has more than one piece besides its king and pawns. */
        ENDING;

        @Override
        public String id() {
            return Words.id(this);
        }

        @Override
        public String title() {
            return Words.of("learn").name("puzzles", this);
        }

        private boolean fits(Combination line) {
            return switch (this) {
                case MATE_IN_ONE, MATE_IN_TWO, MATE_IN_THREE ->
                    line.endsInMate() && line.solverMoves() == ordinal() + 1;
                case DEFENCE -> PuzzleGoal.of(line) == PuzzleGoal.DEFENCE;
                case ENDING -> Stream.of(Side.values()).allMatch(side -> pieces(line.start(), side) <= 1);
            };
        }

        private static int pieces(Position position, Side side) {
            return Stream.of(Role.KNIGHT, Role.BISHOP, Role.ROOK, Role.QUEEN)
                    .mapToInt(role -> position.squaresOf(side, role).size())
                    .sum();
        }
    }

    /** In the order in which they are offered. */
    static List<PuzzleTheme> all() {
        return Stream.<PuzzleTheme>concat(
                        Stream.of(Task.values()),
                        Stream.of(MotifKind.values())
                                .sorted(Comparator.comparing(MotifText::name))
                                .map(Pattern::new))
                .toList();
    }

    /** A puzzle's motifs, the most telling first, and then its tasks. */
    static List<PuzzleTheme> of(Puzzle puzzle) {
        return Stream.<PuzzleTheme>concat(
                        puzzle.kinds().stream().map(Pattern::new),
                        Stream.of(Task.values()).filter(task -> task.fits(puzzle.combination())))
                .toList();
    }
}
