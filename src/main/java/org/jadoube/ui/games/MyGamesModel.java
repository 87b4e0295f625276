package org.jadoube.ui.games;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.transformation.FilteredList;
import org.jadoube.people.Roster;
import org.jadoube.pgn.file.GameArchive.ArchivedGame;
import org.jadoube.play.GameSummary;
import org.jadoube.play.MyGames;
import org.jadoube.play.PersonId;
import org.jadoube.play.Session;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jadoube.text.FaultText;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Navigator;
import org.jadoube.ui.common.PromptsModel;
import org.jadoube.ui.common.RosterModel;
import org.jspecify.annotations.Nullable;

/** The games that have ended or been replaced, newest first, to replay, resume or delete: one person's or everyone's. */
public final class MyGamesModel {
    private static final Words WORDS = Words.of("games");

    record MyGame(ArchivedGame stored, RosterModel.Portrait white, RosterModel.Portrait black) {
        boolean wasPlayedBy(PersonId person) {
            return person.equals(white.id()) || person.equals(black.id());
        }
    }

    final RosterModel people;
    private final ObservableList<MyGame> all = FXCollections.observableArrayList();
    final FilteredList<MyGame> games = new FilteredList<>(all);

    /** Whose games are shown; empty for everyone's. */
    final ObjectProperty<Optional<PersonId>> whose = new SimpleObjectProperty<>(Optional.empty());

    final ObjectProperty<@Nullable MyGame> selected = new SimpleObjectProperty<>();
    final StringProperty whyEmpty = new SimpleStringProperty();
    final BooleanProperty canUndo = new SimpleBooleanProperty();
    private final Deque<Runnable> undoes = new ArrayDeque<>();
    private final MyGames myGames;
    private final Session session;
    private final Navigator navigator;
    private final PromptsModel prompts;
    private final BackgroundTask listing;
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
        listing = background.task();
        reading = background.task();
        whose.subscribe(person ->
                games.setPredicate(game -> person.map(game::wasPlayedBy).orElse(true)));
    }

    /** Reads the games afresh, and shows this person's if they have any. */
    void open(@Nullable PersonId person) {
        all.clear();
        undoes.clear();
        canUndo.set(false);
        whyEmpty.set(WORDS.say("mine.loading"));
        Roster roster = people.roster.get();
        listing.run(
                progress -> {
                    List<MyGame> found = new ArrayList<>();
                    for (ArchivedGame stored : myGames.list()) {
                        GameSummary summary = GameSummary.of(stored);
                        found.add(new MyGame(
                                stored,
                                RosterModel.Portrait.of(summary.white(), roster),
                                RosterModel.Portrait.of(summary.black(), roster)));
                    }
                    Collections.reverse(found);
                    return found;
                },
                found -> {
                    show(person != null && found.stream().anyMatch(game -> game.wasPlayedBy(person)) ? person : null);
                    all.setAll(found);
                },
                problem -> whyEmpty.set(WORDS.say("mine.failed", FaultText.cause(problem))));
    }

    /** Null shows everyone's. */
    void show(@Nullable PersonId person) {
        whose.set(Optional.ofNullable(person));
        whyEmpty.set(people.roster
                .get()
                .find(person)
                .map(who -> WORDS.say("mine.none.person", Words.embedded(who.name())))
                .orElse(WORDS.say("mine.none")));
    }

    void replay(MyGame game) {
        reading.run(progress -> MyGames.toReplay(game.stored), navigator::replay);
    }

    void resume(MyGame game) {
        reading.run(
                progress -> myGames.resume(game.stored),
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

    void delete(MyGame game) {
        int place = all.indexOf(game);
        Runnable restore = myGames.delete(game.stored);
        all.remove(place);
        undoes.push(() -> {
            restore.run();
            all.add(place, game);
        });
        canUndo.set(true);
    }

    void undo() {
        undoes.pop().run();
        canUndo.set(!undoes.isEmpty());
    }
}
