package org.jadoube.pgn.file;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jadoube.game.Game;
import org.jadoube.game.Node;
import org.jadoube.game.NodePath;
import org.jadoube.notation.San;
import org.jadoube.notation.UciMove;
import org.jadoube.notation.lenient.MoveReader;
import org.jadoube.notation.lenient.PieceLetters;
import org.jadoube.pgn.Pgn;
import org.jadoube.pgn.parse.GameReader;
import org.jadoube.pgn.parse.GameReading;
import org.jadoube.pgn.parse.UnreadMove;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;

/** A move that could not be read, and the ways to put it right so that the rest of its line reads on. */
public record Repair(NodePath path, Position position, UnreadMove unread) {
    private static final int CANDIDATES = 10;
    private static final int SAMPLE_LENGTH = 600;

    /** For the first unread line at a node, if it stopped at a faulty move. */
    public static Optional<Repair> at(Game.At at) {
        Node node = at.game().node(at.path());
        return node.unread().stream()
                .findFirst()
                .flatMap(UnreadMove::of)
                .filter(unread -> !(MoveReader.read(node.history(), unread.word(), PieceLetters.ENGLISH)
                        instanceof org.jadoube.notation.lenient.MoveReading.Legal))
                .map(unread -> new Repair(at.path(), node.position(), unread));
    }

    /** The nodes that have unread lines, those of the main line first. */
    public static List<NodePath> places(Game game) {
        record PlacedNode(Node node, NodePath path) {}
        List<NodePath> places = new ArrayList<>();
        Deque<PlacedNode> lines = new ArrayDeque<>(List.of(new PlacedNode(game.root(), NodePath.ROOT)));
        while (!lines.isEmpty()) {
            PlacedNode step = lines.pop();
            if (!step.node.unread().isEmpty()) {
                places.add(step.path);
            }
            for (int i = step.node.children().size() - 1; i >= 0; i--) {
                lines.push(new PlacedNode(step.node.children().get(i), step.path.child(i)));
            }
        }
        return places;
    }

    /** The legal moves that are written most like the faulty one; of those, first the ones that suit what follows. */
    public List<Move> suggestions(int most) {
        record Candidate(Move move, int distance, int reach) {}
        return position.legalMoves().stream()
                .map(move -> new Candidate(move, distance(move), 0))
                .sorted(Comparator.comparingInt(Candidate::distance))
                .limit(CANDIDATES)
                .map(near -> new Candidate(near.move, near.distance, reach(near.move)))
                .sorted(Comparator.comparingInt(Candidate::reach).reversed().thenComparingInt(Candidate::distance))
                .limit(most)
                .map(Candidate::move)
                .toList();
    }

    /** The game with a legal move in place of the faulty one, and the place of that move. */
    public Game.At apply(Game game, Move move) {
        Node node = game.node(path);
        List<String> lines = new ArrayList<>(node.unread());
        lines.set(0, unread.with(San.write(position, move)));
        Game mended = reread(game.update(path, old -> old.withUnread(lines))).game();
        boolean readOn = mended.node(path).children().size() > node.children().size();
        return new Game.At(mended, readOn ? path.child(node.children().size()) : path);
    }

    /** The game as it would be after saving and opening, which is how mended text takes effect. */
    private static GameReading reread(Game game) {
        GameReading read = GameReader.first(Pgn.write(game));
        return new GameReading(
                new Game(game.tags(), read.game().root(), game.result()),
                read.faults(),
                read.playable(),
                read.complete());
    }

    /** The same moves, read again from the start that the game's tags now give. */
    public static GameReading restart(Game game) {
        String pgn = Pgn.write(game);
        String tags =
                Pgn.write(new Game(game.tags(), Game.from(Position.standard()).root(), game.result()));
        return GameReader.first(tags.substring(0, tags.indexOf("\n\n")) + pgn.substring(pgn.indexOf("\n\n")));
    }

    /** How many of the next moves can be played after this one. */
    private int reach(Move move) {
        String line = unread.with(San.write(position, move));
        Game sample = Game.from(position)
                .update(
                        NodePath.ROOT,
                        root -> root.withUnread(List.of(line.substring(0, Math.min(line.length(), SAMPLE_LENGTH)))));
        return reread(sample).game().last().history().plies();
    }

    private int distance(Move move) {
        String written = bare(unread.word());
        String san = bare(San.write(position, move));
        String withoutOrigin = san.replaceFirst("^([NBRQ])[a-h]?[1-8]?(?=[a-h][1-8])", "$1");
        return Stream.of(san, withoutOrigin, UciMove.write(position, move))
                .mapToInt(form -> distance(written, form))
                .min()
                .orElseThrow();
    }

    private static String bare(String move) {
        return move.substring(0, Math.min(move.length(), 12))
                .replaceAll("[-x=+#]", "")
                .replace('0', 'O');
    }

    /** Levenshtein's. */
    private static int distance(String one, String other) {
        int[] row = IntStream.rangeClosed(0, other.length()).toArray();
        for (int i = 0; i < one.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 1; j < row.length; j++) {
                int replace = diagonal + (one.charAt(i) == other.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replace, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[other.length()];
    }
}
