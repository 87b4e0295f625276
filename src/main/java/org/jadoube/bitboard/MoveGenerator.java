package org.jadoube.bitboard;

/**
 * The only copy of the rules of movement. Legality is written once, as the masks of target squares at the end of this
 * class; counting, listing and testing a move are loops over those masks. Nothing here allocates.
 */
public final class MoveGenerator {
    private static final long RANK_3 = 0xFFL << 16;

    private MoveGenerator() {}

    /** The number of legal moves. */
    public static int count(Board board) {
        long allowed = allowed(board);
        int count = Long.bitCount(kingSteps(board) | castlings(board));
        long occupied = board.us | board.them;
        for (long rest = freeKnights(board); rest != 0; rest &= rest - 1) {
            count += Long.bitCount(Attacks.knight(first(rest)) & allowed);
        }
        for (long rest = board.diagonals & board.us; rest != 0; rest &= rest - 1) {
            count += Long.bitCount(Attacks.bishop(first(rest), occupied) & allowed & pinLine(board, first(rest)));
        }
        for (long rest = board.straights & board.us; rest != 0; rest &= rest - 1) {
            count += Long.bitCount(Attacks.rook(first(rest), occupied) & allowed & pinLine(board, first(rest)));
        }
        return count + countPawnMoves(board, allowed);
    }

    /** Writes the legal moves from index {@code at} on, and returns the index after the last. */
    public static int generate(Board board, int[] moves, int at) {
        return generate(board, moves, at, -1L, -1L);
    }

    /** As {@link #generate(Board, int[], int)}, but only captures and promotions. */
    public static int generateNoisy(Board board, int[] moves, int at) {
        return generate(board, moves, at, board.them, board.them | Attacks.BACK_RANKS);
    }

    /** Where the piece on a square may go; castling shows as the rook's square. None unless it is the mover's. */
    public static long targets(Board board, int from) {
        long piece = board.us & 1L << from;
        if ((piece & board.kings) != 0) {
            return kingSteps(board) | castlings(board);
        }
        long allowed = allowed(board);
        if ((piece & board.pawns) != 0) {
            long steps = steps(board, piece);
            long targets = (steps | doubleSteps(board, steps) | westCaptures(board, piece) | eastCaptures(board, piece))
                    & allowed;
            boolean passing = board.enPassant != Board.NO_SQUARE && (enPassantCapturers(board) & piece) != 0;
            return passing ? targets | 1L << board.enPassant : targets;
        }
        return piece == 0 ? 0 : reach(board, from) & allowed & pinLine(board, from);
    }

    public static boolean isLegal(Board board, int move) {
        int from = Moves.from(move);
        long target = 1L << Moves.to(move);
        int promotion = Moves.promotion(move);
        boolean promotes = (board.pawns >>> from & 1) != 0 && (target & Attacks.BACK_RANKS) != 0;
        return (targets(board, from) & target) != 0
                && (promotes ? promotion >= Board.KNIGHT && promotion <= Board.QUEEN : promotion == 0);
    }

    /** The mover's pieces of a role, among the candidates, that may go to a square. Castling is left out. */
    public static long origins(Board board, int role, int to, long candidates) {
        long target = 1L << to;
        long mine = candidates & board.us;
        if (role == Board.PAWN) {
            return pawnOrigins(board, to, mine & board.pawns);
        }
        long occupied = board.us | board.them;
        if (role == Board.KING) {
            long king = Attacks.king(to) & mine & board.kings;
            return (board.us & target) == 0 && enemiesAt(board, to, occupied ^ king) == 0 ? king : 0;
        }
        long origins = mine & board.pieces(role) & (role == Board.KNIGHT ? Attacks.knight(to) : lines(role, to));
        for (long rest = origins; rest != 0; rest &= rest - 1) {
            int from = first(rest);
            if ((Attacks.between(from, to) & occupied) != 0 || (pinLine(board, from) & target) == 0) {
                origins ^= rest & -rest;
            }
        }
        return (allowed(board) & target) != 0 ? origins : 0;
    }

    /** Where a slider could come from on an empty board. These tables stay in the cache, as the magic ones do not. */
    private static long lines(int role, int to) {
        return (role == Board.BISHOP ? 0 : Attacks.straight(to)) | (role == Board.ROOK ? 0 : Attacks.diagonal(to));
    }

    private static long pawnOrigins(Board board, int to, long pawns) {
        long target = (1L << to) & allowed(board);
        int forward = forward(board);
        long steps = steps(board, pawns);
        long origins = Long.rotateRight(steps & target, forward)
                | Long.rotateRight(doubleSteps(board, steps) & target, 2 * forward)
                | Long.rotateRight(westCaptures(board, pawns) & target, forward - 1)
                | Long.rotateRight(eastCaptures(board, pawns) & target, forward + 1);
        return to == board.enPassant ? origins | (enPassantCapturers(board) & pawns) : origins;
    }

