package org.jadoube.learn.exercise;

import static org.jadoube.bitboard.Board.BLACK;
import static org.jadoube.bitboard.Board.WHITE;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jadoube.bitboard.Board;
import org.jadoube.bitboard.MoveGenerator;
import org.jadoube.bitboard.Moves;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Side;

/** The exact distance to mate for White's king and one piece against a lone king, worked backwards from the mates. */
public final class LoneKing {
    private static final int NEVER = Byte.MAX_VALUE;
    /** The board is mirrored to bring the lone king into one quarter. */
    private static final int POSITIONS = 16 * 64 * 64;

    private static final int[] NO_MOVES = {};
    private static final Map<Integer, LoneKing> TABLES = new ConcurrentHashMap<>();

    /** White's moves until mate, by the side to move and then by index. */
    private final byte[][] distance = new byte[2][POSITIONS];

    private LoneKing(int role) {
        Arrays.fill(distance[WHITE], (byte) NEVER);
        Arrays.fill(distance[BLACK], (byte) NEVER);
        int[][] attacks = successors(role, WHITE);
        int[][] defences = successors(role, BLACK);
        boolean grew = true;
        for (int moves = 1; grew; moves++) {
            grew = false;
            for (int index = 0; index < POSITIONS; index++) {
                if (distance[WHITE][index] == NEVER && known(BLACK, attacks[index]) > 0) {
                    distance[WHITE][index] = (byte) moves;
                    grew = true;
                }
            }
            for (int index = 0; index < POSITIONS; index++) {
                int ways = defences[index].length;
                if (distance[BLACK][index] == NEVER && ways > 0 && known(WHITE, defences[index]) == ways) {
                    distance[BLACK][index] = (byte) moves;
                }
            }
        }
    }

    public static LoneKing covering(Position position) {
        Board board = position.toBoard();
        long piece = board.side(WHITE) & (board.straights & ~board.kings);
        if (Long.bitCount(board.occupied()) != 3 || Long.bitCount(board.kings) != 2 || piece == 0) {
            throw new IllegalArgumentException("Not a white queen or rook against a lone king");
        }
        return TABLES.computeIfAbsent(board.roleAt(Long.numberOfTrailingZeros(piece)), LoneKing::new);
    }

    public int movesToMate(Position position) {
        Board board = position.toBoard();
        return Long.bitCount(board.occupied()) < 3 ? NEVER : distance[board.turn][index(board)];
    }

    /** White's quickest mate, or Black's longest defence. */
    Move best(Position position) {
        int sign = position.turn() == Side.WHITE ? 1 : -1;
        return position.legalMoves().stream()
                .min(Comparator.comparingInt(move -> sign * movesToMate(position.play(move))))
                .orElseThrow();
    }

    private int known(int turn, int[] indices) {
        int count = 0;
        for (int index : indices) {
            count += distance[turn][index] == NEVER ? 0 : 1;
        }
        return count;
    }

    /** Where each position leads: nowhere if it is impossible or Black can take the piece. Marks the mates too. */
    private int[][] successors(int role, int turn) {
        int[][] successors = new int[POSITIONS][];
        Arrays.fill(successors, NO_MOVES);
        int[] moves = new int[Moves.MAX];
        Board next = new Board();
        for (int index = 0; index < POSITIONS; index++) {
            Board board = board(role, turn, index);
            long attackers = board.attackersOf(Long.numberOfTrailingZeros(board.kings & board.them), board.occupied());
            if (Long.bitCount(board.occupied()) < 3 || (attackers & board.us) != 0) {
                continue;
            }
            board.settle();
            if (MoveGenerator.generateNoisy(board, moves, 0) > 0) {
                continue;
            }
            successors[index] = new int[MoveGenerator.generate(board, moves, 0)];
            for (int i = 0; i < successors[index].length; i++) {
                board.playInto(next, moves[i]);
                successors[index][i] = index(next);
            }
            if (successors[index].length == 0 && board.checkers != 0) {
                distance[turn][index] = 0;
            }
        }
        return successors;
    }

    private static Board board(int role, int turn, int index) {
        Board board = new Board();
        board.turn = turn;
        board.put(BLACK, Board.KING, (index >> 14) * 8 + (index >> 12 & 3));
        board.put(WHITE, Board.KING, index >> 6 & 63);
        board.put(WHITE, role, index & 63);
        return board;
    }

    private static int index(Board board) {
        int lone = Long.numberOfTrailingZeros(board.side(BLACK));
        int mirror = ((lone & 4) == 0 ? 0 : 7) | ((lone & 32) == 0 ? 0 : 56);
        int king = Long.numberOfTrailingZeros(board.side(WHITE) & board.kings) ^ mirror;
        int piece = Long.numberOfTrailingZeros(board.side(WHITE) & ~board.kings) ^ mirror;
        return ((lone ^ mirror) >> 3) << 14 | ((lone ^ mirror) & 3) << 12 | king << 6 | piece;
    }
}
