package org.jadoube.notation;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import org.jadoube.notation.FenException.Kind;
import org.jadoube.rules.Piece;
import org.jadoube.rules.Position;
import org.jadoube.rules.Role;
import org.jadoube.rules.Setup;
import org.jadoube.rules.SetupFault;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;
import org.jspecify.annotations.Nullable;

/** Forsyth-Edwards Notation. Reads X-FEN and Shredder castling rights; writes X-FEN. */
public final class Fen {
    private Fen() {}

    /**
     * Reads a FEN, in which all fields after the placement may be left out. It is taken as Chess960 when its rights
     * name files, or when they all fit kings and rooks that stand away from their usual squares.
     */
    public static Setup parse(String fen) throws FenException {
        String[] fields = fen.replaceAll("[\\h\\v\\uFEFF]+", " ")
                .strip()
                .replaceFirst(" ?[;,.]$", "")
                .replace('\\', '/')
                .replaceAll("\\p{Pd}", "-")
                .split(" ", -1);
        if (fields[0].isEmpty()) {
            throw new FenException(Kind.EMPTY, "");
        }
        if (fields.length > 6) {
            throw new FenException(Kind.EXTRA_TEXT, fields[6]);
        }
        Map<Square, Piece> pieces = placement(fields[0]);
        Side turn = turn(field(fields, 1, "w"));
        String rights = field(fields, 2, "-");
        Set<Square> rooks = castlingRooks(pieces, rights);
        Setup setup = new Setup(
                pieces,
                turn,
                rooks,
                enPassant(field(fields, 3, "-")),
                counter(field(fields, 4, "0")),
                Math.max(1, counter(field(fields, 5, "1"))),
                false);
        if (rights.matches(".*[A-Ha-h].*") || (hasBadRights(setup) && !hasBadRights(setup.withChess960(true)))) {
            return setup.withChess960(true);
        }
        return setup;
    }

    /** Whether some text is meant as a FEN, right or wrong, rather than as moves. */
    public static boolean resembles(String text) {
        return text.length() < 200 && text.strip().matches("\\w{1,12}(/\\w{0,12}){4,}( .*)?");
    }

    public static String write(Position position) {
        return write(position.toSetup());
    }

    public static String write(Setup setup) {
        StringJoiner ranks = new StringJoiner("/");
        for (int rank = 7; rank >= 0; rank--) {
            ranks.add(rank(setup, rank));
        }
        return ranks + (setup.turn() == Side.WHITE ? " w " : " b ") + rights(setup) + " "
                + Objects.toString(setup.enPassant(), "-") + " " + setup.halfmoves() + " " + setup.moveNumber();
    }

    private static String field(String[] fields, int index, String absent) {
        return index < fields.length ? fields[index] : absent;
    }

    private static boolean hasBadRights(Setup setup) {
        return setup.faults().stream().anyMatch(fault -> fault.kind() == SetupFault.Kind.CASTLING_RIGHT);
    }

    private static Map<Square, Piece> placement(String text) throws FenException {
        String[] ranks = text.replaceFirst("/$", "").split("/", -1);
        if (ranks.length != 8) {
            throw new FenException(Kind.RANK_COUNT, Integer.toString(ranks.length));
        }
        Map<Square, Piece> pieces = new EnumMap<>(Square.class);
        for (int row = 0; row < 8; row++) {
            int file = 0;
            for (int i = 0; i < ranks[row].length(); i++) {
                char letter = ranks[row].charAt(i);
                if (letter >= '1' && letter <= '9') {
                    file += letter - '0';
                    continue;
                }
                Role role = Role.ofLetter(letter)
                        .orElseThrow(() -> new FenException(Kind.PIECE_LETTER, String.valueOf(letter)));
                if (file < 8) {
                    pieces.put(Square.of(file, 7 - row), new Piece(sideOf(letter), role));
                }
                file++;
            }
            if (file != 8) {
                throw new FenException(Kind.RANK_LENGTH, ranks[row]);
            }
        }
        return pieces;
    }

    private static Side sideOf(char letter) {
        return Character.isUpperCase(letter) ? Side.WHITE : Side.BLACK;
    }

    private static char inCaseOf(Side side, char letter) {
        return side == Side.WHITE ? Character.toUpperCase(letter) : Character.toLowerCase(letter);
    }

    private static Side turn(String text) throws FenException {
        return switch (text) {
            case "w", "W" -> Side.WHITE;
            case "b", "B" -> Side.BLACK;
            default -> throw new FenException(Kind.TURN, text);
        };
    }

    private static Set<Square> castlingRooks(Map<Square, Piece> pieces, String text) throws FenException {
        if (!text.matches("[-KQkqA-Ha-h]{1,4}")) {
            throw new FenException(Kind.CASTLING, text);
        }
        Set<Square> rooks = EnumSet.noneOf(Square.class);
        for (int i = 0; i < text.length(); i++) {
            Side side = sideOf(text.charAt(i));
            char letter = Character.toLowerCase(text.charAt(i));
            if (letter == 'k' || letter == 'q') {
                rooks.add(outerRook(pieces, side, letter == 'k'));
            } else if (letter != '-') {
                rooks.add(Square.of(letter - 'a', side.backRank()));
            }
        }
        return rooks;
    }

    private static Square outerRook(Map<Square, Piece> pieces, Side side, boolean kingside) {
        return new Setup(pieces, side, Set.of(), null, 0, 1, true)
                .outerRook(Square.of(kingside ? 7 : 0, side.backRank()));
    }

    private static @Nullable Square enPassant(String text) throws FenException {
        return text.equals("-")
                ? null
                : Square.parse(text.toLowerCase(Locale.ROOT))
                        .orElseThrow(() -> new FenException(Kind.EN_PASSANT, text));
    }

    private static int counter(String text) throws FenException {
        if (!text.matches("[0-9]{1,6}|-")) {
            throw new FenException(Kind.COUNTER, text);
        }
        return text.equals("-") ? 0 : Integer.parseInt(text);
    }

    private static String rank(Setup setup, int rank) {
        StringBuilder text = new StringBuilder();
        int empty = 0;
        for (int file = 0; file < 8; file++) {
            Piece piece = setup.pieces().get(Square.of(file, rank));
            if (piece == null) {
                empty++;
            } else {
                text.append(empty > 0 ? Integer.toString(empty) : "")
                        .append(inCaseOf(piece.side(), piece.role().letter()));
                empty = 0;
            }
        }
        return empty > 0 ? text.append(empty).toString() : text.toString();
    }

    private static String rights(Setup setup) {
        StringBuilder text = new StringBuilder();
        for (Side side : Side.values()) {
            for (int file = 7; file >= 0; file--) {
                Square rook = Square.of(file, side.backRank());
                if (setup.castlingRooks().contains(rook)) {
                    text.append(inCaseOf(side, rightLetter(setup, side, rook)));
                }
            }
        }
        return text.isEmpty() ? "-" : text.toString();
    }

    private static char rightLetter(Setup setup, Side side, Square rook) {
        if (!setup.chess960() && (rook.file() == 0 || rook.file() == 7)) {
            return rook.file() == 7 ? 'k' : 'q';
        }
        if (rook == outerRook(setup.pieces(), side, true)) {
            return 'k';
        }
        return rook == outerRook(setup.pieces(), side, false) ? 'q' : (char) ('a' + rook.file());
    }
}
