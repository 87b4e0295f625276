package org.jadoube.learn.puzzle;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jadoube.coach.PuzzleFinder;
import org.jadoube.coach.tactics.Combination;
import org.jadoube.coach.tactics.Puzzle;
import org.jadoube.coach.tactics.PuzzleGoal;
import org.jadoube.engine.Analysis;
import org.jadoube.engine.Engine;
import org.jadoube.engine.Score;
import org.jadoube.engine.SearchLimits;
import org.jadoube.engine.opponent.BuiltInEngine;
import org.jadoube.engine.opponent.Level;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Piece;
import org.jadoube.rules.Position;
import org.jadoube.rules.Role;
import org.jadoube.rules.Setup;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;

/**
 * Makes puzzles from games between the human-like opponents. A move that can be punished is taken back, since a lopsided
 * game has no puzzles left in it. Its methods block while it searches, and the same seed always gives the same game.
 */
public final class PuzzleMaker {
    private static final List<Level> PLAYERS = List.of(Level.ONE, Level.TWO, Level.THREE, Level.FOUR);
    private static final int OPENING_PLIES = 8;
    private static final int LONGEST_GAME = 90;
    private static final int LONGEST_PAWN_ENDING = 30;
    private static final int SHORTEST_BEFORE_AN_ENDING = 30;
    private static final int TRIES = 3;
    /** With fewer men, the exact endings teach better. */
    private static final int FEWEST_MEN = 5;

    // In winning chance, out of 100.
    private static final double HARMLESS = 2;
    private static final double EDGE = 57;
    private static final double LOPSIDED = 30;

    private final PuzzleFinder finder;
    private final Predicate<Puzzle> wanted;
    private final Consumer<Puzzle> found;
    private final List<Combination> tried = new ArrayList<>();

    private PuzzleMaker(Predicate<Puzzle> wanted, Consumer<Puzzle> found, BooleanSupplier cancelled) {
        finder = new PuzzleFinder(cancelled);
        this.wanted = wanted;
        this.found = found;
    }

    /**
     * Plays one game, and then the pawn ending that it would be with the pieces traded off. Proving takes most of the time, so
     * only what looks wanted is proved. Throws CancellationException soon after {@code cancelled} turns true.
     */
    public static void play(long seed, Predicate<Puzzle> wanted, Consumer<Puzzle> found, BooleanSupplier cancelled) {
        var random = new SplittableRandom(seed);
        var maker = new PuzzleMaker(wanted, found, cancelled);
        try (Engine white = player(random);
                Engine black = player(random)) {
            History game = maker.playOn(History.from(Position.standard()), LONGEST_GAME, white, black);
            if (game.plies() >= SHORTEST_BEFORE_AN_ENDING) {
                maker.playOn(History.from(withoutPieces(game.position())), LONGEST_PAWN_ENDING, white, black);
            }
        }
    }

    private static Engine player(RandomGenerator random) {
        return BuiltInEngine.at(PLAYERS.get(random.nextInt(PLAYERS.size())), random.nextLong());
    }

    private History playOn(History start, int plies, Engine white, Engine black) {
        History game = start;
        while (game.plies() < plies
                && !game.position().legalMoves().isEmpty()
                && game.occurrences().size() < 2
                && game.position().pieces().size() >= FEWEST_MEN) {
            Engine player = game.position().turn() == Side.WHITE ? white : black;
            if (start.position().isUsualStart() && game.plies() < OPENING_PLIES) {
                game = game.play(choice(player, game));
                continue;
            }
            Analysis glance = finder.glance(game);
            if (Math.abs(glance.score().winningChance() - 50) > LOPSIDED) {
                break;
            }
            game = turn(player, game, glance);
        }
        return game;
    }

    /** The game after the player's first move that gives little away, or else after the best one. */
    private History turn(Engine player, History game, Analysis before) {
        Score had = before.score().negated();
        for (int tries = 0; tries < TRIES; tries++) {
            History next = game.play(choice(player, game));
            Analysis glance = finder.glance(next);
            if (PuzzleFinder.isChance(next.position(), had, glance.score())) {
                PuzzleFinder.guess(next, glance).ifPresent(guess -> pursue(guess, () -> finder.sketch(next)));
            } else if (glance.score().winningChance() < Math.max(EDGE, had.winningChance() + HARMLESS)) {
                glance.bestMove()
                        .map(move -> new Combination(next, List.of(move)))
                        .filter(guess -> PuzzleGoal.of(guess) == PuzzleGoal.DEFENCE)
                        .ifPresent(guess -> pursue(guess, () -> finder.sketchDefence(next)));
                return next;
            }
        }
        return game.play(before.bestMove().orElseThrow());
    }

    private void pursue(Combination guess, Supplier<Optional<Combination>> sketch) {
        if (isNew(guess) && wanted.test(Puzzle.of(guess))) {
            sketch.get()
                    .filter(line -> isNew(line) && wanted.test(Puzzle.of(line)))
                    .ifPresent(line -> {
                        tried.add(line);
                        finder.prove(line).map(Puzzle::of).filter(wanted).ifPresent(found);
                    });
        }
    }

    private boolean isNew(Combination line) {
        return tried.stream()
                .noneMatch(old -> old.startsLike(line) || old.start().repeats(line.start()));
    }

    private static Move choice(Engine player, History game) {
        return player.think(game, SearchLimits.NONE).join().bestMove().orElseThrow();
    }

    private static Position withoutPieces(Position position) {
        Map<Square, Piece> left = new HashMap<>(position.pieces());
        left.values().removeIf(piece -> piece.role() != Role.KING && piece.role() != Role.PAWN);
        return new Setup(left, position.turn(), Set.of(), null, 0, position.moveNumber(), false).toLoosePosition();
    }
}
