package org.jadoube.ui.board;

import static org.jadoube.ui.controls.Controls.named;
import static org.jadoube.ui.controls.Controls.styled;

import java.util.List;
import javafx.geometry.Insets;
import javafx.scene.Scene;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.controls.FillingScrollPane;
import org.jadoube.ui.controls.Zoom;
import org.jspecify.annotations.Nullable;

/**
 * A board as large as fits, with a column beside it, centred as one piece. The board's size follows from the window's
 * and the divider's alone: when text grows, the column gives way, and scrolls if it must. A strip may stand above and below the board; on
 * a projector they move to the column, and the board takes the whole height.
 */
public final class BoardLayout extends Region {
    private static final double GAP = 12;
    private static final double STRIP = 40;

    /** What the board leaves of the window's width: for the column with its gaps, and for the rail. */
    private static final double COLUMN_ROOM = 350;

    private static final double RAIL_ROOM = 84;

    private final List<Region> strips;
    private final BoardView board;
    private final ScrollPane column;
    private final Region divider = named("divider", styled(new Region(), "divider"));

    /** The board's side with the divider at its rightmost. */
    private double fullSide;

    private @Nullable Region gauge;
    private @Nullable Region cover;

    public BoardLayout(BoardView board, Region column) {
        this(List.of(), board, column);
    }

    public BoardLayout(Region top, BoardView board, Region bottom, Region column) {
        this(List.of(top, bottom), board, column);
    }

    private BoardLayout(List<Region> strips, BoardView board, Region content) {
        this.strips = strips;
        this.board = board;
        column = styled(new FillingScrollPane(styled(content, "side-content")), "side-column");
        setPadding(new Insets(8, GAP, 8, GAP));
        setMinSize(0, 0);
        // A dragged piece passes over the strips and the column.
        board.setViewOrder(-1);
        getChildren().addAll(strips);
        getChildren().addAll(board, column, divider);
        Observables.watch(this::requestLayout, board.projecting(), board.percent());
        divider.setFocusTraversable(true);
        divider.setAccessibleText(Words.of("common").say("divider"));
        divider.setOnMouseDragged(event -> board.resizeTo((int)
                Math.round(100 * (divider.getLayoutX() + event.getX() - GAP / 2 - board.getLayoutX()) / fullSide)));
        divider.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.LEFT || event.getCode() == KeyCode.RIGHT) {
                board.resizeTo(board.percent().getValue() + (event.getCode() == KeyCode.LEFT ? -5 : 5));
                event.consume();
            }
        });
    }

    /** Lays something over the whole board, for as long as that is visible. */
    public void setCover(Region over) {
        cover = over;
        over.setViewOrder(-2);
        // A board that cannot be seen must not take the keyboard either.
        board.visibleProperty()
                .bind(over.visibleProperty().not().or(over.opacityProperty().lessThan(1)));
        getChildren().add(over);
    }

    /** Stands a narrow bar along the board's right edge, over the divider. */
    public void setGauge(Region bar) {
        gauge = bar;
        bar.setMouseTransparent(true);
        getChildren().add(bar);
    }

    @Override
    protected void layoutChildren() {
        Scene window = getScene();
        if (window == null) {
            return;
        }
        boolean projecting = board.projecting().getValue();
        double zoom = Zoom.of(window.getWidth(), window.getHeight()).factor;
        double width = getWidth() - snappedLeftInset() - snappedRightInset();
        double height = getHeight() - snappedTopInset() - snappedBottomInset();
        double strip = strips.isEmpty() ? 0 : Math.ceil(STRIP * zoom);
        double aboveBoard = projecting ? 0 : strip;
        double aboveColumn = strip - aboveBoard;
        double widest = window.getWidth() - zoom * (COLUMN_ROOM + (projecting ? 0 : RAIL_ROOM));
        fullSide = 8 * Math.max(8, Math.floor(Math.min(widest, height - 2 * aboveBoard) / 8));
        double side = projecting
                ? fullSide
                : 8 * Math.floor(fullSide * board.percent().getValue() / 100 / 8);
        double columnWidth = Math.floor(Math.min(column.maxWidth(-1) + fullSide - side, width - GAP - side));
        double x = Math.floor(snappedLeftInset() + (width - side - GAP - columnWidth) / 2);
        double y = Math.floor(snappedTopInset() + (height - side) / 2);
        double columnX = x + side + GAP;
        board.resizeRelocate(x, y, side, side);
        if (cover != null) {
            cover.resizeRelocate(x, y, side, side);
        }
        divider.setVisible(!projecting);
        divider.resizeRelocate(x + side, y, GAP, side);
        if (gauge != null) {
            gauge.resizeRelocate(x + side + 1, y, GAP - 2, side);
        }
        column.resizeRelocate(columnX, snappedTopInset() + aboveColumn, columnWidth, height - 2 * aboveColumn);
        if (!strips.isEmpty() && projecting) {
            strips.get(0).resizeRelocate(columnX, snappedTopInset(), columnWidth, strip);
            strips.get(1).resizeRelocate(columnX, snappedTopInset() + height - strip, columnWidth, strip);
        } else if (!strips.isEmpty()) {
            strips.get(0).resizeRelocate(x, y - strip, side, strip);
            strips.get(1).resizeRelocate(x, y + side, side, strip);
        }
    }
}
