package org.jadoube.ui.board;

import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.jadoube.game.Shape;
import org.jadoube.rules.Move;
import org.jadoube.rules.Piece;
import org.jadoube.rules.Square;
import org.jadoube.ui.board.BoardModel.Mode;
import org.jadoube.ui.common.SettingsModel;
import org.jspecify.annotations.Nullable;

/** Turns the mouse and the keys into choices of squares. Points are on squares of 100. */
public final class BoardController {
    private static final double DRAG_DISTANCE = 4;

    private final BoardModel model;
    private @Nullable Square pressed;
    private Point2D pressedAt = Point2D.ZERO;
    private boolean wasSelected;

    public BoardController(BoardModel model) {
        this.model = model;
    }

    /** Puts down the piece in hand and closes the promotion chooser; false if there was neither. */
    public boolean cancel() {
        pressed = null;
        return model.cancel();
    }

    void press(MouseEvent event, Point2D point) {
        Square square = squareAt(point).orElse(null);
        if (square == null || (pressed != null && event.getButton() != MouseButton.PRIMARY)) {
            cancel();
            return;
        }
        pressedAt = point;
        wasSelected = model.selected.get().equals(Optional.of(square));
        if (event.getButton() == MouseButton.SECONDARY) {
            pressed = cancel() ? null : square;
        } else if (event.getButton() == MouseButton.PRIMARY) {
            pressed = model.mode == Mode.EDIT || wasSelected || model.choose(square) ? square : null;
        }
    }

    void hover(Point2D point) {
        model.hovered.set(squareAt(point).filter(model.targets.get()::contains));
    }

    void drag(MouseEvent event, Point2D point) {
        Square from = pressed;
        if (from == null) {
            return;
        }
        if (event.isSecondaryButtonDown()) {
            model.sketch.set(squareAt(point).map(to -> new Shape(colour(event), from, to)));

        } else if (model.mode != Mode.EDIT && model.selected.get().isEmpty()) {
            // The position changed under the hand.
            cancel();
        } else if (model.dragged.get().isPresent() || pressedAt.distance(point) >= DRAG_DISTANCE) {
            model.dragged.set(Optional.of(new BoardModel.Drag(from, point)));
            hover(point);
        }
    }

    void release(MouseEvent event, Point2D point) {
        Square from = pressed;
        Square to = squareAt(point).orElse(null);
        pressed = null;
        if (from == null) {
            return;
        }
        if (event.getButton() == MouseButton.SECONDARY) {
            model.sketch.set(Optional.empty());
            if (model.mode == Mode.EDIT && to == from) {
                model.edit(from, null);
            } else if (to != null) {
                model.draw(new Shape(colour(event), from, to));
            }
        } else if (model.mode == Mode.EDIT) {
            model.edit(from, to);
        } else if (to == null) {
            model.deselect();
            model.edit(from, null);
        } else if (to == from && wasSelected) {
            model.deselect();
        } else if (to != from && model.selected.get().isPresent()) {
            model.attempt(new Move(from, to));
        }
        model.dragged.set(Optional.empty());
    }

    void carry(Piece piece, Point2D point) {
        model.carried.set(Optional.of(new BoardModel.Carried(piece, point)));
    }

    /** Puts down the piece from the palette, if one is in hand and over the board. */
    void drop(Point2D point) {
        model.carried.get().ifPresent(held -> squareAt(point).ifPresent(square -> model.place(square, held.piece())));
        model.carried.set(Optional.empty());
    }

    void key(KeyEvent event) {
        if (event.isShortcutDown() || event.isAltDown()) {
            return;
        }
        switch (event.getCode()) {
            case LEFT -> model.moveCursor(-1, 0);
            case RIGHT -> model.moveCursor(1, 0);
            case UP -> model.moveCursor(0, -1);
            case DOWN -> model.moveCursor(0, 1);
            case SPACE, ENTER -> model.choose(model.cursor.get());
            case DELETE, BACK_SPACE -> model.edit(model.cursor.get(), null);
            default -> {
                if (event.getCode() != KeyCode.ESCAPE || !cancel()) {
                    return;
                }
            }
        }
        event.consume();
    }

    private Optional<Square> squareAt(Point2D point) {
        return model.squareAt((int) Math.floor(point.getX() / SquareMarks.SQUARE), (int)
                Math.floor(point.getY() / SquareMarks.SQUARE));
    }

    private static Shape.Colour colour(MouseEvent event) {
        return Shape.Colour.values()[(event.isShiftDown() ? 1 : 0) + (event.isAltDown() ? 2 : 0)];
    }

    void resize(int percent) {
        model.settings.set(
                SettingsModel.BOARD_PERCENT, Math.max(SettingsModel.MIN_BOARD_PERCENT, Math.min(100, percent)));
    }
}
