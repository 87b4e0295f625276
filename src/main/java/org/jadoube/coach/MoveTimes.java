package org.jadoube.coach;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jadoube.game.Annotations;
import org.jadoube.game.Game;
import org.jadoube.game.Node;
import org.jadoube.rules.Side;

/** Works out which moves were hasty or hurried, from a game's clock comments and its tags. A time that cannot be known is never hasty. */
public final class MoveTimes {
    private static final Duration GLANCE = Duration.ofSeconds(3);
    private static final Duration PLENTY = Duration.ofMinutes(1);
    private static final Pattern BASE = Pattern.compile("^(?:[0-9]+/)?([0-9]{1,6})(?![0-9/])");
    private static final Pattern INCREMENT = Pattern.compile("\\+([0-9]{1,4})");
    private static final Pattern DELAY = Pattern.compile("[0-9;/ ]d([0-9]{1,4})");

    /** A player is short of time with this part of their time left, or less. */
    private static final int LAST_PART = 10;

    /** How a move was made, as far as the clock tells. */
    public enum Pace {
        SHORT_OF_TIME,
        HASTY,
        CALM,
        UNKNOWN
    }

    private final Game game;
    private final List<Node> moves;

    public MoveTimes(Game game) {
        this.game = game;
        moves = game.mainLine();
    }

    /** The ply counts from 1. */
    public Pace pace(int ply) {
        Optional<Duration> left = left(ply);
        Optional<Duration> base = seconds(BASE, ply);
        if (spent(ply).isEmpty() || left.isEmpty() || base.isEmpty()) {
            return Pace.UNKNOWN;
        } else if (left.get().compareTo(base.get().dividedBy(LAST_PART)) <= 0) {
            return Pace.SHORT_OF_TIME;
        }
        return isHasty(ply) ? Pace.HASTY : Pace.CALM;
    }

    /** Whether a move was made at once with time to spare. Moving at once is no fault when time is short. */
    boolean isHasty(int ply) {
        return spent(ply)
                        .filter(time -> !time.isNegative() && time.compareTo(GLANCE) <= 0)
                        .isPresent()
                && left(ply).filter(time -> time.compareTo(PLENTY) >= 0).isPresent();
    }

    /** The clock does not tell how much of a delay was used, and often does not run for a player's first move. */
    Optional<Duration> spent(int ply) {
        Optional<Duration> stated = notes(ply).elapsed();
        if (stated.isPresent() || ply <= 2 || seconds(DELAY, ply).isPresent()) {
            return stated;
        }
        return notes(ply)
                .clock()
                .flatMap(left -> notes(ply - 2)
                        .clock()
                        .map(earlier -> earlier.plus(increment(ply)).minus(left)));
    }

    /** Where the clock is not given, it is the time control less all that the player has spent. */
    private Optional<Duration> left(int ply) {
        if (notes(ply).clock().isPresent()) {
            return notes(ply).clock();
        }
        Optional<Duration> left = seconds(BASE, ply);
        for (int own = ply; own > 0; own -= 2) {
            Duration spent = notes(own).elapsed().orElse(Duration.ZERO);
            left = left.map(time -> time.plus(increment(ply)).minus(spent));
        }
        return left;
    }

    private Duration increment(int ply) {
        return seconds(INCREMENT, ply).orElse(Duration.ZERO);
    }

    /** A figure from the mover's own time control, where the game states one, and otherwise from the common one. */
    private Optional<Duration> seconds(Pattern figure, int ply) {
        String side = moves.get(ply - 1).positionBefore().turn() == Side.WHITE ? "White" : "Black";
        return Stream.of("Jadoube" + side, side + "TimeControl", "TimeControl")
                .flatMap(tag -> game.tags().get(tag).stream())
                .findFirst()
                .map(figure::matcher)
                .filter(Matcher::find)
                .map(found -> Duration.ofSeconds(Long.parseLong(found.group(1))));
    }

    private Annotations notes(int ply) {
        return moves.get(ply - 1).annotations();
    }
}
