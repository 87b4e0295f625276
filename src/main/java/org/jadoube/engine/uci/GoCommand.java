package org.jadoube.engine.uci;

import java.time.Duration;
import java.util.OptionalLong;
import org.jadoube.engine.SearchLimits;
import org.jadoube.notation.UciMove;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Side;

/** The {@code go} command, to and from {@link SearchLimits}. */
final class GoCommand {
    private static final long LONGEST_MILLIS = Duration.ofDays(1_000).toMillis();

    private GoCommand() {}

    static String write(SearchLimits limits, Position position) {
        var go = new StringBuilder(limits.isEndless() ? "go infinite" : "go");
        SearchLimits.Clocks clocks = limits.clocks();
        if (clocks != null) {
            boolean white = position.turn() == Side.WHITE;
            go.append(" wtime ").append(Math.max(1, (white ? clocks.mine() : clocks.theirs()).toMillis()));
            go.append(" btime ").append(Math.max(1, (white ? clocks.theirs() : clocks.mine()).toMillis()));
            append(go, "winc", (white ? clocks.myIncrement() : clocks.theirIncrement()).toMillis());
            append(go, "binc", (white ? clocks.theirIncrement() : clocks.myIncrement()).toMillis());
            append(go, "movestogo", clocks.movesToGo());
        }
        append(go, "depth", limits.depth());
        append(go, "nodes", limits.nodes());
        append(
                go,
                "movetime",
                limits.moveTime() == null ? 0 : Math.max(1, limits.moveTime().toMillis()));
        if (!limits.only().isEmpty()) {
            go.append(" searchmoves");
            for (Move move : limits.only()) {
                go.append(' ').append(UciMove.write(position, move));
            }
        }
        return go.toString();
    }

    static SearchLimits read(UciLine go, Position position) {
        SearchLimits limits = SearchLimits.NONE.withOnly(go.from("searchmoves").words().stream()
                .flatMap(word -> Coordinates.read(position, word).stream())
                .toList());
        if (go.has("infinite")) {
            return limits;
        }
        // Late moves are searched less deeply, so a mate needs more depth than its length.
        limits = limits.withDepth(go.has("depth") ? count(go.number("depth")) : 6 * count(go.number("mate")));
        if (go.number("nodes").isPresent()) {
            limits = limits.withNodes(Math.max(1, go.number("nodes").getAsLong()));
        }
        if (go.number("movetime").isPresent()) {
            limits = limits.withMoveTime(time(go, "movetime"));
        }
        String us = position.turn() == Side.WHITE ? "w" : "b";
        String them = position.turn() == Side.WHITE ? "b" : "w";
        if (go.number(us + "time").isPresent()) {
            limits = limits.withClocks(new SearchLimits.Clocks(
                    time(go, us + "time"),
                    time(go, us + "inc"),
                    time(go, them + "time"),
                    time(go, them + "inc"),
                    count(go.number("movestogo"))));
        }
        return limits;
    }

    private static void append(StringBuilder go, String keyword, long value) {
        if (value > 0) {
            go.append(' ').append(keyword).append(' ').append(value);
        }
    }

    private static int count(OptionalLong number) {
        return number.isEmpty() ? 0 : (int) Math.max(1, Math.min(1_000, number.getAsLong()));
    }

    private static Duration time(UciLine go, String keyword) {
        return Duration.ofMillis(
                Math.max(0, Math.min(LONGEST_MILLIS, go.number(keyword).orElse(0))));
    }
}
