package org.jadoube.ui.learn.training;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jadoube.learn.games.OwnGame;
import org.jadoube.library.MyGames;
import org.jadoube.library.file.GameArchive.ArchivedGame;
import org.jadoube.people.Roster;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jadoube.text.FaultText;
import org.jadoube.text.Words;
import org.jadoube.ui.common.RosterModel;
import org.jspecify.annotations.Nullable;

/** The games of whoever is using the program. */
public final class OwnGamesModel {
    /** @param rating theirs at the board, as far as their games tell */
    record OwnGames(List<OwnGame> all, int rating) {}

    /** Null until they have been read. */
    final ObjectProperty<@Nullable OwnGames> games = new SimpleObjectProperty<>();

    final StringProperty problem = new SimpleStringProperty("");
    final RosterModel people;

    private final MyGames myGames;
    private final BackgroundTask reading;

    public OwnGamesModel(MyGames myGames, RosterModel people, Background background) {
        this.myGames = myGames;
        this.people = people;
        reading = background.task();
        people.user.map(who -> Optional.ofNullable(who.id())).subscribe((old, now) -> {
            reading.cancel();
            games.set(null);
        });
    }

    void reload(Runnable then) {
        Roster roster = people.roster.get();
        problem.set("");
        reading.run(
                progress -> {
                    List<ArchivedGame> stored = myGames.list();
                    List<OwnGame> own = OwnGame.of(stored, roster, roster.chosen());
                    return new OwnGames(own, OwnGame.rating(own, stored, roster));
                },
                read -> {
                    if (!read.equals(games.get())) {
                        games.set(read);
                    }
                    then.run();
                },
                failure -> problem.set(Words.of("weaknesses")
                        .sentence("unread")
                        .with("cause", FaultText.cause(failure))
                        .text()));
    }
}
