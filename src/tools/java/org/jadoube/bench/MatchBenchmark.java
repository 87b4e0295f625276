package org.jadoube.bench;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import org.jadoube.engine.BuiltInEngine;
import org.jadoube.engine.Engine;
import org.jadoube.engine.Level;
import org.jadoube.engine.SearchLimits;
import org.jadoube.engine.Searcher;
import org.jadoube.engine.uci.EngineSpec;
import org.jadoube.engine.uci.UciEngine;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Side;

/**
 * Plays a match, one game at a time: {@code MatchBenchmark PLAYER PLAYER GAMES [MILLIS INCREMENT]}. A player is
 * {@code full}, {@code nodes:N}, {@code level:N}, {@code stockfish:ELO} or the path of a UCI engine. Each opening is
 * played with both colours. Without a time there is no clock. Nobody loses on time, which on a busy machine would
 * measure the machine; overruns are counted instead.
 */
public final class MatchBenchmark {
    private static final int LONGEST_GAME = 400;
    private static final int OPENING_PLIES = 4;

    private record Player(String name, Engine engine, SearchLimits limits) {}

    private final Duration time;
    private final Duration increment;
    private final int[] overruns = new int[2];

    private MatchBenchmark(Duration time, Duration increment) {
        this.time = time;
        this.increment = increment;
    }

    public static void main(String[] args) {
        boolean timed = args.length > 4;
        new MatchBenchmark(
                        Duration.ofMillis(timed ? Long.parseLong(args[3]) : 0),
                        Duration.ofMillis(timed ? Long.parseLong(args[4]) : 0))
                .run(List.of(player(args[0], 1), player(args[1], 2)), Integer.parseInt(args[2]));
    }

    private static Player player(String name, long seed) {
        String value = name.substring(name.indexOf(':') + 1);
        Engine engine = switch (name.replaceFirst(":.*", "")) {
            case "full", "nodes" -> BuiltInEngine.fullStrength();
            case "level" -> BuiltInEngine.at(Level.of(Integer.parseInt(value)), seed);
            case "stockfish" ->
                new UciEngine(EngineSpec.of(EngineSpec.findStockfish().orElseThrow())
                        .withOptions(Map.of("UCI_LimitStrength", "true", "UCI_Elo", value)));
            default -> new UciEngine(EngineSpec.of(Path.of(name)));
        };
        // Starting a process and warming the compiler are not part of any game.
        engine.think(History.from(Position.standard()), SearchLimits.NONE.withMoveTime(Duration.ofSeconds(2)))
                .join();
        return new Player(
                name, engine, SearchLimits.NONE.withNodes(name.startsWith("nodes:") ? Long.parseLong(value) : 0));
    }

    private void run(List<Player> players, int games) {
        int[] tally = new int[3];
        for (int game = 0; game < games; game++) {
            tally[play(players, game % 2, opening(game / 2))]++;
            System.err.printf("+%d =%d -%d%n", tally[2], tally[1], tally[0]);
        }
        double score = (tally[2] + tally[1] / 2.0) / games;
        double variance = (tally[2] + tally[1] / 4.0) / games - score * score;
        System.out.printf(
                Locale.ROOT,
                "%s v %s: +%d =%d -%d, %.1f%% ± %.1f (95%%), clock overrun on %d and %d moves%n",
                players.get(0).name,
                players.get(1).name,
                tally[2],
                tally[1],
                tally[0],
                100 * score,
                196 * Math.sqrt(variance / games),
                overruns[0],
                overruns[1]);
        players.forEach(player -> player.engine.close());
    }

    /** Random moves that leave the game roughly level. */
    private static History opening(int number) {
        var random = new Random(number);
        var judge = new Searcher(1);
        while (true) {
            History game = History.from(Position.standard());
            while (game.plies() < OPENING_PLIES) {
                List<Move> moves = game.position().legalMoves();
                game = game.play(moves.get(random.nextInt(moves.size())));
            }
            if (Math.abs(judge.search(game, SearchLimits.NONE.withDepth(5))
                            .score()
                            .value())
                    < 60) {
                return game;
            }
        }
    }

    /** Half-points for the first player. */
    private int play(List<Player> players, int white, History opening) {
        Duration[] left = {time, time};
        for (History game = opening; ; ) {
            int mover = game.position().turn() == Side.WHITE ? white : 1 - white;
            if (game.position().isCheckmate()) {
                return 2 * mover;
            }
            if (isDrawn(game)) {
                return 1;
            }
            Player player = players.get(mover);
            SearchLimits limits = time.isZero()
                    ? player.limits
                    : player.limits.withClocks(SearchLimits.Clocks.of(left[mover], left[1 - mover], increment));
            long began = System.nanoTime();
            game = game.play(player.engine.think(game, limits).join().bestMove().orElseThrow());
            left[mover] = left[mover].minusNanos(System.nanoTime() - began);
            if (!time.isZero() && left[mover].isNegative()) {
                overruns[mover]++;
                left[mover] = Duration.ZERO;
            }
            left[mover] = left[mover].plus(increment);
        }
    }

    private static boolean isDrawn(History game) {
        Position position = game.position();
        return position.isStalemate()
                || position.halfmoves() >= 100
                || game.occurrences().size() >= 3
                || position.pieces().size() == 2
                || game.plies() >= LONGEST_GAME;
    }
}
