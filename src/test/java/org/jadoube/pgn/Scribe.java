package org.jadoube.pgn;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jadoube.game.Game;
import org.jadoube.game.Node;
import org.jadoube.game.NodePath;
import org.jadoube.notation.Fen;
import org.jadoube.notation.San;
import org.jadoube.notation.UciMove;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Role;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;

/** Makes up a game, and writes it in a random mix of forms, with one numbered move to a line. */
final class Scribe {
    enum Part {
        NUMBER,
        MOVE,
        /** The last of its line. With no number after it, nothing can show that it was lost. */
        LAST_MOVE,
        BRACKET,
        OTHER
    }

    record Piece(Part part, String text) {}

    enum Notation {
        SHORT,
        LONG,
        COORDINATES,
        FIGURINES,
        GERMAN,
        RUSSIAN,
        NUMERIC,
        DESCRIPTIVE,
        SPACED
    }

    static final List<UnaryOperator<String>> WRAPPINGS = List.of(
            text -> text,
            text -> text.replace("\n", "\r\n"),
            text -> text.replaceAll("(?m)^", "> "),
            text -> text.replace("\"", "&quot;").replace("\n", "<br />\n"),
            text -> text.replace("\"", "&quot;").replaceAll("(?m)^", "&gt; ").replace("\n", "<br>\n"),
            text -> "[pgn]" + text + "[/pgn]",
            text -> text.replaceAll("(?m)^.*$", "\u001b[32m$0\u001b[0m"),
            text -> text.replace("\"", "\\\"").replace("\n", "\\n"));

    final List<List<Piece>> lines = new ArrayList<>();
    final List<String> words = new ArrayList<>();
    final Notation notation;
    Game game;
    int moves;

    private final Random random;
    private final String dot;

    Scribe(Random random, Notation notation) {
        this.random = random;
        this.notation = notation;
        dot = pick(".", ".", "");
        History start = History.from(Position.standard());
        for (int skipped = random.nextInt(3) == 0 ? 6 + random.nextInt(4) : 0; skipped > 0; skipped--) {
            History next = start.play(anyMove(start.position()));
            start = next.position().isCheckmate() ? start : next;
        }
        game = Game.from(start.position());
        String fen = Fen.write(start.position());
        boolean usual = start.position().equals(Position.standard());
        lines.add(new ArrayList<>(List.of(new Piece(
                Part.OTHER,
                usual || random.nextBoolean()
                        ? pick("[Event \"A\"] ", "[event \"A\"] ", "[White Team \"A\"] [Site \"C:\\\"] ")
                                + (usual ? "" : "[" + pick("FEN", "fen") + " \"" + fen + "\"]")
                        : fen))));
        write(NodePath.ROOT, 16 + random.nextInt(30), 0);
        add(Part.OTHER, "*");
    }

    String text() {
        return lines.stream()
                .map(line -> line.stream().map(Piece::text).collect(Collectors.joining(" ")) + "\n")
                .collect(Collectors.joining());
    }

    private void write(NodePath from, int length, int depth) {
        NodePath path = from;
        boolean interrupted = true;
        for (int count = 1; !game.node(path).position().legalMoves().isEmpty(); count++) {
            Position position = game.node(path).position();
            List<Move> taken =
                    game.node(path).children().stream().map(Node::move).toList();
            Move move = Stream.generate(() -> anyMove(position))
                    .filter(other -> !taken.contains(other))
                    .findFirst()
                    .orElseThrow();
            boolean white = position.turn() == Side.WHITE;
            if (depth == 0 && (white || count == 1)) {
                lines.add(new ArrayList<>());
            }
            NodePath before = path;
            Game.At at = game.play(path, move);
            game = at.game();
            path = at.path();
            boolean last = (white && count >= length)
                    || game.node(path).position().legalMoves().isEmpty();
            if (white || interrupted || last) {
                add(Part.NUMBER, position.moveNumber() + (white ? dot : pick("...", ". ...", "…")));
            }
            add(
                    last ? Part.LAST_MOVE : Part.MOVE,
                    written(position, move)
                            + (random.nextInt(12) == 0 ? pick("!", "?!", " +=", " ±", " forced", " $14") : ""));
            moves++;
            interrupted = false;
            if (random.nextInt(10) == 0) {
                add(Part.OTHER, pick("(0:07)", "[1:02:03]", "(=)", "(12s)"));
            }
            if (random.nextInt(8) == 0) {
                add(Part.BRACKET, "{");
                add(Part.OTHER, freshWord());
                add(Part.BRACKET, "}");
                interrupted = random.nextBoolean();
            }
            if (depth < 2 && position.legalMoves().size() > 1 && (depth == 0 || count > 1) && random.nextInt(10) == 0) {
                add(Part.BRACKET, "(");
                write(before, 1 + random.nextInt(4), depth + 1);
                add(Part.BRACKET, ")");
                interrupted = true;
            }
            if (last) {
                return;
            }
        }
    }

