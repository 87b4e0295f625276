package org.jadoube.ui.moves;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import org.jadoube.game.Game;
import org.jadoube.game.NodePath;
import org.jadoube.notation.lenient.MoveReader;
import org.jadoube.notation.lenient.MoveReading;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Refusal;
import org.jadoube.text.Explanation;
import org.jadoube.text.RefusalText;
import org.jadoube.text.Words;
import org.jadoube.ui.board.BoardController;
import org.jadoube.ui.common.Action;
import org.jadoube.ui.common.Desk;
import org.jadoube.ui.common.MessageView.Tone;
import org.jadoube.ui.common.Sound;
import org.kordamp.ikonli.feather.Feather;

/**
 * The board, the players and the notation panel around one game. It explains illegal attempts itself, and hands legal
 * moves and wishes to step to its owner, who answers by calling {@link #show}.
 */
public final class GameController {
    private static final Words WORDS = Words.of("common");

    private final Desk desk;
    private final BoardController board;
    private final ReplayController replay;
    private final GameView view;
    private final Action flip =
            new Action(WORDS, "board.flip", this::flip).icon(Feather.REPEAT).shortcut("Shortcut+Shift+F");
    private Game.At shown = new Game.At(Game.from(Position.standard()), NodePath.ROOT);

    private Consumer<Move> onMove = move -> {};
    private Consumer<NodePath> onNavigate = path -> show(new Game.At(shown.game(), path));
    private Consumer<Refusal> onRefusal = refusal -> {};
    private BooleanSupplier mayAttempt = () -> true;

    public GameController(Desk desk) {
        this.desk = desk;
        board = new BoardController(desk.preferences());
        replay = new ReplayController(desk.preferences(), () -> shown, path -> onNavigate.accept(path));
        view = new GameView(
                desk.preferences(),
                board,
                new MovesView(desk.preferences(), replay::go),
                new MoveField(this::typed),
                replay.buttons(),
                flip.iconButton());
        view.field().completeWith(typed -> MoveReader.completions(history().position(), typed));
        view.field().catchTypingIn(view);
        view.addEventFilter(KeyEvent.KEY_PRESSED, this::key);
        board.onAttempt(this::attempt);
        board.view().setOnScroll(replay::scroll);
        board.view().addEventFilter(MouseEvent.MOUSE_PRESSED, event -> focus());
        show(shown);
    }

    public GameView view() {
        return view;
    }

    public BoardController board() {
        return board;
    }

    public Game.At shown() {
        return shown;
    }

    public History history() {
        return shown.game().node(shown.path()).history();
    }

    /** Hears legal moves, in normal form. */
    public void onMove(Consumer<Move> listener) {
        onMove = listener;
    }

    public void onNavigate(Consumer<NodePath> listener) {
        onNavigate = listener;
    }

    /** Hears of refusals after they have been explained. */
    public void onRefusal(Consumer<Refusal> listener) {
        onRefusal = listener;
    }

    /** Is asked before any attempt is judged. When it says no, it should also say why. */
    public void gate(BooleanSupplier gate) {
        mayAttempt = gate;
    }

    /** Shows a move, with the drawings and clock times in its comments. The message is left to the owner. */
    public void show(Game.At at) {
        History before = history();
        shown = at;
        History history = history();
        board.model().show(history);
        board.model().drawings().set(at.game().node(at.path()).annotations().shapes());
        view.show(at);
        replay.refresh();
        if (history.previous().equals(Optional.of(before))) {
            desk.sound(Sound.of(before.position(), history.lastMove().orElseThrow()));
        }
    }

    /** Says something beside the board and points at its squares. */
    public void say(Tone tone, String heading, Explanation explanation, Action... actions) {
        board.model().explain(explanation);
        view.field().setAccessibleHelp(explanation.sentence());
        view.message().show(tone, heading, explanation.sentence(), actions);
    }

    public void refuse(Explanation explanation, Action... actions) {
        desk.sound(Sound.REFUSAL);
        say(Tone.REFUSAL, "", explanation, actions);
    }

    /** Flipping and stepping, for the View menu. */
    public List<List<MenuItem>> viewMenu() {
        return List.of(List.of(flip.menuItem()), replay.menu());
    }

    public void focus() {
        view.field().requestFocus();
    }

    public void stopAutoplay() {
        replay.stop();
    }

    private void flip() {
        board.model().bottom().set(board.model().bottom().get().other());
    }

    private void attempt(Move attempt) {
        replay.stop();
        if (mayAttempt.getAsBoolean()) {
            history()
                    .refusal(attempt)
                    .ifPresentOrElse(
                            this::refuse,
                            () -> onMove.accept(history().position().normalise(attempt)));
        }
    }

    private void refuse(Refusal refusal) {
        refuse(RefusalText.explain(history().position(), refusal));
        onRefusal.accept(refusal);
    }

    private boolean typed(String text) {
        if (!mayAttempt.getAsBoolean()) {
            return false;
        }
        Position position = history().position();
        MoveReading reading = MoveReader.read(history(), text);
        if (reading instanceof MoveReading.Legal legal && !legal.move().isPass()) {
            board.attempt(legal.move());
            return true;
        }
        if (reading instanceof MoveReading.NeedsPromotion unnamed) {
            board.view().requestFocus();
            board.attempt(unnamed.move().withPromotion(null));
            return true;
        }
        if (reading instanceof MoveReading.Refused refused) {
            refuse(refused.refusal());
        } else {
            refuse(RefusalText.explain(position, reading));
        }
        return false;
    }

    private void key(KeyEvent event) {
        if (event.getCode() == KeyCode.ESCAPE && (board.cancel() || board.view().isFocused())) {
            focus();
            event.consume();
        } else if (event.getCode() == KeyCode.ESCAPE) {
            view.field().clear();
        }
        boolean ownsKeys = event.getTarget() instanceof MoveField field
                ? field.isBeingEdited()
                : !(event.getTarget() instanceof Button
                        || event.getTarget() instanceof MovesView
                        || event.getTarget() instanceof Pane);
        if (!ownsKeys && !event.isShortcutDown() && !event.isAltDown()) {
            replay.key(event);
        }
    }
}
