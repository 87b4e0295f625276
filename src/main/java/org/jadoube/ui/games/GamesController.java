package org.jadoube.ui.games;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import org.jadoube.text.Words;
import org.jadoube.ui.common.ChosenEncodings;
import org.jadoube.ui.common.Navigator;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.controls.Action;
import org.jadoube.ui.controls.PageView;
import org.kordamp.ikonli.feather.Feather;

/** What can be done with the tabs and with the file that is shown. */
public final class GamesController {
    private static final Words WORDS = Words.of("games");

    final Action choose;
    final Action begin;
    final Action save;
    final Action addGame;
    final Action addPosition;
    final Action search;
    final Action explore;
    final Action toList;
    final Action toGame;
    final Action previous;
    final Action next;
    final Action find;
    final Action tags;
    final Action solveGame;
    final Action stop;
    final Action encoding;
    final GameListController list;
    final TreeController tree;
    final ReplayController replay;
    final SolveController solve;
    final ObservableValue<PageView.Menus> menus;

    private final GamesModel model;

    public GamesController(GamesModel model, ReplayController replay, Navigator navigator) {
        this.model = model;
        this.replay = replay;
        list = new GameListController(model, navigator);
        tree = new TreeController(model);
        solve = new SolveController(model.solve);
        choose = new Action(WORDS, "games.open", navigator::chooseFile).icon(Feather.FOLDER);
        begin = new Action(WORDS, "games.new-file", model.saving::beginFile).icon(Feather.FILE_PLUS);
        save = onFile("save", model.saving::save, state -> state.edited() || state.pasted())
                .icon(Feather.SAVE)
                .shortcut("Shortcut+S");
        addGame = onFile("add", tab -> model.details.addGame(), state -> true)
                .icon(Feather.PLUS)
                .shortcut("Shortcut+Shift+N");
        addPosition = onFile("add-position", tab -> navigator.setUpShown(), state -> !state.mine())
                .icon(Feather.GRID);
        search = onFile("search", tab -> model.editSearch(), state -> true)
                .icon(Feather.SLIDERS)
                .shortcut("Shortcut+Shift+K");
        explore = onFile("tree", tab -> model.explore(), state -> true)
                .icon(Feather.GIT_BRANCH)
                .shortcut("Shortcut+T");
        toList = new Action(WORDS, "games.list", () -> model.tab().turnTo(TabModel.GamesPage.LIST))
                .icon(Feather.LIST)
                .shortcut("Shortcut+G");
        toGame = new Action(WORDS, "games.to-game", model::returnToGame)
                .when(model.state.map(GamesModel.GamesState::canReturn))
                .icon(Feather.ARROW_LEFT);
        previous = onFile("previous", tab -> model.step(-1), state -> state.place() > 0)
                .icon(Feather.CHEVRON_UP)
                .shortcut("Page Up");
        next = onFile("next", tab -> model.step(1), state -> !state.exploring() && state.place() + 1 < state.rows())
                .icon(Feather.CHEVRON_DOWN)
                .shortcut("Page Down");
        find = onFile("find", tab -> model.findShown(), state -> true)
                .icon(Feather.CROSSHAIR)
                .shortcut("Shortcut+K");
        tags = new Action(WORDS, "games.tags", model.details::editTags)
                .when(model.replay.state.map(ReplayModel.ReplayState::editable))
                .icon(Feather.TAG)
                .shortcut("Shortcut+I");
        solveGame = onFile("solve", tab -> model.solveShown(), state -> true)
                .icon(Feather.TARGET)
                .shortcut("Shortcut+Shift+L");
        stop = new Action(WORDS, "games.stop", model::stop);
        encoding = readAs().text(model.encoding
                .map(now -> now.charset().name().replace("windows", "Windows"))
                .orElse(""));
        PageView.Menus onList = new PageView.Menus(
                fileMenu(List.of(list.print)),
                Stream.concat(list.editMenu.stream(), Stream.of(List.of(addGame, addPosition)))
                        .toList(),
                List.of(
                        List.of(
                                filter(),
                                search,
                                onFile("copies", tab -> model.findCopies(), state -> true),
                                explore,
                                list.solve),
                        tabMenu()));
        PageView.Menus onBoard = new PageView.Menus(
                fileMenu(gameMenu()),
                Stream.concat(replay.editMenu.stream(), Stream.of(List.of(tags, addGame, addPosition)))
                        .toList(),
                Stream.concat(
                                replay.viewMenu.stream(),
                                Stream.of(
                                        List.of(toList, previous, next, find, filter(), search, solveGame), tabMenu()))
                        .toList());
        menus = model.page.map(page -> switch (page) {
            case LIST -> onList;
            case BOARD -> onBoard;
            case SOLVE -> solve.menus;
        });
    }

