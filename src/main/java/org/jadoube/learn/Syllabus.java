package org.jadoube.learn;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jadoube.coach.Advice;
import org.jadoube.coach.Advice.Habit;
import org.jadoube.coach.Advice.Topic;
import org.jadoube.coach.Proof;
import org.jadoube.coach.tactics.MotifKind;
import org.jadoube.rules.Position;
import org.jadoube.rules.Refusal;
import org.jadoube.rules.Role;
import org.jadoube.text.EnPassantTry;

/** Which lesson teaches what. Answers are lesson ids, so that asking reads no lesson file. */
public final class Syllabus {
    private static final Map<String, String> TOPICS = Map.ofEntries(
            Map.entry("check", "check"),
            Map.entry("checkmate", "mate-in-one"),
            Map.entry("stalemate", "stalemate"),
            Map.entry("insufficient-material", "insufficient-material"),
            Map.entry("dead-position", "insufficient-material"),
            Map.entry("threefold-repetition", "repetition"),
            Map.entry("fivefold-repetition", "repetition"),
            Map.entry("fifty-moves", "fifty-moves"),
            Map.entry("seventy-five-moves", "fifty-moves"),
            Map.entry("agreement", "agreement"),
            Map.entry("centre", "centre"),
            Map.entry("development", "development"),
            Map.entry("same-piece-twice", "development"),
            Map.entry("castle-late", "castle-early"),
            Map.entry("early-queen", "early-queen"),
            Map.entry("pawn-grab", "pawn-grab"),
            Map.entry("ignored-threat", "threats"),
            Map.entry("king-shelter", "king-shelter"),
            Map.entry("bad-trade", "trades"),
            Map.entry("too-fast", "too-fast"),
            Map.entry("hanging-piece", "counting"),
            Map.entry("missed-mate", "mate-in-one"),
            Map.entry("allowed-mate", "threats"),
            Map.entry("king-attack", "king-shelter"),
            Map.entry("hanging-pawn", "counting"),
            Map.entry("missed-capture", "free-pieces"),
            Map.entry("promotion", "pawn-square"),
            Map.entry("allowed-draw", "repetition"));

    /** Whoever has passed these is spoken to in notation. */
    public static final List<String> NOTATION = List.of("reading-moves", "writing-moves");

    /** Whoever has passed this, near the end of the first course, gets the coach's full advice. */
    public static final String FULL_ADVICE = "threats";

    private Syllabus() {}

    /** The lesson on a refusal's rule, whichever piece was moved. */
    public static String lessonOn(Refusal.Reason reason) {
        return switch (reason) {
            case GAME_OVER -> "mate-in-one";
            case NO_PIECE, NOT_YOUR_TURN -> "turns";
            case CASTLE_NO_RIGHT, CASTLE_BLOCKED, CASTLE_IN_CHECK, CASTLE_THROUGH_CHECK, CASTLE_INTO_CHECK ->
                "castling-conditions";
            case WRONG_PATTERN, BLOCKED, OWN_PIECE -> "rook";
            case PAWN_DOUBLE_STEP -> "pawn";
            case PAWN_CAPTURES_DIAGONALLY, PAWN_NEEDS_CAPTURE -> "pawn-captures";
            case EN_PASSANT_EXPIRED, EN_PASSANT_EXPOSES_KING -> "en-passant";
            case KINGS_ADJACENT, KING_INTO_CHECK -> "king";
            case DOUBLE_CHECK, STILL_IN_CHECK -> "out-of-check";
            case PINNED -> "pins";
            case WRONG_PROMOTION -> "promotion";
        };
    }

    /** The lesson on one refused move: where a piece was moved wrongly, the lesson on that piece. */
    public static String lessonOn(Refusal refusal, Position position) {
        boolean pawnFault = refusal.reason() == Refusal.Reason.WRONG_PATTERN
                || refusal.reason() == Refusal.Reason.PAWN_NEEDS_CAPTURE;
        if (pawnFault && EnPassantTry.in(position, refusal).isPresent()) {
            return "en-passant";
        }
        return switch (refusal.reason()) {
            case WRONG_PATTERN, BLOCKED, OWN_PIECE ->
                position.pieceAt(refusal.attempt().from())
                        .map(piece -> lessonOn(piece.role()))
                        .orElse("turns");
            default -> lessonOn(refusal.reason());
        };
    }

    public static String lessonOn(Role role) {
        return switch (role) {
            case PAWN -> "pawn";
            case KNIGHT -> "knight";
            case BISHOP -> "bishop";
            case ROOK -> "rook";
            case QUEEN -> "queen";
            case KING -> "king";
        };
    }

    public static String lessonOn(MotifKind motif) {
        return switch (motif) {
            case SMOTHERED_MATE -> "smothered-mate";
            case BACK_RANK_MATE -> "back-rank-mate";
            case DOUBLE_CHECK -> "double-check";
            case HANGING_PIECE -> "free-pieces";
            case FORK -> "forks";
            case SKEWER -> "skewers";
            case DISCOVERED_ATTACK -> "discovered-attacks";
            case PIN -> "winning-pins";
            case TRAPPED_PIECE -> "trapped-pieces";
            case REMOVING_THE_DEFENDER -> "removing-the-defender";
            case ATTRACTION -> "attraction";
            case DEFLECTION -> "deflection";
        };
    }

    /** The lesson on the motif that the coach names, and otherwise on the habit. */
    public static String lessonOn(Advice advice) {
        Proof proof = advice.proof();
        if (advice.motif().isPresent()) {
            return lessonOn(advice.motif().get().kind());
        } else if (advice.kind() == Habit.MISSED_MATE && proof != null && !proof.isMateIn(1)) {
            return "mate-in-two";
        } else if (advice.topic() == Topic.FIFTY_MOVES) {
            return "fifty-moves";
        }
        return lessonOn(advice.kind().id()).orElse(advice.isMissedChance() ? "free-pieces" : "threats");
    }

    /** Whether a lesson is on how a piece moves. */
    public static boolean isOnAPiece(String lesson) {
        return lesson.equals("pawn-captures")
                || Stream.of(Role.values()).map(Syllabus::lessonOn).anyMatch(lesson::equals);
    }

    /** The lesson on a status, a claim or a kind of advice, each by its name on the command line. */
    public static Optional<String> lessonOn(String topic) {
        return Optional.ofNullable(TOPICS.get(topic));
    }
}
