package org.jadoube.play;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One player's time for the game, and the bonus that comes with each move. */
public record TimeControl(Duration base, Duration bonus, Bonus kind) {
    public static final Duration SHORTEST = Duration.ofSeconds(15);
    public static final Duration LONGEST = Duration.ofHours(10);
    public static final Duration LARGEST_BONUS = Duration.ofMinutes(5);

    private static final Pattern CODE = Pattern.compile("([0-9]{1,6})(?:([+d])([0-9]{1,4}))?");

    /** The usual ones, from the fastest. */
    public static final List<TimeControl> PRESETS = Stream.of(
                    "60", "180+2", "300", "300+3", "600", "600+5", "900+10", "1800", "5400+30")
            .map(TimeControl::parse)
            .toList();

    public enum Bonus {
        /** Added after each move. */
        INCREMENT,
        /** Used up at each move before the clock starts to count. */
        DELAY
    }

    public TimeControl {
        if (base.compareTo(SHORTEST) < 0
                || base.compareTo(LONGEST) > 0
                || bonus.isNegative()
                || bonus.compareTo(LARGEST_BONUS) > 0) {
            throw new IllegalArgumentException("No such time control: " + base + " and " + bonus);
        }
    }

    public static TimeControl of(int minutes, int incrementSeconds) {
        return new TimeControl(Duration.ofMinutes(minutes), Duration.ofSeconds(incrementSeconds), Bonus.INCREMENT);
    }

    /** Reads a {@link #code}; throws IllegalArgumentException for anything else. */
    public static TimeControl parse(String code) {
        Matcher parts = CODE.matcher(code);
        if (!parts.matches()) {
            throw new IllegalArgumentException("No such time control: " + code);
        }
        return new TimeControl(
                Duration.ofSeconds(Long.parseLong(parts.group(1))),
                Duration.ofSeconds(Long.parseLong(Objects.toString(parts.group(3), "0"))),
                "d".equals(parts.group(2)) ? Bonus.DELAY : Bonus.INCREMENT);
    }

    /** In seconds: "600", "600+5", or "600d5" for a delay. */
    public String code() {
        return base.toSeconds() + (bonus.isZero() ? "" : (kind == Bonus.DELAY ? "d" : "+") + bonus.toSeconds());
    }

    /** The value of PGN's TimeControl tag, which has no way to state a delay. */
    public String tag() {
        return kind == Bonus.DELAY ? Long.toString(base.toSeconds()) : code();
    }

    public Duration increment() {
        return kind == Bonus.INCREMENT ? bonus : Duration.ZERO;
    }

    public Duration delay() {
        return kind == Bonus.DELAY ? bonus : Duration.ZERO;
    }

    /** A tenth of the time, but between ten seconds and a minute. */
    public boolean isLow(Duration left) {
        return left.toMillis() < Math.max(10_000, Math.min(60_000, base.toMillis() / 10));
    }
}
