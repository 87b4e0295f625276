package org.jadoube.ui.games.replay;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jadoube.game.Game;
import org.jadoube.learn.practice.GameSource;
import org.jadoube.library.Ability;
import org.jadoube.print.PrintOptions;
import org.jadoube.text.Words;
import org.jadoube.ui.analysis.AnalysisController;
import org.jadoube.ui.analysis.ReviewController;
import org.jadoube.ui.common.Navigator;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.common.SettingsModel;
import org.jadoube.ui.controls.Action;
import org.jadoube.ui.controls.PageView;
import org.jadoube.ui.games.list.GameListModel;
import org.jadoube.ui.games.replay.ReplayModel.ReplayState;
import org.jadoube.ui.games.replay.ReplayModel.Tool;
import org.jadoube.ui.games.solve.SolveModel;
import org.jadoube.ui.games.tabs.FileController;
import org.jadoube.ui.games.tabs.FileModel;
import org.jadoube.ui.games.tree.TreeController;
import org.jadoube.ui.games.tree.TreeModel;
import org.jadoube.ui.moves.GameController;
import org.kordamp.ikonli.feather.Feather;

/** The replay page's tools, menus and ways to other games and screens. */
public final class ReplayController {
    private static final Words WORDS = Words.of("games");

    final GameController game;
    final AnalysisController analysis;
    final ReviewController review;
    final EditController edits;
    private final Action hide;
    private final Action practise;
    final Action more;

    final Action nextFault;
    final List<Action> tools;

    public final Action addGame;
    public final Action addPosition;
    public final Action search;
    public final Action explore;
    public final PageView.Menus menus;
    final Action previous;
    final Action next;
    private final Action find;
    final Action tags;
    final Action solve;
    final TreeController tree;

    /** The place in the table of the game on the board, or -1. */
    final ObservableValue<Integer> place;

    private final ReplayModel model;

