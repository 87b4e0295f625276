package org.jadoube.learn.course;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jadoube.game.Shape;
import org.jadoube.learn.LessonNotation;
import org.jadoube.rules.Piece;
import org.jadoube.rules.Square;
import org.jadoube.text.MoveText;

/** A lesson's picture: the nine squares from a1 to c3, and perhaps a few letters written across them. */
public record Vignette(Map<Square, Piece> pieces, Set<Square> stars, List<Shape> shapes, String caption) {
    public static final int SIDE = 3;

    public Vignette {
        pieces = Map.copyOf(pieces);
        stars = Set.copyOf(stars);
        shapes = List.copyOf(shapes);
    }

    /** Reads three rows from the top, then any arrows, then a caption: {@code ..*|...|.N. b1c3 = Nc3}. */
    static Vignette parse(String text) {
        String[] parts = text.split(" = ", 2);
        List<String> words = List.of(parts[0].split(" +"));
        String cells = words.get(0).replace("|", "");
        if (cells.length() != SIDE * SIDE) {
            throw new IllegalArgumentException("a picture has three rows of three");
        }
        Map<Square, Piece> pieces = new EnumMap<>(Square.class);
        Set<Square> stars = EnumSet.noneOf(Square.class);
        for (int i = 0; i < cells.length(); i++) {
            Square square = Square.of(i % SIDE, SIDE - 1 - i / SIDE);
            if (cells.charAt(i) == '*') {
                stars.add(square);
            } else if (cells.charAt(i) != '.') {
                pieces.put(square, LessonNotation.piece(cells.charAt(i)));
            }
        }
        return new Vignette(
                pieces,
                stars,
                words.stream().skip(1).map(LessonNotation::shape).toList(),
                parts.length > 1 ? MoveText.letters(parts[1]) : "");
    }
}
