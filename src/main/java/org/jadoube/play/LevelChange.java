package org.jadoube.play;

import java.util.Optional;
import org.jadoube.arbiter.Outcome;
import org.jadoube.engine.opponent.Level;
import org.jadoube.rules.Side;

/** How a person fared against one of our levels. */
public record LevelChange(Side computer, Level played, double points) {
    public static Optional<LevelChange> after(Match match) {
        Outcome outcome = match.outcome();
        Side person = match.settings().lonePerson().orElse(null);
        if (outcome == null
                || person == null
                || !(match.settings().player(person.other()).kind() instanceof PlayerKind.Computer computer)) {
            return Optional.empty();
        }
        return Optional.of(new LevelChange(
                person.other(),
                computer.level(),
                outcome.winner().map(side -> side == person ? 1.0 : 0.0).orElse(0.5)));
    }

    public Level suggested() {
        return played.suggestedAfter(points);
    }

    /** The same settings against the suggested level, under its name and with a fresh score. */
    public MatchSettings applyTo(MatchSettings settings, String name) {
        PlayerKind kind = new PlayerKind.Computer(suggested());
        return settings.withPlayer(
                        computer, settings.player(computer).withKind(kind).withName(name))
                .withScore(MatchSettings.SeriesScore.NONE);
    }
}
