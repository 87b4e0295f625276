package org.jadoube.ui.board;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.geometry.Point2D;
import org.jadoube.game.Shape;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Piece;
import org.jadoube.rules.Position;
import org.jadoube.rules.Role;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;
import org.jadoube.text.Remark;
import org.jadoube.ui.common.SettingsModel;
import org.jspecify.annotations.Nullable;

/** All that a board shows. A drag, two clicks and the square cursor all end in one attempt, which its owner hears. */
public final class BoardModel {
    /** What a click means. */
    public enum Mode {
        /** Pieces are picked up, with their legal moves marked. */
        PLAY,
        /** Pieces are picked up and attempts reported, but no move is expected, so none is marked. */
        WATCH,
        /** Clicks only name squares. */
        POINT,
        /** Pieces are dragged anywhere, and clicks name squares. */
        EDIT
    }

    /** A piece in hand, and where it is held. */
    record Drag(Square from, Point2D point) {}

    /** A piece on its way from the palette, and where it is held. */
    record Carried(Piece piece, Point2D point) {}

    public final SettingsModel settings;

    /** The side that sits nearest the user. */
    public final ObjectProperty<Side> bottom = new SimpleObjectProperty<>(Side.WHITE);
    /** The user's own arrows and circles. */
    public final ObjectProperty<List<Shape>> drawings = new SimpleObjectProperty<>(List.of());
    /** The program's arrows and circles: hints, advice, the best move. */
    public final ObjectProperty<List<Shape>> hints = new SimpleObjectProperty<>(List.of());
    /** Squares to collect, in lessons. */
    public final ObjectProperty<Set<Square>> stars = new SimpleObjectProperty<>(Set.of());

    /** What is being said of the position. Its marks are red only where something is wrong. */
    public final ObjectProperty<Remark> explanation = new SimpleObjectProperty<>(Remark.NONE);

    public final ObjectProperty<Optional<Move>> promotion = new SimpleObjectProperty<>(Optional.empty());
    /** The glyph to show on the piece that has just moved, such as 4 for "??". */
    public final ObjectProperty<Optional<Integer>> badge = new SimpleObjectProperty<>(Optional.empty());

    /** Whether the far side's pieces are turned round, for two people who face each other over a flat screen. */
    public final BooleanProperty faceToFace = new SimpleBooleanProperty();

    /** The move that has just been made, in words, for a screen reader. */
    public final StringProperty announcement = new SimpleStringProperty("");

    final ObjectProperty<Optional<Carried>> carried = new SimpleObjectProperty<>(Optional.empty());

    /** The arrows of a position that is being shown for a moment, in place of the owner's and all its marks. */
    final ObjectProperty<Optional<List<Shape>>> preview = new SimpleObjectProperty<>(Optional.empty());

    /** Counts the wins that are to be celebrated with movement. */
    final IntegerProperty celebrations = new SimpleIntegerProperty();

    final ObjectProperty<Map<Square, Piece>> pieces = new SimpleObjectProperty<>(Map.of());
    final ObjectProperty<List<Square>> lastMove = new SimpleObjectProperty<>(List.of());
    final ObjectProperty<List<Square>> check = new SimpleObjectProperty<>(List.of());
    final ObjectProperty<List<Square>> targets = new SimpleObjectProperty<>(List.of());
    final ObjectProperty<Optional<Square>> selected = new SimpleObjectProperty<>(Optional.empty());
    final ObjectProperty<Optional<Square>> hovered = new SimpleObjectProperty<>(Optional.empty());
    final ObjectProperty<Optional<Shape>> sketch = new SimpleObjectProperty<>(Optional.empty());
    final ObjectProperty<Optional<Drag>> dragged = new SimpleObjectProperty<>(Optional.empty());
    final ObjectProperty<Square> cursor = new SimpleObjectProperty<>(Square.E2);
    Mode mode = Mode.PLAY;
    private final BoardOwner owner;
    private @Nullable Position position;
    private List<Square> ownersLastMove = List.of();
    private boolean highlights = true;
    private boolean alwaysQueen;

    public BoardModel(BoardOwner owner, SettingsModel settings) {
        this.owner = owner;
        this.settings = settings;
    }

    /** Slides from what was shown. A different position also clears the selection and the explanation. */
    public void show(History history) {
        show(history.position(), history);
    }

    /** A position that need not be the one in which the moves end. */
    public void show(Position shown, History moved) {
        ownersLastMove = squaresOfLastMove(moved);
        if (!shown.equals(position)) {
            preview.set(Optional.empty());
            check.set(checked(shown));
            replace(shown, shown.pieces());
        }
        if (preview.get().isEmpty()) {
            lastMove.set(ownersLastMove);
        }
    }

    boolean shows(Position wanted) {
        return wanted.equals(position);
    }

    /** Shows another position until {@link #endPreview}, a click, or the owner's next position. */
    public void preview(History game, List<Shape> arrows) {
        dragged.set(Optional.empty());
        deselect();
        promotion.set(Optional.empty());
        preview.set(Optional.of(arrows));
        draw(game.position(), squaresOfLastMove(game));
    }

    /** Returns whether there was one to end. */
    public boolean endPreview() {
        boolean previewing = preview.get().isPresent();
        preview.set(Optional.empty());
        if (previewing && position != null) {
            draw(position, ownersLastMove);
        }
        return previewing;
    }

    private void draw(Position shown, List<Square> moved) {
        lastMove.set(moved);
        check.set(checked(shown));
        pieces.set(shown.pieces());
    }

    private static List<Square> squaresOfLastMove(History game) {
        return game.lastMove()
                .filter(move -> !move.isPass())
                .map(move -> List.of(
                        move.from(), game.previous().orElseThrow().position().landing(move)))
                .orElse(List.of());
    }

