package org.jadoube.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jadoube.game.Shape;
import org.jadoube.notation.San;
import org.jadoube.notation.lenient.MoveReading;
import org.jadoube.notation.lenient.PieceAlphabet;
import org.jadoube.notation.lenient.PieceLetters;
import org.jadoube.rules.Move;
import org.jadoube.rules.Piece;
import org.jadoube.rules.Position;
import org.jadoube.rules.Refusal;
import org.jadoube.rules.Role;
import org.jadoube.rules.Square;

/** Says why a move is refused, and points at the pieces and squares. */
public final class RefusalText {
    private static final Words WORDS = Words.of("rules");

    private RefusalText() {}

    public static Remark explain(Position position, Refusal refusal) {
        Square focus = refusal.focus();
        Move attempt = refusal.attempt();
        List<Square> marked = new ArrayList<>(refusal.squares());
        List<Shape> arrows = new ArrayList<>();
        switch (refusal.reason()) {
            case GAME_OVER -> {}
            case NO_PIECE, NOT_YOUR_TURN -> marked.add(attempt.from());
            case CASTLE_NO_RIGHT -> marked.add(focus == null ? attempt.from() : focus);
            case WRONG_PATTERN, PAWN_DOUBLE_STEP, PAWN_NEEDS_CAPTURE, WRONG_PROMOTION -> marked.add(attempt.to());
            case BLOCKED, CASTLE_BLOCKED, OWN_PIECE, PAWN_CAPTURES_DIAGONALLY ->
                arrows.add(Remark.arrow(attempt.from(), refusal.squares().get(0)));
            case EN_PASSANT_EXPIRED -> marked.add(attempt.to());
            case CASTLE_THROUGH_CHECK -> {
                refusal.squares()
                        .forEach(attacker -> arrows.add(Remark.arrow(attacker, crossed(position, refusal, attacker))));
                arrows.forEach(arrow -> marked.add(arrow.to()));
            }
            case CASTLE_IN_CHECK,
                    CASTLE_INTO_CHECK,
                    KINGS_ADJACENT,
                    KING_INTO_CHECK,
                    DOUBLE_CHECK,
                    STILL_IN_CHECK,
                    EN_PASSANT_EXPOSES_KING,
                    PINNED -> {
                marked.add(Objects.requireNonNull(focus));
                refusal.squares().forEach(attacker -> arrows.add(Remark.arrow(attacker, focus)));
            }
        }
        EnPassantTry.in(position, refusal)
                .filter(passing -> passing.isOpenTo(position, attempt.from()))
                .ifPresent(passing -> arrows.add(new Shape(Shape.Colour.GREEN, attempt.from(), passing.landing())));
        return Remark.refusal(sentence(position, refusal)).pointing(marked, arrows);
    }

    /** Explains any reading but a legal move, of a move in English letters. */
    public static Remark explain(Position position, MoveReading reading) {
        return explain(position, reading, PieceLetters.ENGLISH);
    }

    /** The same for a move in other letters, in which it also says what to type. */
    public static Remark explain(Position position, MoveReading reading, PieceAlphabet letters) {
        if (reading instanceof MoveReading.Refused refused) {
            return explain(position, refused.refusal());
        }
        if (reading instanceof MoveReading.Ambiguous ambiguous) {
            return ambiguity(position, ambiguous.moves(), letters);
        }
        if (reading instanceof MoveReading.NoPieceFits misfit) {
            return misfit(position, misfit);
        }
        if (reading instanceof MoveReading.NeedsPromotion unnamed) {
            Square to = unnamed.move().to();
            return Remark.refusal(WORDS.sentence("written.promotion")
                            .with("to", to)
                            .with("example", letters.write(to + "=Q"))
                            .text())
                    .at(to);
        }
        if (reading instanceof MoveReading.KingNotAtHome away) {
            return Remark.refusal(WORDS.say("refusal.castle-no-right.king")).pointing(away.squares(), List.of());
        }
        if (reading instanceof MoveReading.OffBoard off) {
            return quoting("written.off-board", off.square());
        }
        if (reading instanceof MoveReading.NothingFits described) {
            return quoting("written.nothing-fits", described.text());
        }
        if (reading instanceof MoveReading.NotAMove junk) {
            return Remark.refusal(WORDS.say(
                    "written.not-a-move",
                    "text",
                    junk.text().length() > 30 ? junk.text().substring(0, 30) + "…" : junk.text(),
                    "example",
                    letters.write("Nf3")));
        }
        return noPassing(position);
    }

    public static Remark noPassing(Position position) {
        return Remark.refusal(WORDS.say(position.isCheck() ? "written.pass-in-check" : "written.pass"));
    }

