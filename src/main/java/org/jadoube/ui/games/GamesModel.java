package org.jadoube.ui.games;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jadoube.game.Game;
import org.jadoube.game.NodePath;
import org.jadoube.learn.practice.GameSource;
import org.jadoube.pgn.Pgn;
import org.jadoube.pgn.file.GameCollection;
import org.jadoube.pgn.file.GameEditor;
import org.jadoube.pgn.file.GameQuery;
import org.jadoube.pgn.file.GameSearch;
import org.jadoube.play.PersonId;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.common.SaveModel;
import org.jadoube.ui.controls.Action;
import org.jspecify.annotations.Nullable;

/** Games: follows the tab that is shown with the table, the board and the tree, and says how its file stands. */
public final class GamesModel {
    private static final Words WORDS = Words.of("games");

    /**
     * @param idle the file is open, and is neither being saved nor read again
     * @param arrangeable its games can be deleted and moved
     * @param place of the game on the board in the table, or -1
     * @param work what the user is waiting for, or nothing
     */
    record GamesState(
            boolean mine,
            boolean pasted,
            boolean idle,
            boolean edited,
            boolean arrangeable,
            boolean canUndo,
            boolean indexed,
            boolean exploring,
            boolean canReturn,
            int place,
            int rows,
            String whyEmpty,
            String work,
            double share) {}

    /** Which games a command is for. */
    enum Scope {
        SELECTED,
        SHOWN
    }

    public final TabsModel tabs;
    public final DetailsModel details;
    final MyGamesModel mine;
    final GameListModel list;
    final TreeModel tree;
    final ReplayModel replay;
    final SolveModel solve;
    final FileSavingModel saving;
    final ArrangingModel arranging;
    final ExportingModel exporting;
    final ObjectProperty<TabModel.GamesPage> page = new SimpleObjectProperty<>(TabModel.GamesPage.LIST);
    final ObjectProperty<GamesState> state = new SimpleObjectProperty<>();

    /** Of the file that is shown, if it is one of the user's. */
    final ObjectProperty<TabModel.@Nullable FileEncoding> encoding = new SimpleObjectProperty<>();

    /** Counts the times that the user has asked to type in the filter. */
    final IntegerProperty filterRequests = new SimpleIntegerProperty();

    /** The search form, while it is being filled in. */
    final ObjectProperty<@Nullable SearchModel> search = new SimpleObjectProperty<>();

    private TabModel tab;
    private boolean inSight;

    /** The tab's games, and those of them that the table and the tree draw on. */
    private @Nullable GameCollection all;

    private @Nullable GameCollection games;

    public GamesModel(TabsModel tabs, MyGamesModel mine, ReplayModel replay, SolveModel solve) {
        this.tabs = tabs;
        this.mine = mine;
        this.replay = replay;
        this.solve = solve;
        tab = tabs.current();
        Consumer<Throwable> failed = problem -> tab.file().ifPresent(open -> tab.failed(open, problem));
        list = new GameListModel(tabs.services.background(), this::publish, failed);
        tree = new TreeModel(tabs.services.background(), failed);
        saving = new FileSavingModel(tabs);
        arranging = new ArrangingModel(saving, list, tabs.services.prompts());
        exporting = new ExportingModel(tabs, saving);
        list.begin(tab.query);
        list.query.subscribe((old, asked) -> {
            tab.query = asked;
            wantIndexIf(asked.needsIndex());
        });
        replay.tool.subscribe((old, tool) -> {
            wantIndexIf(tool == ReplayModel.Tool.TREE);
            if (tool == ReplayModel.Tool.TREE) {
                list.learnNames();
            }
        });
        mine.whose.subscribe((old, now) -> {
            all = null;
            follow();
        });
        mine.people.user.subscribe((old, now) -> {
            if (inSight && tab.isMine() && tab.page == TabModel.GamesPage.LIST) {
                showMine();
            }
        });
        details = new DetailsModel(tabs, list, replay);
        replay.onEditTags = details::editTags;
        tabs.onChange(this::follow);
        Observables.watch(
                this::publish, list.listing, list.query, tabs.services.saver().saving, replay.game.shown, replay.tool);
        tabs.changed();
    }

    /** Leads to the file that the user has open, or else to their own games. */
    public void enter() {
        if (inSight || tab.isMine()) {
            showMine();
        } else {
            tabs.select(tab);
        }
    }

    /** My games, at those of whoever is using the program. */
    public void showMine() {
        showMine(mine.people.user.get().id());
    }

    public void showMine(@Nullable PersonId person) {
        tabs.mine.page = TabModel.GamesPage.LIST;
        withMine(person, open -> {});
    }

