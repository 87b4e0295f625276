package org.jadoube.coach;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.Map;
import org.jadoube.engine.Score;
import org.jadoube.pgn.Pgn;
import org.jadoube.rules.Side;
import org.junit.jupiter.api.Test;

class TimelineTest {
    private static Timeline of(String pgn) {
        return Timeline.of(Pgn.read(pgn).get(0).game());
    }

    @Test
    void aMoveWithNoEvaluationKeepsTheLastAndAMateEndsTheGraph() {
        Timeline timeline = of("1. f3 {[%eval -0.5]} e5 2. g4?? {[%eval #-1]} Qh4# 0-1");
        assertThat(timeline.scores().subList(0, 4))
                .containsExactly(
                        Score.ofCentipawns(-50), Score.ofCentipawns(-50), Score.ofCentipawns(-50), Score.ofMate(-1));
        assertThat(timeline.scores().get(4)).isEqualTo(Score.MATED);
        assertThat(timeline.marks()).isEqualTo(Map.of(3, Advice.Severity.BLUNDER));
        assertThat(timeline.times()).isEmpty();
    }

    @Test
    void theTimeSpentAllowsForTheIncrement() {
        Timeline timeline = of("""
                [TimeControl "60+2"]

                1. e4 {[%clk 0:01:00]} e5 {[%clk 0:01:00]} 2. Nf3 {[%clk 0:00:52]} Nc6 {[%clk 0:01:01]} *
                """);
        assertThat(timeline.times().subList(2, 4))
                .extracting(Timeline.MoveTime::side, time -> time.spent().toSeconds())
                .containsExactly(tuple(Side.WHITE, 10L), tuple(Side.BLACK, 1L));
    }

    @Test
    void aFigureOrTwoMakeNoGraph() {
        assertThat(of("1. e4 {[%eval 0.3] [%clk 0:01:00]} e5 2. Nf3 {[%eval 0.2]} *")
                        .isEmpty())
                .isTrue();
    }
}
