package org.jadoube.ui.board;

import static org.jadoube.ui.controls.Controls.styled;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.AccessibleAttribute;
import javafx.scene.AccessibleRole;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.SnapshotParameters;
import javafx.scene.image.PixelFormat;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import javafx.scene.transform.Scale;
import org.jadoube.game.Shape;
import org.jadoube.rules.Piece;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;
import org.jadoube.text.PieceText;
import org.jadoube.text.Remark;
import org.jadoube.text.Remark.Tone;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.common.SettingsModel;

/** Draws a BoardModel. It is laid out on squares of 100 and scaled, so that it is crisp at any size. */
public final class BoardView extends Region {
    private static final double SIZE = 8 * SquareMarks.SQUARE;

    private final BoardModel model;
    private final SettingsModel settings;
    private final SquareMarks marks;
    private final Map<Square, Rectangle> squares = new EnumMap<>(Square.class);
    private final Map<Square, Optional<Piece>> described = new EnumMap<>(Square.class);

    private final Group canvas = new Group();
    private final Scale scale = new Scale();

    private final BoardController controller;

    public BoardView(BoardModel model, BoardController controller) {
        this.controller = controller;
        this.model = model;
        settings = model.settings;
        marks = new SquareMarks(model);

        setFocusTraversable(true);
        setAccessibleRoleDescription(Words.of("common").say("board.role"));
        settings.property(SettingsModel.BOARD)
                .subscribe(colours -> getStyleClass().setAll("board", "board-" + Words.id(colours)));
        for (Square square : Square.values()) {
            Rectangle tile = marks.on(
                    square, new Rectangle(SquareMarks.SQUARE, SquareMarks.SQUARE), square.isLight() ? "light" : "dark");
            tile.setId(square.toString());
            tile.setAccessibleRole(AccessibleRole.BUTTON);
            squares.put(square, tile);
        }
        canvas.getChildren().add(new Group(List.<Node>copyOf(squares.values())));
        addLayer(
                () -> Stream.concat(
                        model.lastMove.get().stream().map(square -> marks.tint(square, "last-move")),
                        model.check.get().stream().map(square -> marks.tint(square, "check"))),
                model.lastMove,
                model.check);
        addLayer(this::selection, model.selected, model.targets, model.hovered);
        addLayer(
                () -> model.explanation.get().squares().stream()
                        .filter(square -> model.preview.get().isEmpty())
                        .distinct()
                        .map(square -> marks.frame(square, "culprit")),
                model.explanation,
                model.preview);
        addLayer(
                () -> CoordinateLabels.of(model),
                settings.property(SettingsModel.COORDINATES),
                settings.property(SettingsModel.TEXT_PERCENT),
                settings.projecting);
        addLayer(() -> model.stars.get().stream().map(marks::star), model.stars);
        canvas.getChildren().add(new PieceLayer(model));
        addLayer(
                this::arrows,
                model.drawings,
                model.hints,
                model.sketch,
                model.explanation,
                model.preview,
                settings.projecting);
        addLayer(this::targetsOverArrows, model.targets, model.explanation);
        addLayer(this::badge, model.badge, model.lastMove, model.preview);
        addLayer(this::promotionChooser, model.promotion);
        addLayer(
                () -> isFocused()
                        ? Stream.of(
                                marks.frame(model.cursor.get(), "cursor-halo"),
                                marks.frame(model.cursor.get(), "cursor"))
                        : Stream.empty(),
                model.cursor,
                focusedProperty());
        addCarriedPiece();
        Confetti confetti = styled(new Confetti(), "confetti");
        canvas.getChildren().add(confetti);
        model.celebrations.subscribe((old, count) -> confetti.shower());
        model.explanation
                .map(Remark::tone)
                .subscribe(tone -> Stream.of(Tone.ENDING, Tone.VICTORY)
                        .forEach(each ->
                                pseudoClassStateChanged(PseudoClass.getPseudoClass(Words.id(each)), each == tone)));
        settings.projecting.subscribe(on -> {
            pseudoClassStateChanged(PseudoClass.getPseudoClass("projecting"), on);
            requestLayout();
        });
        canvas.setManaged(false);
        canvas.setMouseTransparent(true);
        canvas.getTransforms().add(scale);
        getChildren().add(canvas);
        model.bottom.subscribe((old, side) -> squares.forEach(marks::on));
        Observables.watch(this::describe, model.pieces, model.cursor, model.promotion, model.explanation);
        model.announcement.subscribe((old, words) -> announce(words));
        setOnMousePressed(event -> controller.press(event, point(event)));
        setOnMouseDragged(event -> controller.drag(event, point(event)));
        setOnMouseReleased(event -> controller.release(event, point(event)));
        setOnMouseMoved(event -> controller.hover(point(event)));
        setOnMouseExited(event -> controller.hover(new Point2D(-1, -1)));
        setOnKeyPressed(controller::key);
    }

    /** A layer that is redrawn when one of its sources changes, or the board is turned. */
    private void addLayer(Supplier<Stream<Node>> content, ObservableValue<?>... sources) {
        Group layer = new Group();
        Runnable redraw = () -> layer.getChildren().setAll(content.get().toList());
        Observables.watch(redraw, sources);
        model.bottom.subscribe((old, side) -> redraw.run());
        canvas.getChildren().add(layer);
    }

    private void describe() {
        Map<Square, Piece> choices = model.promotionChoices();
        squares.forEach((square, tile) -> {
            Optional<Piece> piece = Optional.ofNullable(
                    choices.getOrDefault(square, model.pieces.get().get(square)));
            if (!piece.equals(described.put(square, piece))) {
                tile.setAccessibleText(PieceText.spoken(square, piece.orElse(null)));
            }
        });
        String cursor = Objects.requireNonNull(squares.get(model.cursor.get())).getAccessibleText();
        Remark explanation = model.explanation.get();
        setAccessibleHelp(explanation.sentence());
        setAccessibleText(explanation.squares().isEmpty() ? cursor : cursor + ". " + explanation.sentence());
    }