    private static int generate(Board board, int[] moves, int at, long wanted, long wantedOfPawns) {
        long allowed = allowed(board);
        int end = addPawnMoves(board, moves, at, allowed & wantedOfPawns);
        for (long rest = board.us & ~(board.pawns | board.kings); rest != 0; rest &= rest - 1) {
            int from = first(rest);
            end = add(moves, end, from, reach(board, from) & allowed & wanted & pinLine(board, from));
        }
        return add(moves, end, king(board), (kingSteps(board) | castlings(board)) & wanted);
    }

    private static int add(int[] moves, int at, int from, long targets) {
        int end = at;
        for (long rest = targets; rest != 0; rest &= rest - 1) {
            moves[end++] = Moves.of(from, first(rest));
        }
        return end;
    }

    private static int countPawnMoves(Board board, long allowed) {
        long pawns = board.pawns & board.us;
        long steps = steps(board, pawns);
        long ahead = (steps | doubleSteps(board, steps)) & allowed;
        long west = westCaptures(board, pawns) & allowed;
        long east = eastCaptures(board, pawns) & allowed;
        int count = countOn(-1L, ahead, west, east);
        if (((ahead | west | east) & Attacks.BACK_RANKS) != 0) {
            count += 3 * countOn(Attacks.BACK_RANKS, ahead, west, east);
        }
        return board.enPassant == Board.NO_SQUARE ? count : count + Long.bitCount(enPassantCapturers(board));
    }

    private static int countOn(long squares, long ahead, long west, long east) {
        return Long.bitCount(ahead & squares) + Long.bitCount(west & squares) + Long.bitCount(east & squares);
    }

    private static int addPawnMoves(Board board, int[] moves, int at, long allowed) {
        long pawns = board.pawns & board.us;
        long steps = steps(board, pawns);
        int forward = forward(board);
        int end = addPawnMoves(moves, at, westCaptures(board, pawns) & allowed, forward - 1);
        end = addPawnMoves(moves, end, eastCaptures(board, pawns) & allowed, forward + 1);
        end = addPawnMoves(moves, end, steps & allowed, forward);
        end = addPawnMoves(moves, end, doubleSteps(board, steps) & allowed, 2 * forward);
        if (board.enPassant != Board.NO_SQUARE) {
            for (long rest = enPassantCapturers(board); rest != 0; rest &= rest - 1) {
                moves[end++] = Moves.of(first(rest), board.enPassant);
            }
        }
        return end;
    }

    private static int addPawnMoves(int[] moves, int at, long targets, int step) {
        int end = at;
        for (long rest = targets & ~Attacks.BACK_RANKS; rest != 0; rest &= rest - 1) {
            moves[end++] = Moves.of(first(rest) - step, first(rest));
        }
        for (long rest = targets & Attacks.BACK_RANKS; rest != 0; rest &= rest - 1) {
            for (int role = Board.QUEEN; role >= Board.KNIGHT; role--) {
                moves[end++] = Moves.of(first(rest) - step, first(rest), role);
            }
        }
        return end;
    }

    /** Where a piece other than the king may land: not on a friend, and in check only so as to answer it. */
    private static long allowed(Board board) {
        long checkers = board.checkers;
        if (checkers == 0) {
            return ~board.us;
        }
        return (checkers & (checkers - 1)) != 0 ? 0 : checkers | Attacks.between(king(board), first(checkers));
    }

    private static long pinLine(Board board, int from) {
        return (board.pinned >>> from & 1) == 0 ? -1L : Attacks.line(king(board), from);
    }

    /** No knight's move stays on a line, so a pinned knight has none. */
    private static long freeKnights(Board board) {
        return board.knights & board.us & ~board.pinned;
    }

    private static long reach(Board board, int from) {
        long occupied = board.us | board.them;
        return (Attacks.knight(from) & -(board.knights >>> from & 1))
                | (Attacks.bishop(from, occupied) & -(board.diagonals >>> from & 1))
                | (Attacks.rook(from, occupied) & -(board.straights >>> from & 1));
    }

    private static long steps(Board board, long pawns) {
        long free = pawns & (~board.pinned | Attacks.FILE_A << (king(board) & 7));
        return Long.rotateLeft(free, forward(board)) & ~(board.us | board.them);
    }

