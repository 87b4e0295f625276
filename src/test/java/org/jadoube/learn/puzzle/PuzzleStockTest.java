package org.jadoube.learn.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.jadoube.coach.tactics.MotifKind;
import org.jadoube.people.PuzzleRecord;
import org.junit.jupiter.api.Test;

class PuzzleStockTest {
    @Test
    void everyRowIsLegalAndHasTheMotifsAndRatingThatTheCodeGivesIt() {
        assertThat(PuzzleStock.all())
                .allSatisfy(row -> assertThat(StockPuzzle.of(row.puzzle())).isEqualTo(row));
    }

    @Test
    void thereAreEnoughOfEveryKindAndMostAreForBeginners() {
        List<StockPuzzle> all = PuzzleStock.all();
        assertThat(all)
                .hasSizeGreaterThanOrEqualTo(2000)
                .extracting(StockPuzzle::id)
                .doesNotHaveDuplicates();
        assertThat(all.stream().filter(puzzle -> puzzle.rating() < 1200).count())
                .isGreaterThan(all.size() / 2);
        for (MotifKind kind : MotifKind.values()) {
            assertThat(all.stream()
                            .filter(puzzle -> puzzle.kinds().contains(kind))
                            .count())
                    .as(kind.id())
                    .isGreaterThanOrEqualTo(10);
        }
    }

    @Test
    void aSolverOfKnownStrengthIsFoundAndNeverSeesAPuzzleTwice() {
        var random = new Random(3);
        PuzzleRecord solver = PuzzleRecord.EMPTY;
        List<StockPuzzle> given = new ArrayList<>();
        while (given.size() < 150) {
            StockPuzzle puzzle = PuzzleStock.next(solver, null, PuzzleRun.SET, List.of(), random);
            given.add(puzzle);
            solver = puzzle.tried(
                    solver, random.nextDouble() < 1 / (1 + Math.pow(10, (puzzle.rating() - 1200) / 400.0)));
        }
        assertThat(given).doesNotHaveDuplicates();
        assertThat(solver.rating().value()).isCloseTo(1200, within(130.0));
        assertThat(given.subList(100, 150)).allMatch(puzzle -> Math.abs(puzzle.rating() - 1100) < 300);
    }

    @Test
    void aMotifThatHasRunOutStartsAgainWithItsOldest() {
        var random = new Random(3);
        long count = PuzzleStock.all().stream()
                .filter(puzzle -> puzzle.kinds().contains(MotifKind.ATTRACTION))
                .count();
        PuzzleRecord solver = PuzzleRecord.EMPTY;
        List<StockPuzzle> given = new ArrayList<>();
        while (given.size() < count + 2) {
            given.add(PuzzleStock.next(solver, MotifKind.ATTRACTION, PuzzleRun.SET, List.of(), random));
            solver = given.get(given.size() - 1).tried(solver, false);
        }
        assertThat(given).endsWith(given.get(0), given.get(1));
        assertThat(solver.weakMotifs()).contains("attraction");
        assertThat(solver.strongMotifs()).isEmpty();
    }

    @Test
    void aBeginnersSetIsMixedAndAStreakGrowsHarder() {
        for (PuzzleRun run : PuzzleRun.values()) {
            List<StockPuzzle> dealt = new ArrayList<>();
            Random dice = new Random(3);
            for (int i = 0; i < 20; i++) {
                StockPuzzle next = PuzzleStock.next(PuzzleRecord.EMPTY, null, run, dealt, dice);
                assertThat(dealt.isEmpty()
                                || Collections.disjoint(
                                        next.kinds(), dealt.get(i - 1).kinds()))
                        .isTrue();
                dealt.add(next);
            }
            assertThat(dealt).doesNotHaveDuplicates();
            assertThat(dealt.get(19).rating() - dealt.get(0).rating() > 300)
                    .as(run.name())
                    .isEqualTo(run != PuzzleRun.SET);
        }
    }
}
