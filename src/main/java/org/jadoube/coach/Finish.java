package org.jadoube.coach;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jadoube.arbiter.Arbiter;
import org.jadoube.coach.tactics.Captures;
import org.jadoube.coach.tactics.MatePatterns;
import org.jadoube.coach.tactics.Sight;
import org.jadoube.game.Material;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Role;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;

/**
 * The next step for a player who is far ahead and may not know how to win. It needs no search.
 *
 * @param role the piece that the step is about
 */
public record Finish(Step step, Role role) {
    /** In pawns. */
    private static final int FAR_AHEAD = 5;

    public enum Step {
        MATE_IN_ONE,
        /** Some move would be stalemate. */
        BEWARE_STALEMATE,
        /** The lone king attacks a piece that has no guard. */
        RESCUE,
        /** Two heavy pieces can push the king to the edge by turns. */
        LADDER,
        /** The king is to be shut into a smaller part of the board. */
        BOX,
        BRING_KING,
        /** The kings face each other, so a rook's check pushes the lone one back. */
        PUSH_BACK,
        /** He is held on the edge, and the other king is near. */
        CLOSE_IN,
        MAKE_QUEEN
    }

    /** The step for the side to move, if it is far ahead and there is one to give. */
    public static Optional<Finish> in(Position position) {
        Side side = position.turn();
        boolean bare = facesBareKing(position);
        if (!Arbiter.hasBothKings(position) || (!bare && Material.lead(side, position) < FAR_AHEAD)) {
            return Optional.empty();
        }
        Optional<Move> mate = MatePatterns.inOne(position);
        if (mate.isPresent()) {
            return Optional.of(new Finish(
                    Step.MATE_IN_ONE, Captures.roleOn(position, mate.get().from())));
        }
        Optional<Square> attacked = Sight.loosePieces(position, side).stream()
                .filter(square -> bare && Captures.roleOn(position, square) != Role.PAWN)
                .findFirst();
        if (attacked.isPresent()) {
            return Optional.of(new Finish(Step.RESCUE, Captures.roleOn(position, attacked.get())));
        } else if (position.legalMoves().stream()
                .anyMatch(move -> position.play(move).isStalemate())) {
            return Optional.of(new Finish(Step.BEWARE_STALEMATE, Role.KING));
        }
        return bare ? againstBareKing(position, position.king(side.other()).orElseThrow()) : Optional.empty();
    }

    /** Whether the opponent of the side to move has nothing but the king. */
    public static boolean facesBareKing(Position position) {
        return position.pieces().values().stream()
                .allMatch(piece -> piece.side() == position.turn() || piece.role() == Role.KING);
    }

    private static Optional<Finish> againstBareKing(Position position, Square lone) {
        Side side = position.turn();
        List<Square> heavy = Stream.of(Role.QUEEN, Role.ROOK)
                .flatMap(role -> position.squaresOf(side, role).stream())
                .toList();
        if (heavy.isEmpty()) {
            return Optional.of(new Finish(Step.MAKE_QUEEN, Role.PAWN))
                    .filter(unused -> !position.squaresOf(side, Role.PAWN).isEmpty());
        }
        Role role = Captures.roleOn(position, heavy.get(0));
        Square king = position.king(side).orElseThrow();
        return Optional.of(new Finish(heavy.size() > 1 ? Step.LADDER : step(role, heavy.get(0), king, lone), role));
    }

    private static Step step(Role role, Square piece, Square king, Square lone) {
        int files = Math.abs(king.file() - lone.file());
        int ranks = Math.abs(king.rank() - lone.rank());
        boolean rankFence = Math.abs(piece.rank() - lone.rank()) == 1;
        boolean fileFence = Math.abs(piece.file() - lone.file()) == 1;
        if ((rankFence && lone.rank() % 7 == 0) || (fileFence && lone.file() % 7 == 0)) {
            return Math.max(files, ranks) > 2 ? Step.BRING_KING : Step.CLOSE_IN;
        }
        boolean holdsRank = rankFence && (king.rank() - lone.rank()) * (piece.rank() - lone.rank()) > 0;
        boolean holdsFile = fileFence && (king.file() - lone.file()) * (piece.file() - lone.file()) > 0;
        if (role == Role.QUEEN || !(holdsRank || holdsFile)) {
            return Step.BOX;
        }
        boolean facing = (holdsRank && files == 0 && ranks == 2) || (holdsFile && ranks == 0 && files == 2);
        if (facing) {
            return Step.PUSH_BACK;
        }
        return Math.max(files, ranks) > 2 ? Step.BRING_KING : Step.CLOSE_IN;
    }
}
