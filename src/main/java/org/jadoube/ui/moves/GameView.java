package org.jadoube.ui.moves;

import static org.jadoube.ui.controls.Controls.grown;
import static org.jadoube.ui.controls.Controls.showIf;
import static org.jadoube.ui.controls.Controls.showWhile;
import static org.jadoube.ui.controls.Controls.strip;
import static org.jadoube.ui.controls.Controls.styled;

import java.util.stream.Stream;
import javafx.event.ActionEvent;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.MenuButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jadoube.rules.Side;
import org.jadoube.text.Words;
import org.jadoube.ui.art.Typefaces;
import org.jadoube.ui.board.BoardLayout;
import org.jadoube.ui.board.BoardView;
import org.jadoube.ui.common.MessageView;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.common.SettingsModel;
import org.jadoube.ui.controls.ActionControls;
import org.jadoube.ui.controls.ColumnsPane;
import org.jadoube.ui.controls.Controls;
import org.jadoube.ui.controls.NoticeSlot;
import org.jadoube.ui.controls.PageView;

/** Lays out the board between its players, and beside it a header, the moves, extras, the message and the controls. */
public class GameView extends StackPane implements PageView {
    protected final VBox header = new VBox(4);

    /** Under the moves, which give way to what is put here; or beside them, where there is room. */
    protected final VBox extras = new VBox(6);

    /** Under the moves, and inside their frame. */
    protected final VBox underMoves = new VBox();

    /** Between the moves and the choices at a fork, which stay where they are however much is put here. */
    protected final VBox overChoices = new VBox();

    /** For what belongs to the player at the top of the board, and to the one at the bottom. */
    protected final VBox farSeat = new VBox();

    protected final VBox nearSeat = new VBox();
    protected final VBox notation = grown(styled(new VBox(), "notation"));
    protected final ColumnsPane actions = new ColumnsPane(2);
    protected final MessageView message;
    protected final BoardLayout layout;
    private final GameController controller;
    private final BoardView board;
    private final MoveField field;

    // The handlers that are given this view run only once it is shown, long after its subclass has been built.
    @SuppressWarnings("this-escape")
    protected GameView(GameModel model, GameController controller) {
        this.controller = controller;
        getStyleClass().add("game-page");
        board = new BoardView(model.board, controller.board);
        message = new MessageView(model.message);
        field = new MoveField(model::completions, text -> {
            boolean accepted = controller.type(text);
            model.board.promotion.get().ifPresent(unnamed -> board.requestFocus());
            return accepted;
        });
        PlayerView white = new PlayerView(model, Side.WHITE);
        PlayerView black = new PlayerView(model, Side.BLACK);
        StackPane top = styled(new StackPane(), "far-strip");
        StackPane bottom = new StackPane();
        model.board.bottom.subscribe(side -> {
            top.getChildren().setAll(side == Side.WHITE ? black : white);
            bottom.getChildren().setAll(side == Side.WHITE ? white : black);
        });
        ColumnsPane controls = new ColumnsPane(4, field);
        // Filled when it is first shown, which keeps it out of a launch that offers the ways to start.
        notation.sceneProperty()
                .flatMap(scene -> notation.visibleProperty())
                .orElse(false)
                .subscribe(shown -> {
                    if (shown && notation.getChildren().isEmpty()) {
                        fillNotation(model);
                        controls.getChildren().add(showWhile(notation.visibleProperty(), stepping()));
                    }
                });
        Stream.of(extras, farSeat, nearSeat).forEach(GameView::showWhileFilled);
        Node middle = grown(new MovesAndToolsPane(notation, extras, this::em));
        showWhile(
                Observables.derive(
                        () -> notation.isVisible() || extras.isVisible(),
                        notation.visibleProperty(),
                        extras.visibleProperty()),
                middle);
        layout = new BoardLayout(
                top,
                board,
                bottom,
                new VBox(6, header, farSeat, new NoticeSlot(), middle, message, nearSeat, controls, actions));
        getChildren().add(layout);
        Observables.watch(() -> announce(model), model.board.announcement, model.message);
        addEventFilter(KeyEvent.KEY_TYPED, event -> Controls.catchTyping(event, field));
        addEventFilter(KeyEvent.KEY_PRESSED, this::key);
        board.setOnScroll(controller::scroll);
        board.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> focus());
        Stream.of(message, notation, controls)
                .forEach(part -> part.addEventFilter(ActionEvent.ACTION, event -> {
                    if (event.getTarget() instanceof ButtonBase button
                            && (part != controls || !button.isFocusVisible())) {
                        focus();
                    }
                }));
    }

    @Override
    public final void focus() {
        if (field.getScene() == null) {
            applyCss(); // Until the scroll pane has its skin, the field is not in the scene.
        }
        field.requestFocus();
    }

    /** The size of the text. */
    protected final double em() {
        return field.getFont().getSize();
    }

    /** Hears Esc when nothing is in hand or half typed, and returns whether it had a use for it. */
    protected boolean escaped() {
        return false;
    }

    private static void showWhileFilled(Pane holder) {
        showIf(false, holder);
        holder.getChildren().subscribe(() -> showIf(!holder.getChildren().isEmpty(), holder));
    }

    private void fillNotation(GameModel model) {
        MovesView moves = grown(new MovesView(model, controller));
        notation.getChildren()
                .addAll(
                        moves,
                        overChoices,
                        showWhile(moves.hasVariations, new ChoicesView(model, controller)),
                        underMoves);
        model.board
                .settings
                .property(SettingsModel.FIGURINES)
                .subscribe(on -> notation.setStyle(on ? "-fx-font-family: '" + Typefaces.figurineFamily() + "';" : ""));
    }

    private HBox stepping() {
        return styled(
                strip(Stream.of(
                                controller.first,
                                controller.back,
                                controller.autoplay,
                                controller.forward,
                                controller.last,
                                controller.flip)
                        .map(ActionControls::iconButton)
                        .toArray(Node[]::new)),
                "stepping");
    }

    /** The field nearly always has the focus, and a screen reader follows only the node that has it. */
    private void announce(GameModel model) {
        field.setAccessibleHelp(Words.sentences(
                model.board.announcement.get(), model.message.get().spoken()));
        field.setAccessibleText(Words.sentences(field.getAccessibleHelp(), field.getPromptText()));
        field.notifyAccessibleAttributeChanged(AccessibleAttribute.TEXT);
    }

    private void key(KeyEvent event) {
        boolean onButton = event.getTarget() instanceof ButtonBase;
        boolean ownsKeys = field.equals(event.getTarget())
                ? field.isBeingEdited()
                : !(event.getTarget() instanceof Pane
                        || (onButton
                                && !(event.getTarget() instanceof MenuButton)
                                && event.getCode() != KeyCode.SPACE));
        if (event.getCode() == KeyCode.ESCAPE) {
            escape(event);
        } else if (!ownsKeys && !event.isShortcutDown() && !event.isAltDown()) {
            controller.key(event);
        }
    }

    /** Each press undoes one thing, the nearest first. */
    private void escape(KeyEvent event) {
        boolean elsewhere = !field.isFocused();
        event.consume();
        focus();
        if (controller.board.cancel()) {
            return;
        }
        if (!field.getText().isEmpty()) {
            field.clear();
        } else if (!elsewhere && !escaped()) {
            // The field would keep it from the window.
            getParent().fireEvent(event.copyFor(getParent(), getParent()));
        }
    }
}
