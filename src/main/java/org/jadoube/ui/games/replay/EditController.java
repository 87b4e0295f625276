package org.jadoube.ui.games.replay;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jadoube.game.Annotations;
import org.jadoube.library.edit.GameEditor;
import org.jadoube.text.MoveText;
import org.jadoube.text.Words;
import org.jadoube.ui.controls.Action;
import org.jadoube.ui.controls.Clipboards;
import org.jadoube.ui.controls.PlatformKeys;
import org.jadoube.ui.games.replay.ReplayModel.ReplayState;
import org.kordamp.ikonli.feather.Feather;

/** Every way to change the game on the board, and to take a change back. */
final class EditController {
    private static final Words WORDS = Words.of("games");

    final Action undo;
    final Action redo;
    final Action keep;
    final Action discard;
    final Action promote;
    final Action deleteMoves;
    final Action deleteVariation;
    final Action deleteUnread;
    final Action diagram;
    final Action removeGlyphs;
    final Action glyphs;
    final Action copyLine;
    final List<Action> entry;
    private final ReplayModel model;

    EditController(ReplayModel model) {
        this.model = model;
        ObservableValue<Boolean> trying = model.state.map(ReplayState::isTrying);
        ObservableValue<Boolean> onMove =
                model.state.map(state -> state.editable() && state.path().depth() > 0);
        undo = new Action(WORDS, "games.undo", this::undo)
                .when(model.state.map(state -> state.isTrying() || holds(state, GameEditor::canUndo)))
                .icon(Feather.CORNER_UP_LEFT)
                .shortcut("Shortcut+Z");
        redo = edit("redo", GameEditor::redo, GameEditor::canRedo).shortcut(PlatformKeys.REDO.local());
        keep = new Action(WORDS, "trial.keep", model::keepTrial)
                .when(model.state.map(state -> state.isTrying() && state.editable()))
                .shortcut("Shortcut+Enter");
        discard = new Action(WORDS, "trial.discard", model::discardTrial).when(trying);
        promote = new Action(
                        WORDS,
                        "games.promote",
                        () -> model.amend(now -> now.edit(now.game().promote(now.path()))))
                .when(model.state.map(state -> state.editable() && !state.path().isMainLine()))
                .icon(Feather.ARROW_UP)
                .shortcut("Shortcut+Shift+Up");
        deleteMoves = new Action(WORDS, "games.delete-moves", model::deleteMoves)
                .when(model.state.map(state ->
                        state.isOnTriedMove() || holds(state, now -> now.path().depth() > 0)))
                .icon(Feather.TRASH_2)
                .shortcut(PlatformKeys.DELETE_MORE.local());
        deleteVariation = edit(
                "delete-variation",
                now -> now.edit(now.game().delete(now.path().branch())),
                now -> !now.isOnTriedMove() && !now.path().isMainLine());
        deleteUnread = edit(
                "delete-unread",
                GameEditor::deleteUnread,
                now -> !now.isOnTriedMove() && !now.node().unread().isEmpty());
        diagram = annotate("move.diagram", notes -> notes.withDiagram(!notes.asksForDiagram()))
                .when(onMove)
                .checked(notes().map(Annotations::asksForDiagram));
        removeGlyphs = annotate("glyph.none", notes -> notes.withGlyphs(List.of()));
        List<Action> allGlyphs = Stream.of(
                        namedGlyphs(GameEditor.MOVE_GLYPHS),
                        namedGlyphs(GameEditor.POSITION_GLYPHS),
                        List.of(removeGlyphs))
                .flatMap(List::stream)
                .toList();
        glyphs = Action.submenu(WORDS, "move.glyph", new SimpleObjectProperty<>(allGlyphs))
                .when(onMove);
        copyLine = new Action(WORDS, "move.copy-line", () -> model.copyLine(Clipboards::copy))
                .when(model.state.map(state -> state.path().depth() > 0));
        entry = List.of(
                lineEdit("insert", model::insertMove, 0).icon(Feather.PLUS).shortcut("Shortcut+Shift+I"),
                lineEdit("replace", model::replaceMove, 1)
                        .icon(Feather.REFRESH_CW)
                        .shortcut("Shortcut+Shift+R"),
                lineEdit("remove", model::removeMove, 1).icon(Feather.MINUS).shortcut("Shortcut+Shift+X"));
    }

    Action glyph(int glyph, String text) {
        return new Action("glyph." + glyph, text, () -> model.amend(now -> now.toggleGlyph(glyph)))
                .when(model.state.map(state -> state.path().depth() > 0))
                .checked(notes().map(notes -> notes.glyphs().contains(glyph)));
    }

    /** Each with its meaning, for a menu. */
    List<Action> namedGlyphs(List<Integer> numbers) {
        return numbers.stream()
                .map(glyph -> glyph(
                        glyph,
                        WORDS.say(
                                "glyph.item", "glyph", MoveText.glyph(glyph), "meaning", WORDS.say("glyph." + glyph))))
                .toList();
    }

    void typeComment(String text) {
        model.type(notes -> notes.withProse(text));
    }

    void typeCommentBefore(String text) {
        model.type(
                notes -> new Annotations(text.isBlank() ? List.of() : List.of(text), notes.comments(), notes.glyphs()));
    }

    /** Moves that are being tried are the latest thing done, so they go first. */
    private void undo() {
        if (model.state.get().isTrying()) {
            model.discardTrial();
        } else {
            model.command(GameEditor::undo);
        }
    }

    private ObservableValue<Annotations> notes() {
        return model.game.shown.map(at -> at.game().node(at.path()).annotations());
    }

    private Action annotate(String key, UnaryOperator<Annotations> change) {
        return new Action(WORDS, key, () -> model.amend(now -> now.annotate(change)));
    }

    private Action lineEdit(String name, Runnable work, int leastDepth) {
        return new Action(WORDS, "entry." + name, () -> {
                    model.discardTrial();
                    work.run();
                })
                .when(model.state.map(state ->
                        holds(state, now -> !now.isOnTriedMove() && now.path().depth() >= leastDepth)));
    }

    private Action edit(String name, Consumer<GameEditor> change, Predicate<GameEditor> allowed) {
        return new Action(WORDS, "games." + name, () -> model.command(change))
                .when(model.state.map(state -> holds(state, allowed)));
    }

    private static boolean holds(ReplayState state, Predicate<GameEditor> test) {
        return state.editable() && test.test(Objects.requireNonNull(state.editor()));
    }
}
