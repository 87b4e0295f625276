package org.jadoube.learn.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jadoube.engine.TestGames;
import org.jadoube.learn.exercise.AttemptSnapshot.AttemptState;
import org.jadoube.notation.San;
import org.jadoube.pgn.Pgn;
import org.jadoube.rules.Side;
import org.jadoube.text.Remark.Tone;
import org.junit.jupiter.api.Test;

class StudyTest {
    private static final String TWO_MATES = "[FEN \"6k1/5ppp/8/8/8/8/8/R3R1K1 w - - 0 1\"] {[%cal Ga1a8]} 1. Ra8# 1-0";

    private Study study;
    private Attempt attempt;

    private void begin(String pgn) {
        study = Study.of(Pgn.read(pgn).get(0).game());
        attempt = Pupil.begin(study.exercise());
    }

    private Tone answer(String san) {
        attempt.proceed();
        attempt.answer(
                new Answer.Played(TestGames.move(attempt.snapshot().game().position(), san)));
        return attempt.snapshot().remark().tone();
    }

    private Study.Progress progress() {
        return attempt.snapshot().study();
    }

    @Test
    void aPuzzleHidesItsAnswerTakesAnyMateAndNotesAMissOnce() {
        begin(TWO_MATES);
        assertThat(study.kind()).isEqualTo(Study.Kind.PUZZLE);
        assertThat(Pgn.write(progress().shown().game())).doesNotContain("Ra8", "a1a8");
        assertThat(List.of(answer("Ra7"), answer("Kf1"), answer("Re8#")))
                .containsExactly(Tone.REFUSAL, Tone.REFUSAL, Tone.SUCCESS);
        assertThat(progress().missed())
                .map(card -> San.write(card.position(), card.answer()))
                .containsExactly("Ra8#");
        assertThat(attempt.snapshot().state()).isEqualTo(AttemptState.SOLVED);
        assertThat(List.of(progress().asked(), progress().clean())).containsExactly(1, 0);
    }

    @Test
    void aSecondKeyThatMatesAsSoonIsRightAndIsPlayedToItsEnd() {
        begin("[FEN \"7k/8/5K2/8/8/8/8/R7 w - - 0 1\"] 1. Kg6 Kg8 2. Ra8# 1-0");
        assertThat(List.of(answer("Ra7"), answer("Kf7"), answer("Rh1#")))
                .containsExactly(Tone.REFUSAL, Tone.SUCCESS, Tone.SUCCESS);
        assertThat(attempt.snapshot().state()).isEqualTo(AttemptState.SOLVED);
    }

    @Test
    void aPuzzleThatBeginsWithTheLosersMoveIsTheWinners() {
        begin("[FEN \"r5k1/5ppp/8/8/8/8/8/4R1K1 b - - 0 1\"] 1... Ra2 2. Re8# *");
        assertThat(attempt.snapshot().state()).isEqualTo(AttemptState.REPLYING);
        assertThat(answer("Re8#")).isEqualTo(Tone.SUCCESS);
    }

    @Test
    void aGameIsGuessedFromTheWinnersSideAndItsSidelinesAreNoMisses() {
        begin("1. f3 e5 (1... d5) (1... f5? {Loosening.}) 2. g4 Qh4# 0-1");
        assertThat(List.of(study.kind(), study.side())).containsExactly(Study.Kind.GUESS, Side.BLACK);
        assertThat(answer("d5")).isEqualTo(Tone.ADVICE);
        assertThat(progress().missed()).isEmpty();
        assertThat(answer("f5")).isEqualTo(Tone.REFUSAL);
        assertThat(attempt.snapshot().remark().sentence()).endsWith("Loosening.");
        attempt.giveUp();
        answer("Qh4#");
        assertThat(attempt.snapshot().state()).isEqualTo(AttemptState.SOLVED);
        assertThat(List.of(
                        progress().asked(),
                        progress().clean(),
                        progress().missed().size()))
                .containsExactly(2, 1, 1);
    }

    @Test
    void aDrillGoesThroughEachOfTheOpponentsLinesOnce() {
        begin("1. e4 e5 (1... c5 2. Nf3 d6 (2... Nc6 3. d4) 3. d4) (1... e6 2. d4) 2. Nf3 (2. Qh5?) *");
        assertThat(List.of(study.kind(), study.side())).containsExactly(Study.Kind.DRILL, Side.WHITE);
        List<String> lines = new ArrayList<>();
        for (Study next = study;
                next != null && lines.size() < 9;
                next = progress().next()) {
            attempt = Pupil.begin(next.exercise());
            Pupil.finish(attempt);
            lines.add(progress().shown().game().mainLine().stream()
                    .map(node -> San.write(node.positionBefore(), node.move()))
                    .collect(Collectors.joining(" ")));
        }
        assertThat(lines).containsExactlyInAnyOrder("e4 e5 Nf3", "e4 c5 Nf3 d6 d4", "e4 c5 Nf3 Nc6 d4", "e4 e6 d4");
    }
}
