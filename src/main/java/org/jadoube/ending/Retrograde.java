package org.jadoube.ending;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jadoube.bitboard.Attacks;
import org.jadoube.bitboard.Board;
import org.jadoube.bitboard.MoveGenerator;
import org.jadoube.bitboard.Moves;

/**
 * Works out one ending. A forward pass counts each position's moves and looks up its captures and promotions in the smaller
 * endings. Then results spread backwards, one ply at a time: a move into a lost position wins, and a position is lost once all its
 * moves lead to won ones. What is left is drawn.
 */
final class Retrograde {
    private static final byte IMPOSSIBLE = -1;
    private static final int CHUNKS = 64;
    /** How much of the time the forward pass takes. */
    private static final double FORWARD = 0.45;

    private static final VarHandle EIGHT_ENTRIES =
            MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long EVERY_BYTE = 0x0101010101010101L;

    private final Numbering numbering;
    private final ToIntFunction<Board> smaller;
    private final byte[] entries;
    /** The moves that are not yet known to lose. */
    private final byte[] hopes;
    /** The entry that the position has at least if it is lost, by its longest capture or promotion. */
    private final byte[] longest;

    private final AtomicInteger highest = new AtomicInteger();

    private Retrograde(Numbering numbering, ToIntFunction<Board> smaller) {
        this.numbering = numbering;
        this.smaller = smaller;
        entries = new byte[numbering.size()];
        hopes = new byte[numbering.size()];
        longest = new byte[numbering.size()];
    }

    /**
     * @param smaller gives the entry of a board after a capture or a promotion, on any thread
     * @param progress is told the share done, on any thread, and may throw to end the work
     */
    static byte[] solve(Numbering numbering, ToIntFunction<Board> smaller, DoubleConsumer progress) {
        var work = new Retrograde(numbering, smaller);
        int chunk = numbering.size() / CHUNKS;
        var done = new AtomicInteger();
        work.highest.set(IntStream.range(0, CHUNKS)
                .parallel()
                .map(index -> {
                    progress.accept(FORWARD * done.getAndIncrement() / CHUNKS);
                    return work.lookForward(index * chunk, (index + 1) * chunk);
                })
                .max()
                .orElseThrow());
        long spread = 0;
        for (int entry = 1; entry <= work.highest.get(); entry++) {
            progress.accept(FORWARD + (1 - FORWARD) * spread / numbering.size());
            int reached = entry;
            spread += IntStream.range(0, Numbering.SHARES)
                    .parallel()
                    .map(share -> work.spread(reached, share))
                    .sum();
        }
        return work.entries;
    }

    /** Returns the highest entry that it set. */
    private int lookForward(int first, int end) {
        var board = new Board();
        var next = new Board();
        int[] moves = new int[Moves.MAX];
        int most = 0;
        for (int number = first; number < end; number++) {
            if (numbering.setUp(board, number)) {
                lookAt(number, board, next, moves);
                most = Math.max(most, entries[number]);
            } else {
                hopes[number] = IMPOSSIBLE;
            }
        }
        return most;
    }

    private void lookAt(int number, Board board, Board next, int[] moves) {
        int hoped = MoveGenerator.count(board);
        int quickestWin = Byte.MAX_VALUE;
        int slowestLoss = board.checkers == 0 ? 0 : 1;
        for (int i = MoveGenerator.generateNoisy(board, moves, 0) - 1; i >= 0; i--) {
            board.playInto(next, moves[i]);
            int reply = smaller.applyAsInt(next);
            if (isLoss(reply)) {
                quickestWin = Math.min(quickestWin, reply + 1);
            } else if (reply != 0) {
                slowestLoss = Math.max(slowestLoss, reply + 1);
                hoped--;
            }
        }
        hopes[number] = (byte) hoped;
        longest[number] = (byte) slowestLoss;
        if (quickestWin < Byte.MAX_VALUE) {
            entries[number] = (byte) quickestWin;
        } else if (hoped == 0) {
            entries[number] = (byte) slowestLoss;
        }
    }

