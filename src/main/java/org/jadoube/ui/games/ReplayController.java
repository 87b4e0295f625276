package org.jadoube.ui.games;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.beans.value.ObservableValue;
import org.jadoube.game.Annotations;
import org.jadoube.pgn.file.GameEditor;
import org.jadoube.text.Words;
import org.jadoube.ui.analysis.AnalysisController;
import org.jadoube.ui.analysis.ReviewController;
import org.jadoube.ui.common.Navigator;
import org.jadoube.ui.controls.Action;
import org.jadoube.ui.controls.PlatformKeys;
import org.jadoube.ui.games.ReplayModel.ReplayState;
import org.jadoube.ui.games.ReplayModel.Tool;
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
    final List<List<Action>> editMenu;
    final List<List<Action>> viewMenu;
    private final ReplayModel model;

    public ReplayController(ReplayModel model, Navigator navigator) {
        this.model = model;
        game = new GameController(model.game);
        analysis = new AnalysisController(model.analysis, navigator::showEngines);
        review = new ReviewController(model.review, analysis, navigator);
        undo = edit("undo", GameEditor::undo, ReplayState::canUndo)
                .icon(Feather.CORNER_UP_LEFT)
                .shortcut("Shortcut+Z");
        redo = edit("redo", GameEditor::redo, ReplayState::canRedo).shortcut(PlatformKeys.REDO.local());
        promote = edit(
                        "promote",
                        now -> now.edit(now.game().promote(now.path())),
                        state -> !state.path().isMainLine())
                .icon(Feather.ARROW_UP)
                .shortcut("Shortcut+Shift+Up");
        deleteMoves = edit(
                        "delete-moves",
                        now -> now.edit(now.game().delete(now.path())),
                        state -> state.path().depth() > 0)
                .icon(Feather.TRASH_2)
                .shortcut(PlatformKeys.DELETE_MORE.local());
        Action deleteVariation = edit(
                "delete-variation",
                now -> now.edit(now.game().delete(now.path().branch())),
                state -> !state.path().isMainLine());
        Action deleteUnread = edit("delete-unread", GameEditor::deleteUnread, ReplayState::unread);

        nextFault = new Action(WORDS, "games.next-fault", model::goToNextFault)
                .when(model.state.map(ReplayState::faulty))
                .icon(Feather.ALERT_TRIANGLE)
                .shortcut("F8");
        ObservableValue<Boolean> editable = model.state.map(ReplayState::editable);
        ObservableValue<Boolean> onMove =
                model.state.map(state -> state.editable() && state.path().depth() > 0);
        entry = List.of(
                new Action(WORDS, "entry.insert", model.entry::insert)
                        .when(editable)
                        .icon(Feather.PLUS)
                        .shortcut("Shortcut+Shift+I"),
                new Action(WORDS, "entry.replace", model.entry::replace)
                        .when(onMove)
                        .icon(Feather.REFRESH_CW)
                        .shortcut("Shortcut+Shift+R"),
                new Action(WORDS, "entry.remove", model.entry::remove)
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
        Action tree = tool(Tool.TREE).icon(Feather.GIT_BRANCH).shortcut("Shortcut+T");
        tools = List.of(enter, annotate, analyse, coach, tree);
        editMenu = List.of(
                List.of(undo, redo),
                List.of(annotate, enter),
                entry,
                List.of(promote, deleteVariation, deleteMoves, deleteUnread));
        viewMenu = game.viewMenu(List.of(List.of(analyse, coach, tree, nextFault, game.foldAll)));
    }

    /** Esc gives up an insertion or a replacement. */
    void cancelEntry() {
        if (model.entry.cancel()) {
            model.restate();
        }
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

    private Action edit(String name, Consumer<GameEditor> change, Predicate<ReplayState> allowed) {
        return new Action(WORDS, "games." + name, () -> model.command(change))
                .when(model.state.map(state -> state.editable() && allowed.test(state)));
    }

    private Action tool(Tool tool) {
        return new Action(WORDS, "tool." + Words.id(tool), () -> model.toggle(tool))
                .when(model.state.map(ReplayState::shown))
                .checked(model.tool.isEqualTo(tool));
    }
}
