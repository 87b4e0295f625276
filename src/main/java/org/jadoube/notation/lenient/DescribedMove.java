package org.jadoube.notation.lenient;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jadoube.bitboard.Attacks;
import org.jadoube.bitboard.Board;
import org.jadoube.bitboard.MoveGenerator;
import org.jadoube.bitboard.Moves;
import org.jadoube.rules.Square;
import org.jspecify.annotations.Nullable;

/** A move in English descriptive notation, such as "N-KB3" or "PxP". Each side counts the ranks from its own edge. */
public final class DescribedMove {
    private static final long LIGHT_SQUARES = 0x55aa55aa55aa55aaL;

    private static final String FILE = "(?:[KQ]?[RNB]|[KQ])";
    private static final String MAN = "(?:" + FILE + "?P|" + FILE + ")";
    private static final String PLACE = "(?:[/(]" + FILE + "?[1-8]\\)?|[1-8])?";
    private static final Pattern SHAPE = Pattern.compile(
            "(?:CASTLES(?:\\(?(?<wing>[KQ])R?\\)?)?|(?<mover>" + MAN + ")(?<from>" + PLACE + ")"
                    + "(?:-(?<to>" + FILE + "[1-8])|[X×](?<victim>" + MAN + ")(?<on>" + PLACE + "))"
                    + "(?:[=/(]?(?<promotion>[QRNB])\\)?)?)(?:\\(?E\\.?P\\.?\\)?)?(?<check>[+#†]+|(?:DIS|DBL)?CH\\.?|MATE)?");

    /**
     * A piece as a move names it.
     *
     * @param squares where it may stand, as the mover sees the board
     * @param wing 'K' or 'Q' for the rook or knight on that side, or 0
     */
    private record NamedPiece(int role, long squares, char wing) {
        static NamedPiece of(String name, String place, boolean movers) {
            int role = PieceLetters.ENGLISH.role(name.charAt(name.length() - 1));
            String prefix = name.substring(0, name.length() - 1);
            long squares = squaresNamed(place.replaceAll("[/()]", ""));
            if (role == Board.PAWN) {
                return new NamedPiece(role, squares & squaresNamed(prefix), '\0');
            }
            if (role == Board.BISHOP && !prefix.isEmpty()) {
                return new NamedPiece(
                        role, squares & (prefix.equals("K") == movers ? LIGHT_SQUARES : ~LIGHT_SQUARES), '\0');
            }
            return new NamedPiece(role, squares, prefix.isEmpty() ? '\0' : prefix.charAt(0));
        }

        boolean isAt(Board board, int square) {
            return board.roleAt(square) == role && (asSeenBy(board, squares) >> square & 1) != 0;
        }

        /** Whether none of its kind among these pieces is nearer to the wing that is named. */
        boolean isOnItsWing(Board board, long side, int square) {
            return wing == 0
                    || Square.in(side & board.pieces(role)).stream()
                            .noneMatch(twin -> wing == 'K' ? twin.file() > square % 8 : twin.file() < square % 8);
        }
    }

    private final @Nullable NamedPiece mover;
    private final @Nullable NamedPiece victim;
    private final long targets;
    private final String wing;
    private final int promotion;
    private final boolean check;

    private DescribedMove(Matcher parts) {
        mover = parts.group("mover") == null ? null : NamedPiece.of(parts.group("mover"), parts.group("from"), true);
        victim = parts.group("victim") == null ? null : NamedPiece.of(parts.group("victim"), parts.group("on"), false);
        targets = squaresNamed(Objects.toString(parts.group("to"), ""));
        wing = Objects.toString(parts.group("wing"), "");
        promotion = parts.group("promotion") == null
                ? 0
                : PieceLetters.ENGLISH.role(parts.group("promotion").charAt(0));
        check = parts.group("check") != null;
    }

    /** Reads one word, without its number or its glyphs. Old books call the first rank "sq". */
    public static Optional<DescribedMove> parse(String word) {
        return Optional.of(SHAPE.matcher(word.toUpperCase(Locale.ROOT)
                        .replace("KT", "N")
                        .replaceFirst("(?<=[KQRNB])\\.?SQ(?:UARE)?", "1")))
                .filter(Matcher::matches)
                .map(DescribedMove::new);
    }

    /**
     * The legal moves that it may mean. Where several fit, books rely on the wing and on the mark for check, or its lack.
     *
     * @param checkFollows whether that mark stands as the next word
     */
    public List<Integer> fits(Board board, boolean checkFollows) {
        int[] legal = new int[Moves.MAX];
        List<Integer> fits = Arrays.stream(legal, 0, MoveGenerator.generate(board, legal, 0))
                .filter(move -> fits(board, move))
                .boxed()
                .toList();
        fits = narrowed(
                fits,
                move -> (mover == null || mover.isOnItsWing(board, board.us, Moves.from(move)))
                        && (victim == null || victim.isOnItsWing(board, board.them, Moves.to(move))));
        return narrowed(fits, move -> {
            Board after = new Board();
            board.playInto(after, move);
            return (after.checkers != 0) == (check || checkFollows);
        });
    }

    private boolean fits(Board board, int move) {
        if (mover == null || board.isCastling(move)) {
            return mover == null
                    && board.isCastling(move)
                    && !wing.equals(Moves.to(move) > Moves.from(move) ? "Q" : "K");
        }
        if (!mover.isAt(board, Moves.from(move)) || (promotion != 0 && Moves.promotion(move) != promotion)) {
            return false;
        }
        if (victim == null) {
            return !board.isCapture(move) && (asSeenBy(board, targets) >> Moves.to(move) & 1) != 0;
        }
        int taken = board.isEnPassant(move) ? (Moves.from(move) & ~7) | (Moves.to(move) & 7) : Moves.to(move);
        return board.isCapture(move) && victim.isAt(board, taken);
    }

    private static List<Integer> narrowed(List<Integer> moves, Predicate<Integer> test) {
        List<Integer> fewer = moves.size() > 1 ? moves.stream().filter(test).toList() : moves;
        return fewer.isEmpty() ? moves : fewer;
    }

    private static long asSeenBy(Board board, long squares) {
        return board.turn == Board.WHITE ? squares : Long.reverseBytes(squares);
    }

    /** Of a name such as "KB3", "B3", "KB" or "3", as White sees the board. An empty name is any square. */
    private static long squaresNamed(String name) {
        boolean ranked = !name.isEmpty() && Character.isDigit(name.charAt(name.length() - 1));
        String file = ranked ? name.substring(0, name.length() - 1) : name;
        List<String> names = List.of("QR", "QN", "QB", "Q", "K", "KB", "KN", "KR");
        long files = 0;
        for (int index = 0; index < names.size(); index++) {
            files |= names.get(index).endsWith(file) ? Attacks.FILE_A << index : 0;
        }
        return ranked ? files & Attacks.RANK_1 << 8 * (name.charAt(name.length() - 1) - '1') : files;
    }
}