    /** A screen reader speaks a node's text when it is told that the text has changed. */
    private void announce(String words) {
        setAccessibleHelp(words);
        notifyAccessibleAttributeChanged(AccessibleAttribute.TEXT);
    }

    private void addCarriedPiece() {
        Group hand = styled(new Group(), "carried");
        model.carried
                .map(held -> held.map(BoardModel.Carried::piece))
                .subscribe(piece -> hand.getChildren()
                        .setAll(piece.stream()
                                .map(each -> PieceArt.draw(settings.get(SettingsModel.PIECES), each))
                                .toList()));
        model.carried.subscribe(held -> held.ifPresent(now -> {
            hand.setTranslateX(now.point().getX() - SquareMarks.SQUARE / 2);
            hand.setTranslateY(now.point().getY() - SquareMarks.SQUARE / 2);
        }));
        canvas.getChildren().add(hand);
    }

    /** Lets a piece be dragged from a control onto this board. */
    void acceptDragsFrom(Node source, Piece piece) {
        source.setOnMouseDragged(event -> {
            if (!source.contains(event.getX(), event.getY())
                    || model.carried.get().isPresent()) {
                controller.carry(piece, canvas.sceneToLocal(event.getSceneX(), event.getSceneY()));
            }
        });
        source.setOnMouseReleased(event -> controller.drop(canvas.sceneToLocal(event.getSceneX(), event.getSceneY())));
    }

    private Stream<Node> selection() {
        return Stream.concat(
                model.selected.get().stream().map(square -> marks.tint(square, "selected")),
                model.targets.get().stream()
                        .map(square -> model.hovered.get().equals(Optional.of(square))
                                ? marks.tint(square, "hovered")
                                : marks.target(square)));
    }

    /** The arrow of a pin runs over the very squares that the piece can go to. */
    private Stream<Node> targetsOverArrows() {
        return model.targets.get().stream()
                .filter(square -> !model.explanation.get().arrows().isEmpty()
                        && !model.pieces.get().containsKey(square))
                .map(square -> marks.disc(square, 13, "raised-target"));
    }

    private Stream<Node> badge() {
        List<Square> moved = model.lastMove.get();
        return model
                .badge
                .get()
                .filter(glyph -> !moved.isEmpty() && model.preview.get().isEmpty())
                .stream()
                .map(glyph -> marks.badge(moved.get(1), glyph));
    }

    private Stream<Node> arrows() {
        if (model.preview.get().isPresent()) {
            Node frame = styled(new Rectangle(5, 5, SIZE - 10, SIZE - 10), "preview");
            return Stream.concat(
                    Stream.of(frame), model.preview.get().get().stream().map(marks::shape));
        }
        Stream<Shape> reasons = model.explanation.get().arrows().stream().filter(arrow -> !arrow.isCircle());
        return Stream.concat(
                Stream.of(model.drawings.get().stream(), model.hints.get().stream(), model.sketch.get().stream())
                        .flatMap(shapes -> shapes.map(marks::shape)),
                reasons.map(arrow -> styled(marks.shape(arrow), "reason")));
    }

    private Stream<Node> promotionChooser() {
        if (model.promotion.get().isEmpty()) {
            return Stream.empty();
        }
        Rectangle veil = new Rectangle(SIZE, SIZE);
        veil.getStyleClass().add("veil");
        return Stream.concat(
                Stream.of(veil),
                model.promotionChoices().entrySet().stream()
                        .flatMap(choice -> Stream.of(
                                marks.tint(choice.getKey(), "promotion-choice"),
                                marks.on(choice.getKey(), PieceLayer.draw(model, choice.getValue())))));
    }

    ObservableValue<Boolean> projecting() {
        return settings.projecting;
    }

    /** Where the pointer is, on squares of 100. */
    private Point2D point(MouseEvent event) {
        return canvas.parentToLocal(event.getX(), event.getY());
    }

    /** The board as it is shown, so many pixels wide, as rows of ARGB. */
    public int[] picture(int pixels) {
        SnapshotParameters parameters = new SnapshotParameters();
        double zoom = pixels / (SIZE * scale.getX());
        parameters.setTransform(new Scale(zoom, zoom));
        parameters.setViewport(new Rectangle2D(zoom * canvas.getTranslateX(), 0, pixels, pixels));
        int[] argb = new int[pixels * pixels];
        canvas.snapshot(parameters, null)
                .getPixelReader()
                .getPixels(0, 0, pixels, pixels, PixelFormat.getIntArgbInstance(), argb, 0, pixels);
        return argb;
    }

    @Override
    protected void layoutChildren() {
        // Whole pixels to a square leave no seams.
        double margin = settings.projecting.get() ? CoordinateLabels.MARGIN : 0;
        double side = 8 * Math.max(1, Math.floor(Math.min(getWidth(), getHeight()) * SIZE / (SIZE + margin) / 8));
        canvas.setTranslateX(Math.rint(margin * side / SIZE));
        scale.setX(side / SIZE);
        scale.setY(side / SIZE);
    }

    /** How much of its room the user lets the board have. */
    ObservableValue<Integer> percent() {
        return settings.property(SettingsModel.BOARD_PERCENT);
    }

    void resizeTo(int percent) {
        controller.resize(percent);
    }

    /** The side that is nearest the viewer. */
    public Side bottom() {
        return model.bottom.get();
    }
}
