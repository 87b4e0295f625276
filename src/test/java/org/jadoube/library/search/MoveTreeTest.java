package org.jadoube.library.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.jadoube.engine.TestGames;
import org.jadoube.game.Game;
import org.jadoube.game.NodePath;
import org.jadoube.library.CollectionTest;
import org.jadoube.library.edit.GameCollection;
import org.jadoube.library.edit.GameEditor;
import org.jadoube.library.edit.LineEdit;
import org.jadoube.library.file.GameFile;
import org.jadoube.library.index.MoveTree;
import org.jadoube.pgn.Pgn;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Side;
import org.jadoube.task.Progress;
import org.junit.jupiter.api.Test;

class MoveTreeTest extends CollectionTest {
    private static final String GAMES = """
            [White "Ann"] [Black "Bob"] 1. e4 e5 2. Nf3 Nc6 3. Bb5 1-0

            [White "Bob"] [Black "Ann"] 1. Nf3 Nc6 2. e4 e5 3. Bb5 1/2-1/2

            [White "Cid"] [Black "Ann"] 1. e4 c5 (1... e5 2. Nf3 Nc6 3. d4) 0-1

            [White "Cid"] [Black "Bob"] 1. e4 e5 2. Nf3 Nc6 3. Ng1 Nb8 4. Nf3 Nc6 5. Bc4 *

            [White "Ann"] [Black "Cid"] 1. e4 e5 2. Nf3 Nc6 1-0

            [FEN "r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3"] 3. c3 0-1
            """;

    private static MoveTree tree(GameCollection games, String moves, GameSearch search) throws IOException {
        return new GameFinder(games).tree(TestGames.after(moves).position(), search, new Progress());
    }

    @Test
    void countsEachGameOnceByAnyOrderOfMovesButNotInVariations() throws IOException {
        MoveTree tree = tree(collection(GAMES), "e4 e5 Nf3 Nc6", GameSearch.ALL);
        assertThat(tree.games().stream()).containsExactly(0, 1, 3, 4, 5);
        assertThat(moves(tree))
                .startsWith("Bb5 2 +1 =1 -0")
                .containsOnly("Bb5 2 +1 =1 -0", "Ng1 1 +0 =0 -0", "c3 1 +0 =0 -1");
        assertThat(tree.opening(tree.branches().get(0)).orElseThrow().name()).contains("Ruy");
    }

    @Test
    void aPlayersNameMakesItTheirRepertoire() throws IOException {
        GameSearch ann =
                GameSearch.ALL.with(GameSearch.SearchField.PLAYER, "ann").with(GameSearch.PlayerColour.BLACK);
        assertThat(moves(tree(collection(GAMES), "e4", ann))).containsExactly("c5 1 +0 =0 -1");
    }

    @Test
    void castlingRightsAndEnPassantTellPositionsApart() throws IOException {
        GameCollection games = collection("""
                1. e4 e5 2. Ke2 Ke7 3. Ke1 Ke8 4. a3 *

                1. e4 a6 2. e5 d5 3. exd6 *

                1. e4 d5 2. e5 a6 3. h3 *
                """);
        assertThat(moves(tree(games, "e4 e5", GameSearch.ALL))).containsExactly("Ke2 1 +0 =0 -0");
        assertThat(moves(tree(games, "e4 a6 e5 d5", GameSearch.ALL))).containsExactly("exd6 1 +0 =0 -0");
    }

    @Test
    void unsavedEditsCountInPlaceOfTheFilesGames() throws IOException {
        GameFile file = indexed(write("1. e4 1-0\n\n1. e4 0-1\n"));
        GameEditor first = GameEditor.of(file, 0);
        first.edit(LineEdit.replace(
                new Game.At(first.game(), NodePath.mainLine(1)), TestGames.move(Position.standard(), "d4")));
        GameEditor added = GameEditor.unfiled(2, Game.of(TestGames.after("e4")));
        var games = new GameCollection(file, 3, Map.of(0, first.edited(), 2, added.edited()));
        assertThat(moves(tree(games, "", GameSearch.ALL))).containsExactly("e4 2 +0 =0 -1", "d4 1 +1 =0 -0");
    }

    /** The index skips games by their pawns, which must never skip one that gets there. */
    @Test
    void everyPositionOfRandomGamesIsFoundInItsGame() throws IOException {
        Random random = new Random(7);
        List<Game> played = new ArrayList<>();
        for (int game = 0; game < 12; game++) {
            History line = History.from(game % 3 == 0 ? Position.chess960(random.nextInt(960)) : Position.standard());
            while (line.plies() < 160 && !line.position().legalMoves().isEmpty()) {
                List<Move> legal = line.position().legalMoves();
                line = line.play(legal.get(random.nextInt(legal.size())));
            }
            played.add(Game.of(line));
        }
        GameCollection games = collection(played.stream().map(Pgn::write).collect(Collectors.joining()));
        for (int game = 0; game < played.size(); game++) {
            for (org.jadoube.game.Node node : played.get(game).mainLine()) {
                assertThat(new GameFinder(games).tree(node.position(), GameSearch.ALL, new Progress()).games().stream())
                        .contains(game);
            }
        }
    }

    @Test
    void aMoveHasItsPlayersScoreAndAverageRatingAndTheDateOfItsLatestGame() throws IOException {
        GameCollection games = collection("""
                [WhiteElo "2000"] [BlackElo "1500"] [Date "2003.05.01"]

                1. e4 c5 0-1

                [WhiteElo "2100"] [BlackElo "1700"] [Date "1999.??.??"]

                1. e4 c5 1/2-1/2

                1. e4 c5 *
                """);
        MoveTree.Branch sicilian = tree(games, "e4", GameSearch.ALL).branches().get(0);
        assertThat(sicilian.score(Side.BLACK)).hasValue(75);
        assertThat(List.of(sicilian.games(), sicilian.rating(), sicilian.lastDay()))
                .containsExactly(3, 1600, 2003_05_01);
        assertThat(tree(games, "", GameSearch.ALL).branches().get(0).rating()).isEqualTo(2050);
    }
}
