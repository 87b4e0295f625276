package org.jadoube.library.edit;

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
import org.jadoube.game.opening.Openings;
import org.jadoube.notation.San;
import org.jadoube.notation.UciMove;
import org.jadoube.notation.lenient.MoveReader;
import org.jadoube.notation.lenient.MoveReading;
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

    /** A move that was left out counts as much as this many wrong letters. */
    private static final int OMISSION = 2;

    public enum Remedy {
        /** The move takes the place of the faulty word. */
        REPLACE,
        /** The move was left out, and the word is the next one. */
        INSERT
    }

    /**
     * One way to put the line right.
     *
     * @param reach how many moves then read, this one included
     */
    public record Mend(Move move, Remedy remedy, int reach) {}

    /** How the line reads after a mend: how far, through how many known openings, and with how many oddities. */
    private record Trial(Mend mend, int distance, long named, int oddities) {
        /** An inserted move must account for the word as well, so it counts one less. */
        int wordsRead() {
            return mend.reach - (mend.remedy == Remedy.INSERT ? 1 : 0);
        }
    }

    private static final Comparator<Trial> LIKELIEST_FIRST = Comparator.comparingInt(Trial::wordsRead)
            .reversed()
            .thenComparingInt(Trial::distance)
            .thenComparingInt(Trial::oddities)
            .thenComparing(Comparator.comparingLong(Trial::named).reversed());

    /** The repair of the first unread line at a node, if that stopped at a faulty move. */
    public static Optional<Repair> at(Game.At at) {
        Node node = at.game().node(at.path());
        return node.unread().stream()
                .findFirst()
                .flatMap(UnreadMove::of)
                .filter(unread -> !(MoveReader.readRecorded(node.history(), unread.word(), PieceLetters.ENGLISH)
                        instanceof MoveReading.Legal))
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

    /** The mends that read furthest come first; among those, the moves that are written most like the faulty one. */
    public List<Mend> suggestions(int most) {
        List<Move> legal = position.legalMoves();
        List<Trial> trials = Stream.concat(
                        legal.stream()
                                .sorted(Comparator.comparingInt(this::distance))
                                .limit(CANDIDATES)
                                .map(move -> tried(move, Remedy.REPLACE)),
                        legal.stream().map(move -> tried(move, Remedy.INSERT)).filter(trial -> trial.wordsRead() > 0))
                .sorted(LIKELIEST_FIRST)
                .toList();
        return trials.stream()
                .map(Trial::mend)
                .filter(mend -> mend.remedy == trials.get(0).mend.remedy)
                .limit(most)
                .toList();
    }

    /** What a move that is played here means. If neither way reads on, one that is unlike the word spares it. */
    public Mend mendBy(Move move) {
        Trial replaced = tried(move, Remedy.REPLACE);
        Trial inserted = tried(move, Remedy.INSERT);
        boolean stuck = replaced.mend.reach == 1 && !unread.after().isBlank() && replaced.distance > OMISSION;
        return (stuck || LIKELIEST_FIRST.compare(inserted, replaced) < 0 ? inserted : replaced).mend;
    }

    /** The mended game, and the place of the new move. */
    public Game.At apply(Game game, Mend mend) {
        Node node = game.node(path);
        Game mended = withText(game, text(mend.move, mend.remedy));
        boolean readOn = mended.node(path).children().size() > node.children().size();
        return new Game.At(mended, readOn ? path.child(node.children().size()) : path);
    }

    /** The game without the faulty word, as when a move was written down twice. */
    public Game.At skip(Game game) {
        return new Game.At(withText(game, unread.after()), path);
    }

    private Game withText(Game game, String text) {
        return LineEdit.reread(game.update(
                path,
                old -> old.withUnread(Stream.concat(
                                Stream.of(text.stripLeading()).filter(line -> !line.isEmpty()),
                                old.unread().stream().skip(1))
                        .toList())));
    }

    private String text(Move move, Remedy remedy) {
        String san = San.write(position, move);
        return unread.with(remedy == Remedy.INSERT ? san + " " + unread.word() : san);
    }

    /** The same moves, read again from the start that the game's tags now give. */
    public static GameReading restart(Game game) {
        String pgn = Pgn.write(game);
        String tags =
                Pgn.write(new Game(game.tags(), Game.from(Position.standard()).root(), game.result()));
        return GameReader.first(tags.substring(0, tags.indexOf("\n\n")) + pgn.substring(pgn.indexOf("\n\n")));
    }

    private Trial tried(Move move, Remedy remedy) {
        String line = text(move, remedy);
        GameReading sample = GameReader.first(Pgn.write(Game.from(position)
                .update(
                        NodePath.ROOT,
                        root -> root.withUnread(List.of(line.substring(0, Math.min(line.length(), SAMPLE_LENGTH)))))));
        List<Node> read = sample.game().mainLine();
        return new Trial(
                new Mend(move, remedy, read.size()),
                remedy == Remedy.INSERT ? OMISSION : distance(move),
                read.stream()
                        .filter(node -> Openings.of(node.position()).isPresent())
                        .count(),
                sample.faults().size());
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

    /** Returns the Levenshtein distance. */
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
