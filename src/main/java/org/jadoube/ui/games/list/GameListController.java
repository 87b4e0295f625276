package org.jadoube.ui.games.list;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ButtonType;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jadoube.game.Result;
import org.jadoube.learn.practice.GameSource;
import org.jadoube.library.Ability;
import org.jadoube.library.CollectionState;
import org.jadoube.library.Selection;
import org.jadoube.library.edit.GameOrder;
import org.jadoube.library.file.GameArchive.ArchivedGame;
import org.jadoube.library.search.GameColumn;
import org.jadoube.library.search.GameQuery;
import org.jadoube.print.PrintOptions;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Navigator;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.common.RosterController;
import org.jadoube.ui.controls.Action;
import org.jadoube.ui.controls.Dialogs;
import org.jadoube.ui.games.list.GameListModel.Scope;
import org.jadoube.ui.games.solve.SolveModel;
import org.jadoube.ui.games.tabs.FileController;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** What can be done with the table: with the games that are selected, and with all that it shows. */
public final class GameListController {
    private static final Words WORDS = Words.of("games");

    public final Action filter;
    public final Action copies;
    public final Action solve;
    public final Action print;
    public final List<List<Action>> editMenu;
    final Action replay;
    final Action resume;
    final Action play;
    final Action undo;
    final Action showAll;
    final Action onSelected;
    final Action onShown;
    final ObservableValue<List<Action>> people;

    private final GameListModel list;
    private final SelectionModel selection;
    private final FileController file;
    private final SolveModel solving;
    private final Navigator navigator;
    private final Action delete;
    private boolean deleteHeld;

    public GameListController(
            GameListModel list,
            SelectionModel selection,
            FileController file,
            SolveModel solving,
            RosterController roster,
            Navigator navigator) {
        this.list = list;
        this.selection = selection;
        this.file = file;
        this.solving = solving;
        this.navigator = navigator;
        filter = file.onGames("filter", list::askForFilter).shortcut("Shortcut+F");
        copies = file.onGames("copies", list::findCopies);
        replay = new Action(WORDS, "games.replay", () -> open(firstSelected()))
                .icon(Feather.PLAY)
                .when(list.listing.map(shown -> shown.size() > 0));
        resume = new Action(WORDS, "mine.resume", () -> unfinished().ifPresent(list.played::resume))
                .icon(Feather.PLAY_CIRCLE)
                .when(Observables.derive(() -> unfinished().isPresent(), list.selected, list.listing));
        play = new Action(WORDS, "mine.play", navigator::playComputer)
                .icon(Feather.PLAY)
                .when(Observables.derive(
                        () -> list.tabs.current().collection.knowsPlayers()
                                && list.listing.get().size() == 0,
                        list.tabs.shown,
                        list.listing));
        undo = file.onFile("undo-change", Ability.UNDO, tab -> selection.undo())
                .icon(Feather.CORNER_UP_LEFT)
                .shortcut("Shortcut+Z");
        showAll = new Action(WORDS, "games.show-all", list::showAll).icon(Feather.X);
        solve = on(Scope.SHOWN, "solve", this::solve).icon(Feather.TARGET).shortcut("Shortcut+Shift+L");
        print = on(Scope.SHOWN, "print", games -> selection.print(games, PrintOptions.PageKind.GAMES))
                .shortcut("Shortcut+P");
        delete = delete(Scope.SELECTED);
        onSelected = menu(
                        Scope.SELECTED,
                        move(GameOrder.Direction.UP).shortcut("Alt+Up"),
                        move(GameOrder.Direction.DOWN).shortcut("Alt+Down"),
                        move(GameOrder.Direction.FIRST),
                        move(GameOrder.Direction.LAST),
                        delete)
                .text(list.selected.map(places -> WORDS.say("selected.menu", "count", places.size())))
                .when(list.selected.map(places -> !places.isEmpty()));
        Action keepOrder = on(
                Scope.SHOWN,
                "keep-order",
                selection::keepOrder,
                state -> state.can(Ability.REORDER)
                        && list.query.get().isUnfiltered()
                        && !list.query.get().isInFileOrder());
        onShown = menu(Scope.SHOWN, keepOrder, delete(Scope.SHOWN))
                .text(list.listing.map(shown -> WORDS.say("shown.menu", "count", shown.size())))
                .when(list.listing.map(shown -> shown.size() > 0));
        editMenu = List.of(List.of(undo), List.of(onSelected, onShown));
        Action everyone = new Action(WORDS, "mine.everyone", () -> list.played.show(null))
                .icon(Feather.USERS)
                .checked(list.played.whose.map(Optional::isEmpty));
        people = roster.people("mine.of", list.played.whose, list.played::show, everyone);
    }

