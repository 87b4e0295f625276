package org.jadoube.learn.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.jadoube.coach.tactics.MotifKind;
import org.jadoube.learn.exercise.Attempt;
import org.jadoube.learn.exercise.Exercise;
import org.jadoube.learn.exercise.Pupil;
import org.jadoube.learn.practice.Retries;
import org.jadoube.people.PuzzleRecord;
import org.jadoube.people.Rating;
import org.jadoube.task.Progress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PuzzleStockTest {
    @TempDir
    Path home;

    private PuzzleSupply supply() {
        return new PuzzleSupply(home);
    }

    @Test
    void everyRowIsLegalAndHasTheMotifsAndRatingThatTheCodeGivesIt() {
        assertThat(PuzzleStock.all())
                .allSatisfy(row ->
                        assertThat(StockPuzzle.of(row.puzzle(), row.seed())).isEqualTo(row));
    }

    @Test
    void everyLevelAndEveryThemeHasEnoughAndAMix() {
        List<StockPuzzle> all = PuzzleStock.all();
        assertThat(all).hasSizeGreaterThanOrEqualTo(6000);
        assertThat(all.stream().map(StockPuzzle::id).distinct()).hasSameSizeAs(all);
        for (PuzzleTheme theme : PuzzleTheme.all()) {
            assertThat(all.stream()
                            .filter(puzzle -> puzzle.themes().contains(theme))
                            .count())
                    .as(theme.id())
                    .isGreaterThanOrEqualTo(10);
        }
        for (int level = 2; level < 9; level++) {
            int wanted = level;
            List<StockPuzzle> band = all.stream()
                    .filter(puzzle -> puzzle.rating() / 200 == wanted)
                    .toList();
            assertThat(band).hasSizeGreaterThanOrEqualTo(400);
            assertThat(band.stream()
                            .flatMap(puzzle -> puzzle.kinds().stream())
                            .collect(Collectors.groupingBy(kind -> kind, Collectors.counting()))
                            .values())
                    .allMatch(count -> count <= 0.35 * band.size());
        }
    }

    @Test
    void aPuzzleIsMadeAgainFromItsSeed() {
        StockPuzzle shipped = PuzzleStock.all().get(0);
        List<StockPuzzle> made = new ArrayList<>();
        PuzzleMaker.play(
                shipped.seed(),
                puzzle -> puzzle.combination().row().equals(shipped.line()),
                puzzle -> made.add(StockPuzzle.of(puzzle, shipped.seed())),
                () -> false);
        assertThat(made).containsExactly(shipped);
    }

    @Test
    void moreAreMadeAndKeptOnceALevelHasRunLow() {
        assertThat(supply().topUp(PuzzleRecord.EMPTY, null, new Random(1), new Progress()))
                .isZero();
        List<Integer> allButSome =
                PuzzleStock.all().stream().map(StockPuzzle::id).collect(Collectors.toList());
        List<Integer> left = PuzzleStock.all().stream()
                .filter(puzzle -> puzzle.rating() >= 800)
                .limit(29)
                .map(StockPuzzle::id)
                .toList();
        allButSome.removeAll(left);
        PuzzleRecord low = solver(allButSome);
        assertThat(supply().topUp(low, null, new Random(1), new Progress())).isPositive();
        assertThat(supply().topUp(low, null, new Random(2), new Progress())).isZero();
        allButSome.addAll(left);
        StockPuzzle next = supply().next(solver(allButSome), null, PuzzleRun.SET, List.of(), new Random(1));
        assertThat(next).isNotIn(PuzzleStock.all());
        assertThat(next.rating()).isBetween(800, 1000);
    }

    private static PuzzleRecord solver(List<Integer> seen) {
        return new PuzzleRecord(new Rating(1000, 50, 0.06), Map.of(), PuzzleRecord.EMPTY.total(), seen);
    }

    @Test
    void aDefenceIsSetAndAnsweredAsOne() {
        StockPuzzle puzzle =
                supply().next(PuzzleRecord.EMPTY, PuzzleTheme.Task.DEFENCE, PuzzleRun.SET, List.of(), new Random(1));
        Exercise exercise = Retries.ofPuzzle(puzzle.combination()).exercise();
        assertThat(exercise.task()).endsWith("Find the best defence.");
        Attempt attempt = Pupil.begin(exercise);
        attempt.proceed();
        attempt.answer(attempt.solution());
        assertThat(attempt.snapshot().remark().sentence()).endsWith("That stops the threat.");
    }

    @Test
    void aSolverOfKnownStrengthIsFoundAndNeverSeesAPuzzleTwice() {
        var random = new Random(3);
        PuzzleRecord solver = PuzzleRecord.EMPTY;
        List<StockPuzzle> given = new ArrayList<>();
        while (given.size() < 150) {
            StockPuzzle puzzle = supply().next(solver, null, PuzzleRun.SET, List.of(), random);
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
            given.add(supply().next(
                            solver, new PuzzleTheme.Pattern(MotifKind.ATTRACTION), PuzzleRun.SET, List.of(), random));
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
                StockPuzzle next = supply().next(PuzzleRecord.EMPTY, null, run, dealt, dice);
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
