package org.jadoube.engine.opponent;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jadoube.bitboard.Attacks;
import org.jadoube.bitboard.Board;
import org.jadoube.bitboard.Moves;
import org.jadoube.engine.search.Evaluation;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Role;

/**
 * Describes a position and its moves to the model, always as if White were to move. Any change here needs a new fit.
 * One instance serves one thread.
 */
final class MoveFeatures {
    private static final int ROLES = 6;
    private static final int OFFSETS = 15 * 15;
    private static final int[] SHORTFALLS = {1, 10, 20, 35, 50, 75, 110, 160, 230, 330, 480, 700};

    /** The rows before this are the player's, and not the position's. */
    static final int FIRST_ROW = 16;

    /** The rows from this on are the moves'. */
    static final int POSITION_ROWS = 2_048;

    static final int ROWS = 18_432;

    /** A move that was played before, with -1 for none. */
    private record Earlier(int from, int to, int role, int victim) {
        static final Earlier NONE = new Earlier(-1, -1, -1, -1);

        static Earlier of(History game, int pliesAgo) {
            Optional<History> at = Optional.of(game);
            for (int i = 1; i < pliesAgo; i++) {
                at = at.flatMap(History::previous);
            }
            return at.flatMap(then -> then.lastMove()
                            .filter(move -> !move.isPass())
                            .map(move -> {
                                Board before =
                                        then.previous().orElseThrow().position().toBoard();
                                int from = move.from().ordinal();
                                int to = move.to().ordinal();
                                return new Earlier(
                                        from,
                                        to,
                                        before.roleAt(from),
                                        (before.them >>> to & 1) == 0 ? -1 : before.roleAt(to));
                            }))
                    .orElse(NONE);
        }
    }

    private final FeatureList list = new FeatureList();
    private final Outlook outlook = new Outlook();
    private final int[] scores = new int[Moves.MAX];
    private Board board = new Board();
    private Earlier theirs = Earlier.NONE;
    private Earlier mine = Earlier.NONE;
    private Earlier mineBefore = Earlier.NONE;
    private int flip;
    private int danger;
    private boolean mateThreatened;

    /** The position's features and then those of each move, in order. Both kings must be on the board. */
    char[] of(History game, List<Move> moves) {
        board = game.position().toBoard();
        flip = board.turn == Board.WHITE ? 0 : 56;
        theirs = Earlier.of(game, 1);
        mine = Earlier.of(game, 2);
        mineBefore = Earlier.of(game, 4);
        list.clear();
        position();
        for (int i = 0; i < moves.size(); i++) {
            int move = moves.get(i).code();
            outlook.look(board, move);
            scores[i] = outlook.score;
            list.begin(POSITION_ROWS + 2 * SHORTFALLS.length);
            // The move's standing among the others is filled in below, once all have been looked at.
            list.also(0);
            list.also(0);
            shape(move);
            surroundings(move);
            list.beginTactical();
            tactics(move);
            Objects.checkIndex(list.end(), ROWS);
        }
        return withStandings(list.toArray(), moves.size());
    }

    private char[] withStandings(char[] rows, int count) {
        int best = Arrays.stream(scores, 0, count).max().orElse(0);
        int at = 0;
        for (int i = 0; i < count; i++) {
            while (rows[at++] != FeatureList.END) {}
            int better = 0;
            for (int other = 0; other < count; other++) {
                better += scores[other] > scores[i] ? 1 : 0;
            }
            int shortfall = 0;
            while (shortfall < SHORTFALLS.length && best - scores[i] >= SHORTFALLS[shortfall]) {
                shortfall++;
            }
            rows[at] = (char) (POSITION_ROWS + shortfall | FeatureList.TACTICAL);
            rows[at + 1] = (char) (POSITION_ROWS + SHORTFALLS.length + 1 + Math.min(better, SHORTFALLS.length - 2)
                    | FeatureList.TACTICAL);
        }
        return rows;
    }

