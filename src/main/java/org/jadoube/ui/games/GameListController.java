package org.jadoube.ui.games;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jadoube.game.Result;
import org.jadoube.pgn.file.GameColumn;
import org.jadoube.pgn.file.GameQuery;
import org.jadoube.pgn.input.Packing;
import org.jadoube.print.Printout;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Navigator;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.common.RosterController;
import org.jadoube.ui.controls.Action;
import org.kordamp.ikonli.feather.Feather;

/** What can be done with the table: with the games that are selected, and with all that it shows. */
final class GameListController {
    private static final Words WORDS = Words.of("games");

    final Action replay;
    final Action resume;
    final Action play;
    final Action undo;
    final Action showAll;
    final Action solve;
    final Action onSelected;
    final Action onShown;
    final ObservableValue<List<Action>> people;
    final List<List<Action>> editMenu;
    final Action print;

    /** The open files that games can be copied to. */
    final ObservableValue<List<Path>> targets;

    private final GamesModel model;
    private final Navigator navigator;
    private final Action delete;

    GameListController(GamesModel model, Navigator navigator) {
        this.model = model;
        this.navigator = navigator;
        GameListModel list = model.list;
        targets = model.tabs.faces.map(all -> all.stream()
                .filter(face -> !face.current())
                .flatMap(face -> Stream.ofNullable(face.place()))
                .filter(file -> Packing.forName(file) != Packing.ZIP)
                .toList());
        replay = new Action(WORDS, "games.replay", () -> open(firstSelected()))
                .icon(Feather.PLAY)
                .when(list.listing.map(shown -> shown.size() > 0));
        resume = new Action(WORDS, "mine.resume", () -> unfinished().ifPresent(model.mine::resume))
                .icon(Feather.PLAY_CIRCLE)
                .when(Observables.derive(() -> unfinished().isPresent(), list.selected, list.listing));
        play = new Action(WORDS, "mine.play", navigator::playComputer)
                .icon(Feather.PLAY)
                .when(model.state.map(state -> state.mine() && state.rows() == 0));
        undo = new Action(WORDS, "games.undo-change", model::undo)
                .when(model.state.map(state -> state.idle() && state.canUndo()))
                .icon(Feather.CORNER_UP_LEFT)
                .shortcut("Shortcut+Z");
        showAll = new Action(WORDS, "games.show-all", list::showAll).icon(Feather.X);
        solve = on(GamesModel.Scope.SHOWN, "solve", model::solve, state -> true)
                .icon(Feather.TARGET)
                .shortcut("Shortcut+Shift+L");
        print = on(
                        GamesModel.Scope.SHOWN,
                        "print",
                        chosen -> model.exporting.print(chosen, Printout.PageKind.GAMES),
                        state -> true)
                .shortcut("Shortcut+P");
        delete = on(GamesModel.Scope.SELECTED, "delete", model::delete, GamesModel.GamesState::arrangeable);
        Action up = move("up", chosen -> model.arranging.shift(chosen, true)).shortcut("Alt+Up");
        Action down =
                move("down", chosen -> model.arranging.shift(chosen, false)).shortcut("Alt+Down");
        List<Action> moves = List.of(
                up,
                down,
                move("first", chosen -> model.arranging.gather(chosen, true)),
                move("last", chosen -> model.arranging.gather(chosen, false)));
        onSelected = menu(GamesModel.Scope.SELECTED, Stream.concat(moves.stream(), Stream.of(delete)))
                .text(list.selected.map(places -> WORDS.say("selected.menu", places.size())))
                .when(list.selected.map(places -> !places.isEmpty()));
        Action keepOrder = on(
                GamesModel.Scope.SHOWN,
                "keep-order",
                chosen -> {
                    model.arranging.keepOrder(chosen);
                    unsort();
                },
                state -> state.arrangeable()
                        && !state.mine()
                        && list.query.get().isUnfiltered()
                        && !list.query.get().isInFileOrder());
        onShown = menu(
                        GamesModel.Scope.SHOWN,
                        Stream.of(
                                keepOrder,
                                on(
                                        GamesModel.Scope.SHOWN,
                                        "delete",
                                        model::delete,
                                        GamesModel.GamesState::arrangeable)))
                .text(list.listing.map(shown -> WORDS.say("shown.menu", shown.size())))
                .when(list.listing.map(shown -> shown.size() > 0));
        editMenu = List.of(List.of(undo), List.of(onSelected, onShown));
        Action everyone = new Action(WORDS, "mine.everyone", () -> model.mine.show(null))
                .icon(Feather.USERS)
                .checked(model.mine.whose.map(Optional::isEmpty));
        people = model.mine.people.portraits.map(all -> Stream.concat(
                        all.stream()
                                .map(who ->
                                        RosterController.choice("mine.of", who, model.mine.whose, model.mine::show)),
                        Stream.of(everyone))
                .toList());
    }

