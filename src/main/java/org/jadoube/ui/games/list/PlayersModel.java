package org.jadoube.ui.games.list;

import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jadoube.library.MyGames;
import org.jadoube.library.edit.GameCollection;
import org.jadoube.library.file.GameArchive.ArchivedGame;
import org.jadoube.people.PersonId;
import org.jadoube.play.GameSummary;
import org.jadoube.play.Match;
import org.jadoube.play.Seating;
import org.jadoube.play.Session;
import org.jadoube.play.StoredMatches;
import org.jadoube.rules.Side;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Navigator;
import org.jadoube.ui.common.PromptsModel;
import org.jadoube.ui.common.RosterModel;
import org.jspecify.annotations.Nullable;

/** For a collection that knows who played its games: whose are shown, their faces, and playing one on. */
public final class PlayersModel {
    private static final Words WORDS = Words.of("games");

    final RosterModel people;

    /** Whose games are shown; empty for everyone's. */
    final ObjectProperty<Optional<PersonId>> whose = new SimpleObjectProperty<>(Optional.empty());

    private final MyGames myGames;
    private final Session session;
    private final Navigator navigator;
    private final PromptsModel prompts;
    private final BackgroundTask reading;

    public PlayersModel(
            MyGames myGames,
            Session session,
            RosterModel people,
            Navigator navigator,
            PromptsModel prompts,
            Background background) {
        this.myGames = myGames;
        this.session = session;
        this.navigator = navigator;
        this.prompts = prompts;
        this.people = people;
        reading = background.task();
    }

    /** Shows this person's games if they have any, and else everyone's. */
    public void begin(@Nullable PersonId person, GameCollection games) {
        show(person);
        playedBy(person)
                .ifPresent(theirs -> reading.run(
                        progress -> IntStream.range(0, games.size())
                                .anyMatch(game ->
                                        games.played(game).filter(theirs).isPresent()),
                        any -> show(any ? person : null)));
    }

    /** The faces of a game's players; none unless it was played here. */
    public Map<Side, RosterModel.Portrait> portraits(Optional<ArchivedGame> game) {
        return game.map(GameSummary::of)
                .map(seats ->
                        Map.of(Side.WHITE, people.portrait(seats.white()), Side.BLACK, people.portrait(seats.black())))
                .orElse(Map.of());
    }

    /** @param person whose games to show, or null for everyone's */
    void show(@Nullable PersonId person) {
        reading.cancel();
        whose.set(Optional.ofNullable(person));
    }

    /** Which games are shown, unless all of them are. Any thread may use the test. */
    Optional<Predicate<ArchivedGame>> wanted() {
        return playedBy(whose.get().orElse(null));
    }

    String whyEmpty() {
        return whose.get()
                .flatMap(people.roster.get()::find)
                .map(who -> WORDS.say("mine.none.person", "name", Words.embedded(who.name())))
                .orElse(WORDS.say("mine.none"));
    }

    void resume(ArchivedGame game) {
        reading.run(
                progress -> StoredMatches.resume(myGames, game),
                match -> match.ifPresentOrElse(this::playOn, () -> prompts.warn(WORDS.say("mine.unplayable"))));
    }

    private void playOn(Match match) {
        if (!match.id().equals(session.match().id()) || session.match().isOver()) {
            session.replace(match);
        }
        navigator.showGame();
    }

    private Optional<Predicate<ArchivedGame>> playedBy(@Nullable PersonId person) {
        Seating seating = people.seating();
        return seating.roster().find(person).map(who -> game -> seating.played(who.id(), GameSummary.of(game)));
    }
}