    private void position() {
        list.begin(FIRST_ROW);
        int lead = 0;
        for (long rest = board.occupied(); rest != 0; rest &= rest - 1) {
            int square = Long.numberOfTrailingZeros(rest);
            list.also(piece(board, square) * 64 + (square ^ flip));
            lead += Role.values()[board.roleAt(square)].value() * (piece(board, square) < ROLES ? 1 : -1);
        }
        list.close(2 * ROLES * 64);
        list.add(Math.min(19, board.ply < 20 ? board.ply / 2 : 8 + board.ply / 10), 20);
        list.add(Math.max(-10, Math.min(10, lead)) + 10, 21);
        list.add(Math.min(15, Long.bitCount(board.occupied() & ~board.pawns & ~board.kings)), 16);
        list.add(Math.min(2, Long.bitCount(board.castlingRooks & board.us)), 3);
        list.add(board.turn, 2);
        list.add(theirs.to < 0 ? -1 : theirs.role * 64 + (theirs.to ^ flip), ROLES * 64);
        list.add(mine.to < 0 ? -1 : mine.role * 64 + (mine.to ^ flip), ROLES * 64);
        list.add((theirs.victim + 1) * 7 + mine.victim + 1, 49);
        list.add(board.checkers == 0 ? -1 : board.roleAt(Long.numberOfTrailingZeros(board.checkers)), ROLES);
        list.beginTactical();
        list.add(outlook.scan(board) * 2 + bit(outlook.sawMate()), 2 * Outlook.SIZES);
        danger = board.checkers == 0 ? outlook.threat(board) : 0;
        mateThreatened = board.checkers == 0 && outlook.sawMate();
        list.add(danger * 2 + bit(mateThreatened), 2 * Outlook.SIZES);
        Objects.checkIndex(list.end(), POSITION_ROWS);
    }

    /** Where the move goes, and how it follows on from the last few. */
    private void shape(int move) {
        int from = Moves.from(move);
        int to = Moves.to(move);
        int role = board.roleAt(from);
        int victim = board.isCapture(move) ? Math.max(0, board.roleAt(to)) : -1;
        list.add(role * 64 + (from ^ flip), ROLES * 64);
        list.add(role * 64 + (to ^ flip), ROLES * 64);
        list.add((from ^ flip) * 64 + (to ^ flip), 64 * 64);
        list.add(role * OFFSETS + offset(from, to), ROLES * OFFSETS);
        list.add(role * OFFSETS + offset(king(board.them), to), ROLES * OFFSETS);
        list.add(role * OFFSETS + offset(king(board.us), to), ROLES * OFFSETS);
        list.add(theirs.to < 0 ? -1 : role * OFFSETS + offset(theirs.to, to), ROLES * OFFSETS);
        list.add(theirs.to < 0 ? -1 : offset(theirs.to, from), OFFSETS);
        list.add(mine.to < 0 ? -1 : offset(mine.to, to), OFFSETS);
        list.add(
                victim < 0 ? -1 : (role * ROLES + victim) * 3 + (to != theirs.to ? 0 : theirs.victim < 0 ? 1 : 2),
                ROLES * ROLES * 3);
        list.add(board.isCastling(move) ? 0 : Moves.promotion(move) == 0 ? -1 : Moves.promotion(move), ROLES);
        int again = from == mine.to ? (to == mine.from ? 1 : 2) : from == mineBefore.to ? 3 : to == mine.from ? 4 : 0;
        list.add((role * 5 + again) * 7 + mine.role + 1, ROLES * 5 * 7);
        list.add(outlook.after.checkers == 0 ? -1 : role * 5 + Math.min(4, outlook.replies), ROLES * 5);
    }

    /** The pieces that the moved one now bears on, and those beside it. */
    private void surroundings(int move) {
        Board after = outlook.after;
        int from = Moves.from(move);
        int to = Moves.to(move);
        int role = board.roleAt(from);
        long reach = reach(role, to, after.occupied());
        long left = reach(role, from, board.occupied());
        for (long rest = Attacks.king(to) & board.occupied() & ~(1L << from); rest != 0; rest &= rest - 1) {
            int square = Long.numberOfTrailingZeros(rest);
            int side = ((square ^ flip) / 8 - (to ^ flip) / 8 + 1) * 3 + square % 8 - to % 8 + 1;
            list.also((role * 9 + side) * 2 * ROLES + piece(board, square));
        }
        list.close(ROLES * 9 * 2 * ROLES);
        list.add(role * 64 + roles(after, reach & after.us), ROLES * 64);
        list.add(role * 64 + roles(after, reach & after.them), ROLES * 64);
        list.add(role * 64 + roles(board, left & board.them), ROLES * 64);
        list.add(
                role * 13
                        + 6
                        + Math.max(
                                -6, Math.min(6, Long.bitCount(reach & ~after.them) - Long.bitCount(left & ~board.us))),
                ROLES * 13);
        long behind = reach(role, to, after.occupied() & ~(reach & after.us)) & ~reach & after.us;
        list.add(behind == 0 ? -1 : (role - Board.BISHOP) * 64 + roles(after, behind), 3 * 64);
        long kingZone = Attacks.king(king(board.them));
        list.add(
                (role * 4 + Math.min(3, Long.bitCount(reach & kingZone))) * 2
                        + bit(theirs.to >= 0 && (reach >>> theirs.to & 1) != 0),
                ROLES * 8);
        list.add(role == Board.PAWN && isPassed(to) ? (to ^ flip) / 8 : -1, 8);
    }

