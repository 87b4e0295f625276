package org.jadoube.learn.puzzle;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.jadoube.coach.PuzzleFinder;
import org.jadoube.coach.tactics.Captures;
import org.jadoube.engine.Analysis;
import org.jadoube.engine.Engine;
import org.jadoube.engine.Score;
import org.jadoube.engine.ScoredLine;
import org.jadoube.engine.SearchLimits;
import org.jadoube.engine.opponent.BuiltInEngine;
import org.jadoube.engine.opponent.Level;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Square;

/**
 * Plays games with the engine held to one move ahead, where it leaves no piece hanging but falls for every trick, tries a level's move too, and prints what look like puzzles for {@link PuzzleChooser}:
 * {@code PuzzleMiner GAMES SEED}. Each bad move is taken back, since a lopsided game has no puzzles left in it.
 */
public final class PuzzleMiner {

    private static final SearchLimits IDEAS = SearchLimits.NONE.withDepth(1).withLines(40);
    private static final int FAVOURITES = 3;
    private static final int A_PIECE = 220;
    private static final SearchLimits SECOND_THOUGHTS = SearchLimits.NONE.withNodes(2_000);
    private static final int LONGEST_GAME = 110;

    // In winning chance, out of 100.
    private static final double TAKEN_BACK = 10;
    private static final double LOPSIDED = 35;

    private final PuzzleFinder finder = new PuzzleFinder(() -> false);

    private PuzzleMiner() {}

    public static void main(String[] args) {
        var random = new SplittableRandom(Long.parseLong(args[1]));
        var miner = new PuzzleMiner();
        for (int games = Integer.parseInt(args[0]); games > 0; games--) {
            try (Engine player = BuiltInEngine.fullStrength(4);
                    Engine person = BuiltInEngine.at(Level.FOUR, random.nextLong())) {
                miner.play(player, person, random);
            }
        }
    }

    private void play(Engine player, Engine person, SplittableRandom random) {
        History game = History.from(Position.standard());
        while (game.plies() < LONGEST_GAME
                && !game.position().legalMoves().isEmpty()
                && game.occurrences().size() < 2) {
            Analysis careful = player.think(game, SECOND_THOUGHTS).join();
            Score had = careful.score().negated();
            if (Math.abs(had.winningChance() - 50) > LOPSIDED) {
                return;
            }
            List<Move> playable = new ArrayList<>(List.of(careful.bestLine().get(0)));
            Analysis all = player.think(game, IDEAS).join();
            for (ScoredLine idea : all.lines()) {
                if (idea.score().value() > all.score().value() - A_PIECE) {
                    tryLures(game.play(idea.first()), had);
                }
            }
            List<ScoredLine> ideas = ideas(all, random);
            ideas.addAll(person.think(game, SearchLimits.NONE).join().lines());
            for (ScoredLine idea : ideas) {
                History tried = game.play(idea.first());
                Score has = playable.contains(idea.first()) ? had : finder.glance(tried);
                finder.sketch(tried, had, has).ifPresent(sketch -> System.out.println(sketch.row()));
                if (has.winningChance() - had.winningChance() < TAKEN_BACK) {
                    playable.add(idea.first());
                }
            }
            game = game.play(playable.get(random.nextInt(playable.size())));
        }
    }

    /** The moves that look best, and one that looks safe but loses to a series of captures, which the engine would see. */
    private static List<ScoredLine> ideas(Analysis all, SplittableRandom random) {
        List<ScoredLine> ideas =
                new ArrayList<>(all.lines().stream().limit(FAVOURITES).toList());
        List<ScoredLine> careless = all.lines().stream()
                .skip(FAVOURITES)
                .filter(line -> line.score().value() < all.score().value() - A_PIECE
                        && !all.position().isCapture(line.first()))
                .filter(line ->
                        Captures.winOfAPiece(all.position().play(line.first())).isEmpty())
                .toList();
        if (!careless.isEmpty()) {
            ideas.add(careless.get(random.nextInt(careless.size())));
        }
        return ideas;
    }

    /** A glance sees no sacrifice, so each piece that the king could be made to take is looked at from after he has. */
    private void tryLures(History game, Score had) {
        Position position = game.position();
        Square king = position.king(position.turn().other()).orElseThrow();
        for (Move offer : position.legalMoves()) {
            Move taking = new Move(king, offer.to());
            Position offered = position.play(offer);
            if (offered.isCheck() && offered.legalMoves().size() <= 2 && offered.isLegal(taking)) {
                History lured = game.play(offer).play(taking);
                if (lured.position().legalMoves().stream()
                        .anyMatch(move -> lured.position().play(move).isCheck())) {
                    finder.sketch(game, had, finder.glance(lured))
                            .ifPresent(sketch -> System.out.println(sketch.row()));
                }
            }
        }
    }
}
