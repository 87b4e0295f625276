package org.jadoube.ui.games;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jadoube.coach.Review;
import org.jadoube.game.Game;
import org.jadoube.pgn.file.GameCollection;
import org.jadoube.play.MyGames;
import org.jadoube.play.PersonId;
import org.jadoube.play.Session;
import org.jadoube.rules.Side;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Navigator;
import org.jadoube.ui.common.PromptsModel;
import org.jadoube.ui.common.RosterModel;
import org.jspecify.annotations.Nullable;

/** What is particular to My games: whose are shown, playing one on, and deleting where other running copies add. */
public final class MyGamesModel {
    private static final Words WORDS = Words.of("games");

    final RosterModel people;

    /** Whose games are shown; empty for everyone's. */
    final ObjectProperty<Optional<PersonId>> whose = new SimpleObjectProperty<>(Optional.empty());

    private final Deque<List<Runnable>> undoes = new ArrayDeque<>();
    private final MyGames myGames;
    private final Session session;
    private final Navigator navigator;
    private final PromptsModel prompts;
    private final BackgroundTask reading;

    public MyGamesModel(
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
    void begin(@Nullable PersonId person, List<OwnGame> games) {
        undoes.clear();
        show(person != null && games.stream().anyMatch(game -> wasPlayedBy(game, person)) ? person : null);
    }

    /** Null shows everyone's. */
    void show(@Nullable PersonId person) {
        whose.set(Optional.ofNullable(person));
    }

    /** Games that were entered by hand and are not yet saved are shown to all. */
    GameCollection narrowed(GameCollection all, List<OwnGame> games) {
        return whose.get()
                .map(person -> {
                    BitSet theirs = new BitSet();
                    IntStream.range(0, all.size())
                            .filter(game -> game >= games.size() || wasPlayedBy(games.get(game), person))
                            .forEach(theirs::set);
                    return all.within(theirs);
                })
                .orElse(all);
    }

    Map<Side, RosterModel.Portrait> players(OwnGame game) {
        return Map.of(
                Side.WHITE,
                people.portrait(game.summary().white()),
                Side.BLACK,
                people.portrait(game.summary().black()));
    }

    String whyEmpty() {
        return whose.get()
                .flatMap(people.roster.get()::find)
                .map(who -> WORDS.say("mine.none.person", Words.embedded(who.name())))
                .orElse(WORDS.say("mine.none"));
    }

    /** Finds a game that has just been played among the last few, and hands over its index or -1. */
    void locate(Game played, List<OwnGame> games, IntConsumer found) {
        reading.run(
                progress -> IntStream.iterate(
                                games.size() - 1, game -> game >= Math.max(0, games.size() - 5), game -> game - 1)
                        .filter(game -> Review.isSamePlay(
                                games.get(game).stored().read().game(), played))
                        .findFirst()
                        .orElse(-1),
                found::accept);
    }

    void resume(OwnGame game) {
        reading.run(
                progress -> myGames.resume(game.stored()),
                match -> match.ifPresentOrElse(
                        resumed -> {
                            if (!resumed.id().equals(session.match().id())
                                    || session.match().isOver()) {
                                session.replace(resumed);
                            }
                            navigator.showGame();
                        },
                        () -> prompts.warn(WORDS.say("mine.unplayable"))));
    }

    /** The last goes first, so that the others are still where they were seen. */
    void delete(ChosenGames chosen) {
        List<OwnGame> games = chosen.open().own();
        List<Runnable> restores = new ArrayList<>();
        chosen.open().forget(chosen.bits());
        IntStream.of(chosen.indexes())
                .filter(game -> game < games.size())
                .boxed()
                .sorted(Comparator.reverseOrder())
                .forEachOrdered(
                        game -> restores.add(0, myGames.delete(games.get(game).stored())));
        undoes.push(restores);
        chosen.tab().reload();
    }

    boolean canUndo() {
        return !undoes.isEmpty();
    }

    void undo(TabModel tab) {
        undoes.pop().forEach(Runnable::run);
        tab.reload();
    }

    private boolean wasPlayedBy(OwnGame game, PersonId person) {
        return players(game).values().stream().anyMatch(player -> person.equals(player.id()));
    }
}
