package org.jadoube.text;

import org.jadoube.rules.Piece;
import org.jadoube.rules.Role;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;
import org.jspecify.annotations.Nullable;

/** The names of sides and pieces. */
public final class PieceText {
    private static final Words WORDS = Words.of("rules");

    private PieceText() {}

    /** "White", as a label. A sentence is given the side itself. */
    public static String side(Side side) {
        return WORDS.name("side", side);
    }

    /** "knight", as a label. */
    public static String role(Role role) {
        return WORDS.say("role", "piece", role);
    }

    /** "white knight". */
    public static String piece(Piece piece) {
        return WORDS.name("piece." + Words.id(piece.side()), piece.role());
    }

    /** For a screen reader: "white knight, f3" or "empty, f3". */
    public static String spoken(Square square, @Nullable Piece piece) {
        return WORDS.say(
                "spoken.square", "content", piece == null ? WORDS.say("spoken.empty") : piece(piece), "square", square);
    }
}
