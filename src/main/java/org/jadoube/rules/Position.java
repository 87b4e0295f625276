package org.jadoube.rules;

import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jadoube.bitboard.Board;
import org.jadoube.bitboard.MoveGenerator;
import org.jadoube.bitboard.Moves;
import org.jadoube.bitboard.Perft;
import org.jspecify.annotations.Nullable;

/** An immutable position from which play is possible. Equal positions have equal move counters too. */
public final class Position {
    private static final Position STANDARD =
            Setup.startingWith("RNBQKBNR", false).toPosition();

    private final Board board;
    private final boolean chess960;

    private final int doubleStepTarget;

    private Position(Board board, boolean chess960) {
        this(board, chess960, board.enPassant);
    }

    Position(Board board, boolean chess960, int doubleStepTarget) {
        this.doubleStepTarget = doubleStepTarget;
        this.board = board;
        this.chess960 = chess960;
    }

    public static Position standard() {
        return STANDARD;
    }

    /** The Chess960 start with that number, from 0 to 959, in Scharnagl's scheme: 518 is the standard one. */
    public static Position chess960(int number) {
        Objects.checkIndex(number, 960);
        StringBuilder rank = new StringBuilder("RKR");
        int[] knights = {1, 2, 3, 4, 12, 13, 14, 23, 24, 34};
        rank.insert(knights[number / 96] / 10, 'N').insert(knights[number / 96] % 10, 'N');
        rank.insert(number / 16 % 6, 'Q');
        int light = number % 4 * 2 + 1;
        int dark = number / 4 % 4 * 2;
        rank.insert(Math.min(light, dark), 'B').insert(Math.max(light, dark), 'B');
        return Setup.startingWith(rank.toString(), true).toPosition();
    }

    /** A copy of a board that was reached by legal moves. For Jadoube's own packages, as Board is not public API. */
    public static Position of(Board board, boolean chess960) {
        Board copy = new Board();
        copy.copyFrom(board);
        return new Position(copy, chess960);
    }

    /** A copy for the caller to keep. For Jadoube's own packages, as Board is not public API. */
    public Board toBoard() {
        Board copy = new Board();
        copy.copyFrom(board);
        return copy;
    }

    public Setup toSetup() {
        return new Setup(
                pieces(),
                turn(),
                Set.copyOf(Square.in(board.castlingRooks)),
                enPassant().orElse(null),
                halfmoves(),
                moveNumber(),
                chess960);
    }

    /** The en passant square that a setup named, even if the capture is illegal, so that a refusal can say why. */
    int doubleStepTarget() {
        return doubleStepTarget;
    }

    Board board() {
        return board;
    }

    public boolean isChess960() {
        return chess960;
    }

    public Side turn() {
        return board.turn == Board.WHITE ? Side.WHITE : Side.BLACK;
    }

    /** Half-moves since the last capture or pawn move. */
    public int halfmoves() {
        return board.halfmoves;
    }

    public int moveNumber() {
        return board.ply / 2 + 1;
    }

    /** Present only where the capture is legal. */
    public Optional<Square> enPassant() {
        return board.enPassant == Board.NO_SQUARE ? Optional.empty() : Optional.of(Square.of(board.enPassant));
    }

    public Optional<Piece> pieceAt(Square square) {
        int role = board.roleAt(square.ordinal());
        Side side = (board.us & square.bit()) != 0 ? turn() : turn().other();
        return role == Board.NO_ROLE ? Optional.empty() : Optional.of(new Piece(side, Role.values()[role]));
    }

    public Map<Square, Piece> pieces() {
        Map<Square, Piece> pieces = new EnumMap<>(Square.class);
        for (Square square : Square.in(board.occupied())) {
            pieces.put(square, pieceAt(square).orElseThrow());
        }
        return Collections.unmodifiableMap(pieces);
    }

    public List<Square> squaresOf(Side side, Role role) {
        return Square.in(board.side(side.ordinal()) & board.pieces(role.ordinal()));
    }

    /** Absent only on a lesson's board. */
    public Optional<Square> king(Side side) {
        return squaresOf(side, Role.KING).stream().findFirst();
    }

    /** A side's pieces that attack a square, pinned or not (Article 3.1.3). */
    public List<Square> attackers(Square square, Side side) {
        return Square.in(board.attackersOf(square.ordinal(), board.occupied()) & board.side(side.ordinal()));
    }

    public List<Square> checkers() {
        return Square.in(board.checkers);
    }

    public boolean isCheck() {
        return board.checkers != 0;
    }

    public boolean isCheckmate() {
        return isCheck() && MoveGenerator.count(board) == 0;
    }

    public boolean isStalemate() {
        return !isCheck() && MoveGenerator.count(board) == 0;
    }

