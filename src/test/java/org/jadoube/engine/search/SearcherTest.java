package org.jadoube.engine.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.jadoube.engine.Analysis;
import org.jadoube.engine.Score;
import org.jadoube.engine.ScoredLine;
import org.jadoube.engine.SearchLimits;
import org.jadoube.engine.TestGames;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Piece;
import org.jadoube.rules.Position;
import org.jadoube.rules.Role;
import org.jadoube.rules.Setup;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SearcherTest {
    private static final SearchLimits QUICK = SearchLimits.NONE.withNodes(30_000);

    private final Searcher searcher = new Searcher(2);

    @ParameterizedTest
    @CsvSource({
        "6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1, Rd8#, 1",
        "6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 99 80, Rd8#, 1",
        "r6k/6pp/7N/8/2Q5/8/8/6K1 w - - 0 1, Qg8+, 2",
        "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1, Ra6, 2"
    })
    void findsMates(String fen, String move, int length) {
        Analysis analysis = searcher.search(TestGames.at(fen), QUICK);
        assertThat(TestGames.best(analysis)).isEqualTo(move);
        assertThat(analysis.score()).isEqualTo(Score.ofMate(length));
    }

    @Test
    void promotesToAKnightWhenThatForks() {
        assertThat(TestGames.best(searcher.search(TestGames.at("8/2q1P1k1/8/8/8/8/P7/5K2 w - - 0 1"), QUICK)))
                .isEqualTo("e8=N+");
    }

    @Test
    void savesALostGameByRepeating() {
        History game = TestGames.play(TestGames.at("6k1/8/8/8/8/q7/8/6NK b - - 0 1"), "Kh8 Nh3 Kg8 Ng1 Kh8 Nh3 Kg8");
        Analysis analysis = searcher.search(game, QUICK);
        assertThat(TestGames.best(analysis)).isEqualTo("Ng1");
        assertThat(analysis.score()).isEqualTo(Score.EVEN);
    }

    @Test
    void knowsThatFiftyMovesDraw() {
        assertThat(searcher.search(TestGames.at("8/8/8/4k3/8/8/8/R3K3 w - - 97 90"), QUICK)
                        .score())
                .isEqualTo(Score.EVEN);
    }

    @Test
    void givesNoMoveWhenTheGameIsOver() {
        Analysis analysis = searcher.search(TestGames.after("f3 e5 g4 Qh4"), QUICK);
        assertThat(analysis.bestMove()).isEmpty();
        assertThat(analysis.score()).isEqualTo(Score.MATED);
    }

    @Test
    void hasAMoveWhateverTheLimit() {
        var flagged = SearchLimits.Clocks.of(Duration.ZERO, Duration.ZERO, Duration.ZERO);
        for (SearchLimits limits : List.of(SearchLimits.NONE.withNodes(1), SearchLimits.NONE.withClocks(flagged))) {
            assertThat(searcher.search(TestGames.after("e4"), limits).bestMove())
                    .isPresent();
        }
    }

    @Test
    void copesWithABoardFullOfQueens() {
        History game = TestGames.at("k7/pp6/qqqqqqq1/8/8/QQQQQQQ1/PP6/K7 w - - 0 1");
        Analysis analysis = searcher.search(game, SearchLimits.NONE.withNodes(1_000));
        assertThat(analysis.bestMove()).isPresent();
        assertThat(analysis.nodes()).isLessThan(1_200);
    }

    @Test
    void repeatsItsAnswers() {
        History game = TestGames.after("d4 Nf6 c4 e6");
        assertThat(searcher.search(game, QUICK).lines())
                .isEqualTo(new Searcher(2).search(game, QUICK).lines());
    }

    @Test
    void everyLineIsLegalAndStartsDifferently() {
        var random = new Random(1);
        for (int number = 0; number < 960; number += 240) {
            History game = History.from(Position.chess960(number));
            for (List<Move> legal = game.position().legalMoves();
                    !legal.isEmpty() && game.plies() < 120;
                    legal = game.position().legalMoves()) {
                List<ScoredLine> lines = searcher.search(
                                game, SearchLimits.NONE.withNodes(1_000).withLines(3))
                        .lines();
                assertThat(lines)
                        .extracting(ScoredLine::first)
                        .doesNotHaveDuplicates()
                        .hasSize(Math.min(3, legal.size()));
                for (ScoredLine line : lines) {
                    History end = game;
                    for (Move move : line.moves()) {
                        assertThat(end.position().isLegal(move)).isTrue();
                        end = end.play(move);
                    }
                }
                game = game.play(legal.get(random.nextInt(legal.size())));
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"QUEEN", "ROOK"})
    void matesABareKingWithinFiftyMoves(Role role) {
        var random = new Random(2);
        List<Square> squares = new ArrayList<>(List.of(Square.values()));
        for (int games = Integer.getInteger("bareKings", 10); games > 0; ) {
            Collections.shuffle(squares, random);
            Setup setup = Setup.EMPTY
                    .withPiece(squares.get(0), new Piece(Side.WHITE, Role.KING))
                    .withPiece(squares.get(1), new Piece(Side.WHITE, role))
                    .withPiece(squares.get(2), new Piece(Side.BLACK, Role.KING));
            if (setup.faults().isEmpty()) {
                History game = History.from(setup.toPosition());
                while (game.plies() < 100 && !game.position().legalMoves().isEmpty()) {
                    game = game.play(searcher.search(game, SearchLimits.NONE.withNodes(6_000))
                            .bestMove()
                            .orElseThrow());
                }
                assertThat(game.position().isCheckmate()).as("%s", game.start()).isTrue();
                games--;
            }
        }
    }

    @Test
    void judgesBothColoursAlike() {
        var random = new Random(3);
        var evaluation = new Evaluation();
        Position position = Position.standard();
        for (int ply = 0; ply < 2_000; ply++) {
            List<Move> moves = position.legalMoves();
            position = moves.isEmpty() || ply % 250 == 0
                    ? Position.standard()
                    : position.play(moves.get(random.nextInt(moves.size())));
            assertThat(evaluation.of(mirrored(position).toBoard()))
                    .as("%s", position)
                    .isEqualTo(evaluation.of(position.toBoard()));
        }
    }

    private static Position mirrored(Position position) {
        Setup setup = Setup.EMPTY.withTurn(position.turn().other());
        for (var entry : position.pieces().entrySet()) {
            Piece piece = entry.getValue();
            setup = setup.withPiece(
                    Square.of(entry.getKey().ordinal() ^ 56),
                    new Piece(piece.side().other(), piece.role()));
        }
        return setup.toLoosePosition();
    }
}
