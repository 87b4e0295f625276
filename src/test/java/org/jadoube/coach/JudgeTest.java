package org.jadoube.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jadoube.coach.Advice.Habit;
import org.jadoube.coach.Advice.Severity;
import org.jadoube.coach.tactics.Combination;
import org.jadoube.coach.tactics.Sight;
import org.jadoube.ending.Tablebase;
import org.jadoube.engine.Analysis;
import org.jadoube.engine.Engine;
import org.jadoube.engine.Score;
import org.jadoube.engine.ScoredLine;
import org.jadoube.engine.SearchLimits;
import org.jadoube.engine.TestGames;
import org.jadoube.game.Shape;
import org.jadoube.learn.Syllabus;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;
import org.jadoube.text.AdviceText;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JudgeTest {
    private static final Judge JUDGE = new Judge();

    /** The cases are model-labelled. "kind" must be among the advice on the last move, and "no kind" must not. */
    @ParameterizedTest
    @CsvFileSource(resources = "advice.tsv", delimiter = '\t', numLinesToSkip = 1)
    void namesWhatIsWrongAndNothingElse(String label, String moves, String fen) {
        List<Advice> advice = advise(fen == null ? TestGames.after(moves) : TestGames.play(TestGames.at(fen), moves));
        List<String> kinds = advice.stream().map(remark -> remark.kind().id()).toList();
        if (label.equals("nothing")) {
            assertThat(kinds).isEmpty();
        } else if (label.startsWith("no ")) {
            assertThat(kinds).doesNotContain(label.substring(3));
        } else {
            assertThat(kinds).contains(label);
        }
        assertThat(advice).allSatisfy(remark -> {
            assertThat(said(remark)).endsWith(".").doesNotContain("{");
            assertThat(remark.proof() != null || !remark.isLoss())
                    .as("a loss is proved")
                    .isTrue();
        });
    }

    @Test
    void namesTheConsequenceAndShowsIt() {
        Advice advice = advise(TestGames.after("e4 e5 Bc4 Nc6 Qh5 Nf6")).get(0);
        assertThat(advice.severity()).isEqualTo(Severity.BLUNDER);
        assertThat(advice.squares()).containsExactly(Square.F7);
        assertThat(advice.arrows())
                .contains(
                        new Shape(Shape.Colour.RED, Square.H5, Square.F7),
                        new Shape(Shape.Colour.RED, Square.C4, Square.F7));
        assertThat(said(advice))
                .contains("Their queen can give checkmate on f7.")
                .endsWith("It stops their threat of checkmate.");
    }

    @Test
    void countsWhatIsLostOnlyOnceTheExchangeIsOver() {
        assertThat(said(advise(TestGames.after("e4 e5 Qf3 Nf6 Qxf6")).get(0)))
                .contains("You would lose your queen for a knight.");
    }

    @Test
    void bendingAPrincipleIsOnlyATip() {
        assertThat(advise(TestGames.after("h4"))).extracting(Advice::severity).containsExactly(Severity.TIP);
    }

    @Test
    void saysWhatIsThreatened() {
        assertThat(JUDGE.threat(TestGames.after("e4 e5 Bc4 Nc6 Qh5"))
                        .map(threat -> threat.first().to()))
                .contains(Square.F7);
        assertThat(JUDGE.threat(TestGames.after("e4 e5 Nf3 Nc6 Nc3 Nf6 d4 d6 d5"))
                        .map(threat -> threat.first().to()))
                .contains(Square.C6);
        assertThat(JUDGE.threat(TestGames.after("e4 e5"))).isEmpty();
        assertThat(JUDGE.threat(TestGames.after("e4 f5 Qh5"))).isEmpty();
    }

    @Test
    void marksUndefendedPiecesUnderAttack() {
        assertThat(Sight.loosePieces(TestGames.after("e4 e5 Nf3").position(), Side.BLACK))
                .containsExactly(Square.E5);
        assertThat(Sight.loosePieces(TestGames.after("e4 e5 Nf3 Nc6").position(), Side.BLACK))
                .isEmpty();
    }

    @Test
    void isSilentWhereThereIsNothingToJudge() {

        assertThat(advise(TestGames.after("e4").play(Move.PASS))).isEmpty();
        assertThat(advise(TestGames.play(TestGames.at("8/7p/8/8/8/8/8/R7 w - - 0 1"), "Ra2")))
                .isEmpty();
    }

    @Test
    void ringsWhatACheaperPieceAttacks() {
        assertThat(Sight.loosePieces(
                        TestGames.after("e4 e5 Qf3 Nf6 a3 d6 b3 Bg4 h3 h5 Ne2 a6 g3 a5")
                                .position(),
                        Side.WHITE))
                .contains(Square.F3);
    }

    @Test
    void namesTheMotifThenTheMaterialAndLeadsToItsLesson() {
        Advice advice = advise(TestGames.play(
                        TestGames.at("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQkq - 0 1"),
                        "e4 e5 Nf3 Nc6 Bc4 Nb4 d3"))
                .get(0);
        assertThat(advice.isLoss()).isTrue();
        assertThat(said(advice)).contains("Their knight can take your pawn on c2 and fork your king and rook.");
        assertThat(advice.arrows()).contains(new Shape(Shape.Colour.RED, Square.C2, Square.A1));
        assertThat(Syllabus.lessonOn(advice)).isEqualTo("forks");
    }

    @Test
    void saysMateFirstEvenInALostGame() {
        Advice advice = advise(TestGames.play(
                        TestGames.at("r1b3nr/pppp1kpp/2n5/2b1p3/4P3/P4P2/1PPPKqPP/RNB2BNR w - - 7 9"), "Kd1"))
                .get(0);
        assertThat(said(advice)).contains("Their queen can give checkmate on f1.");
    }

    @Test
    void aTipSuggestsOnlyAMoveThatServesIt() {
        assertThat(advise(TestGames.after(
                        "e4 c6 d4 d5 exd5 Qa5+ Bd2 Qxd5 Nf3 c5 Nc3 Qd6 Bc4 cxd4 Nb5 Qc6 Nfxd4 Qxc4 b3")))
                .filteredOn(advice -> advice.kind() == Habit.CASTLE_LATE)
                .allSatisfy(tip -> assertThat(tip.better()).isNull());
        assertThat(advise(TestGames.after("h4")).get(0).better().move().to()).isIn(Square.D4, Square.E4);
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
        Optional<Praise> praise = verdict(TestGames.after(moves)).praise();
        assertThat(praise.map(Praise::merit)).isEqualTo(Optional.ofNullable(merit));
        praise.ifPresent(word -> assertThat(AdviceText.STANDARD.because(word.purpose()))
                .endsWith(".")
                .doesNotContain("{"));
    }

    private static List<Advice> advise(History game) {
        return verdict(game).advice();
    }

    private static Verdict verdict(History game) {
        return JUDGE.verdict(game.previous().orElseThrow(), game.lastMove().orElseThrow());
    }

    private static String said(Advice advice) {
        return AdviceText.STANDARD.explain(advice).sentence();
    }

    /** Each row is a position on which a coach can easily say something false. "!" marks words that must not be said. */
    @ParameterizedTest
    @CsvFileSource(resources = "sentences.tsv", delimiter = '\t', numLinesToSkip = 1)
    void tellsTheSimplestTrueStory(String fen, String move, String words) {
        Verdict verdict = verdict(TestGames.play(TestGames.at(fen), move));
        String said = verdict.remark()
                .map(JudgeTest::said)
                .or(() -> verdict.praise().map(praise -> AdviceText.STANDARD.because(praise.purpose())))
                .orElse("");
        if (words.startsWith("!")) {
            assertThat(said).doesNotContain(words.substring(1));
        } else {
            assertThat(said).contains(words);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"e4 c5 Qh5 Nh6 Qxh6", "h4 a5 Rh3 Ra6 Rg3 Rh6", "e4 e5 Qh5 Nc6 Bc4 Nf6", "f3 d5 g4 Bxg4"})
    void neverFaultsItsOwnAdvice(String moves) {
        List<Advice> advised = Stream.iterate(
                        TestGames.after(moves),
                        game -> game.plies() > 0,
                        game -> game.previous().orElseThrow())
                .flatMap(game -> advise(game).stream())
                .filter(advice -> advice.better() != null)
                .toList();
        assertThat(advised).isNotEmpty().allSatisfy(advice -> {
            assertThat(new Judge()
                            .verdict(advice.game(), advice.better().move())
                            .advice())
                    .isEmpty();
            Move hint = new Judge().hint(advice.game()).orElseThrow().move();
            assertThat(new Judge().verdict(advice.game(), hint).advice()).isEmpty();
        });
    }

    @Test
    void aQueenLeftToBeTakenIsABlunderEvenFarBehind() {
        Advice advice = advise(TestGames.play(
                        TestGames.at("r1bqkb1r/pppp1p1p/2n2np1/4p2Q/4P3/8/PPPP1PPP/4K3 w kq - 0 9"), "a3"))
                .get(0);
        assertThat(advice.severity()).isEqualTo(Severity.BLUNDER);
        assertThat(said(advice)).startsWith("Your queen on h5 is still in danger");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1 | e4 e5 Nf3 Qh4 Nxh4 Nc6 Nf3 Nb8 Nh4 Nc6 Nf3 Nb8 Nh4 | by repetition
    6k1/8/8/8/8/8/P7/R3K3 w - - 99 80                        | Rb1                                                | fifty moves
    7k/8/5K2/8/8/8/8/6Q1 w - - 0 1                           | Qg6                                                | stalemate
    """)
    void namesTheDrawThatAWinningSideAllows(String fen, String moves, String words) {
        Advice advice = advise(TestGames.play(TestGames.at(fen), moves)).get(0);
        assertThat(advice.severity()).isEqualTo(Severity.BLUNDER);
        assertThat(said(advice)).contains(words);
    }

    @Test
    void theProofOfAMatePlaysOutToCheckmate() {
        Advice advice = advise(TestGames.play(TestGames.at("kq6/7p/1Q3p2/6p1/8/3P4/PPP5/1K2R3 w - - 0 43"), "Qxb8"))
                .get(0);
        Combination shown = AdviceText.STANDARD.explain(advice).proof();
        assertThat(shown.line()).hasSize(3);
        assertThat(shown.endsInMate()).isTrue();
    }

    @Test
    void dropsAnOutsideEnginesAnswerThatIsNotAmongTheMovesAskedAbout() {
        History start = TestGames.after("");
        Move asked = TestGames.move(start.position(), "d4");
        Move other = TestGames.move(start.position(), "Nf3");
        Engine stubborn = new Engine() {
            @Override
            public CompletableFuture<Analysis> think(History game, SearchLimits limits, Consumer<Analysis> progress) {
                var line = new ScoredLine(Score.EVEN, List.of(TestGames.move(game.position(), "h4")));
                return CompletableFuture.completedFuture(new Analysis(game.position(), 1, 1, 1, List.of(line)));
            }

            @Override
            public void stop() {}

            @Override
            public void close() {}
        };
        assertThat(new Analyst(stubborn, Tablebase.THREE_MEN, () -> false)
                        .bestOf(start, List.of(asked, other), Analyst.GLANCE))
                .isEmpty();
    }
}