    void open(int place) {
        model.openPlace(Math.max(0, place));
    }

    void select(List<Integer> places) {
        model.list.selected.set(List.copyOf(places));
    }

    void sort(GameColumn column, boolean descending) {
        model.list.query.set(model.list.query.get().sortedBy(column, descending));
    }

    void unsort() {
        model.list.query.set(model.tab().unsorted(model.list.query.get()));
    }

    void key(KeyEvent event) {
        if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.DELETE) {
            (event.getCode() == KeyCode.ENTER ? replay : delete).run();
            event.consume();
        }
    }

    private int firstSelected() {
        return model.list.selected.get().stream().findFirst().orElse(-1);
    }

    private Optional<OwnGame> unfinished() {
        GameListModel.Listing shown = model.list.listing.get();
        int place = firstSelected();
        return shown.own(place >= 0 && place < shown.size() ? shown.indexAt(place) : -1)
                .filter(game -> game.stored().result() == Result.UNFINISHED);
    }

    private Action menu(GamesModel.Scope scope, Stream<Action> own) {
        Stream<Action> usual = Stream.of(
                on(scope, "export", model.exporting::export, state -> true),
                Action.submenu(
                        WORDS,
                        "games.copy-to",
                        targets.map(files -> files.stream()
                                .map(file -> new Action(
                                        Words.id(scope) + ".copy",
                                        String.valueOf(file.getFileName()),
                                        () -> model.chosen(scope)
                                                .ifPresent(chosen -> model.exporting.copy(chosen, file))))
                                .toList())),
                on(scope, "book", chosen -> model.exporting.print(chosen, Printout.PageKind.GAMES), state -> true),
                on(
                        scope,
                        "worksheet",
                        chosen -> model.exporting.print(chosen, Printout.PageKind.WORKSHEET),
                        state -> true),
                on(scope, "study", model::solve, state -> true),
                on(scope, "puzzles", chosen -> navigator.findPuzzles(chosen.source()), state -> true));
        return Action.submenu(
                WORDS,
                Words.id(scope) + ".menu",
                new SimpleObjectProperty<>(Stream.concat(usual, own).toList()));
    }

    /** Moving has a plain meaning only while the table shows the whole file in its own order. */
    private Action move(String name, Consumer<ChosenGames> work) {
        return on(
                GamesModel.Scope.SELECTED,
                name,
                work,
                state -> state.arrangeable()
                        && !state.mine()
                        && model.list.query.get().equals(GameQuery.ALL));
    }

    private Action on(
            GamesModel.Scope scope, String name, Consumer<ChosenGames> work, Predicate<GamesModel.GamesState> allowed) {
        return new Action(
                        Words.id(scope) + "." + name,
                        WORDS.say("chosen." + name),
                        () -> model.chosen(scope).ifPresent(work))
                .when(Observables.derive(
                        () -> model.state.get().idle()
                                && model.state.get().rows() > 0
                                && allowed.test(model.state.get()),
                        model.state,
                        model.list.query));
    }
}
