package org.jadoube.ui.play;

import java.util.Optional;
import org.jadoube.arbiter.Outcome;
import org.jadoube.engine.Level;
import org.jadoube.play.Match;
import org.jadoube.play.MatchSettings;
import org.jadoube.play.PlayerKind;
import org.jadoube.rules.Side;

/** How a person fared against one of our levels. */
record LevelChange(Side computer, Level played, double points) {
    static Optional<LevelChange> after(Match match) {
        Outcome outcome = match.outcome();
        Side person = match.terms().lonePerson().orElse(null);
        if (outcome == null
                || person == null
                || !(match.terms().player(person.other()).mind() instanceof PlayerKind.Computer computer)) {
            return Optional.empty();
        }
        return Optional.of(new LevelChange(
                person.other(),
                Level.of(computer.level()),
                outcome.winner().map(side -> side == person ? 1.0 : 0.0).orElse(0.5)));
    }

    Level suggested() {
        return played.suggestedAfter(points);
    }

    /** The same terms against the suggested level, with a fresh score. */
    MatchSettings applyTo(MatchSettings terms) {
        PlayerKind mind = new PlayerKind.Computer(suggested().number());
        MatchSettings changed =
                terms.withPlayer(computer, terms.player(computer).withMind(mind).withName(PlayText.name(mind)));
        return new MatchSettings(changed.white(), changed.black(), changed.options(), MatchSettings.SeriesScore.NONE);
    }
}
