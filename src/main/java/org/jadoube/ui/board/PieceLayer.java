package org.jadoube.ui.board;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.animation.Interpolator;
import javafx.animation.TranslateTransition;
import javafx.geometry.Point2D;
import javafx.scene.CacheHint;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.transform.Rotate;
import javafx.util.Duration;
import org.jadoube.rules.Piece;
import org.jadoube.rules.Square;
import org.jadoube.ui.common.SettingsModel;
import org.jspecify.annotations.Nullable;

/** The pieces. They slide by the difference of two positions, so castling, take-backs and jumps need no special case. */
final class PieceLayer extends Group {
    private static final Duration SLIDE = Duration.millis(200);

    private record PieceNode(Piece piece, Node node, TranslateTransition slide) {}

    private final BoardModel model;
    private final SettingsModel settings;
    private final Map<Square, PieceNode> men = new EnumMap<>(Square.class);
    /** Pieces off the board are kept for reuse, as JavaFX is slow to free the picture that it caches for each. */
    private final Map<Piece, Deque<PieceNode>> spare = new HashMap<>();

    private final Group ghost = new Group();
    private @Nullable PieceNode lifted;

    PieceLayer(BoardModel model) {
        this.model = model;
        settings = model.settings;
        ghost.setOpacity(0.3);
        model.pieces.addListener((property, old, pieces) -> update());
        Stream.of(model.bottom, model.faceToFace)
                .forEach(view -> view.addListener(
                        (property, old, now) -> men.forEach((square, man) -> place(man, square, false))));
        model.dragged.subscribe(held -> held.ifPresentOrElse(drag -> drag(drag.from(), drag.point()), this::drop));
        settings.property(SettingsModel.PIECES).subscribe(set -> {
            men.clear();
            spare.clear();
            getChildren().setAll(ghost);
            update();
        });
    }

    /** A piece in the user's set, turned towards its player. */
    static Node draw(BoardModel model, Piece piece) {
        Node node = PieceArt.draw(model.settings.get(SettingsModel.PIECES), piece);
        turn(node, model.angle(piece.side()));
        return node;
    }

    /** Turns a piece about the centre of its square, which is not the centre of its drawing. */
    private static void turn(Node piece, double angle) {
        if (angle == 0) {
            piece.getTransforms().clear();
        } else if (piece.getTransforms().isEmpty()) {
            piece.getTransforms().add(new Rotate(angle, SquareMarks.SQUARE / 2, SquareMarks.SQUARE / 2));
        }
    }

    private void update() {
        Map<Square, PieceNode> leaving = new EnumMap<>(men);
        leaving.entrySet()
                .removeIf(entry ->
                        entry.getValue().piece().equals(model.pieces.get().get(entry.getKey())));
        men.keySet().removeAll(leaving.keySet());
        model.pieces.get().forEach((square, piece) -> {
            if (!men.containsKey(square)) {
                Optional<PieceNode> mover = leaving.entrySet().stream()
                        .filter(entry -> entry.getValue().piece().equals(piece))
                        .map(Map.Entry::getKey)
                        .min(Comparator.comparingDouble(
                                from -> Math.hypot(from.file() - square.file(), from.rank() - square.rank())))
                        .map(leaving::remove);
                PieceNode man = mover.orElseGet(() -> create(piece));
                men.put(square, man);
                place(man, square, mover.isPresent() && !man.equals(lifted));
            }
        });
        for (PieceNode man : leaving.values()) {
            man.slide().stop();
            man.node().setVisible(false);
            spare.computeIfAbsent(man.piece(), piece -> new ArrayDeque<>()).push(man);
        }
    }

    private PieceNode create(Piece piece) {
        Deque<PieceNode> kept = spare.get(piece);
        if (kept != null && !kept.isEmpty()) {
            PieceNode man = kept.pop();
            man.node().setVisible(true);
            return man;
        }
        Node node = draw(model, piece);
        node.setCache(true);
        getChildren().add(node);
        TranslateTransition slide = new TranslateTransition(SLIDE, node);
        slide.setInterpolator(Interpolator.EASE_BOTH);
        slide.setOnFinished(event -> settle(node));
        return new PieceNode(piece, node, slide);
    }

    private void place(PieceNode man, Square square, boolean sliding) {
        double x = model.column(square) * SquareMarks.SQUARE;
        double y = model.row(square) * SquareMarks.SQUARE;
        turn(man.node(), model.angle(man.piece().side()));
        man.slide().stop();
        if (sliding && settings.get(SettingsModel.ANIMATION)) {
            raise(man.node());
            man.slide().setToX(x);
            man.slide().setToY(y);
            man.slide().playFromStart();
        } else {
            man.node().setTranslateX(x);
            man.node().setTranslateY(y);
            settle(man.node());
        }
    }

    private static void raise(Node node) {
        node.setViewOrder(-1);
        node.setCacheHint(CacheHint.SPEED);
    }

    private static void settle(Node node) {
        node.setViewOrder(0);
        node.setCacheHint(CacheHint.QUALITY);
    }

    /** Centres the piece from a square on a point, and leaves its ghost behind. */
    private void drag(Square from, Point2D point) {
        PieceNode man = men.get(from);
        if (man == null) {
            return;
        }
        if (lifted == null) {
            lifted = man;
            man.slide().stop();
            raise(man.node());
            ghost.getChildren().setAll(new SquareMarks(model).on(from, draw(model, man.piece())));
        }
        man.node().setTranslateX(point.getX() - SquareMarks.SQUARE / 2);
        man.node().setTranslateY(point.getY() - SquareMarks.SQUARE / 2);
    }

    /** Lets go. A piece whose move was played is in place already; any other glides home. */
    private void drop() {
        ghost.getChildren().clear();
        men.forEach((square, man) -> {
            if (man.equals(lifted)) {
                place(man, square, true);
            }
        });
        lifted = null;
    }
}
