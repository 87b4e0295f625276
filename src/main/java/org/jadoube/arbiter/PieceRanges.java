package org.jadoube.arbiter;

import static org.jadoube.bitboard.Board.BISHOP;
import static org.jadoube.bitboard.Board.KING;
import static org.jadoube.bitboard.Board.KNIGHT;
import static org.jadoube.bitboard.Board.PAWN;
import static org.jadoube.bitboard.Board.ROOK;
import static org.jadoube.bitboard.Board.WHITE;

import org.jadoube.bitboard.Attacks;
import org.jadoube.bitboard.Board;

/**
 * For each piece, a set that holds every square on which it could ever stand.
 *
 * <p>All pieces begin as walls: unable to move or be taken. Each is then given whatever the remaining walls let it
 * do, until nothing changes. Turns, pins and movable pieces in the way are ignored, which can only make the sets too
 * large, so whatever they rule out is truly impossible. Castling and a pending en passant capture are not modelled.
 */
final class PieceRanges {
    private static final long FILE_B = Attacks.FILE_A << 1;
    private static final long FILE_G = Attacks.FILE_H >>> 1;

    /** One piece's possible futures. */
    static final class PieceRange {
        final int side;
        final int role;
        final int home;
        /** Where it may stand in its present role. */
        long squares;
        /** Where a pawn may stand after promoting. */
        long promoted;
        /** Where a pawn may stand after a capture has taken it off its file. */
        private long strayed;

        private boolean mortal;

        private PieceRange(int side, int role, int home) {
            this.side = side;
            this.role = role;
            this.home = home;
            squares = 1L << home;
        }

        long anywhere() {
            return squares | promoted;
        }

        boolean isStuck() {
            return anywhere() == 1L << home;
        }
    }

    private final PieceRange[] men;
    private final long[] guarded = new long[2];
    private final long[] prey = new long[2];
    private final long[] struck = new long[2];
    private long walls;

    PieceRanges(Board board) {
        men = new PieceRange[Long.bitCount(board.occupied())];
        int count = 0;
        for (long rest = board.occupied(); rest != 0; rest &= rest - 1) {
            int square = Long.numberOfTrailingZeros(rest);
            men[count++] = new PieceRange((int) (board.side(Board.BLACK) >>> square & 1), board.roleAt(square), square);
        }
        boolean grew = true;
        while (grew) {
            survey();
            grew = false;
            for (PieceRange man : men) {
                grew |= extend(man);
            }
            grew |= markMortal();
        }
    }

    static boolean appliesTo(Board board) {
        return board.castlingRooks == 0 && board.enPassant == Board.NO_SQUARE;
    }

    PieceRange[] men() {
        return men;
    }

    /** The pieces that can never move and never be taken. */
    long walls() {
        return walls;
    }

    /** Every square that a piece could ever attack. */
    static long attacksFromAnywhere(PieceRange man) {
        return step(man.side, man.role, man.squares)
                | step(man.side, Board.QUEEN, man.promoted)
                | step(man.side, KNIGHT, man.promoted);
    }

    private void survey() {
        walls = 0;
        for (int side = 0; side < 2; side++) {
            guarded[side] = 0;
            prey[side] = 0;
        }
        for (PieceRange man : men) {
            if (man.isStuck() && !man.mortal) {
                walls |= man.squares;
                guarded[man.side] |= step(man.side, man.role, man.squares);
            }
            if (man.role != KING) {
                prey[man.side] |= man.anywhere();
            }
        }
    }

    private boolean extend(PieceRange man) {
        long before = man.squares;
        long strayedBefore = man.strayed;
        long promotedBefore = man.promoted;
        if (man.role == PAWN) {
            extendPawn(man);
        } else {
            long allowed = man.role == KING ? ~guarded[man.side ^ 1] : -1L;
            man.squares = flood(man.role, man.squares, allowed & ~walls);
            struck[man.side] |= step(man.side, man.role, man.squares) & allowed;
        }
        return man.squares != before || man.strayed != strayedBefore || man.promoted != promotedBefore;
    }

    private void extendPawn(PieceRange pawn) {
        long attacks = step(pawn.side, PAWN, pawn.squares);
        struck[pawn.side] |= attacks;
        // A pawn taken en passant has crossed the square of its capture, so that square is among the prey.
        pawn.strayed = march(pawn.side, pawn.strayed | (attacks & prey[pawn.side ^ 1]), ~walls);
        long all = pawn.strayed | march(pawn.side, 1L << pawn.home, ~walls & ~barriers(pawn));
        pawn.squares |= all & ~Attacks.BACK_RANKS;
        long crowned = pawn.promoted | (all & Attacks.BACK_RANKS);
        if (crowned != 0) {
            pawn.promoted = flood(KNIGHT, flood(Board.QUEEN, crowned, ~walls), ~walls);
            struck[pawn.side] |= attacksFromAnywhere(pawn);
        }
    }

    /** Where a pawn that keeps to its file is stopped by another that can neither leave that file nor be taken. */
    private long barriers(PieceRange pawn) {
        long barriers = 0;
        for (PieceRange other : men) {
            boolean ahead = pawn.side == WHITE ? other.home > pawn.home : other.home < pawn.home;
            if (!ahead
                    || (other.home - pawn.home) % 8 != 0
                    || other.role != PAWN
                    || other.mortal
                    || other.strayed != 0) {
                continue;
            }
            if (other.side != pawn.side) {
                barriers |= 1L << other.home;
            } else if (other.promoted == 0) {
                barriers |= pawn.side == WHITE ? Long.highestOneBit(other.squares) : Long.lowestOneBit(other.squares);
            }
        }
        return barriers;
    }

    private boolean markMortal() {
        boolean changed = false;
        for (PieceRange man : men) {
            if (!man.mortal && man.role != KING && (struck[man.side ^ 1] & man.anywhere()) != 0) {
                man.mortal = true;
                changed = true;
            }
        }
        return changed;
    }

    private static long march(int side, long from, long open) {
        long reached = from;
        for (long front = from; front != 0; reached |= front) {
            front = (side == WHITE ? front << 8 : front >>> 8) & open;
        }
        return reached;
    }

    private static long flood(int role, long from, long open) {
        long reached = from;
        for (long front = from; front != 0; reached |= front) {
            front = step(WHITE, role, front) & open & ~reached;
        }
        return reached;
    }

    /** The nearest squares that pieces attack: those that nothing can shield. A long move is a series of these. */
    private static long step(int side, int role, long from) {
        long beside = (from & ~Attacks.FILE_A) >>> 1 | (from & ~Attacks.FILE_H) << 1;
        return switch (role) {
            case PAWN -> side == WHITE ? beside << 8 : beside >>> 8;
            case KNIGHT -> {
                long twoAway = (from & ~(Attacks.FILE_A | FILE_B)) >>> 2 | (from & ~(Attacks.FILE_H | FILE_G)) << 2;
                yield beside << 16 | beside >>> 16 | twoAway << 8 | twoAway >>> 8;
            }
            case BISHOP -> beside << 8 | beside >>> 8;
            case ROOK -> beside | from << 8 | from >>> 8;
            default -> beside | (beside | from) << 8 | (beside | from) >>> 8;
        };
    }
}