    /** Opens the coach's review of a game: in My games if it is there, and else in a tab of its own. */
    public void review(Game played) {
        withMine(
                mine.people.user.get().id(),
                open -> mine.locate(played, open.own(), index -> {
                    if (index >= 0) {
                        tabs.mine.openGame(index, null, replay::startReview);
                    } else {
                        tabs.paste(
                                Pgn.write(played),
                                pasted -> pasted.whenRead(read -> pasted.openGame(0, null, replay::startReview)));
                    }
                }));
    }

    /** Out of sight, the engine rests. */
    public void setInSight(boolean now) {
        inSight = now;
        follow();
    }

    public Optional<Game.At> shown() {
        return switch (page.get()) {
            case LIST -> Optional.empty();
            case BOARD -> Optional.ofNullable(tab.game).map(GameEditor::at);
            case SOLVE -> Optional.of(solve.game.shown.get());
        };
    }

    TabModel tab() {
        return tab;
    }

    void select(TabModel chosen) {
        if (chosen.isMine()) {
            withMine(
                    tabs.mine.file().isPresent()
                            ? mine.whose.get().orElse(null)
                            : mine.people.user.get().id(),
                    open -> {});
        } else {
            tabs.select(chosen);
        }
    }

    /** Absent while the table still shows an earlier reading of the file. */
    Optional<ChosenGames> chosen(Scope scope) {
        GameListModel.Listing shown = list.listing.get();
        GameCollection listed = shown.games();
        IntStream places = scope == Scope.SHOWN
                ? IntStream.range(0, shown.size())
                : list.selected.get().stream()
                        .mapToInt(place -> place)
                        .filter(place -> place < shown.size())
                        .sorted();
        int[] indexes = places.map(shown::indexAt).toArray();
        return listed == null || indexes.length == 0
                ? Optional.empty()
                : tab.file()
                        .filter(open -> listed.isOf(open.file()))
                        .map(open -> new ChosenGames(tab, open, open.games(), indexes));
    }

    void openPlace(int place) {
        open(list.listing.get(), place, list.query.get().position());
    }

    /** Puts a game of a listing on the board, where it reaches a position if one is given. */
    void open(GameListModel.Listing listing, int place, @Nullable Position position) {
        GameCollection listed = listing.games();
        if (place >= 0
                && place < listing.size()
                && listed != null
                && tab.file().filter(open -> listed.isOf(open.file())).isPresent()) {
            tab.openGame(listing.indexAt(place), position, () -> {});
        }
    }

    void step(int by) {
        openPlace(list.listing.get().placeOf(tab.wanted()) + by);
    }

    void filter() {
        tab.turnTo(TabModel.GamesPage.LIST);
        filterRequests.set(filterRequests.get() + 1);
    }

    /** The search stays, so that the table lists what the tree counts. */
    void findShown() {
        shown().ifPresent(at ->
                list.query.set(list.query.get().at(at.game().node(at.path()).position())));
        tab.turnTo(TabModel.GamesPage.LIST);
    }

    void findCopies() {
        list.query.set(list.query.get().with(GameSearch.SPARE_COPIES).at(null));
        tab.turnTo(TabModel.GamesPage.LIST);
    }

    void editSearch() {
        list.learnNames();
        search.set(new SearchModel(
                list, shown().map(at -> at.game().node(at.path()).position()).orElse(null), accepted -> {
                    search.set(null);
                    if (accepted
                            && !(replay.tool.get() == ReplayModel.Tool.TREE && tab.page == TabModel.GamesPage.BOARD)) {
                        tab.turnTo(TabModel.GamesPage.LIST);
                    }
                }));
    }

    /** Opens the tree on a board of its own, whose moves change no game. */
    void explore() {
        tab.show(GameEditor.unfiled(
                -1, Game.from(Objects.requireNonNullElse(list.query.get().position(), Position.standard()))));
        replay.tool.set(ReplayModel.Tool.TREE);
    }

    /** Follows a move of the tree. Where the game on the board went otherwise, it is left as it is. */
    void explore(Move move) {
        GameEditor game = tab.game;
        if (game == null || tree.current().isEmpty()) {
            return;
        }
        if (!game.isScratch()
                && game.node().children().stream()
                        .noneMatch(child -> child.move().equals(move))) {
            GameEditor scratch = GameEditor.unfiled(-1, Game.of(game.node().history()));
            scratch.go(NodePath.mainLine(game.path().depth()));
            tab.show(scratch);
        }
        replay.play(move);
    }

    void returnToGame() {
        Optional.ofNullable(tab.left).ifPresent(tab::show);
    }

    void solve(ChosenGames chosen) {
        solve.begin(chosen.source(), () -> chosen.tab().turnTo(TabModel.GamesPage.LIST));
        tab.turnTo(TabModel.GamesPage.SOLVE);
    }

    void solveShown() {
        TabModel from = tab;
        shown().ifPresent(at -> solve.begin(
                GameSource.of(List.of(at.game())),
                () -> from.turnTo(from.game == null ? TabModel.GamesPage.LIST : TabModel.GamesPage.BOARD)));
        tab.turnTo(TabModel.GamesPage.SOLVE);
    }

