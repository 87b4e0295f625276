package org.jadoube.bench;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.jadoube.engine.Analysis;
import org.jadoube.engine.Engine;
import org.jadoube.engine.SearchLimits;
import org.jadoube.engine.opponent.BuiltInEngine;
import org.jadoube.engine.opponent.Level;
import org.jadoube.engine.search.Searcher;
import org.jadoube.engine.uci.EngineSpec;
import org.jadoube.engine.uci.UciEngine;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Side;
import org.jspecify.annotations.Nullable;

/**
 * Plays a match, one game at a time: {@code MatchBenchmark PLAYER PLAYER GAMES [MILLIS [INCREMENT]]}. A player is
 * {@code full}, {@code level:CODE}, {@code adapting:CODE}, {@code scripted}, {@code stockfish:ELO}, or the path of a UCI engine
 * with any options as {@code ,Name=value}; {@code @N} after it limits its positions a move. With no increment the time is for
 * each move. Each opening is
 * played with both colours, but a level needs none. Without a time there is no clock. Nobody loses on time, which on a busy machine would
 * measure the machine; overruns are counted instead.
 */
public final class MatchBenchmark {
    private static final int LONGEST_GAME = 400;
    private static final int OPENING_PLIES = 4;

    // A game ends once both players have agreed for some moves that one of them is a rook ahead and more.
    private static final int DECIDED = 700;
    private static final int PLIES_AGREED = 6;
    private static final int TRUSTED_DEPTH = 6;

    private record Player(String name, Engine engine, SearchLimits limits) {}

    private final Duration time;
    private final @Nullable Duration increment;
    private final int[] overruns = new int[2];

    private MatchBenchmark(Duration time, @Nullable Duration increment) {
        this.time = time;
        this.increment = increment;
    }

    public static void main(String[] args) {
        new MatchBenchmark(
                        Duration.ofMillis(args.length > 3 ? Long.parseLong(args[3]) : 0),
                        args.length > 4 ? Duration.ofMillis(Long.parseLong(args[4])) : null)
                .run(List.of(player(args[0], 1), player(args[1], 2)), Integer.parseInt(args[2]));
    }

    private static Player player(String spelling, long seed) {
        String[] parts = spelling.split("@", 2);
        String name = parts[0];
        String value = name.substring(name.indexOf(':') + 1);
        List<String> words = List.of(name.split(",", -1));
        Engine engine = switch (name.replaceFirst(":.*", "")) {
            case "full" -> BuiltInEngine.fullStrength();
            case "level" -> BuiltInEngine.at(Level.withCode(value).orElseThrow(), seed);
            case "adapting" -> BuiltInEngine.adapting(Level.withCode(value).orElseThrow(), seed);
            case "scripted" -> new ScriptedBeginner(seed);
            case "stockfish" ->
                new UciEngine(EngineSpec.of(EngineSpec.findStockfish().orElseThrow())
                        .withOptions(Map.of("UCI_LimitStrength", "true", "UCI_Elo", value)));
            default ->
                new UciEngine(EngineSpec.of(Path.of(words.get(0)))
                        .withOptions(words.stream()
                                .skip(1)
                                .map(option -> option.split("=", 2))
                                .collect(Collectors.toMap(option -> option[0], option -> option[1]))));
        };
        // Starting a process and warming the compiler are not part of any game.
        engine.think(History.from(Position.standard()), SearchLimits.NONE.withMoveTime(Duration.ofSeconds(2)))
                .join();
        return new Player(
                spelling, engine, SearchLimits.NONE.withNodes(parts.length > 1 ? Long.parseLong(parts[1]) : 0));
    }

    private void run(List<Player> players, int games) {
        int[] tally = new int[3];
        boolean varies = players.stream().anyMatch(player -> player.name.matches("(level|adapting):.*"));
        for (int game = 0; game < games; game++) {
            tally[play(players, game % 2, varies ? History.from(Position.standard()) : opening(game / 2))]++;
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
        int agreed = 0;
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
                    : increment == null
                            ? player.limits.withMoveTime(time)
                            : player.limits.withClocks(SearchLimits.Clocks.of(left[mover], left[1 - mover], increment));
            long began = System.nanoTime();
            Analysis analysis = player.engine.think(game, limits).join();
            game = game.play(analysis.bestMove().orElseThrow());
            if (increment != null) {
                left[mover] = left[mover].minusNanos(System.nanoTime() - began);
                overruns[mover] += left[mover].isNegative() ? 1 : 0;
                left[mover] = (left[mover].isNegative() ? Duration.ZERO : left[mover]).plus(increment);
            }
            int forFirst = analysis.score().value() * (mover == 0 ? 1 : -1);
            boolean decided =
                    analysis.depth() >= TRUSTED_DEPTH && Math.abs(forFirst) >= DECIDED && (long) forFirst * agreed >= 0;
            agreed = decided ? agreed + Integer.signum(forFirst) : 0;
            if (Math.abs(agreed) >= PLIES_AGREED) {
                return agreed > 0 ? 2 : 0;
            }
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
