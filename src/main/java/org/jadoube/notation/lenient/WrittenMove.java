package org.jadoube.notation.lenient;

import java.util.Optional;
import org.jadoube.bitboard.Attacks;
import org.jadoube.bitboard.Board;
import org.jadoube.bitboard.MoveGenerator;
import org.jadoube.bitboard.Moves;
import org.jspecify.annotations.Nullable;

/**
 * What a word says about a move, before any board is consulted. Immutable, so a reader may cache it by its word.
 *
 * @param letter the piece's letter in upper case or its figurine, or 0
 * @param origins the squares from which the move may start
 * @param targets one square, or a whole file for a pawn capture such as "ed"
 * @param promotion the new piece's letter, or 0
 * @param fallback the second meaning of a word that starts with a small b: the bishop, where no pawn fits
 */
public record WrittenMove(
        MoveForm kind,
        char letter,
        long origins,
        long targets,
        char promotion,
        @Nullable WrittenMove fallback) {
    /** From {@link #find}: no legal move fits. */
    public static final int ILLEGAL = -1;
    /** From {@link #find}: several do. */
    public static final int AMBIGUOUS = -2;

    public enum MoveForm {
        ORDINARY,
        SHORT_CASTLING,
        LONG_CASTLING,
        PASS
    }

    /** Reads one word, without its number or its glyphs such as "!?". */
    public static Optional<WrittenMove> parse(String word) {
        return Optional.ofNullable(MoveGrammar.parse(word));
    }

    /** The one legal move that fits; Moves.NONE for a pass that is allowed; else ILLEGAL or AMBIGUOUS. */
    public int find(Board board, PieceAlphabet letters) {
        if (kind != MoveForm.ORDINARY) {
            return kind == MoveForm.PASS
                    ? (board.checkers == 0 ? Moves.NONE : ILLEGAL)
                    : castling(board, kind == MoveForm.SHORT_CASTLING);
        }
        int role = role(board, letters);
        int newRole = promotion == 0 ? 0 : letters.role(promotion);
        int found = role == Board.NO_ROLE || newRole == Board.NO_ROLE ? ILLEGAL : find(board, role, newRole);
        return found == ILLEGAL && fallback != null ? fallback.find(board, letters) : found;
    }

    /** Only the first meaning of a word that starts with a small letter from a to h. */
    public WrittenMove withoutFallback() {
        return fallback == null ? this : new WrittenMove(kind, letter, origins, targets, promotion, null);
    }

    /** Only the second meaning, if that letter is a piece's in this language. */
    public @Nullable WrittenMove asPiece(PieceAlphabet letters) {
        return fallback != null && letters.role(fallback.letter) != Board.NO_ROLE ? fallback : null;
    }

    /** No pawn's move is written "bb4" or "be2", so those are a piece's in any position. */
    public WrittenMove likelier(PieceAlphabet letters) {
        WrittenMove piece = asPiece(letters);
        int files = Long.numberOfTrailingZeros(origins) % 8 - Long.numberOfTrailingZeros(targets) % 8;
        return piece == null || Math.abs(files) == 1 ? this : piece;
    }

    /** Board's role of the piece that is meant, or Board.NO_ROLE. */
    int role(Board board, PieceAlphabet letters) {
        if (letter != 0) {
            return letters.role(letter);
        }
        return namesOrigin() ? board.roleAt(Long.numberOfTrailingZeros(origins)) : Board.PAWN;
    }

    boolean namesOrigin() {
        return Long.bitCount(origins) == 1;
    }

    /** A pawn that names no file goes straight: "d5" never means a capture. */
    long candidates(int role, int to) {
        return role == Board.PAWN && origins == MoveGrammar.STRAIGHT ? Attacks.FILE_A << (to & 7) : origins;
    }

    private int find(Board board, int role, int newRole) {
        int found = ILLEGAL;
        for (long rest = targets; rest != 0; rest &= rest - 1) {
            int to = Long.numberOfTrailingZeros(rest);
            long fits = MoveGenerator.origins(board, role, to, candidates(role, to));
            if (fits != 0) {
                if (found != ILLEGAL || (fits & (fits - 1)) != 0) {
                    return AMBIGUOUS;
                }
                found = Moves.of(Long.numberOfTrailingZeros(fits), to, newRole);
            }
        }
        if (found == ILLEGAL) {
            return role == Board.KING && promotion == 0 ? castlingAsKingMove(board) : ILLEGAL;
        }
        boolean plain = promotion == 0 && (role != Board.PAWN || (targets & Attacks.BACK_RANKS) == 0);
        return plain || MoveGenerator.isLegal(board, found) ? found : ILLEGAL;
    }

    /** "e1g1", "e1h1" and "Ke1-g1". A bare "Kg1" is left illegal: it is as likely to be a slip. */
    private int castlingAsKingMove(Board board) {
        int king = Long.numberOfTrailingZeros(board.kings & board.us);
        int to = Long.numberOfTrailingZeros(targets);
        int move = origins == 1L << king ? castling(board, to > king) : ILLEGAL;
        return move != ILLEGAL && (Moves.to(move) == to || Board.castledKing(king, Moves.to(move)) == to)
                ? move
                : ILLEGAL;
    }

    private static int castling(Board board, boolean kingside) {
        long king = board.kings & board.us;
        int from = Long.numberOfTrailingZeros(king);
        long rook = king == 0 ? 0 : MoveGenerator.targets(board, from) & board.us & (kingside ? -king : king - 1);
        return rook == 0 ? ILLEGAL : Moves.of(from, Long.numberOfTrailingZeros(rook));
    }
}
