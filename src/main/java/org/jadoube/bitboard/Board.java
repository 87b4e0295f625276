package org.jadoube.bitboard;

/**
 * A position as primitives. Moves are played into another board, never undone. Reading changes nothing, so a board
 * that is no longer written may cross threads. Either king may be absent, for lessons.
 */
public final class Board {
    public static final int WHITE = 0;
    public static final int BLACK = 1;

    public static final int NO_ROLE = -1;
    public static final int PAWN = 0;
    public static final int KNIGHT = 1;
    public static final int BISHOP = 2;
    public static final int ROOK = 3;
    public static final int QUEEN = 4;
    public static final int KING = 5;

    public static final int NO_SQUARE = -1;

    public long pawns;
    public long knights;
    /** Bishops and queens. */
    public long diagonals;
    /** Rooks and queens. */
    public long straights;

    public long kings;
    /** The pieces of the side to move. */
    public long us;

    public long them;
    /** The rooks that may still castle. */
    public long castlingRooks;
    /** The pieces that check the side to move. */
    public long checkers;
    /** The pieces of the side to move that shield their king. */
    public long pinned;

    public int turn;
    /** Where a pawn can legally capture en passant, or NO_SQUARE. */
    public int enPassant = NO_SQUARE;

    public int halfmoves;
    /** Half-moves since the start of move 1. */
    public int ply;

    public void copyFrom(Board other) {
        pawns = other.pawns;
        knights = other.knights;
        diagonals = other.diagonals;
        straights = other.straights;
        kings = other.kings;
        us = other.us;
        them = other.them;
        castlingRooks = other.castlingRooks;
        checkers = other.checkers;
        pinned = other.pinned;
        turn = other.turn;
        enPassant = other.enPassant;
        halfmoves = other.halfmoves;
        ply = other.ply;
    }

    /** Adds a piece while setting up. Set the turn before, and call {@link #settle} after. */
    public void put(int side, int role, int square) {
        long bit = 1L << square;
        addRole(role, bit);
        if (side == turn) {
            us |= bit;
        } else {
            them |= bit;
        }
    }

    /** Finds checks and pins, and drops an en passant square at which no capture is legal. */
    public void settle() {
        findChecksAndPins();
        if (enPassant != NO_SQUARE && MoveGenerator.enPassantCapturers(this) == 0) {
            enPassant = NO_SQUARE;
        }
    }

    public long occupied() {
        return us | them;
    }

    public long side(int side) {
        return side == turn ? us : them;
    }

    /** The pieces of a role, of both sides. */
    public long pieces(int role) {
        return switch (role) {
            case PAWN -> pawns;
            case KNIGHT -> knights;
            case BISHOP -> diagonals & ~straights;
            case ROOK -> straights & ~diagonals;
            case QUEEN -> diagonals & straights;
            default -> kings;
        };
    }

    public int roleAt(int square) {
        return (int) ((pawns >>> square & 1)
                        + 2 * (knights >>> square & 1)
                        + 3 * (diagonals >>> square & 1)
                        + 4 * (straights >>> square & 1)
                        - 2 * ((diagonals & straights) >>> square & 1)
                        + 6 * (kings >>> square & 1))
                - 1;
    }

    /** The pieces of both sides that attack a square, if just the given squares were occupied. */
    public long attackersOf(int square, long occupied) {
        return (Attacks.pawn(turn, square) & pawns & them)
                | (Attacks.pawn(turn ^ 1, square) & pawns & us)
                | (Attacks.knight(square) & knights)
                | (Attacks.king(square) & kings)
                | (Attacks.bishop(square, occupied) & diagonals)
                | (Attacks.rook(square, occupied) & straights);
    }

    public boolean isCastling(int move) {
        return (us >>> Moves.to(move) & 1) != 0;
    }

    public boolean isEnPassant(int move) {
        return Moves.to(move) == enPassant && (pawns >>> Moves.from(move) & 1) != 0;
    }

    public boolean isCapture(int move) {
        return (them >>> Moves.to(move) & 1) != 0 || isEnPassant(move);
    }

    /** Writes the position after a legal move into another board. */
    public void playInto(Board next, int move) {
        int from = Moves.from(move);
        int to = Moves.to(move);
        long fromBit = 1L << from;
        long toBit = 1L << to;
        if ((us & toBit) != 0) {
            castleInto(next, from, to);
            return;
        }
        next.shiftPiece(this, from, to);
        next.us = them & ~toBit;
        next.them = us ^ fromBit ^ toBit;
        next.castlingRooks = castlingRooks & ~(fromBit | toBit);
        if ((kings & fromBit) != 0) {
            next.castlingRooks &= ~us;
        }
        next.turn = turn ^ 1;
        next.ply = ply + 1;
        next.halfmoves = ((pawns & fromBit) | (them & toBit)) != 0 ? 0 : halfmoves + 1;
        next.enPassant = NO_SQUARE;
        if ((pawns & fromBit) != 0) {
            finishPawnMove(next, move);
        }
        next.settle();
    }

