package org.jadoube.learn.practice;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.jadoube.engine.TestGames;
import org.jadoube.learn.practice.Study.Judgement;
import org.jadoube.learn.practice.Study.StudyKind;
import org.jadoube.notation.San;
import org.jadoube.people.Card;
import org.jadoube.pgn.Pgn;
import org.jadoube.rules.Side;
import org.junit.jupiter.api.Test;

class StudyTest {
    private static final String TWO_MATES = "[FEN \"6k1/5ppp/8/8/8/8/8/R3R1K1 w - - 0 1\"] {[%cal Ga1a8]} 1. Ra8# 1-0";

    private final List<Card.StudyMove> missed = new ArrayList<>();
    private Study study;

    private void begin(String pgn) {
        study = Study.of(Pgn.read(pgn).get(0).game(), new Random(1));
    }

    private Judgement answer(String san) {
        return study.answer(TestGames.move(study.shown().game().last().position(), san), missed::add);
    }

    @Test
    void aPuzzleHidesItsAnswerTakesAnyMateAndNotesAMissOnce() {
        begin(TWO_MATES);
        assertThat(study.kind()).isEqualTo(StudyKind.PUZZLE);
        assertThat(Pgn.write(study.shown().game())).doesNotContain("Ra8", "a1a8");
        assertThat(List.of(answer("Ra7"), answer("Kf1"), answer("Re8#")))
                .containsExactly(Judgement.WRONG, Judgement.WRONG, Judgement.RIGHT);
        assertThat(missed)
                .map(card -> San.write(card.position(), card.answer()))
                .containsExactly("Ra8#");
        assertThat(List.of(study.isOver(), study.asked(), study.clean())).containsExactly(true, 1, 0);
    }

    @Test
    void aPuzzleThatBeginsWithTheLosersMoveIsTheWinners() {
        begin("[FEN \"r5k1/5ppp/8/8/8/8/8/4R1K1 b - - 0 1\"] 1... Ra2 2. Re8# *");
        assertThat(study.isAsking()).isFalse();
        study.reply();
        assertThat(answer("Re8#")).isEqualTo(Judgement.RIGHT);
    }

    @Test
    void aGameIsGuessedFromTheWinnersSideAndItsSidelinesAreNoMisses() {
        begin("1. f3 e5 (1... d5) (1... f5? {Loosening.}) 2. g4 Qh4# 0-1");
        assertThat(List.of(study.kind(), study.side())).containsExactly(StudyKind.GUESS, Side.BLACK);
        study.reply();
        assertThat(answer("d5")).isEqualTo(Judgement.SIDELINE);
        assertThat(missed).isEmpty();
        assertThat(answer("f5")).isEqualTo(Judgement.WRONG);
        study.giveUp(missed::add);
        study.reply();
        answer("Qh4#");
        assertThat(List.of(study.isOver(), study.asked(), study.clean(), missed.size()))
                .containsExactly(true, 2, 1, 1);
    }

    @Test
    void aDrillGoesThroughEachOfTheOpponentsLinesOnce() {
        begin("1. e4 e5 (1... c5 2. Nf3 d6 (2... Nc6 3. d4) 3. d4) (1... e6 2. d4) 2. Nf3 (2. Qh5?) *");
        assertThat(List.of(study.kind(), study.side())).containsExactly(StudyKind.DRILL, Side.WHITE);
        List<String> lines = new ArrayList<>();
        while (!study.isOver() && lines.size() < 9) {
            study.nextLine();
            while (!study.isLineOver()) {
                if (study.isAsking()) {
                    study.answer(study.hint(), missed::add);
                } else {
                    study.reply();
                }
            }
            lines.add(study.shown().game().mainLine().stream()
                    .map(node -> San.write(node.positionBefore(), node.move()))
                    .collect(Collectors.joining(" ")));
        }
        assertThat(lines).containsExactlyInAnyOrder("e4 e5 Nf3", "e4 c5 Nf3 d6 d4", "e4 c5 Nf3 Nc6 d4", "e4 e6 d4");
    }
}