    void open(Path file) {
        model.tabs.open(file);
    }

    void select(TabModel tab) {
        model.select(tab);
    }

    void close(TabModel tab) {
        model.tabs.close(tab);
    }

    private List<List<Action>> fileMenu(List<Action> own) {
        return List.of(
                List.of(
                        begin,
                        save,
                        onFile("save-as", model.saving::saveAs, state -> !state.mine())
                                .shortcut("Shortcut+Shift+S"),
                        onFile("discard", model.saving::discard, GamesModel.GamesState::edited),
                        readAs(),
                        new Action(WORDS, "games.close", () -> close(model.tab()))
                                .when(model.state.map(state -> !state.mine()))
                                .shortcut("Shortcut+W")),
                Stream.concat(
                                own.stream(),
                                Stream.of(new Action(WORDS, "games.score-sheet", model.exporting::printScoreSheet)))
                        .toList());
    }

    private Action readAs() {
        ObservableValue<Boolean> possible = model.encoding.map(any -> true);
        Action detected = onFile("detect-encoding", tab -> tab.readAs(null), state -> true)
                .checked(model.encoding.map(now -> !now.chosen()));
        Stream<Action> named = ChosenEncodings.offered().stream()
                .map(charset -> new Action(
                                "encoding." + charset.name(),
                                ChosenEncodings.describe(charset),
                                () -> model.tab().readAs(charset))
                        .checked(model.encoding.map(
                                now -> now.chosen() && now.charset().equals(charset))));
        List<Action> choices = Stream.concat(Stream.of(detected), named).toList();
        return Action.submenu(
                WORDS, "games.read-as", possible.map(any -> choices).orElse(List.of()));
    }

    private List<Action> gameMenu() {
        return List.of(
                onFile(
                        "save-game",
                        tab -> model.shown().ifPresent(at -> model.saving.saveGame(tab, at.game())),
                        state -> state.exploring() || model.replay.state.get().editable()),
                Action.submenu(
                        WORDS,
                        "games.copy-position",
                        list.targets.map(files -> files.stream()
                                .map(file -> new Action(
                                        "position.copy",
                                        String.valueOf(file.getFileName()),
                                        () -> model.shown().ifPresent(at -> model.exporting.copyPosition(at, file))))
                                .toList())),
                onFile(
                                "print-game",
                                tab -> model.shown().ifPresent(at -> model.exporting.print(at.game())),
                                state -> true)
                        .shortcut("Shortcut+P"));
    }

    private Action filter() {
        return onFile("filter", tab -> model.filter(), state -> true).shortcut("Shortcut+F");
    }

    private List<Action> tabMenu() {
        return List.of(
                new Action(WORDS, "games.next-tab", () -> select(model.tabs.neighbour(1)))
                        .shortcut("Shortcut+Page Down"),
                new Action(WORDS, "games.previous-tab", () -> select(model.tabs.neighbour(-1)))
                        .shortcut("Shortcut+Page Up"));
    }

    private Action onFile(String name, Consumer<TabModel> work, Predicate<GamesModel.GamesState> allowed) {
        return new Action(WORDS, "games." + name, () -> work.accept(model.tab()))
                .when(Observables.derive(
                        () -> model.state.get().idle() && allowed.test(model.state.get()),
                        model.state,
                        model.replay.state));
    }
}