    /** One game goes at once, as it can be brought back; for more, the number is put to the user first. */
    void delete(ChosenGames chosen) {
        Runnable delete = () -> {
            if (!chosen.tab().isMine()) {
                arranging.delete(chosen);
            } else if (chosen.tab().mayEdit()) {
                mine.delete(chosen);
            }
        };
        if (chosen.indexes().length == 1) {
            delete.run();
        } else {
            tabs.services
                    .prompts()
                    .ask(
                            WORDS.say("delete.title", chosen.indexes().length, tab.name()),
                            WORDS.say("delete.text"),
                            null,
                            new Action(WORDS, "delete.yes", delete));
        }
    }

    void undo() {
        if (tab.isMine()) {
            mine.undo(tab);
        } else {
            arranging.undo(tab);
        }
    }

    void stop() {
        if (tabs.services.saver().saving.get() != null) {
            tabs.services.saver().stop();
        } else if (tab.latest().flatMap(OpenFileModel::activity).isPresent()) {
            tab.latest().ifPresent(OpenFileModel::stop);
        } else {
            list.stop();
        }
    }

    void wantIndexIf(boolean wanted) {
        tab.file().filter(unused -> wanted).ifPresent(OpenFileModel::survey);
        publish();
    }

    private void withMine(@Nullable PersonId person, Consumer<OpenFileModel> then) {
        tabs.select(tabs.mine);
        tabs.listUnsaved();
        tabs.freshen(
                tabs.mine,
                () -> tabs.mine.whenRead(open -> {
                    mine.begin(person, open.own());
                    publish();
                    then.accept(open);
                }));
    }

    private void follow() {
        if (!tab.equals(tabs.current())) {
            tab = tabs.current();
            all = null;
            games = null;
            list.begin(tab.query);
        }
        tab.file().filter(open -> !open.games().equals(all)).ifPresent(open -> {
            all = open.games();
            games = tab.isMine() ? mine.narrowed(all, open.own()) : all;
            list.show(games, open.own());
        });
        GameEditor onBoard = inSight && tab.page == TabModel.GamesPage.BOARD ? tab.game : null;
        replay.show(
                onBoard,
                onBoard == null
                        ? Map.of()
                        : list.listing
                                .get()
                                .own(onBoard.index())
                                .map(mine::players)
                                .orElse(Map.of()));
        page.set(tab.page);
        publish();
    }

    private void publish() {
        Optional<OpenFileModel> open = tab.file();
        SaveModel.Saving saving = tabs.services.saver().saving.get();
        boolean onBoard = page.get() == TabModel.GamesPage.BOARD && tab.game != null;
        boolean withTree = onBoard && inSight && replay.tool.get() == ReplayModel.Tool.TREE;
        tree.show(
                games,
                open.map(OpenFileModel::own).orElse(List.of()),
                list.query.get().search(),
                withTree ? replay.game.history().position() : null);
        Optional<OpenFileModel> working =
                tab.latest().filter(file -> file.activity().isPresent());
        boolean searching = list.isSearching() && list.share() > 0;
        TabModel.FileEncoding read = tab.encoding().orElse(null);
        if (!Objects.equals(read, encoding.get())) {
            encoding.set(read);
        }
        state.set(new GamesState(
                tab.isMine(),
                tab.isPasted(),
                open.isPresent() && !tab.isBusy(),
                tab.isEdited(),
                !tab.isPasted()
                        && open.filter(file ->
                                        file.file().isWritable() && file.file().isWhole())
                                .isPresent(),
                tab.isMine() ? mine.canUndo() : tab.undo.latest().isPresent(),
                games != null && games.isIndexed(),
                onBoard && tab.game != null && tab.game.isScratch(),
                tab.left != null,
                tab.game == null ? -1 : list.listing.get().placeOf(tab.game.index()),
                list.listing.get().size(),
                whyEmpty(working.isPresent()),
                saving != null
                        ? WORDS.say("task.save", tabs.name(saving.file()))
                        : working.flatMap(file -> file.activity()
                                        .map(activity -> WORDS.name("task", activity, tab.name(), file.size())))
                                .orElse(searching ? WORDS.say("task.search") : ""),
                saving != null
                        ? saving.share()
                        : working.map(OpenFileModel::share).orElse(list.share())));
    }

    private String whyEmpty(boolean working) {
        GameQuery query = list.query.get();
        return (working && (games == null || query.needsIndex())) || list.isSearching()
                ? WORDS.say("table.looking")
                : !query.isUnfiltered()
                        ? WORDS.say(query.search().equals(GameSearch.SPARE_COPIES) ? "table.no-copies" : "table.empty")
                        : tab.isMine() ? mine.whyEmpty() : WORDS.say("table.new");
    }
}