    private static List<Square> checked(Position shown) {
        return shown.isCheck() ? shown.squaresOf(shown.turn(), Role.KING) : List.of();
    }

    /** Pieces that need not make a position. */
    public void show(Map<Square, Piece> loose) {
        lastMove.set(List.of());
        check.set(List.of());
        replace(null, loose);
    }

    private void replace(@Nullable Position shown, Map<Square, Piece> placed) {
        position = shown;
        deselect();
        promotion.set(Optional.empty());
        explanation.set(Remark.NONE);
        pieces.set(placed);
    }

    void deselect() {
        selected.set(Optional.empty());
        hovered.set(Optional.empty());
        targets.set(List.of());
    }

    public void setMode(Mode changed) {
        if (mode != changed) {
            mode = changed;
            deselect();
            promotion.set(Optional.empty());
        }
    }

    /** Whether the player to move is shown legal moves, and is spared the choice of a promotion. */
    public void setAids(boolean marksMoves, boolean queens) {
        highlights = marksMoves;
        alwaysQueen = queens;
    }

    public void celebrate() {
        if (settings.get(SettingsModel.ANIMATION)) {
            celebrations.set(celebrations.get() + 1);
        }
    }

    public void flip() {
        bottom.set(bottom.get().other());
    }

    /** Reports an attempt, first asking for a piece if it is a legal promotion that names none. */
    public void attempt(Move move) {
        endPreview();
        deselect();
        if (position != null
                && mode == Mode.PLAY
                && !alwaysQueen
                && move.promotion() == null
                && position.isPromotion(move)
                && position.isLegal(position.normalise(move))) {
            cursor.set(move.to());
            promotion.set(Optional.of(move));
        } else {
            promotion.set(Optional.empty());
            explanation.set(Remark.NONE);
            owner.attempted(move);
        }
    }

    /** Acts on a square, by click or by key; true if a piece is now in hand. */
    boolean choose(Square square) {
        if (endPreview()) {
            return false;
        }
        Move promoting = promotion.get().orElse(null);
        Square from = selected.get().orElse(null);
        if (promoting != null) {
            Piece choice = promotionChoices().get(square);
            cancel();
            if (choice != null) {
                attempt(promoting.withPromotion(choice.role()));
            }
        } else if (mode == Mode.POINT || mode == Mode.EDIT) {
            owner.pointed(square);
        } else if (from == square) {
            deselect();
        } else if (from != null && !reselects(from, square)) {
            attempt(new Move(from, square));
        } else if (pieces.get().containsKey(square)) {
            owner.touched(square);
            pickUp(square, mode == Mode.PLAY && highlights && settings.get(SettingsModel.HIGHLIGHTS));
            return true;
        } else {
            owner.choseEmpty(square);
        }
        return false;
    }

    /** Selects the piece on a square, with or without marks on the squares that it can reach. */
    public void pickUp(Square square, boolean marked) {
        selected.set(Optional.of(square));
        targets.set(marked && position != null ? position.targets(square) : List.of());
    }

    void place(Square square, Piece piece) {
        cancel();
        owner.placed(square, piece);
    }

    /** The angle at which a side's pieces are drawn. */
    double angle(Side side) {
        return faceToFace.get() && side != bottom.get() ? 180 : 0;
    }

    /** A piece has been put down on a square, or with none taken off the board. */
    void edit(Square from, @Nullable Square to) {
        if (to == null) {
            owner.removed(from);
        } else if (to == from) {
            owner.pointed(from);
        } else {
            owner.attempted(new Move(from, to));
        }
    }

    void draw(Shape shape) {
        List<Shape> shapes = shape.drawnOn(drawings.get());
        if (owner.drew(shapes)) {
            drawings.set(shapes);
        }
    }

    /** Puts down whatever is in hand, and returns whether there was anything. */
    public boolean cancel() {
        boolean busy =
                endPreview() || selected.get().isPresent() || promotion.get().isPresent();
        dragged.set(Optional.empty());
        deselect();
        sketch.set(Optional.empty());
        promotion.set(Optional.empty());
        return busy;
    }

    void moveCursor(int columns, int rows) {
        squareAt(column(cursor.get()) + columns, row(cursor.get()) + rows).ifPresent(cursor::set);
    }

    private boolean reselects(Square from, Square square) {
        Piece held = pieces.get().get(from);
        Piece other = pieces.get().get(square);
        if (held == null || other == null || position == null) {
            return false;
        }
        return other.side() == held.side()
                ? !position.isCastlingAttempt(new Move(from, square))
                : other.side() == position.turn();
    }

    /** The column of a square as it is drawn, from the left. */
    int column(Square square) {
        return bottom.get() == Side.WHITE ? square.file() : 7 - square.file();
    }

    /** The row of a square as it is drawn, from the top. */
    int row(Square square) {
        return bottom.get() == Side.WHITE ? 7 - square.rank() : square.rank();
    }

    Optional<Square> squareAt(int column, int row) {
        return bottom.get() == Side.WHITE ? Square.A8.offset(column, -row) : Square.H1.offset(-column, row);
    }

    /** The pieces on offer in the promotion chooser, by the squares on which they stack. */
    Map<Square, Piece> promotionChoices() {
        Map<Square, Piece> choices = new EnumMap<>(Square.class);
        promotion.get().ifPresent(move -> {
            Side side = Objects.requireNonNull(position).turn();
            for (Role role : List.of(Role.QUEEN, Role.KNIGHT, Role.ROOK, Role.BISHOP)) {
                choices.put(
                        move.to().offset(0, -side.forward() * choices.size()).orElseThrow(), new Piece(side, role));
            }
        });
        return choices;
    }
}
