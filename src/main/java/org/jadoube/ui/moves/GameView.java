package org.jadoube.ui.moves;

import static org.jadoube.ui.controls.Controls.grown;
import static org.jadoube.ui.controls.Controls.showIf;
import static org.jadoube.ui.controls.Controls.strip;
import static org.jadoube.ui.controls.Controls.styled;

import java.util.stream.Stream;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jadoube.rules.Side;
import org.jadoube.ui.board.BoardLayout;
import org.jadoube.ui.board.BoardView;
import org.jadoube.ui.common.MessageView;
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

    protected final VBox notation = grown(styled(new VBox(), "notation"));
    protected final ColumnsPane actions = new ColumnsPane(2);
    protected final MessageView message;
    private final GameController controller;
    private final BoardView board;
    private final MoveField field;

    // The handlers that are given this view run only once it is shown, long after its subclass has been built.
    @SuppressWarnings("this-escape")
    protected GameView(GameModel model, GameController controller) {
        this.controller = controller;
        board = new BoardView(model.board, controller.board);
        message = new MessageView(model.message);
        field = new MoveField(model::completions, text -> {
            boolean accepted = controller.type(text);
            model.board.promotion.get().ifPresent(unnamed -> board.requestFocus());
            return accepted;
        });
        PlayerView white = new PlayerView(model, Side.WHITE);
        PlayerView black = new PlayerView(model, Side.BLACK);
        StackPane top = new StackPane();
        StackPane bottom = new StackPane();
        model.board.bottom.subscribe(side -> {
            top.getChildren().setAll(side == Side.WHITE ? black : white);
            bottom.getChildren().setAll(side == Side.WHITE ? white : black);
        });
        // Filled when it is first shown, which keeps it out of a launch that offers the ways to start.
        notation.sceneProperty()
                .flatMap(scene -> notation.visibleProperty())
                .orElse(false)
                .subscribe(shown -> {
                    if (shown && notation.getChildren().isEmpty()) {
                        notation.getChildren().addAll(grown(new MovesView(model, controller)), stepping());
                    }
                });
        showIf(false, extras);
        extras.getChildren().subscribe(() -> showIf(!extras.getChildren().isEmpty(), extras));
        getChildren()
                .add(new BoardLayout(
                        top,
                        board,
                        bottom,
                        new VBox(
                                8,
                                header,
                                new NoticeSlot(),
                                grown(new MovesAndToolsPane(
                                        notation, extras, () -> field.getFont().getSize())),
                                message,
                                field,
                                actions)));

        field.accessibleHelpProperty()
                .bind(model.message.map(said -> said.remark().sentence()));
        addEventFilter(KeyEvent.KEY_TYPED, event -> Controls.catchTyping(event, field));
        addEventFilter(KeyEvent.KEY_PRESSED, this::key);
        board.setOnScroll(controller::scroll);
        board.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> focus());
        message.addEventFilter(ActionEvent.ACTION, event -> focus());
    }

    @Override
    public final void focus() {
        if (field.getScene() == null) {
            applyCss(); // Until the scroll pane has its skin, the field is not in the scene.
        }
        field.requestFocus();
    }

    private HBox stepping() {
        return strip(Stream.of(
                        controller.first,
                        controller.back,
                        controller.autoplay,
                        controller.forward,
                        controller.last,
                        controller.flip)
                .map(ActionControls::iconButton)
                .toArray(Node[]::new));
    }

    /** Esc has been pressed, whatever else it does. */
    protected void escaped() {}

    private void key(KeyEvent event) {
        if (event.getCode() == KeyCode.ESCAPE) {
            escaped();
        }
        if (event.getCode() == KeyCode.ESCAPE && (controller.board.cancel() || board.isFocused())) {
            focus();
            event.consume();
        } else if (event.getCode() == KeyCode.ESCAPE && field.getText().isEmpty() && field.equals(event.getTarget())) {
            // The field would keep it from the window.
            event.consume();
            getParent().fireEvent(event.copyFor(getParent(), getParent()));
        } else if (event.getCode() == KeyCode.ESCAPE) {
            field.clear();
        }
        boolean ownsKeys = field.equals(event.getTarget())
                ? field.isBeingEdited()
                : !(event.getTarget() instanceof Button || event.getTarget() instanceof Pane);
        if (!ownsKeys && !event.isShortcutDown() && !event.isAltDown()) {
            controller.key(event);
        }
    }
}
