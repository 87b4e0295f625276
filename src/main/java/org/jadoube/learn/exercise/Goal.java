package org.jadoube.learn.exercise;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jadoube.arbiter.Winnability;
import org.jadoube.coach.Advice;
import org.jadoube.coach.Judge;
import org.jadoube.coach.Principles;
import org.jadoube.coach.tactics.Captures;
import org.jadoube.coach.tactics.Combination;
import org.jadoube.coach.tactics.Motif;
import org.jadoube.coach.tactics.MotifKind;
import org.jadoube.learn.LessonNotation;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Role;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;
import org.jadoube.text.AdviceText;
import org.jadoube.text.Remark;
import org.jadoube.text.Remark.Tone;
import org.jadoube.text.Words;

/** Something that a move must achieve. Written in a lesson as "mate", or with an argument as "guard:e5". */
public record Goal(Kind kind, String argument) {
    private static final Set<Square> CENTRE = Set.of(Square.D4, Square.E4, Square.D5, Square.E5);

    public enum Kind {
        ANY,
        PLAY,
        AVOID,
        CAPTURE,
        RICHEST_CAPTURE,
        CHECK,
        MATE,
        KING_MOVE,
        BLOCK,
        NO_STALEMATE,
        CASTLE,
        EN_PASSANT,
        PROMOTE,
        NEW_QUEEN,
        MATING_MATERIAL,
        TOO_FEW_PIECES,
        REPEAT,
        RESET_COUNT,
        CENTRE_PAWN,
        AIM_AT_CENTRE,
        UNATTACKED,
        DEVELOP,
        GUARD,
        ATTACK_QUEEN,
        READY_TO_CASTLE,
        KEEP_CASTLING,
        KEEP_SHELTER,
        /** Stands no piece in front of a centre pawn that has yet to move. */
        FREE_PAWNS,
        /** Bends none of the coach's principles. */
        PRINCIPLED,
        /** Starts the pattern whose id is the argument. */
        MOTIF,
        /** Loses and misses nothing, by the judge. */
        SOUND
    }

    /** To develop is also to keep the other principles, so that no exercise can praise a poor developing move. */
    public static List<Goal> parseAll(List<String> texts) {
        return texts.stream()
                .flatMap(text -> text.equals("develop") ? Stream.of(text, "free-pawns", "principled") : Stream.of(text))
                .map(Goal::parse)
                .toList();
    }

    public static Goal parse(String text) {
        String[] parts = text.split(":", 2);
        return new Goal(Kind.valueOf(LessonNotation.constant(parts[0])), parts.length > 1 ? parts[1] : "");
    }

