package org.jadoube.ui.games.replay;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import org.jadoube.game.Annotations;
import org.jadoube.game.Game;
import org.jadoube.learn.practice.GameSource;
import org.jadoube.library.Ability;
import org.jadoube.library.edit.GameEditor;
import org.jadoube.print.Printout;
import org.jadoube.text.Words;
import org.jadoube.ui.analysis.AnalysisController;
import org.jadoube.ui.analysis.ReviewController;
import org.jadoube.ui.common.Navigator;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.controls.Action;
import org.jadoube.ui.controls.PageView;
import org.jadoube.ui.controls.PlatformKeys;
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

/** Every way to change the game on the board, to take a change back, and to open a tool. */
public final class ReplayController {
    private static final Words WORDS = Words.of("games");

    final GameController game;
    final AnalysisController analysis;
    final ReviewController review;
    final Action undo;
    final Action redo;
    final Action promote;
    final Action deleteMoves;

    final Action nextFault;
    final List<Action> tools;
    final List<Action> entry;
    public final Action addGame;
    public final Action addPosition;
    public final Action search;
    public final Action explore;
    public final PageView.Menus menus;
    final Action previous;
    final Action next;
    final Action find;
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
        analysis = new AnalysisController(model.analysis, navigator::showEngines);
        review = new ReviewController(model.review, analysis, navigator);
        undo = edit("undo", GameEditor::undo, GameEditor::canUndo)
                .icon(Feather.CORNER_UP_LEFT)
                .shortcut("Shortcut+Z");
        redo = edit("redo", GameEditor::redo, GameEditor::canRedo).shortcut(PlatformKeys.REDO.local());
        promote = edit(
                        "promote",
                        now -> now.edit(now.game().promote(now.path())),
                        now -> !now.path().isMainLine())
                .icon(Feather.ARROW_UP)
                .shortcut("Shortcut+Shift+Up");
        deleteMoves = edit(
                        "delete-moves",
                        now -> now.edit(now.game().delete(now.path())),
                        now -> now.path().depth() > 0)
                .icon(Feather.TRASH_2)
                .shortcut(PlatformKeys.DELETE_MORE.local());
        Action deleteVariation = edit(
                "delete-variation",
                now -> now.edit(now.game().delete(now.path().branch())),
                now -> !now.path().isMainLine());
        Action deleteUnread = edit(
                "delete-unread",
                GameEditor::deleteUnread,
                now -> !now.node().unread().isEmpty());