    public ReplayController(
            ReplayModel model,
            TreeModel treeModel,
            SolveModel solving,
            FileModel files,
            FileController file,
            Action filter,
            Navigator navigator) {
        this.model = model;
        game = new GameController(model.game);
        analysis = new AnalysisController(model.analysis, model.game.board, model::tryOut, navigator::showEngines);
        review = new ReviewController(model.review, analysis, navigator);
        edits = new EditController(model);

        nextFault = new Action(WORDS, "games.next-fault", model::goToNextFault)
                .when(model.state.map(
                        state -> state.editor() != null && !state.faults().isEmpty()))
                .icon(Feather.ALERT_TRIANGLE)
                .shortcut("F8");
        ObservableValue<Boolean> editable = model.state.map(ReplayState::editable);

        Action enter = tool(Tool.ENTER).when(editable).icon(Feather.CLIPBOARD).shortcut("Shortcut+J");
        Action annotate = new Action(WORDS, "tool.annotate", () -> model.annotating.set(!model.annotating.get()))
                .checked(model.annotating)
                .icon(Feather.EDIT_3)
                .shortcut("Shortcut+D");
        Action analyse = new Action(WORDS, "tool.analyse", () -> model.analysis.on.set(!model.analysis.on.get()))
                .checked(model.analysis.on)
                .icon(Feather.CPU)
                .shortcut("Shortcut+Shift+A");
        Action coach = tool(Tool.REVIEW).icon(Feather.MESSAGE_CIRCLE).shortcut("Shortcut+R");
        Action treeTool = tool(Tool.TREE).icon(Feather.GIT_BRANCH).shortcut("Shortcut+T");
        tools = List.of(enter, annotate, analyse, coach, treeTool);
        tree = new TreeController(treeModel, model::play);
        GameListModel list = model.list;
        place = Observables.derive(
                () -> Optional.ofNullable(model.tabs.shown.get().game())
                        .map(shown -> list.listing.get().placeOf(shown.index()))
                        .orElse(-1),
                model.tabs.shown,
                list.listing);
        previous = new Action(WORDS, "games.previous", () -> list.step(-1))
                .when(place.map(row -> row > 0))
                .icon(Feather.CHEVRON_UP)
                .shortcut("Page Up");
        next = new Action(WORDS, "games.next", () -> list.step(1))
                .when(Observables.derive(
                        () -> !model.tabs.shown.get().isExploring()
                                && place.getValue() + 1 < list.listing.get().size(),
                        place,
                        model.tabs.shown,
                        list.listing))
                .icon(Feather.CHEVRON_DOWN)
                .shortcut("Page Down");
        find = file.onGames("find", model::findPosition).icon(Feather.CROSSHAIR).shortcut("Shortcut+K");
        tags = new Action(WORDS, "games.tags", model.details::editTags)
                .when(editable)
                .icon(Feather.TAG)
                .shortcut("Shortcut+I");
        solve = file.onGames("solve", () -> solving.begin(GameSource.of(List.of(model.kept()))))
                .icon(Feather.TARGET)
                .shortcut("Shortcut+Shift+L");
        addGame = file.onFile("add", Ability.ADD_GAMES, tab -> model.details.addGame())
                .icon(Feather.PLUS)
                .shortcut("Shortcut+Shift+N");
        addPosition = file.onFile("add-position", Ability.ADD_POSITIONS, tab -> navigator.setUpShown())
                .icon(Feather.GRID);
        search = file.onGames("search", model::editSearch).icon(Feather.SLIDERS).shortcut("Shortcut+Shift+K");
        explore = file.onGames("tree", model::explore).icon(Feather.GIT_BRANCH).shortcut("Shortcut+T");
        hide = new Action(WORDS, "games.hide", () -> model.game.hidingRest.set(!model.game.hidingRest.get()))
                .checked(model.game.hidingRest)
                .icon(Feather.EYE_OFF)
                .shortcut("F9");
        practise = new Action(
                        WORDS,
                        "games.practise",
                        () -> navigator.practiseFrom(model.game.history().position(), model.game.board.bottom.get()))
                .icon(Feather.GRID)
                .shortcut("Shortcut+Shift+G");
        SettingsModel settings = model.game.board.settings;
        Action graphs = new Action(WORDS, "games.graphs", () -> settings.update(GraphsModel.SHOWN, on -> !on))
                .checked(settings.property(GraphsModel.SHOWN));
        Action comment = new Action(WORDS, "move.comment", () -> {
                    model.annotating.set(false);
                    model.annotating.set(true);
                })
                .when(editable);
        List<List<Action>> onMove = List.of(
                List.of(comment, edits.glyphs, edits.diagram),
                List.of(edits.promote, edits.deleteMoves),
                List.of(edits.copyLine));
        game.offerOnMoves(onMove);
        more = Action.submenu(
                        WORDS,
                        "games.more",
                        new SimpleObjectProperty<>(Stream.of(
                                        List.of(find, hide, practise),
                                        onMove.stream().flatMap(List::stream).toList(),
                                        List.of(tags, graphs))
                                .flatMap(List::stream)
                                .toList()))
                .icon(Feather.MORE_HORIZONTAL);
        menus = new PageView.Menus(
                gameMenu(files, file),
                List.of(
                        List.of(edits.undo, edits.redo, edits.keep),
                        List.of(annotate, enter, changeMoves()),
                        List.of(tags, addGame, addPosition)),
                Stream.concat(
                                game
                                        .viewMenu(List.of(
                                                List.of(analyse, coach, treeTool, nextFault),
                                                List.of(game.foldAll, hide, practise)))
                                        .stream(),
                                Stream.of(List.of(
                                        Action.submenu(
                                                WORDS,
                                                "games.others",
                                                new SimpleObjectProperty<>(Stream.concat(
                                                                Stream.of(
                                                                        file.toList,
                                                                        previous,
                                                                        next,
                                                                        find,
                                                                        filter,
                                                                        search),
                                                                file.tabMenu.stream())
                                                        .toList())),
                                        solve)))
                        .toList());
    }

    /** Gives up an insertion or a replacement, or else the moves being tried, or else a variation. Returns whether there was any. */
    boolean escape() {
        if (model.cancelEntry()) {
            return true;
        }
        Optional<Action> way = Stream.of(edits.discard, game.mainLine)
                .filter(action -> action.enabled().getValue())
                .findFirst();
        way.ifPresent(Action::run);
        return way.isPresent();
    }

    void goToPly(int ply) {
        model.goToPly(ply);
    }

    private Action changeMoves() {
        return Action.submenu(
                WORDS,
                "games.change-moves",
                new SimpleObjectProperty<>(Stream.concat(
                                edits.entry.stream(),
                                Stream.of(edits.promote, edits.deleteVariation, edits.deleteMoves, edits.deleteUnread))
                        .toList()));
    }

    private List<List<Action>> gameMenu(FileModel files, FileController file) {
        Action saveAlone = new Action(WORDS, "games.save-game", () -> files.export(model.kept()))
                .when(model.state.map(
                        state -> state.editor() != null && state.editor().isEditable()));
        return file.menu(
                List.of(
                        file.toOtherFile(
                                "games.copy-position", "position.copy", target -> files.copyPosition(shown(), target)),
                        file.onGames(
                                        "print-game",
                                        () -> files.print(PrintOptions.PageKind.GAMES, List.of(model.kept())))
                                .shortcut("Shortcut+P")),
                List.of(saveAlone));
    }

    private Game.At shown() {
        return model.game.shown.get();
    }

    private Action tool(Tool tool) {
        return new Action(WORDS, "tool." + Words.id(tool), () -> model.toggle(tool))
                .when(model.state.map(state -> state.editor() != null))
                .checked(model.tool.isEqualTo(tool));
    }
}