    private static long doubleSteps(Board board, long steps) {
        return Long.rotateLeft(steps & RANK_3 << 24 * board.turn, forward(board)) & ~(board.us | board.them);
    }

    private static long westCaptures(Board board, long pawns) {
        long free = board.pinned == 0 ? pawns : alongPin(board, pawns, board.turn == Board.BLACK);
        return Long.rotateLeft(free & ~Attacks.FILE_A, forward(board) - 1) & board.them;
    }

    private static long eastCaptures(Board board, long pawns) {
        long free = board.pinned == 0 ? pawns : alongPin(board, pawns, board.turn == Board.WHITE);
        return Long.rotateLeft(free & ~Attacks.FILE_H, forward(board) + 1) & board.them;
    }

    private static long alongPin(Board board, long pawns, boolean rising) {
        return pawns & (~board.pinned | (rising ? Attacks.rising(king(board)) : Attacks.falling(king(board))));
    }

    /** Two pawns leave their squares at once, which the pin mask cannot see, so each capture is tried. */
    static long enPassantCapturers(Board board) {
        int target = board.enPassant;
        long capturers = Attacks.pawn(board.turn ^ 1, target) & board.pawns & board.us;
        if (capturers == 0 || (board.kings & board.us) == 0) {
            return capturers;
        }
        long taken = 1L << (target ^ 8);
        for (long rest = capturers; rest != 0; rest &= rest - 1) {
            long occupied = (board.us | board.them) ^ (rest & -rest) ^ taken ^ 1L << target;
            if ((board.attackersOf(king(board), occupied) & board.them & ~taken) != 0) {
                capturers ^= rest & -rest;
            }
        }
        return capturers;
    }

    private static long kingSteps(Board board) {
        long king = board.kings & board.us;
        if (king == 0) {
            return 0;
        }
        // Without the king, so that it cannot hide in its own shadow.
        long occupied = (board.us | board.them) ^ king;
        long steps = Attacks.king(first(king)) & ~board.us;
        for (long rest = steps; rest != 0; rest &= rest - 1) {
            long attackers = enemiesAt(board, first(rest), occupied);
            steps ^= rest & -rest & ((attackers | -attackers) >> 63);
        }
        return steps;
    }

    private static long enemiesAt(Board board, int square, long occupied) {
        long enemies = ((Attacks.pawn(board.turn, square) & board.pawns)
                        | (Attacks.knight(square) & board.knights)
                        | (Attacks.king(square) & board.kings))
                & board.them;
        for (long rest = board.snipers(square); rest != 0; rest &= rest - 1) {
            long blockers = Attacks.between(square, first(rest)) & occupied;
            enemies |= rest & -rest & ~((blockers | -blockers) >> 63);
        }
        return enemies;
    }

    /** The rooks with which the king may castle now (Article 3.8.2). */
    private static long castlings(Board board) {
        long rooks = 0;
        for (long rest = board.castlingRooks & board.us; rest != 0; rest &= rest - 1) {
            // The first test is implied by the second, but is quicker and usually decides.
            if ((Attacks.between(king(board), first(rest)) & (board.us | board.them)) == 0
                    && castlingBlockers(board, first(rest)) == 0
                    && board.checkers == 0
                    && castlingIsSafe(board, first(rest))) {
                rooks |= rest & -rest;
            }
        }
        return rooks;
    }

    /** The pieces in the way of the mover's king and that rook. */
    public static long castlingBlockers(Board board, int rook) {
        int king = king(board);
        int kingTarget = Board.castledKing(king, rook);
        int rookTarget = Board.castledRook(king, rook);
        long paths = Attacks.between(king, kingTarget)
                | Attacks.between(rook, rookTarget)
                | 1L << kingTarget
                | 1L << rookTarget;
        return paths & ((board.us | board.them) ^ 1L << king ^ 1L << rook);
    }

    /** The enemies that attack a square on the castling king's way. In Chess960 the rook may have been its shield. */
    public static long castlingAttackers(Board board, int rook, int square) {
        return enemiesAt(board, square, (board.us | board.them) ^ 1L << king(board) ^ 1L << rook);
    }

    private static boolean castlingIsSafe(Board board, int rook) {
        int target = Board.castledKing(king(board), rook);
        for (long way = Attacks.between(king(board), target) | 1L << target; way != 0; way &= way - 1) {
            if (castlingAttackers(board, rook, first(way)) != 0) {
                return false;
            }
        }
        return true;
    }

    private static int forward(Board board) {
        return 8 - 16 * board.turn;
    }

    private static int king(Board board) {
        return first(board.kings & board.us);
    }

    private static int first(long squares) {
        return Long.numberOfTrailingZeros(squares);
    }
}