        nextFault = new Action(WORDS, "games.next-fault", model::goToNextFault)
                .when(model.state.map(
                        state -> state.editor() != null && !state.faults().isEmpty()))
                .icon(Feather.ALERT_TRIANGLE)
                .shortcut("F8");
        ObservableValue<Boolean> editable = model.state.map(ReplayState::editable);
        ObservableValue<Boolean> onMove =
                model.state.map(state -> state.editable() && state.path().depth() > 0);
        entry = List.of(
                new Action(WORDS, "entry.insert", model::insertMove)
                        .when(editable)
                        .icon(Feather.PLUS)
                        .shortcut("Shortcut+Shift+I"),
                new Action(WORDS, "entry.replace", model::replaceMove)
                        .when(onMove)
                        .icon(Feather.REFRESH_CW)
                        .shortcut("Shortcut+Shift+R"),
                new Action(WORDS, "entry.remove", model::removeMove)
                        .when(onMove)
                        .icon(Feather.MINUS)
                        .shortcut("Shortcut+Shift+X"));
        Action enter = tool(Tool.ENTER).when(editable).icon(Feather.CLIPBOARD).shortcut("Shortcut+J");
        Action annotate = new Action(WORDS, "tool.annotate", () -> model.annotating.set(!model.annotating.get()))
                .checked(model.annotating)
                .icon(Feather.EDIT_3)
                .shortcut("Shortcut+D");
        Action analyse = tool(Tool.ANALYSE).icon(Feather.CPU).shortcut("Shortcut+Shift+A");
        Action coach = tool(Tool.REVIEW).icon(Feather.MESSAGE_CIRCLE).shortcut("Shortcut+R");
        Action treeTool = tool(Tool.TREE).icon(Feather.GIT_BRANCH).shortcut("Shortcut+T");
        tools = List.of(enter, annotate, analyse, coach, treeTool);
        tree = new TreeController(treeModel, model::explore);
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
        solve = file.onGames("solve", () -> solving.begin(GameSource.of(List.of(shown().game()))))
                .icon(Feather.TARGET)
                .shortcut("Shortcut+Shift+L");
        addGame = file.onFile("add", Ability.ADD_GAMES, tab -> model.details.addGame())
                .icon(Feather.PLUS)
                .shortcut("Shortcut+Shift+N");
        addPosition = file.onFile("add-position", Ability.ADD_POSITIONS, tab -> navigator.setUpShown())
                .icon(Feather.GRID);
        search = file.onGames("search", model::editSearch).icon(Feather.SLIDERS).shortcut("Shortcut+Shift+K");
        explore = file.onGames("tree", model::explore).icon(Feather.GIT_BRANCH).shortcut("Shortcut+T");
        menus = new PageView.Menus(
                file.menu(gameMenu(files, file)),
                List.of(
                        List.of(undo, redo),
                        List.of(annotate, enter),
                        entry,
                        List.of(promote, deleteVariation, deleteMoves, deleteUnread),
                        List.of(tags, addGame, addPosition)),
                Stream.concat(
                                game
                                        .viewMenu(List.of(List.of(analyse, coach, treeTool, nextFault, game.foldAll)))
                                        .stream(),
                                Stream.of(
                                        List.of(file.toList, previous, next, find, filter, search, solve),
                                        file.tabMenu))
                        .toList());
    }

    /** Esc gives up an insertion or a replacement. */
    void cancelEntry() {
        model.cancelEntry();
    }

    Action glyph(int glyph, String text) {
        return new Action("glyph." + glyph, text, () -> model.change(now -> now.toggleGlyph(glyph)))
                .when(model.state.map(state -> state.path().depth() > 0))
                .checked(model.game.shown.map(
                        at -> at.game().node(at.path()).annotations().glyphs().contains(glyph)));
    }

    Action removeGlyphs() {
        return new Action(
                WORDS, "glyph.none", () -> model.change(now -> now.annotate(notes -> notes.withGlyphs(List.of()))));
    }

    void typeComment(String text) {
        model.type(notes -> notes.withProse(text));
    }

    void typeCommentBefore(String text) {
        model.type(
                notes -> new Annotations(text.isBlank() ? List.of() : List.of(text), notes.comments(), notes.glyphs()));
    }

    private List<Action> gameMenu(FileModel files, FileController file) {
        return List.of(
                new Action(WORDS, "games.save-game", () -> files.export(shown().game()))
                        .when(model.state.map(state ->
                                state.editor() != null && state.editor().isEditable())),
                file.toOtherFile("games.copy-position", "position.copy", target -> files.copyPosition(shown(), target)),
                file.onGames("print-game", () -> files.print(Printout.PageKind.GAMES, List.of(shown().game())))
                        .shortcut("Shortcut+P"));
    }

    private Game.At shown() {
        return model.game.shown.get();
    }

    private Action edit(String name, Consumer<GameEditor> change, Predicate<GameEditor> allowed) {
        return new Action(WORDS, "games." + name, () -> model.command(change))
                .when(model.state.map(
                        state -> state.editable() && allowed.test(Objects.requireNonNull(state.editor()))));
    }

    private Action tool(Tool tool) {
        return new Action(WORDS, "tool." + Words.id(tool), () -> model.toggle(tool))
                .when(model.state.map(state -> state.editor() != null))
                .checked(model.tool.isEqualTo(tool));
    }
}
