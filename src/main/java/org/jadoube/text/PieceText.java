package org.jadoube.text;

import java.util.List;
import org.jadoube.rules.Piece;
import org.jadoube.rules.Position;
import org.jadoube.rules.Role;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;
import org.jspecify.annotations.Nullable;

/** The names of sides and pieces. */
public final class PieceText {
    private static final Words WORDS = Words.of("rules");

    private PieceText() {}

    /** "White". */
    public static String side(Side side) {
        return WORDS.name("side", side);
    }

    /** "knight". */
    public static String role(Role role) {
        return WORDS.name("role", role);
    }

    /** "white knight". */
    public static String piece(Piece piece) {
        return WORDS.name("piece", piece.side(), role(piece.role()));
    }

    /** "the knight on f3"; the square must be occupied. */
    public static String at(Position position, Square square) {
        return WORDS.say("piece.at", role(position.pieceAt(square).orElseThrow().role()), square);
    }

    /** "the knight on f3 and the bishop on b5". */
    public static String at(Position position, List<Square> squares) {
        return Words.list(squares.stream().map(square -> at(position, square)).toList());
    }

    /** For a screen reader: "white knight, f3" or "empty, f3". */
    public static String spoken(Square square, @Nullable Piece piece) {
        return WORDS.say("spoken.square", piece == null ? WORDS.say("spoken.empty") : piece(piece), square);
    }
}
