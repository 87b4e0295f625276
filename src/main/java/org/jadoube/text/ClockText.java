package org.jadoube.text;

import java.time.Duration;
import org.jadoube.play.TimeControl;

/** Time as a chess clock shows it. */
public final class ClockText {
    /** Under this, a clock shows tenths. */
    public static final Duration TENTHS = Duration.ofSeconds(20);

    private ClockText() {}

    /** "1:30:00", "9:41" or "0:19.4". */
    public static String face(Duration left) {
        String seconds = (left.toSecondsPart() < 10 ? ":0" : ":") + left.toSecondsPart();
        if (left.toHours() > 0) {
            return left.toHours() + (left.toMinutesPart() < 10 ? ":0" : ":") + left.toMinutesPart() + seconds;
        }
        return left.toMinutes() + seconds + (left.compareTo(TENTHS) < 0 ? "." + left.toMillisPart() / 100 : "");
    }

    /** A clock of whole minutes with an increment, such as "10 min + 5 s a move". */
    public static String control(TimeControl preset) {
        return Words.of("play")
                .say(
                        preset.bonus().isZero() ? "time.plain" : "time.with-increment",
                        "minutes",
                        preset.base().toMinutes(),
                        "seconds",
                        preset.bonus().toSeconds());
    }
}
