package org.jadoube.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jadoube.coach.Advice.Habit;
import org.jadoube.coach.Advice.Severity;
import org.jadoube.engine.TestGames;
import org.jadoube.game.Shape;
import org.jadoube.learn.Syllabus;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;
import org.jadoube.text.AdviceText;
import org.jadoube.text.MoveStyle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

class CoachTest {
    private static final Coach COACH = new Coach();

    /** The cases are model-labelled. "kind" must be among the advice on the last move, and "no kind" must not. */
    @ParameterizedTest
    @CsvFileSource(resources = "advice.tsv", delimiter = '\t', numLinesToSkip = 1)
    void namesWhatIsWrongAndNothingElse(String label, String moves, String fen) {
        List<Advice> advice =
                advise(fen == null ? TestGames.after(moves) : TestGames.play(TestGames.at(fen), moves), null);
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
        Advice advice = advise(TestGames.after("e4 e5 Bc4 Nc6 Qh5 Nf6"), null).get(0);
        assertThat(advice.severity()).isEqualTo(Severity.BLUNDER);
        assertThat(advice.squares()).containsExactly(Square.F7);
        assertThat(advice.arrows())
                .contains(
                        new Shape(Shape.Colour.RED, Square.H5, Square.F7),
                        new Shape(Shape.Colour.RED, Square.C4, Square.F7));
        assertThat(AdviceText.of(advice))
                .startsWith("Nf6 allows mate. The queen on h5 and the bishop on c4 both aim at f7: Qxf7# is mate.");
    }

    @Test
    void countsWhatIsLostOnlyOnceTheExchangeIsOver() {
        assertThat(AdviceText.of(
                        advise(TestGames.after("e4 e5 Qf3 Nf6 Qxf6"), null).get(0)))
                .contains("xf6 wins the queen for a knight.");
    }

    @Test
    void bendingAPrincipleIsOnlyATip() {
        assertThat(advise(TestGames.after("h4"), null))
                .extracting(Advice::severity)
                .containsExactly(Severity.TIP);
    }

    @Test
    void hasteIsAFaultOnlyWithALossAndTimeToSpare() {
        History blunder = TestGames.after("e4 e5 Nf3 Nc6 Ng5");
        var hasty = new MoveTime(Duration.ofSeconds(1), Duration.ofMinutes(9));
        assertThat(advise(blunder, hasty))
                .extracting(Advice::kind)
                .startsWith(Habit.HANGING_PIECE)
                .contains(Habit.TOO_FAST);
        assertThat(advise(blunder, new MoveTime(Duration.ofSeconds(1), Duration.ofSeconds(9))))
                .extracting(Advice::kind)
                .doesNotContain(Habit.TOO_FAST);
        assertThat(advise(TestGames.after("e4 e5 Nf3"), hasty)).isEmpty();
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
        assertThat(advise(TestGames.after(""), null)).isEmpty();
        assertThat(advise(TestGames.after("e4").play(Move.PASS), null)).isEmpty();
        assertThat(advise(TestGames.play(TestGames.at("8/7p/8/8/8/8/8/R7 w - - 0 1"), "Ra2"), null))
                .isEmpty();
    }

    @Test
    void ringsWhatACheaperPieceAttacks() {
        assertThat(Coach.loosePieces(
                        TestGames.after("e4 e5 Qf3 Nf6 a3 d6 b3 Bg4 h3 h5 Ne2 a6 g3 a5")
                                .position(),
                        Side.WHITE))
                .contains(Square.F3);
    }

    @Test
    void namesTheMotifThenTheMaterialAndLeadsToItsLesson() {
        Advice advice = advise(
                        TestGames.play(
                                TestGames.at("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQkq - 0 1"),
                                "e4 e5 Nf3 Nc6 Bc4 Nb4 d3"),
                        null)
                .get(0);
        assertThat(advice.isLoss()).isTrue();
        assertThat(AdviceText.of(advice))
                .containsSubsequence(
                        "With Nxc2+, the knight on c2 attacks the king and the rook on a1 at once.",
                        "That costs a rook");
        assertThat(AdviceText.of(advice, MoveStyle.WORDS))
                .doesNotContain("Nxc2")
                .contains("With knight to c2, the knight on c2 attacks");
        assertThat(advice.arrows()).contains(new Shape(Shape.Colour.RED, Square.C2, Square.A1));
        assertThat(Syllabus.lessonOn(advice)).isEqualTo("forks");
    }

    @Test
    void saysMateFirstEvenInALostGame() {
        Advice advice = advise(
                        TestGames.play(
                                TestGames.at("r1b3nr/pppp1kpp/2n5/2b1p3/4P3/P4P2/1PPPKqPP/RNB2BNR w - - 7 9"), "Kd1"),
                        null)
                .get(0);
        assertThat(AdviceText.of(advice)).startsWith("Kd1 allows mate.").contains("Qxf1# is mate");
    }

    @Test
    void aTipSuggestsOnlyAMoveThatServesIt() {
        assertThat(advise(
                        TestGames.after("e4 c6 d4 d5 exd5 Qa5+ Bd2 Qxd5 Nf3 c5 Nc3 Qd6 Bc4 cxd4 Nb5 Qc6 Nfxd4 Qxc4 b3"),
                        null))
                .filteredOn(advice -> advice.kind() == Habit.CASTLE_LATE)
                .allSatisfy(tip -> assertThat(tip.better()).isNull());
        assertThat(advise(TestGames.after("h4"), null).get(0).better().to()).isIn(Square.D4, Square.E4);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    e4 e5 Nf3 Nc6 Bc4 Bc5 O-O                  | CASTLED
    e4 e5 Bc4 Nc6 Qh5 g6                       | MATE_STOPPED
    e4 e5 Nf3 Nc6 Bb5 a6 Ba4 b5 Bb3            | PIECE_SAVED
    e4 d5 Ba6 Nxa6                             | PIECE_WON
    e4 e5 Nf3 Nf6 Nxe5 Nxe4 Qe2 Nf6 Nc6+       | TACTIC_FOUND
    e4 e5 Nf3 d6 Be2 Nf6 O-O                   |
    e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6             |
    e4 e5 Nf3                                  |
    """)
    void praisesWhatWasDoneWell(String moves, Praise.Merit merit) {
        Optional<Praise> praise = COACH.judge(TestGames.after(moves), null).praise();
        assertThat(praise.map(Praise::merit)).isEqualTo(Optional.ofNullable(merit));
        praise.ifPresent(word -> assertThat(AdviceText.of(word)).endsWith(".").doesNotContain("{"));
    }

    private static List<Advice> advise(History game, MoveTime pace) {
        return COACH.judge(game, pace).advice();
    }
}
