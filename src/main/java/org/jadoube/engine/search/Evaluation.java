package org.jadoube.engine.search;

import static java.lang.Long.bitCount;
import static org.jadoube.bitboard.Board.BISHOP;
import static org.jadoube.bitboard.Board.BLACK;
import static org.jadoube.bitboard.Board.KING;
import static org.jadoube.bitboard.Board.KNIGHT;
import static org.jadoube.bitboard.Board.PAWN;
import static org.jadoube.bitboard.Board.QUEEN;
import static org.jadoube.bitboard.Board.ROOK;
import static org.jadoube.bitboard.Board.WHITE;
import static org.jadoube.engine.search.BoardGeometry.first;
import static org.jadoube.engine.search.Weights.at;

import org.jadoube.bitboard.Attacks;
import org.jadoube.bitboard.Board;

/** Judges a quiet position, blending middlegame into endgame as pieces leave. One instance serves one thread. */
public final class Evaluation {
    private static final int OPENING_PHASE = 24;
    private static final int LIMIT = 20_000;
    private static final int MAX_PRESSURE = 11;
    private static final long[] OUTPOST_RANKS = {0x0000FFFFFF000000L, 0x000000FFFFFF0000L};

    // Places in a side's row of attacks, after the five roles.
    private static final int ANY_BUT_KING = 5;
    private static final int ANY = 6;

    private final PawnStructure pawnStructure = new PawnStructure();

    /** The squares attacked, at {@code side * 8 + role}. */
    private final long[] attacks = new long[16];

    private final int[] kingPressure = new int[2];

    /** In hundredths of a pawn, for the side to move. */
    public int of(Board board) {
        if (board.pawns == 0 && (board.them & ~board.kings) == 0) {
            return Endgames.againstBareKing(board, board.us);
        }
        if (board.pawns == 0 && (board.us & ~board.kings) == 0) {
            return -Endgames.againstBareKing(board, board.them);
        }
        int score = blend(board, sum(board));
        return board.turn == WHITE ? score : -score;
    }

    /** For White, as a pair. It is linear in the weights, which tuning relies on. */
    int sum(Board board) {
        long white = board.side(WHITE);
        long black = board.side(BLACK);
        attacks[PAWN] = BoardGeometry.pawnAttacks(board.pawns & white, WHITE);
        attacks[8 + PAWN] = BoardGeometry.pawnAttacks(board.pawns & black, BLACK);
        int sum = pawnStructure.score(
                board.pawns & white, board.pawns & black, first(board.kings & white), first(board.kings & black));
        sum += pieces(board, white, black, WHITE) - pieces(board, black, white, BLACK);
        sum += threats(board, white, black, WHITE) - threats(board, black, white, BLACK);
        sum += kingAttack(board, white, black, WHITE) - kingAttack(board, black, white, BLACK);
        sum += passedPawns(board, white, black, WHITE) - passedPawns(board, black, white, BLACK);
        return sum + (board.turn == WHITE ? at(Weights.TEMPO) : -at(Weights.TEMPO));
    }

    static int blend(Board board, int sum) {
        int phase = Math.min(
                OPENING_PHASE,
                bitCount(board.knights | board.diagonals)
                        + 2 * bitCount(board.straights)
                        + bitCount(board.diagonals & board.straights));
        int score = (Weights.middlegame(sum) * phase + Weights.endgame(sum) * (OPENING_PHASE - phase)) / OPENING_PHASE;
        int leader = score > 0 ? WHITE : BLACK;
        int scale = Endgames.scale(board, board.side(leader), board.side(leader ^ 1));
        return Math.max(-LIMIT, Math.min(LIMIT, score * scale / Endgames.FULL_SCALE));
    }

    private int pieces(Board board, long own, long enemy, int side) {
        int king = first(board.kings & own);
        int base = side * 8;
        long occupied = own | enemy;
        long behindQueens = occupied & ~(board.pieces(QUEEN) & own);
        long room = ~(own & (board.pawns | board.kings)) & ~attacks[base ^ 8];
        long zone = Attacks.king(first(board.kings & enemy));
        zone |= BoardGeometry.forward(zone, side ^ 1) & ~attacks[base ^ 8];
        int score = Weights.placement(KING, king, side);
        int pressure = 0;
        long any = attacks[base];
        for (int role = KNIGHT; role <= QUEEN; role++) {
            long reached = 0;
            for (long rest = own & board.pieces(role); rest != 0; rest &= rest - 1) {
                int square = first(rest);
                long reach = reach(role, square, role == QUEEN ? occupied : behindQueens);
                int freedom = bitCount(reach & room) >> (role == QUEEN ? 1 : 0);
                reached |= reach;
                score += Weights.placement(role, square, side) + at(Weights.MOBILITY + (role - KNIGHT) * 16 + freedom);
                pressure += bitCount(reach & zone) + Math.min(1, bitCount(reach & zone));
            }
            attacks[base + role] = reached;
            any |= reached;
        }
        attacks[base + ANY_BUT_KING] = any;
        attacks[base + ANY] = any | Attacks.king(king);
        kingPressure[side] = Math.min(MAX_PRESSURE, pressure * 2 / 3);
        return score + posts(board, own, enemy, side);
    }

