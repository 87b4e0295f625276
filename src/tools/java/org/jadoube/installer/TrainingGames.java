package org.jadoube.installer;

import java.util.List;
import java.util.Random;
import org.jadoube.arbiter.Arbiter;
import org.jadoube.engine.SearchLimits;
import org.jadoube.engine.search.Searcher;
import org.jadoube.game.Game;
import org.jadoube.game.NodePath;
import org.jadoube.game.Result;
import org.jadoube.pgn.Pgn;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;

/** Makes up games for the JVM to be trained on, written in the ways that large files usually are. */
final class TrainingGames {
    private static final int GAMES = 120;
    private static final int RANDOM_PLIES = 4;
    private static final int MAX_PLIES = 110;

    private TrainingGames() {}

    static String pgn() {
        var random = new Random(1);
        var searcher = new Searcher(1);
        var text = new StringBuilder();
        for (int number = 0; number < GAMES; number++) {
            Game game = Game.of(play(searcher, random))
                    .withResult(List.of(Result.values()).get(number % Result.values().length));
            if (number % 20 == 0) {
                game = game.annotate(
                        NodePath.mainLine(2),
                        notes -> notes.withProse("A comment.").withGlyphs(List.of(1)));
            }
            String pgn = Pgn.write(game.withTags(game.tags()
                    .with("Event", "Training")
                    .with("Date", "2026.01.01")
                    .with("White", "Player " + number)
                    .with("Black", "Player " + random.nextInt(GAMES))
                    .with("WhiteElo", Integer.toString(1000 + number))
                    .with("BlackElo", "")
                    .with("ECO", "A00")));
            text.append(
                    number % 2 == 0 ? pgn : pgn.replaceAll("(\\d\\.) ", "$1").replace("\n", "\r\n"));
        }
        return text.toString();
    }

    private static History play(Searcher searcher, Random random) {
        History game = History.from(Position.standard());
        while (game.plies() < MAX_PLIES && !Arbiter.status(game).isOver()) {
            List<Move> moves = game.position().legalMoves();
            game = game.play(
                    game.plies() < RANDOM_PLIES
                            ? moves.get(random.nextInt(moves.size()))
                            : searcher.search(game, SearchLimits.NONE.withNodes(300))
                                    .bestMove()
                                    .orElseThrow());
        }
        return game;
    }
}