    /** One that the text does not have yet, and that should be in whatever is written from it. */
    String freshWord() {
        words.add("word" + "z".repeat(words.size() % 20) + "y".repeat(words.size() / 20) + "s");
        return words.get(words.size() - 1);
    }

    private String written(Position position, Move move) {
        String san = San.write(position, move);
        String uci = UciMove.write(position, move);
        Role role = position.pieceAt(move.from()).orElseThrow().role();
        if (san.startsWith("O") && notation != Notation.NUMERIC && notation != Notation.COORDINATES) {
            return san.replace("O", pick("O", "0"));
        }
        return switch (notation) {
            case SHORT -> san;
            case LONG ->
                (role == Role.PAWN ? "" : san.substring(0, 1))
                        + move.from()
                        + (san.contains("x") ? "x" : "-")
                        + uci.substring(2);
            case SPACED ->
                (role == Role.PAWN ? "" : san.substring(0, 1))
                        + move.from()
                        + (san.contains("x") ? " x " : " - ")
                        + uci.substring(2);
            case COORDINATES -> uci;
            case FIGURINES -> translated(san, "NBRQK", "♘♗♖♕♔");
            case GERMAN -> translated(san, "NBRQx", "SLTD:");
            case RUSSIAN -> translated(san.replace("K", "Кр"), "NBRQace", "КСЛФасе");
            case NUMERIC ->
                translated(uci.substring(0, 4), "abcdefgh", "12345678") + translated(uci.substring(4), "qrbn", "1234");
            case DESCRIPTIVE ->
                "PNBRQK".charAt(role.ordinal()) + "(" + described(position, move.from()) + ")"
                        + (!san.contains("x")
                                ? "-" + described(position, move.to())
                                : "x"
                                        + position.pieceAt(move.to())
                                                .map(victim -> "PNBRQK"
                                                                .charAt(victim.role()
                                                                        .ordinal()) + "/"
                                                        + described(position, move.to()))
                                                .orElse("P/"
                                                        + described(
                                                                position,
                                                                Square.of(
                                                                        move.to()
                                                                                .file(),
                                                                        move.from()
                                                                                .rank()))))
                        + (uci.length() > 4 ? "=" + uci.substring(4).toUpperCase(Locale.ROOT) : "");
        };
    }

    private static String described(Position position, Square square) {
        return List.of("QR", "QN", "QB", "Q", "K", "KB", "KN", "KR").get(square.file())
                + (position.turn() == Side.WHITE ? square.rank() + 1 : 8 - square.rank());
    }

    private static String translated(String text, String from, String to) {
        return text.chars()
                .mapToObj(c -> Character.toString(from.indexOf(c) < 0 ? c : to.charAt(from.indexOf(c))))
                .collect(Collectors.joining());
    }

    private Move anyMove(Position position) {
        return position.legalMoves().get(random.nextInt(position.legalMoves().size()));
    }

    private void add(Part part, String text) {
        lines.get(lines.size() - 1).add(new Piece(part, text));
    }

    private String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