    /** Takes back every move that leads to a position of one share with this entry, and returns how many such positions there are. */
    private int spread(int entry, int share) {
        int count = 0;
        for (int first = 0; first < entries.length; first += numbering.sameKings) {
            if (numbering.share(first) == share) {
                for (int number = first; number < first + numbering.sameKings; number += Long.BYTES) {
                    for (long found = matches(number, entry); found != 0; found &= found - 1) {
                        takeBack(number + Long.numberOfTrailingZeros(found) / Byte.SIZE, entry);
                        count++;
                    }
                }
            }
        }
        return count;
    }

    /** Sets the top bit of each of eight entries that equals this one. Most do not, and no entry has that bit set by itself. */
    private long matches(int number, int entry) {
        long differences = (long) EIGHT_ENTRIES.get(entries, number) ^ entry * EVERY_BYTE;
        return ~(differences + 0x7F * EVERY_BYTE) & EVERY_BYTE << 7;
    }

    private void takeBack(int number, int entry) {
        int mover = numbering.turn(number) ^ 1;
        int turned = number ^ numbering.blackToMove;
        long occupied = 0;
        for (int man = 0; man < numbering.roles.length; man++) {
            int square = numbering.square(number, man);
            if (numbering.roles[man] == Board.PAWN && (Attacks.BACK_RANKS >>> square & 1) != 0) {
                // Only this pawn's double step can have been the last move.
                learnWithTwin(numbering.moved(turned, man, square, square ^ 8), entry);
                return;
            }
            occupied |= 1L << square;
        }
        for (int man = 0; man < numbering.roles.length; man++) {
            if (numbering.sides[man] == mover) {
                int square = numbering.square(number, man);
                for (long left = origins(number, man, square, occupied) & ~occupied; left != 0; left &= left - 1) {
                    learnWithTwin(numbering.moved(turned, man, square, Long.numberOfTrailingZeros(left)), entry);
                }
            }
        }
    }

    /** The squares from which a man can have come without a capture. */
    private long origins(int number, int man, int square, long occupied) {
        return switch (numbering.roles[man]) {
            case Board.KING -> Attacks.king(square);
            case Board.KNIGHT -> Attacks.knight(square);
            case Board.BISHOP -> Attacks.bishop(square, occupied);
            case Board.ROOK -> Attacks.rook(square, occupied);
            case Board.QUEEN -> Attacks.bishop(square, occupied) | Attacks.rook(square, occupied);
            default -> pawnOrigins(number, man, square, occupied);
        };
    }

    private long pawnOrigins(int number, int man, int square, long occupied) {
        int back = numbering.sides[man] == Board.WHITE ? -8 : 8;
        long origins = 1L << (square + back);
        int backRank = square ^ Numbering.TO_FOURTH_RANK;
        // A double step that allows en passant leads to a position with a number of its own.
        if (backRank / 8 == 7 * numbering.sides[man]
                && (origins & occupied) == 0
                && hopes[numbering.moved(number, man, square, backRank)] == IMPOSSIBLE) {
            origins |= 1L << (square + 2 * back);
        }
        return origins & ~Attacks.BACK_RANKS;
    }

    /** The same move can be played where the mover also had the choice of taking en passant. */
    private void learnWithTwin(int number, int reply) {
        learn(number, reply);
        if (numbering.allowsEnPassant) {
            int waiting = numbering.turn(number) ^ 1;
            int pawn = 2 + waiting;
            int square = numbering.square(number, pawn);
            if (square / 8 == 3 + waiting) {
                learn(numbering.moved(number, pawn, square, square ^ Numbering.TO_FOURTH_RANK), reply);
            }
        }
    }

    /** Tells a position that one of its moves leads to this entry. */
    private void learn(int number, int reply) {
        if (hopes[number] == IMPOSSIBLE) {
            return;
        }
        int known = entries[number];
        if (isLoss(reply)) {
            if (known == 0 || known > reply + 1) {
                set(number, reply + 1);
            }
        } else if (--hopes[number] == 0) {
            set(number, Math.max(reply + 1, longest[number]));
        }
    }

    private void set(int number, int entry) {
        entries[number] = (byte) entry;
        if (entry > highest.getPlain()) {
            highest.accumulateAndGet(entry, Math::max);
        }
    }

    private static boolean isLoss(int entry) {
        return entry % 2 == 1;
    }
}