    private void tactics(int move) {
        Board after = outlook.after;
        int from = Moves.from(move);
        int to = Moves.to(move);
        int role = board.roleAt(from);
        long onFrom = board.attackersOf(from, board.occupied());
        long onTo = after.attackersOf(to, after.occupied());
        int safe = bit(outlook.exchange >= Outlook.SIZES - 1);
        list.add(role * 64 + roles(after, onTo & after.us), ROLES * 64);
        list.add(role * 64 + roles(after, onTo & after.them), ROLES * 64);
        list.add(
                (onFrom & board.them) == 0
                        ? -1
                        : (role * 64 + roles(board, onFrom & board.them)) * 2 + bit((onFrom & board.us) != 0),
                ROLES * 128);
        list.add(theirs.to >= 0 && (onFrom >>> theirs.to & 1) != 0 ? role * ROLES + theirs.role : -1, ROLES * ROLES);
        list.add((role * 11 + outlook.exchange) * 2 + bit(board.isCapture(move)), ROLES * 22);
        list.add((danger * Outlook.SIZES + outlook.loss) * 2 + safe, 2 * Outlook.SIZES * Outlook.SIZES);
        list.add((role * Outlook.SIZES + outlook.threat) * 2 + safe, ROLES * Outlook.SIZES * 2);
        list.add(bit(mateThreatened) * 8 + bit(outlook.allowsMate) * 4 + bit(outlook.threatensMate) * 2 + safe, 16);
        list.add(Math.min(3, outlook.enemyChecks), 4);
        list.add(outlook.replies == 0 ? bit(after.checkers != 0) : -1, 2);
        int prey = 0;
        for (long rest = reach(role, to, after.occupied()) & after.us; rest != 0; rest &= rest - 1) {
            int square = Long.numberOfTrailingZeros(rest);
            boolean weak = after.roleAt(square) > Math.max(role, role == Board.KNIGHT ? Board.BISHOP : role)
                    || (after.attackersOf(square, after.occupied()) & after.us) == 0;
            prey += weak ? (after.roleAt(square) == Board.PAWN ? 1 : 2) : 0;
        }
        list.add((role * 6 + Math.min(5, prey)) * 2 + safe, ROLES * 12);
        // How far away the piece is that could take it, since people overlook long captures.
        long takers = onTo & after.us;
        list.add(safe == 1 || takers == 0 ? -1 : offset(to, Long.numberOfTrailingZeros(takers)), OFFSETS);
    }

    private boolean isPassed(int square) {
        long span = 0;
        for (int ahead = (square ^ flip) + 8; ahead < 56; ahead += 8) {
            span |= 1L << (ahead ^ flip) | Attacks.pawn(board.turn, (ahead - 8) ^ flip);
        }
        return (span & board.pawns & board.them) == 0;
    }

    private long reach(int role, int square, long occupied) {
        return role == Board.PAWN
                ? Attacks.pawn(board.turn, square)
                : role == Board.KING ? Attacks.king(square) : Evaluation.reach(role, square, occupied);
    }

    private int king(long side) {
        return Long.numberOfTrailingZeros(board.kings & side);
    }

    private int offset(int origin, int square) {
        return ((square ^ flip) / 8 - (origin ^ flip) / 8 + 7) * 15 + square % 8 - origin % 8 + 7;
    }

    private static int piece(Board board, int square) {
        return board.roleAt(square) + ((board.us >>> square & 1) != 0 ? 0 : ROLES);
    }

    /** A bit for each role that stands on one of the squares. */
    private static int roles(Board board, long squares) {
        int roles = 0;
        for (long rest = squares; rest != 0; rest &= rest - 1) {
            roles |= 1 << board.roleAt(Long.numberOfTrailingZeros(rest));
        }
        return roles;
    }

    private static int bit(boolean holds) {
        return holds ? 1 : 0;
    }
}