    /** How well the pieces suit the pawns. */
    private int posts(Board board, long own, long enemy, int side) {
        long pawns = board.pawns & own;
        long bishops = own & board.pieces(BISHOP);
        long contested = BoardGeometry.beside(BoardGeometry.ahead(board.pawns & enemy, side ^ 1));
        long colours = ((bishops & BoardGeometry.DARK) != 0 ? BoardGeometry.DARK : 0)
                | ((bishops & ~BoardGeometry.DARK) != 0 ? ~BoardGeometry.DARK : 0);
        int score = at(Weights.OUTPOST)
                        * bitCount(board.knights & own & OUTPOST_RANKS[side] & attacks[side * 8] & ~contested)
                + at(Weights.MINOR_BEHIND_PAWN)
                        * bitCount((bishops | (board.knights & own)) & BoardGeometry.forward(board.pawns, side ^ 1))
                + at(Weights.PAWN_ON_BISHOPS_COLOUR) * (bitCount(pawns & colours) - 3 * bitCount(bishops))
                + (colours == -1L ? at(Weights.BISHOP_PAIR) : 0);
        for (long rooks = own & board.pieces(ROOK); rooks != 0; rooks &= rooks - 1) {
            long file = BoardGeometry.file(first(rooks));
            if ((file & pawns) == 0) {
                score += at(Weights.ROOK_FILE + ((file & board.pawns) == 0 ? 0 : 1));
            }
        }
        return score;
    }

    private int threats(Board board, long own, long enemy, int side) {
        int base = side * 8;
        int row = Weights.THREAT + (board.turn == side ? 5 : 0);
        long pieces = enemy & ~board.pawns & ~board.kings;
        long pushes = BoardGeometry.forward(board.pawns & own, side) & ~(own | enemy) & ~attacks[base ^ 8];
        return at(row) * bitCount(pieces & attacks[base])
                + at(row + 1) * bitCount(enemy & board.straights & (attacks[base + KNIGHT] | attacks[base + BISHOP]))
                + at(row + 2) * bitCount(enemy & board.pieces(QUEEN) & attacks[base + ROOK])
                + at(row + 3) * bitCount(enemy & ~board.kings & attacks[base + ANY] & ~attacks[(base ^ 8) + ANY])
                + at(row + 4) * bitCount(pieces & BoardGeometry.pawnAttacks(pushes, side));
    }

    private int kingAttack(Board board, long own, long enemy, int side) {
        int king = first(board.kings & enemy);
        int base = side * 8;
        long safe = ~own & ~attacks[(base ^ 8) + ANY];
        long diagonal = Attacks.bishop(king, own | enemy) & safe;
        long straight = Attacks.rook(king, own | enemy) & safe;
        long weak = Attacks.king(king) & attacks[base + ANY_BUT_KING] & ~attacks[(base ^ 8) + ANY_BUT_KING];
        int row = (own & board.pieces(QUEEN)) == 0 ? 0 : MAX_PRESSURE + 1;
        return at(Weights.KING_PRESSURE + row + kingPressure[side])
                + at(Weights.WEAK_SQUARE_BY_KING) * bitCount(weak)
                + at(Weights.SAFE_CHECK) * bitCount(Attacks.knight(king) & safe & attacks[base + KNIGHT])
                + at(Weights.SAFE_CHECK + 1) * bitCount(diagonal & attacks[base + BISHOP])
                + at(Weights.SAFE_CHECK + 2) * bitCount(straight & attacks[base + ROOK])
                + at(Weights.SAFE_CHECK + 3) * bitCount((diagonal | straight) & attacks[base + QUEEN]);
    }

    private int passedPawns(Board board, long own, long enemy, int side) {
        long barred = BoardGeometry.ahead(board.pawns & enemy, side ^ 1);
        long passed = board.pawns
                & own
                & ~(barred | BoardGeometry.beside(barred) | BoardGeometry.ahead(board.pawns & own, side ^ 1));
        int defender = first(board.kings & enemy);
        int score = 0;
        for (; passed != 0; passed &= passed - 1) {
            int square = first(passed);
            int rank = BoardGeometry.rank(square, side);
            int stop = square + 8 - 16 * side;
            score += at(Weights.PASSED + rank)
                    + at(Weights.PASSED_OWN_KING + rank) * BoardGeometry.distance(first(board.kings & own), stop)
                    + at(Weights.PASSED_ENEMY_KING + rank) * BoardGeometry.distance(defender, stop);
            if (((own | enemy) >>> stop & 1) != 0) {
                score += at(Weights.PASSED_BLOCKED + rank);
            } else if ((attacks[(side ^ 1) * 8 + ANY] >>> stop & 1) == 0) {
                score += at(Weights.PASSED_FREE + rank);
            }
            int queening = (square & 7) + 56 - 56 * side;
            boolean outruns = BoardGeometry.distance(defender, queening) - (board.turn == side ? 0 : 1) > 7 - rank;
            if (outruns && (enemy & ~board.pawns & ~board.kings) == 0) {
                score += at(Weights.OUTRUNS_KING);
            }
        }
        return score;
    }

    /** The squares that a knight, bishop, rook or queen attacks. */
    public static long reach(int role, int square, long occupied) {
        return switch (role) {
            case KNIGHT -> Attacks.knight(square);
            case BISHOP -> Attacks.bishop(square, occupied);
            case ROOK -> Attacks.rook(square, occupied);
            default -> Attacks.bishop(square, occupied) | Attacks.rook(square, occupied);
        };
    }
}
