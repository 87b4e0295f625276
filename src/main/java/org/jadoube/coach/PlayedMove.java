package org.jadoube.coach;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jadoube.coach.tactics.Captures;
import org.jadoube.coach.tactics.Sight;
import org.jadoube.game.Material;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Role;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;

/** A legal move in its game, and the plain facts about it that need no search. */
record PlayedMove(History history, Move move) {
    /** In pawns: the queen, for a knight at most. */
    static final int THE_QUEEN = 6;

    private static final int OPENING_MOVES = 12;

    /** Knights, bishops, rooks and queens of both sides; a game starts with 14. */
    private static final int OPENING_PIECES = 10;

    private static final int ENDGAME_PIECES = 4;

    static Optional<PlayedMove> lastOf(History game) {
        return game.previous()
                .map(before -> new PlayedMove(before, game.lastMove().orElseThrow()))
                .filter(turn -> !turn.move.isPass());
    }

    Position before() {
        return history.position();
    }

    Position after() {
        return before().play(move);
    }

    Square landing() {
        return before().landing(move);
    }

    int ply() {
        return history.plies() + 1;
    }

    int number() {
        return before().moveNumber();
    }

    Side side() {
        return before().turn();
    }

    Role role() {
        return Captures.roleOn(before(), move.from());
    }

    boolean captures() {
        return before().isCapture(move);
    }

    List<Role> captured() {
        return before().captured(move).stream().toList();
    }

    boolean recaptures() {
        return captures()
                && lastOf(history)
                        .filter(last -> last.captures() && last.move.to() == move.to())
                        .isPresent();
    }

    /** Whether the move answers a check or takes its piece out of danger. */
    boolean escapes() {
        return before().isCheck() || (role() != Role.KING && Sight.canBeWon(before(), move.from()));
    }

    /** Whether the moved piece now attacks something worth more than itself. */
    boolean chases() {
        Position after = after();
        return after.pieces().entrySet().stream()
                .filter(entry -> entry.getValue().side() != side()
                        && entry.getValue().role().value() > role().value())
                .anyMatch(entry -> after.attackers(entry.getKey(), side()).contains(move.to()));
    }

    /** Whether the queen can now simply be taken, for a knight or bishop at most. */
    boolean givesUpQueen() {
        return !Captures.netting(after(), THE_QUEEN + Captures.sum(captured())).isEmpty();
    }

    /** The piece that the moved one now threatens to win. The move must not be a check. */
    Optional<Square> attacked() {
        return Captures.netting(after().pass(), Captures.A_PIECE).stream()
                .filter(capture -> capture.from() == landing())
                .map(Move::to)
                .findFirst();
    }

    /** Whether a pawn moves that has no enemy pawn ahead of it or on the files beside it. */
    boolean pushesPassedPawn() {
        return role() == Role.PAWN
                && before().squaresOf(side().other(), Role.PAWN).stream()
                        .noneMatch(
                                pawn -> Math.abs(pawn.file() - move.to().file()) <= 1 && rank(pawn) > rank(move.to()));
    }

    boolean isEndgame() {
        return Material.officers(before()) <= ENDGAME_PIECES && !facesQueen();
    }

    boolean isOpening() {
        return number() <= OPENING_MOVES && isBoardFull();
    }

    boolean isBoardFull() {
        return Material.officers(before()) >= OPENING_PIECES;
    }

    boolean facesQueen() {
        return !before().squaresOf(side().other(), Role.QUEEN).isEmpty();
    }

    boolean hasCastlingRight() {
        return before().toSetup().castlingRooks().stream().anyMatch(rook -> rank(rook) == 0);
    }

    Square king() {
        return before().king(side()).orElseThrow();
    }

    /** The mover's knights and bishops that are still on the back rank. */
    List<Square> undeveloped() {
        return Stream.of(Role.KNIGHT, Role.BISHOP)
                .flatMap(role -> before().squaresOf(side(), role).stream())
                .filter(square -> rank(square) == 0)
                .sorted()
                .toList();
    }

    /** From 0 to 7, counted from the mover's side. */
    int rank(Square square) {
        return Math.abs(square.rank() - side().backRank());
    }

    /** The same player's earlier turns, latest first. */
    List<PlayedMove> earlier() {
        List<PlayedMove> turns = new ArrayList<>();
        for (History at = history; at.plies() > 0; at = at.previous().orElseThrow()) {
            lastOf(at).filter(turn -> turn.side() == side()).ifPresent(turns::add);
        }
        return turns;
    }
}
