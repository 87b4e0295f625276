package org.jadoube.ui.play;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jadoube.pgn.file.GameArchive.ArchivedGame;
import org.jadoube.play.MyGames;
import org.jadoube.play.Session;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jadoube.text.FaultText;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Navigator;
import org.jadoube.ui.common.PromptsModel;
import org.jspecify.annotations.Nullable;

/** The games that have ended or been replaced, newest first, to replay, resume or delete. */
public final class MyGamesModel {
    private static final Words WORDS = Words.of("play");

    final ObservableList<ArchivedGame> games = FXCollections.observableArrayList();
    final ObjectProperty<@Nullable ArchivedGame> selected = new SimpleObjectProperty<>();
    final StringProperty whyEmpty = new SimpleStringProperty();
    final BooleanProperty canUndo = new SimpleBooleanProperty();
    private final Deque<Runnable> undoes = new ArrayDeque<>();
    private final MyGames myGames;
    private final Session session;
    private final Navigator navigator;
    private final PromptsModel prompts;
    private final BackgroundTask reading;

    public MyGamesModel(
            MyGames myGames, Session session, Navigator navigator, PromptsModel prompts, Background background) {
        this.myGames = myGames;
        this.session = session;
        this.navigator = navigator;
        this.prompts = prompts;
        reading = background.task();
    }

    public void open() {
        games.clear();
        undoes.clear();
        canUndo.set(false);
        whyEmpty.set(WORDS.say("mine.loading"));
        reading.run(
                progress -> new ArrayList<>(myGames.list()),
                found -> {
                    Collections.reverse(found);
                    whyEmpty.set(WORDS.say("mine.none"));
                    games.setAll(found);
                },
                problem -> whyEmpty.set(WORDS.say("mine.failed", FaultText.cause(problem))));
    }

    void replay(ArchivedGame game) {
        reading.run(progress -> MyGames.toReplay(game), navigator::replay);
    }

    void resume(ArchivedGame game) {
        reading.run(
                progress -> myGames.resume(game),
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

    void delete(ArchivedGame game) {
        int place = games.indexOf(game);
        Runnable restore = myGames.delete(game);
        games.remove(place);
        undoes.push(() -> {
            restore.run();
            games.add(place, game);
        });
        canUndo.set(true);
    }

    void undo() {
        undoes.pop().run();
        canUndo.set(!undoes.isEmpty());
    }
}
