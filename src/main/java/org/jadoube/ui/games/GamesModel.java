package org.jadoube.ui.games;

import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;
import org.jadoube.coach.Review;
import org.jadoube.game.Game;
import org.jadoube.library.OpenCollection;
import org.jadoube.library.edit.GameCollection;
import org.jadoube.library.edit.GameEditor;
import org.jadoube.manual.ManualLink;
import org.jadoube.people.PersonId;
import org.jadoube.pgn.Pgn;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jadoube.ui.common.RosterModel;
import org.jadoube.ui.common.ScreenModel;
import org.jadoube.ui.games.list.GameListModel;
import org.jadoube.ui.games.list.PlayersModel;
import org.jadoube.ui.games.replay.ReplayModel;
import org.jadoube.ui.games.solve.SolveModel;
import org.jadoube.ui.games.tabs.FileModel;
import org.jadoube.ui.games.tabs.TabModel;
import org.jadoube.ui.games.tabs.TabsModel;
import org.jadoube.ui.games.tree.TreeModel;
import org.jspecify.annotations.Nullable;

/** The ways into Games, and which tab and whose games each leads to. */
public final class GamesModel implements ScreenModel {
    /** A game that has just been played is among the last few of My games, however many copies are running. */
    private static final int LATEST_GAMES = 5;

    public final TabsModel tabs;
    public final FileModel file;
    public final ReplayModel replay;
    public final GameListModel list;
    final TreeModel tree;
    final SolveModel solve;

    private final PlayersModel players;
    private final RosterModel people;
    private final BackgroundTask locating;

    public GamesModel(
            TabsModel tabs,
            FileModel file,
            GameListModel list,
            PlayersModel players,
            ReplayModel replay,
            SolveModel solve,
            RosterModel people,
            Background background) {
        this.tabs = tabs;
        this.file = file;
        this.list = list;
        this.players = players;
        this.replay = replay;
        this.solve = solve;
        this.people = people;
        tree = new TreeModel(tabs, list, replay.treePosition, background);
        locating = background.task();
        people.user.subscribe((old, now) -> {
            if (replay.inSight.get()
                    && tabs.current().equals(tabs.home())
                    && tabs.shown.get().page() == TabModel.Page.LIST) {
                showOwn(now.id());
            }
        });
    }

    /** Leads to the file that the user has open, or else to their own games. */
    @Override
    public void chosen() {
        if (replay.inSight.get() || tabs.current().equals(tabs.home())) {
            showOwn(people.user.get().id());
        } else {
            tabs.select(tabs.current());
        }
    }

    @Override
    public void resumed() {
        if (tabs.current().equals(tabs.home())) {
            withOwn(people.user.get().id(), games -> {});
        } else {
            tabs.select(tabs.current());
        }
    }

    @Override
    public boolean copy(Consumer<String> clipboard) {
        return tabs.shown.get().page() == TabModel.Page.LIST
                ? list.copySelected(clipboard)
                : ScreenModel.super.copy(clipboard);
    }

    @Override
    public ManualLink manualPage() {
        return switch (tabs.shown.get().page()) {
            case LIST -> ManualLink.to("games");
            case BOARD -> new ManualLink("games", "replaying-a-game");
            case SOLVE -> new ManualLink("studying", "solve");
        };
    }

    @Override
    public void setInSight(boolean inSight) {
        replay.inSight.set(inSight);
    }

    @Override
    public Optional<Game.At> shown() {
        TabModel.State tab = tabs.shown.get();
        return switch (tab.page()) {
            case LIST -> Optional.empty();
            case BOARD -> Optional.ofNullable(tab.game()).map(GameEditor::shown);
            case SOLVE -> Optional.of(solve.game.shown.get());
        };
    }

    /** Shows the table of My games, at those of one person if they have any. */
    public void showOwn(@Nullable PersonId person) {
        tabs.home().turnTo(TabModel.Page.LIST);
        withOwn(person, games -> {});
    }

    /** Opens the coach's review of a game: in My games if it is there, and else in a tab of its own. */
    public void review(Game played) {
        withOwn(
                people.user.get().id(),
                games -> locating.run(progress -> indexOf(played, games), index -> {
                    if (index >= 0) {
                        tabs.home().openGame(index, null, replay::startReview);
                    } else {
                        file.paste(Pgn.write(played), pasted -> pasted.openGame(0, null, replay::startReview));
                    }
                }));
    }

    /** Opens a game in My games for its moves to be typed in. */
    public void enter(Game game, Consumer<Game> back) {
        withOwn(null, games -> replay.details.enter(game, games, back));
    }

    /** The first time that the first tab is chosen, it opens at the games of whoever is using the program. */
    void select(TabModel tab) {
        if (tab.equals(tabs.home()) && tab.collection.state().games().isEmpty()) {
            showOwn(people.user.get().id());
        } else {
            tabs.select(tab);
        }
    }

    private void withOwn(@Nullable PersonId person, Consumer<GameCollection> then) {
        OpenCollection own = tabs.home().collection;
        tabs.select(
                tabs.home(),
                () -> own.state().games().ifPresent(games -> {
                    players.begin(person, games);
                    then.accept(games);
                }));
    }

    private static int indexOf(Game played, GameCollection games) throws IOException {
        for (int index = games.size() - 1; index >= Math.max(0, games.size() - LATEST_GAMES); index--) {
            if (Review.isSamePlay(games.game(index), played)) {
                return index;
            }
        }
        return -1;
    }
}
