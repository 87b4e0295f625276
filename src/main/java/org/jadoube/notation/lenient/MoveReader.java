package org.jadoube.notation.lenient;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jadoube.bitboard.Board;
import org.jadoube.notation.San;
import org.jadoube.notation.UciMove;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Refusal;
import org.jadoube.rules.Role;
import org.jadoube.rules.Setup;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;

/** Reads one move in a position and, if it cannot be played, works out what was meant and why it fails. */
public final class MoveReader {
    private static final Pattern OFF_BOARD =
            Pattern.compile("[A-Zkqrn]?[a-h]?[1-8]?[-x]?([a-z](?:0|9|[1-9][0-9])|[i-z][1-8])[+#]*");

    private MoveReader() {}

    /** Text that somebody typed, in English letters. Spaces, a move number and marks such as "!?" are passed over. */
    public static MoveReading read(History history, String text) {
        return readTyped(history, text, PieceLetters.ENGLISH);
    }

    /** The same in any language's letters. */
    public static MoveReading readTyped(History history, String text, PieceAlphabet letters) {
        String word =
                text.replaceAll("\\h", "").replaceFirst("^[0-9]+[.…]+", "").replaceFirst("[!?]+$", "");
        return read(history, word, letters);
    }

    public static MoveReading read(History history, String word, PieceAlphabet letters) {
        WrittenMove written =
                WrittenMove.parse(word).map(move -> move.likelier(letters)).orElse(null);
        if (written == null) {
            Matcher offBoard = OFF_BOARD.matcher(word);
            return offBoard.matches() ? new MoveReading.OffBoard(offBoard.group(1)) : new MoveReading.NotAMove(word);
        }
        int code = written.find(history.position().toBoard(), letters);
        if (code >= 0) {
            return new MoveReading.Legal(Move.ofCode(code));
        }
        return switch (written.kind()) {
            case PASS -> new MoveReading.PassInCheck();
            case SHORT_CASTLING -> castling(history, true);
            case LONG_CASTLING -> castling(history, false);
            case ORDINARY -> ordinary(history, word, written, letters);
        };
    }

    /** The same for a word from a file, which may be in descriptive notation, as "P-B4" is likelier to be. */
    public static MoveReading readRecorded(History history, String word, PieceAlphabet letters) {
        MoveReading algebraic = read(history, word, letters);
        return DescribedMove.parse(word)
                .map(described -> described.fits(history.position().toBoard(), false).stream()
                        .map(Move::ofCode)
                        .toList())
                .map(fits -> switch (fits.size()) {
                    case 0 -> algebraic instanceof MoveReading.Legal ? algebraic : new MoveReading.NothingFits(word);
                    case 1 -> new MoveReading.Legal(fits.get(0));
                    default -> new MoveReading.Ambiguous(fits);
                })
                .orElse(algebraic);
    }

    /** The legal moves, in SAN with these letters, that begin like some typed text, whatever its case or capture mark. */
    public static List<String> completions(Position position, String typed, PieceAlphabet letters) {
        String start = plain(typed);
        return position.legalMoves().stream()
                .filter(move -> !start.isEmpty()
                        && (plain(letters.write(San.write(position, move))).startsWith(start)
                                || (start.length() > 1
                                        && UciMove.write(position, move).startsWith(start))))
                .map(move -> letters.write(San.write(position, move)))
                .sorted(Comparator.comparing((String san) -> !san.startsWith(typed))
                        .thenComparing(Comparator.naturalOrder()))
                .toList();
    }

    private static String plain(String text) {
        return text.toLowerCase(Locale.ROOT).replace('0', 'o').replaceAll("[-x=+#\\s]", "");
    }

    private static MoveReading castling(History history, boolean kingside) {
        Position position = history.position();
        Side side = position.turn();
        Square king = position.king(side).orElse(null);
        if (king == null || king.rank() != side.backRank() || (!position.isChess960() && king.file() != 4)) {
            return new MoveReading.KingNotAtHome(position.squaresOf(side, Role.KING));
        }
        Square corner = Square.of(kingside ? 7 : 0, king.rank());
        // In Chess960 only the start tells which rook belonged to this side's castling.
        Setup start = history.start().toSetup();
        Square rook = position.isChess960()
                ? start.castlingRooks().stream()
                        .filter(square ->
                                square.rank() == king.rank() && (square.file() > startingFile(history)) == kingside)
                        .findFirst()
                        .orElse(start.outerRook(corner))
                : king.offset(kingside ? 2 : -2, 0).orElseThrow();
        if (position.isChess960() && king.file() != startingFile(history)) {
            return new MoveReading.KingNotAtHome(List.of(king));
        }
        Move attempt = new Move(king, rook);
        return new MoveReading.Refused(history.refusal(attempt)
                .filter(refusal -> position.isCastlingAttempt(attempt))
                .orElseGet(() -> new Refusal(Refusal.Reason.CASTLE_NO_RIGHT, attempt, List.of(), null)));
    }

    private static int startingFile(History history) {
        return history.start().king(history.position().turn()).map(Square::file).orElse(4);
    }

    private static MoveReading ordinary(History history, String word, WrittenMove written, PieceAlphabet letters) {
        Position position = history.position();
        Board board = position.toBoard();
        int role = written.role(board, letters);
        int promotion = written.promotion() == 0 ? 0 : letters.role(written.promotion());
        if ((written.letter() != 0 && role == Board.NO_ROLE) || promotion == Board.NO_ROLE) {
            return new MoveReading.NotAMove(word);
        }
        Role newRole = written.promotion() == 0 ? null : Role.values()[promotion];
        List<Move> attempts = new ArrayList<>();
        for (Square to : Square.in(written.targets())) {
            long pieces = written.letter() == 0 && written.namesOrigin()
                    ? written.origins()
                    : board.us & board.pieces(role) & written.candidates(role, to.ordinal());
            Square.in(pieces).forEach(from -> attempts.add(new Move(from, to, newRole)));
        }
        List<Move> legal = attempts.stream()
                .map(position::normalise)
                .filter(position::isLegal)
                .toList();
        if (legal.size() > 1) {
            return new MoveReading.Ambiguous(legal);
        }
        if (legal.size() == 1 && position.isPromotion(legal.get(0))) {
            return new MoveReading.NeedsPromotion(legal.get(0));
        }
        return closest(history, attempts)
                .orElseGet(() -> Long.bitCount(written.targets()) > 1
                        ? new MoveReading.NotAMove(word)
                        : new MoveReading.NoPieceFits(
                                Role.values()[role],
                                Square.in(written.targets()).get(0),
                                Square.in(board.us
                                        & board.pieces(role)
                                        & written.candidates(role, Long.numberOfTrailingZeros(written.targets())))));
    }

    /** The piece that came nearest to being allowed is the one meant: reasons are ordered from gross to subtle. */
    private static Optional<MoveReading> closest(History history, List<Move> attempts) {
        Position position = history.position();
        return attempts.stream()
                .map(attempt -> history.refusal(attempt)
                        .orElseGet(() -> new Refusal(
                                Refusal.Reason.WRONG_PATTERN,
                                attempt,
                                List.of(),
                                position.landing(position.normalise(attempt)))))
                .filter(refusal -> attempts.size() == 1 || refusal.reason() != Refusal.Reason.WRONG_PATTERN)
                .max(Comparator.comparing(Refusal::reason))
                .map(MoveReading.Refused::new);
    }
}