    /** Writes the position in which the side to move, not in check, has passed. */
    public void passInto(Board next) {
        next.copyFrom(this);
        next.us = them;
        next.them = us;
        next.turn = turn ^ 1;
        next.ply = ply + 1;
        next.halfmoves = halfmoves + 1;
        next.enPassant = NO_SQUARE;
        next.findChecksAndPins();
    }

    /** Whether two boards are the same position for repetition (Article 9.2.3). */
    public boolean samePosition(Board other) {
        return us == other.us
                && them == other.them
                && pawns == other.pawns
                && knights == other.knights
                && diagonals == other.diagonals
                && straights == other.straights
                && castlingRooks == other.castlingRooks
                && turn == other.turn
                && enPassant == other.enPassant;
    }

    /** A 64-bit hash of all that {@link #samePosition} compares. Worked out on demand, as perft and PGN need none. */
    public long key() {
        long a = mix(mix(mix(0x9E3779B97F4A7C15L, us), pawns), diagonals);
        long b = mix(mix(mix(0xD1B54A32D192ED03L, them), knights), straights);
        return mix(mix(a, castlingRooks ^ ((long) (enPassant + 1) * 2 + turn) << 16), b);
    }

    private static long mix(long hash, long word) {
        long x = hash ^ word;
        x = (x ^ x >>> 31) * 0xBF58476D1CE4E5B9L;
        x = (x ^ x >>> 29) * 0x94D049BB133111EBL;
        return x ^ x >>> 32;
    }

    /** Where the king lands when it castles with that rook. */
    public static int castledKing(int king, int rook) {
        return (king & 56) + (rook > king ? 6 : 2);
    }

    public static int castledRook(int king, int rook) {
        return (king & 56) + (rook > king ? 5 : 3);
    }

    // Moving the bit on every board costs less than a mispredicted branch on the role.
    private void shiftPiece(Board before, int from, int to) {
        long keep = ~(1L << from | 1L << to);
        pawns = (before.pawns & keep) | (before.pawns >>> from & 1) << to;
        knights = (before.knights & keep) | (before.knights >>> from & 1) << to;
        diagonals = (before.diagonals & keep) | (before.diagonals >>> from & 1) << to;
        straights = (before.straights & keep) | (before.straights >>> from & 1) << to;
        kings = (before.kings & keep) | (before.kings >>> from & 1) << to;
    }

    private void finishPawnMove(Board next, int move) {
        int to = Moves.to(move);
        if ((Moves.from(move) ^ to) == 16) {
            next.enPassant = to ^ 8;
        } else if (to == enPassant) {
            long taken = 1L << (to ^ 8);
            next.pawns ^= taken;
            next.us ^= taken;
        } else if (Moves.promotion(move) != 0) {
            next.pawns ^= 1L << to;
            next.addRole(Moves.promotion(move), 1L << to);
        }
    }

    private void castleInto(Board next, int king, int rook) {
        long kingTarget = 1L << castledKing(king, rook);
        long rookTarget = 1L << castledRook(king, rook);
        next.copyFrom(this);
        next.kings = (kings ^ 1L << king) | kingTarget;
        next.straights = (straights ^ 1L << rook) | rookTarget;
        next.us = them;
        next.them = (us ^ 1L << king ^ 1L << rook) | kingTarget | rookTarget;
        next.castlingRooks = castlingRooks & them;
        next.turn = turn ^ 1;
        next.ply = ply + 1;
        next.halfmoves = halfmoves + 1;
        next.enPassant = NO_SQUARE;
        next.findChecksAndPins();
    }

    private void addRole(int role, long bit) {
        switch (role) {
            case PAWN -> pawns |= bit;
            case KNIGHT -> knights |= bit;
            case BISHOP -> diagonals |= bit;
            case ROOK -> straights |= bit;
            case QUEEN -> {
                diagonals |= bit;
                straights |= bit;
            }
            default -> kings |= bit;
        }
    }

    /** The enemy sliders that would attack a square on an empty board. */
    long snipers(int square) {
        return ((Attacks.straight(square) & straights) | (Attacks.diagonal(square) & diagonals)) & them;
    }

    private void findChecksAndPins() {
        long found = 0;
        long shields = 0;
        if ((kings & us) != 0) {
            int king = Long.numberOfTrailingZeros(kings & us);
            found = ((Attacks.knight(king) & knights) | (Attacks.pawn(turn, king) & pawns)) & them;
            for (long snipers = snipers(king); snipers != 0; snipers &= snipers - 1) {
                long blockers = Attacks.between(king, Long.numberOfTrailingZeros(snipers)) & (us | them);
                if (blockers == 0) {
                    found |= snipers & -snipers;
                } else if ((blockers & (blockers - 1)) == 0) {
                    shields |= blockers;
                }
            }
        }
        checkers = found;
        pinned = shields & us;
    }
}
