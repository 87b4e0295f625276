package org.jadoube.arbiter;

import static org.jadoube.bitboard.Board.BISHOP;
import static org.jadoube.bitboard.Board.KING;
import static org.jadoube.bitboard.Board.KNIGHT;
import static org.jadoube.bitboard.Board.PAWN;
import static org.jadoube.bitboard.Board.QUEEN;
import static org.jadoube.bitboard.Board.ROOK;

import java.util.BitSet;
import org.jadoube.arbiter.PieceRanges.PieceRange;
import org.jadoube.bitboard.Attacks;

/**
 * Asks whether the pieces, each kept within its {@link PieceRanges}, could be arranged as a mate: the king attacked, and
 * every square round him attacked or filled. Each piece stands in one place only. "No" is a proof; "yes" is not.
 */
final class MatingNet {
    private final PieceRanges reach;
    private final int winner;
    private final int king;
    private final long obstacles;
    /** The king's square and those flight squares that no wall fills. */
    private final long zone;

    private MatingNet(PieceRanges reach, int winner, int king) {
        this.reach = reach;
        this.winner = winner;
        this.king = king;
        obstacles = reach.walls() & ~(1L << king);
        zone = (Attacks.king(king) & ~obstacles) | 1L << king;
    }

    static boolean isConceivable(PieceRanges reach, int winner) {
        long checks = 0;
        long kingSquares = 0;
        for (PieceRange man : reach.men()) {
            if (man.role == KING) {
                kingSquares |= man.side == winner ? 0 : man.squares;
            } else if (man.side == winner) {
                checks |= PieceRanges.attacksFromAnywhere(man);
            }
        }
        for (long rest = kingSquares & checks; rest != 0; rest &= rest - 1) {
            if (new MatingNet(reach, winner, Long.numberOfTrailingZeros(rest)).closes()) {
                return true;
            }
        }
        return false;
    }

    /** Adds one piece at a time, keeping every pattern of the zone that the pieces so far could cover together. */
    private boolean closes() {
        BitSet covers = new BitSet();
        covers.set(0);
        int whole = pattern(zone);
        for (PieceRange man : reach.men()) {
            BitSet options = man.side == winner ? attackOptions(man) : blockOptions(man);
            BitSet next = (BitSet) covers.clone();
            for (int option = options.nextSetBit(1); option >= 0; option = options.nextSetBit(option + 1)) {
                for (int cover = covers.nextSetBit(0); cover >= 0; cover = covers.nextSetBit(cover + 1)) {
                    next.set(cover | option);
                }
            }
            if (next.get(whole)) {
                return true;
            }
            covers = next;
        }
        return false;
    }

    private BitSet attackOptions(PieceRange man) {
        BitSet options = new BitSet();
        addAttacks(options, man.role, man.role == KING ? man.squares & ~Attacks.king(king) : man.squares);
        addAttacks(options, QUEEN, man.promoted);
        addAttacks(options, KNIGHT, man.promoted);
        return options;
    }

    private void addAttacks(BitSet options, int role, long squares) {
        for (long rest = squares & ~(1L << king); rest != 0; rest &= rest - 1) {
            options.set(pattern(attacks(role, Long.numberOfTrailingZeros(rest)) & zone));
        }
    }

    private BitSet blockOptions(PieceRange man) {
        BitSet options = new BitSet();
        for (long rest = man.role == KING ? 0 : man.anywhere() & zone & ~(1L << king); rest != 0; rest &= rest - 1) {
            options.set(pattern(Long.lowestOneBit(rest)));
        }
        return options;
    }

    private long attacks(int role, int square) {
        return switch (role) {
            case PAWN -> Attacks.pawn(winner, square);
            case KNIGHT -> Attacks.knight(square);
            case BISHOP -> Attacks.bishop(square, obstacles);
            case ROOK -> Attacks.rook(square, obstacles);
            case QUEEN -> Attacks.bishop(square, obstacles) | Attacks.rook(square, obstacles);
            default -> Attacks.king(square);
        };
    }

    /** Squares of the three-by-three block round the king, as nine bits. */
    private int pattern(long squares) {
        long block = Long.rotateRight(squares, king - 9);
        return (int) ((block & 7) | (block >>> 5 & 070) | (block >>> 10 & 0700));
    }
}
