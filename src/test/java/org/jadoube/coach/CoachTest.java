package org.jadoube.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.jadoube.coach.Advice.Gravity;
import org.jadoube.coach.Advice.Habit;
import org.jadoube.engine.TestGames;
import org.jadoube.game.Shape;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;
import org.jadoube.text.AdviceText;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class CoachTest {
    private static final Coach COACH = new Coach();

    /** The cases are model-labelled. "kind" must be among the advice on the last move, and "no kind" must not. */
    @ParameterizedTest
    @CsvFileSource(resources = "advice.tsv", delimiter = '\t', numLinesToSkip = 1)
    void namesWhatIsWrongAndNothingElse(String label, String moves, String fen) {
        List<Advice> advice =
                COACH.advise(fen == null ? TestGames.after(moves) : TestGames.play(TestGames.at(fen), moves), null);
        List<String> kinds = advice.stream().map(remark -> remark.kind().id()).toList();
        if (label.equals("nothing")) {
            assertThat(kinds).isEmpty();
        } else if (label.startsWith("no ")) {
            assertThat(kinds).doesNotContain(label.substring(3));
        } else {
            assertThat(kinds).contains(label);
        }
        assertThat(advice).allSatisfy(remark -> {
            assertThat(AdviceText.of(remark)).endsWith(".").doesNotContain("{");
            assertThat(remark.proof() != null || !remark.isLoss())
                    .as("a loss is proved")
                    .isTrue();
        });
    }

    @Test
    void namesTheConsequenceAndShowsIt() {
        Advice advice =
                COACH.remark(TestGames.after("e4 e5 Bc4 Nc6 Qh5 Nf6"), null).orElseThrow();
        assertThat(advice.severity()).isEqualTo(Gravity.BLUNDER);
        assertThat(advice.squares()).containsExactly(Square.F7);
        assertThat(advice.arrows())
                .contains(
                        new Shape(Shape.Colour.RED, Square.H5, Square.F7),
                        new Shape(Shape.Colour.RED, Square.C4, Square.F7));
        assertThat(AdviceText.of(advice))
                .startsWith(
                        "Nf6 does not answer the threat. The queen on h5 and the bishop on c4 both aim at f7: Qxf7# is mate.");
    }

    @Test
    void countsWhatIsLostOnlyOnceTheExchangeIsOver() {
        assertThat(AdviceText.of(COACH.remark(TestGames.after("e4 e5 Qf3 Nf6 Qxf6"), null)
                        .orElseThrow()))
                .contains("xf6 wins the queen for a knight.");
    }

    @Test
    void bendingAPrincipleIsOnlyATip() {
        assertThat(COACH.advise(TestGames.after("h4"), null))
                .extracting(Advice::severity)
                .containsExactly(Gravity.TIP);
    }

    @Test
    void hasteIsAFaultOnlyWithALossAndTimeToSpare() {
        History blunder = TestGames.after("e4 e5 Nf3 Nc6 Ng5");
        var hasty = new MoveTime(Duration.ofSeconds(1), Duration.ofMinutes(9));
        assertThat(COACH.advise(blunder, hasty))
                .extracting(Advice::kind)
                .startsWith(Habit.HANGING_PIECE)
                .contains(Habit.TOO_FAST);
        assertThat(COACH.advise(blunder, new MoveTime(Duration.ofSeconds(1), Duration.ofSeconds(9))))
                .extracting(Advice::kind)
                .doesNotContain(Habit.TOO_FAST);
        assertThat(COACH.advise(TestGames.after("e4 e5 Nf3"), hasty)).isEmpty();
    }

    @Test
    void saysWhatIsThreatened() {
        assertThat(COACH.threat(TestGames.after("e4 e5 Bc4 Nc6 Qh5")).map(Threat::target))
                .contains(Square.F7);
        assertThat(COACH.threat(TestGames.after("e4 e5 Nf3 Nc6 Nc3 Nf6 d4 d6 d5"))
                        .map(Threat::target))
                .contains(Square.C6);
        assertThat(COACH.threat(TestGames.after("e4 e5"))).isEmpty();
        assertThat(COACH.threat(TestGames.after("e4 f5 Qh5"))).isEmpty();
    }

    @Test
    void marksUndefendedPiecesUnderAttack() {
        assertThat(Coach.loosePieces(TestGames.after("e4 e5 Nf3").position(), Side.BLACK))
                .containsExactly(Square.E5);
        assertThat(Coach.loosePieces(TestGames.after("e4 e5 Nf3 Nc6").position(), Side.BLACK))
                .isEmpty();
    }

    @Test
    void isSilentWhereThereIsNothingToJudge() {
        assertThat(COACH.advise(TestGames.after(""), null)).isEmpty();
        assertThat(COACH.advise(TestGames.after("e4").play(Move.PASS), null)).isEmpty();
        assertThat(COACH.advise(TestGames.play(TestGames.at("8/7p/8/8/8/8/8/R7 w - - 0 1"), "Ra2"), null))
                .isEmpty();
    }
}