    public List<Move> legalMoves() {
        int[] codes = new int[Moves.MAX];
        return Arrays.stream(codes, 0, MoveGenerator.generate(board, codes, 0))
                .mapToObj(Move::ofCode)
                .toList();
    }

    /** The squares on which the piece may be put down. A castling shows as the rook's square and, if that is no ordinary step, the king's. */
    public List<Square> targets(Square from) {
        long targets = MoveGenerator.targets(board, from.ordinal());
        for (Square rook : Square.in(targets & board.us)) {
            Square landing = landing(new Move(from, rook));
            targets |= Math.abs(landing.file() - from.file()) > 1 ? landing.bit() : 0;
        }
        return Square.in(targets);
    }

    public boolean isLegal(Move move) {
        return move.promotion() != Role.PAWN && MoveGenerator.isLegal(board, move.code());
    }

    /**
     * The move that a player means by an attempt: the king going two files from home becomes castling, as does its
     * leap to where a legal Chess960 castling would put it. A pawn reaching the last rank becomes a queen unless a piece
     * is named.
     */
    public Move normalise(Move attempt) {
        Square from = attempt.from();
        Square to = attempt.to();
        if (!chess960 && isKingAtHome(from) && to.rank() == from.rank() && Math.abs(to.file() - from.file()) == 2) {
            return new Move(from, Square.of(to.file() > from.file() ? 7 : 0, from.rank()));
        }
        if (chess960 && isKingAtHome(from) && Math.abs(to.file() - from.file()) > 1) {
            for (Square rook : Square.in(MoveGenerator.targets(board, from.ordinal()) & board.us)) {
                if (landing(new Move(from, rook)) == to) {
                    return new Move(from, rook);
                }
            }
        }
        return isPromotion(attempt) && attempt.promotion() == null ? attempt.withPromotion(Role.QUEEN) : attempt;
    }

    /** Whether an attempt, legal or not, is the king going two files from home or onto its own rook. */
    public boolean isCastlingAttempt(Move attempt) {
        Square to = attempt.to();
        boolean ontoRook = isKingAtHome(attempt.from())
                && to.rank() == attempt.from().rank()
                && (board.us & board.pieces(Board.ROOK) & to.bit()) != 0
                && (chess960 || to.file() == 0 || to.file() == 7);
        return ontoRook || normalise(attempt).to() != to;
    }

    private boolean isKingAtHome(Square square) {
        return (board.kings & board.us & square.bit()) != 0
                && square.rank() == turn().backRank()
                && (chess960 || square.file() == 4);
    }

    public boolean isPromotion(Move move) {
        return (board.pawns & board.us & move.from().bit()) != 0
                && move.to().rank() == turn().other().backRank();
    }

    /** Of a legal move, as are the three methods that follow. */
    public boolean isCastling(Move move) {
        return !move.isPass() && board.isCastling(move.code());
    }

    public boolean isEnPassant(Move move) {
        return board.isEnPassant(move.code());
    }

    public boolean isCapture(Move move) {
        return !move.isPass() && board.isCapture(move.code());
    }

    /** What a legal move takes, if it takes anything. */
    public Optional<Role> captured(Move move) {
        if (!isCapture(move)) {
            return Optional.empty();
        }
        return isEnPassant(move) ? Optional.of(Role.PAWN) : pieceAt(move.to()).map(Piece::role);
    }

    /** Where the moving piece ends up, which differs from the move's target only in castling. */
    public Square landing(Move move) {
        return isCastling(move)
                ? Square.of(Board.castledKing(move.from().ordinal(), move.to().ordinal()))
                : move.to();
    }

    /** The position after a move; throws IllegalArgumentException unless it is legal. */
    public Position play(Move move) {
        if (!isLegal(move)) {
            throw new IllegalArgumentException("Illegal move " + move);
        }
        Board next = new Board();
        board.playInto(next, move.code());
        return new Position(next, chess960);
    }

    /** The position after a null move; throws IllegalStateException in check. */
    public Position pass() {
        if (isCheck()) {
            throw new IllegalStateException("A side in check cannot pass");
        }
        Board next = new Board();
        board.passInto(next);
        return new Position(next, chess960);
    }

    /** The number of move paths of that length. */
    public long perft(int depth) {
        return new Perft(depth).count(board);
    }

    /** Whether this counts as the same position for repetition (Article 9.2.3). */
    public boolean repeats(Position other) {
        return board.samePosition(other.board);
    }

    /** A hash that is equal for positions that repeat each other. Do not store it: it may change between releases. */
    public long key() {
        return board.key();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Position that
                && repeats(that)
                && board.halfmoves == that.board.halfmoves
                && board.ply == that.board.ply;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(key());
    }

    @Override
    public String toString() {
        return toSetup().toString();
    }

    /** Whether this is the position from which an ordinary game starts, whatever its counters say. */
    public boolean isUsualStart() {
        return repeats(standard());
    }
}
