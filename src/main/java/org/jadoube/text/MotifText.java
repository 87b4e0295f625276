package org.jadoube.text;

import java.util.List;
import org.jadoube.coach.tactics.Motif;
import org.jadoube.coach.tactics.MotifKind;
import org.jadoube.rules.Position;
import org.jadoube.rules.Role;
import org.jadoube.rules.Square;

/** The names of the patterns, and why each one works. */
public final class MotifText {
    private static final Words WORDS = Words.of("tactics");

    private MotifText() {}

    /** "Fork". */
    public static String name(MotifKind kind) {
        return WORDS.name("name", kind);
    }

    /** "a fork", to stand in a sentence. */
    public static String phrase(MotifKind kind) {
        return WORDS.name("phrase", kind);
    }

    /** One sentence about the position that shows the motif. */
    public static String why(Motif motif) {
        return Words.capitalised(clause(motif));
    }

    static String clause(Motif motif) {
        Position position = motif.position();
        List<Square> squares = motif.squares();
        String piece = piece(position, squares.get(0));
        Square last = squares.get(squares.size() - 1);
        return switch (motif.kind()) {
            case HANGING_PIECE, TRAPPED_PIECE -> WORDS.name("why", motif.kind(), piece);
            case SMOTHERED_MATE, BACK_RANK_MATE, REMOVING_THE_DEFENDER ->
                WORDS.name("why", motif.kind(), piece, piece(position, last));
            case FORK ->
                WORDS.say(
                        "why.fork",
                        piece,
                        Words.list(squares.stream()
                                .skip(1)
                                .map(victim -> piece(position, victim))
                                .toList()));
            case DISCOVERED_ATTACK ->
                WORDS.say(
                        "why.discovered-attack",
                        piece,
                        piece(position, squares.get(1)),
                        piece.equals(piece(position, last)) ? WORDS.say("king.other") : piece(position, last));
            case DOUBLE_CHECK, SKEWER ->
                WORDS.name("why", motif.kind(), piece, piece(position, squares.get(1)), piece(position, last));
            case PIN ->
                WORDS.say(
                        squares.size() == 3
                                ? "why.pin"
                                : position.pieceAt(last).isPresent() ? "why.pin.take" : "why.pin.block",
                        piece,
                        piece(position, squares.get(1)),
                        piece(position, squares.get(2)),
                        last);
            case ATTRACTION, DEFLECTION -> WORDS.name("why", motif.kind(), piece, last);
        };
    }

    /** A side has one king, so his square would only be one more thing to read. */
    private static String piece(Position position, Square square) {
        return position.pieceAt(square).orElseThrow().role() == Role.KING
                ? WORDS.say("king")
                : PieceText.at(position, square);
    }
}
