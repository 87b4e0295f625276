package org.jadoube.engine;

import java.util.List;
import java.util.Random;
import org.jadoube.engine.search.Searcher;
import org.jadoube.game.Game;
import org.jadoube.game.NodePath;
import org.jadoube.game.Result;
import org.jadoube.pgn.Pgn;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Side;

/** Prints quick games of the engine against itself, with its scores, for the {@link Tuner}: {@code SelfPlay GAMES SEED}. */
public final class SelfPlay {
    private static final SearchLimits QUICK = SearchLimits.NONE.withNodes(3_000);
    private static final int RANDOM_PLIES = 8;
    private static final int DECIDED = 900;

    private SelfPlay() {}

    public static void main(String[] args) {
        var random = new Random(Long.parseLong(args[1]));
        var searcher = new Searcher(1);
        for (int games = Integer.parseInt(args[0]); games > 0; games--) {
            System.out.print(Pgn.write(play(searcher, random)));
        }
    }

    private static Game play(Searcher searcher, Random random) {
        Game.At at = new Game.At(Game.from(Position.standard()), NodePath.ROOT);
        while (true) {
            History game = at.game().node(at.path()).history();
            Position position = game.position();
            if (position.halfmoves() >= 40 || game.occurrences().size() >= 3 || position.isStalemate()) {
                return at.game().withResult(Result.DRAW);
            }
            Analysis analysis = searcher.search(game, QUICK);
            int forWhite = analysis.score().forWhite(position.turn()).value();
            if (Math.abs(forWhite) > DECIDED) {
                return at.game().withResult(Result.winFor(forWhite > 0 ? Side.WHITE : Side.BLACK));
            }
            List<Move> moves = position.legalMoves();
            at = at.game()
                    .annotate(at.path(), notes -> notes.withCommand("eval", Double.toString(forWhite / 100.0)))
                    .play(
                            at.path(),
                            game.plies() < RANDOM_PLIES
                                    ? moves.get(random.nextInt(moves.size()))
                                    : analysis.bestMove().orElseThrow());
        }
    }
}
