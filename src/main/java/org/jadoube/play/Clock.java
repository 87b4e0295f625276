package org.jadoube.play;

import java.time.Duration;
import java.util.List;
import org.jadoube.game.Game;
import org.jadoube.game.Node;
import org.jadoube.rules.Side;

/** Both players' time left, and how long the present move has taken. A side with no clock has zero. */
public record Clock(Duration white, Duration black, Duration spent, boolean paused) {
    /** As the clocks stood when a game's last move had just been made. */
    public static Clock after(Game game, MatchSettings settings) {
        Clock clock = new Clock(base(settings.white()), base(settings.black()), Duration.ZERO, false);
        for (Node node : settings.isTimed() ? game.mainLine() : List.<Node>of()) {
            Side mover = node.position().turn().other();
            clock = clock.with(mover, node.annotations().clock().orElse(clock.left(mover)), Duration.ZERO);
        }
        return clock;
    }

    private static Duration base(Player player) {
        return player.time() == null ? Duration.ZERO : player.time().base();
    }

    public Duration left(Side side) {
        return side == Side.WHITE ? white : black;
    }

    public Clock withPaused(boolean now) {
        return new Clock(white, black, spent, now);
    }

    /** After a side has thought for some time more. */
    Clock run(Side side, TimeControl control, Duration elapsed) {
        Duration free = atLeastZero(control.delay().minus(spent));
        return with(side, atLeastZero(left(side).minus(atLeastZero(elapsed.minus(free)))), spent.plus(elapsed));
    }

    /** After a side has moved. */
    Clock press(Side side, Duration increment) {
        return with(side, left(side).plus(increment), Duration.ZERO).withPaused(false);
    }

    private Clock with(Side side, Duration left, Duration thought) {
        return new Clock(side == Side.WHITE ? left : white, side == Side.BLACK ? left : black, thought, paused);
    }

    private static Duration atLeastZero(Duration duration) {
        return duration.isNegative() ? Duration.ZERO : duration;
    }
}
