package org.jadoube.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jadoube.game.Shape;
import org.jadoube.notation.Fen;
import org.jadoube.notation.FenException;
import org.jadoube.notation.San;
import org.jadoube.notation.UciMove;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Piece;
import org.jadoube.rules.Position;
import org.jadoube.rules.Role;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;
import org.jadoube.text.SetupText;

/** Reads the moves and positions in lessons, where anything unreadable is a fault in the file. */
public final class LessonNotation {
    private LessonNotation() {}

    public static Move move(Position position, String san) {
        return San.parse(position, san).orElseThrow(() -> new IllegalArgumentException(san + " is not a legal move"));
    }

    /** Two squares, which need not make a legal move. */
    public static Move attempt(String text) {
        return UciMove.parse(text)
                .orElseThrow(() -> new IllegalArgumentException("expected two squares, such as e1g1, not " + text));
    }

    public static Square square(String name) {
        return Square.parse(name).orElseThrow(() -> new IllegalArgumentException("no square " + name));
    }

    public static Piece piece(char letter) {
        Role role = Role.ofLetter(letter).orElseThrow(() -> new IllegalArgumentException("no piece " + letter));
        return new Piece(Character.isUpperCase(letter) ? Side.WHITE : Side.BLACK, role);
    }

    /** "e4" is a ring and "e2e4" an arrow. They are blue, or after "!" red. */
    public static Shape shape(String text) {
        String squares = text.replaceFirst("^!", "");
        Move ends = attempt(squares.length() == 2 ? squares + squares : squares);
        return new Shape(text.startsWith("!") ? Shape.Colour.RED : Shape.Colour.BLUE, ends.from(), ends.to());
    }

    /** A block's "board", after the moves of its "before". */
    public static History start(LessonBlock block) {
        String fen = block.optional("board").orElse(block.optional("before").isPresent() ? "start" : "8/8/8/8/8/8/8/8");
        List<String> fields = new ArrayList<>(List.of(fen.split(" +")));
        fields.addAll(List.of("", "w", "-", "-", "0", "1").subList(Math.min(6, fields.size()), 6));
        History start = History.from(fen.equals("start") ? Position.standard() : position(String.join(" ", fields)));
        for (String san : block.words("before")) {
            start = start.play(move(start.position(), san));
        }
        return start;
    }

    /** The kings may be missing. */
    public static Position position(String fen) {
        try {
            return Fen.parse(fen).toLoosePosition();
        } catch (FenException e) {
            throw new IllegalArgumentException(SetupText.explain(e), e);
        }
    }

    /** The name of the enum constant that a lesson file writes as "free-pawns". */
    public static String constant(String id) {
        return id.toUpperCase(Locale.ROOT).replace('-', '_');
    }
}