    private static Remark quoting(String key, String text) {
        return Remark.refusal(WORDS.sentence(key).with("text", text).text());
    }

    private static String sentence(Position position, Refusal refusal) {
        Square from = refusal.attempt().from();
        Role role = position.pieceAt(from).map(Piece::role).orElse(Role.KING);
        Optional<EnPassantTry> passing = EnPassantTry.in(position, refusal);
        List<Square> others = refusal.squares();
        Square other = others.isEmpty() ? null : others.get(0);
        boolean crosses = refusal.reason() == Refusal.Reason.CASTLE_THROUGH_CHECK;
        return WORDS.sentence("refusal." + refusal.reason().id() + variant(position, refusal, role))
                .with("piece", role)
                .with("from", from)
                .with("to", refusal.attempt().to())
                .with("side", position.turn())
                .with("focus", other != null && crosses ? crossed(position, refusal, other) : refusal.focus())
                .pieces("count", "other", position, others)
                .with("beside", passing.map(EnPassantTry::victim).orElse(null))
                .with("behind", passing.map(EnPassantTry::landing).orElse(null))
                .text();
    }

    private static String variant(Position position, Refusal refusal, Role role) {
        Move attempt = refusal.attempt();
        return switch (refusal.reason()) {
            case CASTLE_NO_RIGHT -> castlingVariant(position, refusal);
            case WRONG_PATTERN ->
                attempt.from() == attempt.to()
                        ? ".still"
                        : "." + Words.id(role) + patternVariant(position, refusal, role);
            case PAWN_NEEDS_CAPTURE -> EnPassantTry.in(position, refusal).isPresent() ? ".beside" : "";
            case KING_INTO_CHECK -> position.pieceAt(attempt.to()).isPresent() ? ".guarded" : "";
            default -> "";
        };
    }

    private static String patternVariant(Position position, Refusal refusal, Role role) {
        Move attempt = refusal.attempt();
        boolean backwards =
                (attempt.to().rank() - attempt.from().rank()) * position.turn().forward() <= 0;
        if (role == Role.KING && position.isLegal(position.normalise(attempt))) {
            return ".castling";
        }
        return EnPassantTry.in(position, refusal)
                .map(passing -> passing.isOpenTo(position, attempt.from()) ? ".land-behind" : ".beside")
                .orElse(role == Role.PAWN && backwards ? ".back" : "");
    }

    private static String castlingVariant(Position position, Refusal refusal) {
        Square rook = position.normalise(refusal.attempt()).to();
        if (refusal.focus() == refusal.attempt().from()) {
            return ".king";
        }
        if (!position.squaresOf(position.turn(), Role.ROOK).contains(rook)) {
            return ".gone";
        }
        return refusal.focus() == null ? "" : ".rook";
    }

    /** The square on the king's way that this attacker sees; several attackers may see different ones in Chess960. */
    private static Square crossed(Position position, Refusal refusal, Square attacker) {
        Square focus = Objects.requireNonNull(refusal.focus());
        Square king = refusal.attempt().from();
        for (int file = Math.min(king.file(), focus.file()); file <= Math.max(king.file(), focus.file()); file++) {
            if (position.attackers(Square.of(file, king.rank()), position.turn().other())
                    .contains(attacker)) {
                return Square.of(file, king.rank());
            }
        }
        return focus;
    }

    private static Remark ambiguity(Position position, List<Move> moves, PieceAlphabet letters) {
        String choices = Words.choice(moves.stream()
                .map(move -> letters.write(San.write(position, move)))
                .toList());
        return Remark.refusal(WORDS.sentence("written.ambiguous")
                        .with("moves", choices)
                        .text())
                .pointing(
                        moves.stream().map(Move::from).toList(),
                        moves.stream()
                                .map(move -> Remark.arrow(move.from(), move.to()))
                                .toList());
    }

    private static Remark misfit(Position position, MoveReading.NoPieceFits misfit) {
        String key = misfit.squares().isEmpty() ? "written.none-there" : "written.none-reaches";
        String sentence = WORDS.sentence(
                        position.squaresOf(position.turn(), misfit.role()).isEmpty() ? "written.none-left" : key)
                .with("side", position.turn())
                .with("piece", misfit.role())
                .with("to", misfit.target())
                .with(
                        "origins",
                        Words.choice(
                                misfit.squares().stream().map(Square::toString).toList()))
                .text();
        return Remark.refusal(sentence)
                .pointing(
                        Stream.concat(misfit.squares().stream(), Stream.of(misfit.target()))
                                .toList(),
                        List.of());
    }
}
