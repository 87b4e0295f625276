package org.jadoube.ui.analysis;

import static org.jadoube.ui.controls.Controls.styled;

import java.util.List;
import java.util.function.IntConsumer;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import javafx.scene.shape.Line;

/** A graph along a game's main line, with a cursor at the move shown. A click or an arrow key goes to another. */
public abstract class GameGraph extends Region {
    /** Where the cursor stands; a ply outside the game hides it. */
    public final IntegerProperty ply = new SimpleIntegerProperty();

    private final Line middle = styled(new Line(), "middle");
    private final Line cursor = styled(new Line(), "cursor");
    private final int plies;

    GameGraph(int plies, IntConsumer go) {
        this.plies = plies;
        getStyleClass().add("game-graph");
        setFocusTraversable(true);
        IntConsumer bounded = wanted -> go.accept(Math.max(0, Math.min(plies, wanted)));
        setOnMousePressed(event -> bounded.accept((int) Math.round((event.getX() - 1) / (getWidth() - 2) * plies)));
        setOnMouseDragged(getOnMousePressed());
        setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.LEFT || event.getCode() == KeyCode.RIGHT) {
                bounded.accept(ply.get() + (event.getCode() == KeyCode.LEFT ? -1 : 1));
                event.consume();
            }
        });
        ply.subscribe(moved -> placeCursor());
    }

    /** Puts some shapes under the middle line and the cursor, and others over them. */
    final void draw(List<? extends Node> under, List<? extends Node> over) {
        getChildren().addAll(under);
        getChildren().addAll(middle, cursor);
        getChildren().addAll(over);
        getChildren().forEach(child -> child.setManaged(false));
    }

    /** Fits the shapes to the present size. */
    abstract void plot();

    final double x(double at) {
        return 1 + (getWidth() - 2) * at / Math.max(1, plies);
    }

    @Override
    protected final void layoutChildren() {
        plot();
        place(middle, x(0) + 0.5, getHeight() / 2, x(plies) - 0.5, getHeight() / 2);
        placeCursor();
    }

    private void placeCursor() {
        cursor.setVisible(ply.get() >= 0 && ply.get() <= plies);
        place(cursor, x(ply.get()), 2, x(ply.get()), getHeight() - 2);
    }

    private static void place(Line line, double fromX, double fromY, double toX, double toY) {
        line.setStartX(fromX);
        line.setStartY(fromY);
        line.setEndX(toX);
        line.setEndY(toY);
    }
}