    boolean isMetBy(History game, Move move, Judge judge) {
        Position before = game.position();
        Position after = before.play(move);
        Side mover = before.turn();
        Role role = before.pieceAt(move.from()).orElseThrow().role();
        return switch (kind) {
            case ANY -> true;
            case PLAY -> move.equals(LessonNotation.move(before, argument));
            case AVOID -> !move.equals(LessonNotation.move(before, argument));
            case CAPTURE -> before.isCapture(move);
            case RICHEST_CAPTURE ->
                before.legalMoves().stream()
                        .allMatch(other -> Captures.prize(before, other) <= Captures.prize(before, move));
            case CHECK -> after.isCheck();
            case MATE -> after.isCheckmate();
            case KING_MOVE -> role == Role.KING;
            case BLOCK -> role != Role.KING && !before.isCapture(move);
            case NO_STALEMATE -> !after.isStalemate();
            case CASTLE -> before.isCastling(move);
            case EN_PASSANT -> before.isEnPassant(move);
            case PROMOTE -> move.promotion() != null;
            case NEW_QUEEN -> move.promotion() == Role.QUEEN;
            case MATING_MATERIAL -> !Winnability.cannotMate(after, mover);
            case TOO_FEW_PIECES -> Winnability.cannotMate(after).size() == 2;
            case REPEAT -> game.play(move).occurrences().size() >= 3;
            case RESET_COUNT -> after.halfmoves() == 0;
            case CENTRE_PAWN -> role == Role.PAWN && CENTRE.contains(move.to());
            case AIM_AT_CENTRE -> attacksAny(after, move.to(), mover, List.copyOf(CENTRE));
            case UNATTACKED -> after.attackers(move.to(), mover.other()).isEmpty();
            case DEVELOP ->
                (role == Role.KNIGHT || role == Role.BISHOP) && move.from().rank() == mover.backRank();
            case GUARD ->
                !after.attackers(Square.parse(argument).orElseThrow(), mover).isEmpty();
            case ATTACK_QUEEN -> attacksAny(after, move.to(), mover, after.squaresOf(mover.other(), Role.QUEEN));
            case READY_TO_CASTLE ->
                !after.isCheck() && after.pass().legalMoves().stream().anyMatch(after.pass()::isCastling);
            case KEEP_CASTLING -> role != Role.KING && role != Role.ROOK;
            case KEEP_SHELTER ->
                role != Role.KING
                        && !(role == Role.PAWN
                                && Math.abs(move.from().file()
                                                - before.king(mover)
                                                        .orElseThrow()
                                                        .file())
                                        <= 1);
            case FREE_PAWNS -> blockedPawn(before, move).isEmpty();
            case PRINCIPLED -> Principles.firstBentBy(game, move).isEmpty();
            case MOTIF ->
                Motif.in(new Combination(game, judge.line(game, move))).stream()
                        .anyMatch(found -> found.kind() == motif() && found.isImmediate());
            case SOUND -> judge.verdict(game, move).isSound();
        };
    }

    /** Whether a move that misses this goal is best explained by what punishes it. */
    boolean asksTheJudge() {
        return kind == Kind.SOUND || kind == Kind.MOTIF || kind == Kind.AVOID;
    }

    /** Why a move that misses this goal does so. */
    Remark explain(History game, Move move) {
        Position after = game.position().play(move);
        if (after.isStalemate()) {
            return Attempt.wrong("goal.no-stalemate")
                    .at(after.king(after.turn()).orElseThrow());
        } else if (kind == Kind.MATE && after.isCheck()) {
            Move escape = after.legalMoves().get(0);
            String way = after.isCapture(escape)
                    ? "capture"
                    : after.king(after.turn()).orElseThrow() == escape.from() ? "flee" : "block";
            return Remark.refusal(Attempt.WORDS.say("goal.mate." + way, "square", escape.to()))
                    .along(escape.from(), escape.to());
        } else if (kind == Kind.FREE_PAWNS) {
            Square pawn = blockedPawn(game.position(), move).orElseThrow();
            return Remark.refusal(Attempt.WORDS.say("goal.free-pawns", "square", pawn))
                    .at(pawn);
        } else if (kind == Kind.PRINCIPLED) {
            Advice bent = Principles.firstBentBy(game, move).orElseThrow();
            return AdviceText.STANDARD.cause(bent).in(Tone.REFUSAL).at(move.to());
        } else if (kind == Kind.MOTIF) {
            return Remark.refusal(
                    Attempt.WORDS.sentence("goal.motif").with("motif", motif()).text());
        }
        return Remark.refusal(Attempt.WORDS.say("goal." + Words.id(kind), "square", argument));
    }

    private static boolean attacksAny(Position position, Square from, Side side, List<Square> squares) {
        return squares.stream()
                .anyMatch(square -> position.attackers(square, side).contains(from));
    }

    private static Optional<Square> blockedPawn(Position before, Move move) {
        Side side = before.turn();
        return move.to()
                .offset(0, -side.forward())
                .filter(behind -> (behind.file() == 3 || behind.file() == 4)
                        && behind.rank() == side.backRank() + side.forward()
                        && behind != move.from()
                        && before.squaresOf(side, Role.PAWN).contains(behind));
    }

    private MotifKind motif() {
        return MotifKind.withId(argument).orElseThrow();
    }
}