    void open(int place) {
        list.open(list.listing.get(), Math.max(0, place), list.query.get().position());
    }

    void select(List<Integer> places) {
        list.selected.set(List.copyOf(places));
    }

    void sort(GameColumn column, boolean descending) {
        list.query.set(list.query.get().sortedBy(column, descending));
    }

    void unsort() {
        list.query.set(list.unsorted(list.query.get()));
    }

    void closeSearch(SearchModel form, @Nullable ButtonType button) {
        form.close(Dialogs.accepts(button));
    }

    /** A key that is held down repeats its press, but Delete must act only once. */
    void pressed(KeyEvent event) {
        if (event.getCode() == KeyCode.ENTER) {
            replay.run();
            event.consume();
        } else if (event.getCode() == KeyCode.DELETE) {
            boolean repeated = deleteHeld;
            deleteHeld = true;
            if (!repeated) {
                delete.run();
            }
            event.consume();
        }
    }

    /** Delete has come up, or the table can no longer hear of that. */
    void released() {
        deleteHeld = false;
    }

    private int firstSelected() {
        return list.selected.get().stream().findFirst().orElse(-1);
    }

    private Optional<ArchivedGame> unfinished() {
        return list.listing.get().playedAt(firstSelected()).filter(game -> game.result() == Result.UNFINISHED);
    }

    private void solve(Selection games) {
        solving.begin(new GameSource(games.size(), games::game));
    }

    private Action menu(Scope scope, Action... own) {
        Stream<Action> usual = Stream.of(
                on(scope, "export", selection::export),
                file.toOtherFile(
                        "games.copy-to",
                        Words.id(scope) + ".copy",
                        target -> list.chosen(scope).ifPresent(games -> selection.copy(games, target))),
                on(scope, "book", games -> selection.print(games, PrintOptions.PageKind.GAMES)),
                on(scope, "worksheet", games -> selection.print(games, PrintOptions.PageKind.WORKSHEET)),
                on(scope, "study", this::solve),
                on(scope, "puzzles", games -> navigator.findPuzzles(new GameSource(games.size(), games::game))));
        return Action.submenu(
                Words.id(scope) + ".menu",
                "",
                new SimpleObjectProperty<>(Stream.concat(usual, Stream.of(own)).toList()));
    }

    private Action delete(Scope scope) {
        return on(scope, "delete", selection::delete, state -> state.can(Ability.DELETE));
    }

    /** Moving has a plain meaning only while the table shows the whole file in its own order. */
    private Action move(GameOrder.Direction direction) {
        return on(
                Scope.SELECTED,
                Words.id(direction),
                games -> selection.move(games, direction),
                state -> state.can(Ability.REORDER) && list.query.get().equals(GameQuery.ALL));
    }

    private Action on(Scope scope, String name, Consumer<Selection> work) {
        return on(scope, name, work, CollectionState::isReady);
    }

    private Action on(Scope scope, String name, Consumer<Selection> work, Predicate<CollectionState> allowed) {
        return new Action(
                        Words.id(scope) + "." + name,
                        WORDS.say("chosen." + name),
                        () -> list.chosen(scope).ifPresent(work))
                .when(Observables.derive(
                        () -> list.listing.get().size() > 0
                                && allowed.test(list.tabs.shown.get().collection()),
                        list.tabs.shown,
                        list.listing,
                        list.query));
    }
}
