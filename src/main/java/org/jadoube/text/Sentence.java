package org.jadoube.text;

import com.ibm.icu.text.MessageFormat;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jadoube.rules.Move;
import org.jadoube.rules.Piece;
import org.jadoube.rules.Position;
import org.jadoube.rules.Role;
import org.jadoube.rules.Square;
import org.jspecify.annotations.Nullable;

/**
 * One whole sentence of a bundle, being given its named arguments for ICU's MessageFormat. A piece or a side is passed by its name
 * and never as a phrase, so that a translation can choose its own articles and genders with {@code select}.
 */
public final class Sentence {
    private final String pattern;
    private final Locale language;
    private final Map<String, Object> arguments = new HashMap<>();

    Sentence(String pattern, Locale language) {
        this.pattern = pattern;
        this.language = language;
    }

    /** A constant is passed as its name in small letters, a flag as "true" or "false", and null as "none". */
    public Sentence with(String name, @Nullable Object value) {
        if (value instanceof Enum<?> constant) {
            arguments.put(name, constant.name().toLowerCase(Locale.ROOT));
        } else {
            arguments.put(name, value instanceof Number ? value : Objects.toString(value, "none"));
        }
        return this;
    }

    /** Passes the piece on a square as {@code name}, and the square as {@code nameSquare}. */
    public Sentence piece(String name, Position position, @Nullable Square square) {
        Role role = square == null
                ? null
                : position.pieceAt(square).map(Piece::role).orElse(null);
        return with(name, role).with(name + "Square", square);
    }

    /**
     * Passes a legal move as piece, from, square, victim, promotion, wing, and how: castle, take, jump or go. The flags are check,
     * passant, and trade, for a piece that takes its own kind.
     */
    public Sentence move(Position position, Move move) {
        Role role = position.pieceAt(move.from()).orElseThrow().role();
        String how = role == Role.KNIGHT ? "jump" : "go";
        if (position.isCastling(move)) {
            how = "castle";
        } else if (position.isCapture(move)) {
            how = "take";
        }
        return with("piece", role)
                .with("from", move.from())
                .with("square", position.landing(move))
                .with("victim", position.captured(move).orElse(null))
                .with("passant", position.isEnPassant(move))
                .with("trade", position.captured(move).equals(Optional.of(role)))
                .with("promotion", move.promotion())
                .with("check", position.play(move).isCheck())
                .with("wing", move.to().file() > move.from().file() ? "king" : "queen")
                .with("how", how);
    }

    /**
     * Passes you, your, they and their. Each stands for itself when the sentence is said to the player whom it calls "you", and
     * for its opposite when it is said to that player's opponent.
     */
    public Sentence saidTo(boolean thePlayer) {
        return with("you", thePlayer ? "you" : "they")
                .with("your", thePlayer ? "your" : "their")
                .with("they", thePlayer ? "they" : "you")
                .with("their", thePlayer ? "their" : "your");
    }

    /** The sentence, with a capital letter. */
    public String text() {
        return Words.capitalised(asWritten());
    }

    /** For a name, or a sentence that begins with notation, whose case carries meaning. */
    public String asWritten() {
        return new MessageFormat(pattern, language).format(arguments);
    }
}
