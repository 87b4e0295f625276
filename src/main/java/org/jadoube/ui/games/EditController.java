package org.jadoube.ui.games;

import static org.jadoube.ui.games.GamesPlace.WORDS;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.scene.control.MenuItem;
import org.jadoube.game.Annotations;
import org.jadoube.game.Game;
import org.jadoube.game.Node;
import org.jadoube.game.Result;
import org.jadoube.game.Shape;
import org.jadoube.game.Tags;
import org.jadoube.notation.San;
import org.jadoube.pgn.file.Repair;
import org.jadoube.rules.Move;
import org.jadoube.ui.common.Action;
import org.jadoube.ui.common.Desk;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Every way to change the game on the board, and to take a change back. */
final class EditController {
    /** The screen around the editor. */
    interface Host {
        /** The game, if it may be changed now; if not, the user has been told why. */
        Optional<GameModel> toEdit();

        void edited(GameModel game, boolean typed);
    }

    private final Desk desk;
    private final Host host;
    private final Action undo = new Action(WORDS, "games.undo", () -> change(GameModel::undo))
            .icon(Feather.CORNER_UP_LEFT)
            .shortcut("Shortcut+Z");
    private final Action redo = new Action(WORDS, "games.redo", () -> change(GameModel::redo))
            .icon(Feather.CORNER_UP_RIGHT)
            .shortcut("Shortcut+Shift+Z");
    private final Action promote = new Action(
                    WORDS,
                    "games.promote",
                    () -> change(game -> game.edit(game.game().promote(game.path()))))
            .icon(Feather.ARROW_UP)
            .shortcut("Shortcut+Shift+Up");
    private final Action deleteMoves = new Action(
                    WORDS,
                    "games.delete-moves",
                    () -> change(game -> game.edit(game.game().delete(game.path()))))
            .icon(Feather.TRASH_2)
            .shortcut("Shortcut+Shift+Delete");
    private final Action deleteVariation = new Action(
            WORDS,
            "games.delete-variation",
            () -> change(game -> game.edit(game.game().delete(game.path().branch()))));
    private final Action deleteUnread =
            new Action(WORDS, "games.delete-unread", () -> change(EditController::deleteUnread));
    private final Action tags =
            new Action(WORDS, "games.tags", this::editTags).icon(Feather.TAG).shortcut("Shortcut+I");
    private final NotesView notes = new NotesView(this::annotate, this::type, List.of(promote, deleteMoves));

    EditController(Desk desk, Host host) {
        this.desk = desk;
        this.host = host;
    }

    NotesView notes() {
        return notes;
    }

    Action undo() {
        return undo;
    }

    Action redo() {
        return redo;
    }

    Action tags() {
        return tags;
    }

    List<List<MenuItem>> menu(Action comment) {
        return List.of(
                List.of(undo.menuItem(), redo.menuItem()),
                List.of(comment.menuItem(), tags.menuItem()),
                List.of(
                        promote.menuItem(),
                        deleteVariation.menuItem(),
                        deleteMoves.menuItem(),
                        deleteUnread.menuItem()));
    }

    /** With null, there is no game to edit. */
    void show(@Nullable GameModel game) {
        boolean editable = game != null && game.isEditable();
        Stream.of(undo, redo, promote, deleteMoves, deleteVariation, deleteUnread, tags)
                .forEach(action -> action.enabled().set(editable));
        notes.setDisable(!editable);
        if (game != null && editable) {
            undo.enabled().set(game.canUndo());
            redo.enabled().set(game.canRedo());
            promote.enabled().set(!game.path().isMainLine());
            deleteVariation.enabled().set(!game.path().isMainLine());
            deleteMoves.enabled().set(game.path().depth() > 0);
            deleteUnread.enabled().set(!game.node().unread().isEmpty());
        }
    }

    void showNotes(GameModel game, boolean typed) {
        Node node = game.node();
        notes.show(
                node.annotations(),
                game.path().depth() == 0 ? "" : San.line(node.positionBefore(), List.of(node.move())),
                typed);
    }

    /** Where the game breaks off at a faulty move, the new one mends it. Elsewhere it starts a variation. */
    void play(List<Move> moves) {
        change(game -> {
            Optional<Repair> repair = game.node().children().isEmpty() ? Repair.at(game.at()) : Optional.empty();
            Game.At at = repair.map(mend -> mend.apply(game.game(), moves.get(0)))
                    .orElseGet(() -> game.game().play(game.path(), moves.get(0)));
            for (Move move : moves.subList(1, moves.size())) {
                at = at.game().play(at.path(), move);
            }
            game.edit(at);
        });
    }

    void repair(Repair repair, Move move) {
        change(game -> game.edit(repair.apply(game.game(), move)));
    }

    void draw(List<Shape> shapes) {
        annotate(old -> old.withShapes(shapes));
    }

    /** For a copy with the same moves. */
    void replace(Game copy) {
        change(game -> game.edit(new Game.At(copy, game.path())));
    }

    private void annotate(UnaryOperator<Annotations> change) {
        change(game -> {
            if (!change.apply(game.node().annotations()).equals(game.node().annotations())) {
                game.edit(new Game.At(game.game().annotate(game.path(), change), game.path()));
            }
        });
    }

    private void type(UnaryOperator<Annotations> change) {
        host.toEdit().ifPresent(game -> {
            game.type(game.game().annotate(game.path(), change));
            host.edited(game, true);
        });
    }

    private static void deleteUnread(GameModel game) {
        game.edit(new Game.At(
                game.game()
                        .update(
                                game.path(),
                                node -> node.withUnread(
                                        node.unread().subList(1, node.unread().size()))),
                game.path()));
    }

    private void editTags() {
        host.toEdit().ifPresent(game -> {
            TagsDialog dialog = new TagsDialog(game.game());
            dialog.setOnHidden(event ->
                    Optional.ofNullable(dialog.getResult()).ifPresent(changed -> change(now -> retag(now, changed))));
            desk.dress(dialog).show();
        });
    }

    /** Another start or variant changes what the moves mean, so then they are read again. */
    private static void retag(GameModel model, Tags tags) {
        Game old = model.game();
        Game game = new Game(
                tags, old.root(), tags.get("Result").flatMap(Result::ofMark).orElse(Result.UNFINISHED));
        if (Stream.of("FEN", "Variant")
                .allMatch(name -> tags.get(name).equals(old.tags().get(name)))) {
            model.edit(new Game.At(game, model.path()));
        } else {
            model.edit(Repair.restart(game));
        }
    }

    private void change(Consumer<GameModel> change) {
        host.toEdit().ifPresent(game -> {
            change.accept(game);
            host.edited(game, false);
        });
    }
}
