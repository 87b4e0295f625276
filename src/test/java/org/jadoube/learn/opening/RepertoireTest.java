package org.jadoube.learn.opening;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.jadoube.learn.course.Course;
import org.jadoube.learn.exercise.Attempt;
import org.jadoube.learn.exercise.Pupil;
import org.jadoube.learn.practice.Drill;
import org.jadoube.learn.practice.Practice;
import org.jadoube.learn.practice.Round;
import org.jadoube.notation.UciMove;
import org.jadoube.people.Card;
import org.jadoube.people.LearnerRecord;
import org.jadoube.pgn.Pgn;
import org.jadoube.rules.History;
import org.jadoube.rules.Side;
import org.jadoube.task.Progress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class RepertoireTest {
    private static final LocalDate DAY = LocalDate.of(2026, 5, 1);

    private static History game(String moves) {
        return Pgn.read(moves + " *").get(0).game().last().history();
    }

    private Repertoire read(String pgn, Side side) throws IOException {
        return Repertoire.read(Pgn.read(pgn)::forEach, side, new Progress());
    }

    private static LearnerRecord learn(LearnerRecord learner, List<OpeningPlan.Step> steps, LocalDate day) {
        LearnerRecord now = learner;
        for (Drill drill : Round.OfOpenings.of("", steps, () -> {}).drills()) {
            now = drill.credit(now, 3, day);
        }
        return now;
    }

    @ParameterizedTest
    @EnumSource
    void everyShippedPositionHasOneMoveAndOneSentence(Side side) {
        assertThat(Repertoire.standard(side).turns(Repertoire.DEEPEST))
                .hasSizeGreaterThan(80)
                .allSatisfy(turn -> {
                    assertThat(turn.moves()).hasSize(1);
                    assertThat(turn.idea()).endsWith(".").doesNotContain(". ");
                });
    }

    @Test
    void aTranspositionCountsOnceAndABadMoveOfOnesOwnIsLeftOut() throws IOException {
        Repertoire lines = read(
                "1. d4 (1. g4? d5 2. h3) 1... Nf6 (1... e6 2. c4 Nf6 3. Nc3 {Idea.}) 2. c4 e6 3. Nc3 *", Side.WHITE);
        assertThat(lines.turns(20)).hasSize(4);
        assertThat(lines.turns(2)).hasSize(3);
        assertThat(lines.at(game("1. d4 Nf6 2. c4 e6").position()).orElseThrow().idea())
                .isEqualTo("Idea.");
        assertThat(new Card.OpeningPosition(game("1. d4 Nf6 2. c4 e6").position()))
                .isEqualTo(new Card.OpeningPosition(game("1. d4 e6 2. c4 Nf6").position()));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"1. e4 e5 2. Ke3 Nc6 * | line 1", "1. e4 * | no move for Black"})
    void aFileThatCannotServeIsRefusedWithTheCause(String pgn, String cause) {
        assertThatThrownBy(() -> read(pgn, Side.BLACK))
                .isInstanceOf(RepertoireException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void theRepliesThatPeoplePlayMostComeFirst() {
        var plan = new OpeningPlan(Repertoire.standard(Side.WHITE), 2, LearnerRecord.EMPTY, DAY);
        var random = new Random(1);
        List<String> replies = Stream.generate(() -> UciMove.write(plan.sitting(900, random)
                        .get(1)
                        .turn()
                        .game()
                        .lastMove()
                        .orElseThrow()))
                .limit(100)
                .toList();
        assertThat(Collections.frequency(replies, "e7e5")).isGreaterThan(45);
        assertThat(Collections.frequency(replies, "g7g6")).isLessThan(10);
    }

    @Test
    void everyPositionIsTaughtOnceEvenWithTwoOwnMovesAndARepetition() throws IOException {
        Repertoire odd = read("1. Nf3 (1. e4 e5 2. Nf3) 1... Nf6 2. Ng1 Ng8 3. d4 d5 4. c4 *", Side.WHITE);
        for (Repertoire lines : List.of(odd, Repertoire.standard(Side.BLACK))) {
            LearnerRecord learner = LearnerRecord.EMPTY;
            var random = new Random(2);
            long shown = 0;
            while (learner.cards().size() < lines.turns(5).size()) {
                List<OpeningPlan.Step> steps = new OpeningPlan(lines, 5, learner, DAY).sitting(900, random);
                shown += steps.stream().filter(OpeningPlan.Step::shown).count();
                learner = learn(learner, steps, DAY);
            }
            assertThat(shown).isEqualTo(lines.turns(5).size());
            assertThat(new OpeningPlan(lines, 5, learner, DAY).sitting(900, random))
                    .isNotEmpty()
                    .noneMatch(OpeningPlan.Step::shown);
        }
    }

    @Test
    void whatIsLearntComesBackInPracticeWhenItIsDue() {
        Repertoire white = Repertoire.standard(Side.WHITE);
        LearnerRecord learner = learn(
                LearnerRecord.EMPTY,
                new OpeningPlan(white, 6, LearnerRecord.EMPTY, DAY).sitting(900, new Random(1)),
                DAY);
        assertThat(Practice.due(learner, DAY)).isEmpty();
        LocalDate next = DAY.plusDays(1);
        assertThat(Practice.plan(learner, Course.standard(), Repertoires.standard(), next))
                .filteredOn(drill -> drill.card() instanceof Card.OpeningPosition)
                .hasSameSizeAs(learner.cards());
        assertThat(Practice.plan(learner, Course.standard(), Repertoires.NONE, next))
                .noneMatch(drill -> drill.card() instanceof Card.OpeningPosition);
        LearnerRecord again =
                learn(learner, new OpeningPlan(white, 6, learner, next).sitting(900, new Random(1)), next);
        assertThat(again.cards())
                .hasSameSizeAs(learner.cards())
                .allMatch(card -> card.due().equals(next.plusDays(3)));
    }

    @Test
    void aCardNamesItsOpeningAndAWrongMoveIsToldWhatPunishesIt() {
        Attempt attempt = Pupil.begin(Repertoire.standard(Side.BLACK)
                .at(game("1. e4 e5 2. Qh5 Nc6 3. Bc4").position())
                .orElseThrow()
                .asked());
        assertThat(attempt.snapshot().tally()).startsWith("Wayward Queen").endsWith("1. e4 e5 2. Qh5 Nc6 3. Bc4");
        assertThat(Pupil.play(attempt, "g8f6").remark().sentence()).contains("checkmate");
        attempt.retry();
        assertThat(Pupil.play(attempt, "g7g6").remark().sentence()).contains("block the queen");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        1. e4 e5 2. Qh5 Nc6                 | You played 2. Qh5, where your openings have Nf3.
        1. e4 a5 2. d4                      | They played 1... a5, which your openings do not cover.
        1. e4 g6 2. d4 Bg7 3. Nc3 d6 4. f4  | It followed your openings as far as move 3.
        1. Nf3 Nc6 2. e4 e5 3. d4           | You played 3. d4, where your openings have Bc4.
        """)
    void saysWhereAGameLeft(String moves, String sentence) {
        assertThat(Departure.of(Repertoire.standard(Side.WHITE), game(moves)).sentence())
                .isEqualTo(sentence);
    }
}
