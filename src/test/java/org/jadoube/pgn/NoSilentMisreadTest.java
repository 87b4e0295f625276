package org.jadoube.pgn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.jadoube.game.Game;
import org.jadoube.game.Node;
import org.jadoube.notation.Fen;
import org.jadoube.notation.San;
import org.jadoube.pgn.scan.LineClassifier;

/** The reader's rule: every character of a game is understood, kept as text, or reported. */
class NoSilentMisreadTest {
    private static final String NEXT = "\n\n[Event \"Next\"]\n[Site \"?\"]\n\n1. d4 *\n";

    @Property(tries = 150, seed = "14")
    void aGameInAnyMixOfFormsIsTheSameGame(@ForAll long seed) {
        Random random = new Random(seed);
        Scribe scribe = scribe(random);
        String text = wrapped(random, scribe);
        PgnGame read = Pgn.read(text).get(0);
        assertThat(outline(read.game().root())).as(text).isEqualTo(outline(scribe.game.root()));
        assertThat(read.problems())
                .as(text)
                .extracting(Problem::kind)
                .isSubsetOf("foreign-letters", "numeric", "descriptive", "loose-tag");
        assertThat(Pgn.write(read.game())).contains(scribe.words.isEmpty() ? List.of("*") : scribe.words);
    }

    @Property(tries = 600, seed = "15")
    void damageGivesTheSameGameOrAProblemThereAndLosesNothing(@ForAll long seed) {
        Random random = new Random(seed);
        Scribe scribe = scribe(random);
        int line = 1 + random.nextInt(scribe.lines.size() - 1);
        damage(random, scribe, scribe.lines.get(line));
        String text = wrapped(random, scribe);
        List<PgnGame> read = Pgn.read(text);
        assertThat(read.get(read.size() - 1).game().mainLine()).as(text).hasSize(1);

        // The evidence may be the number that opens the next line. Text with escaped line ends has only one line.
        boolean same = read.size() == 2 && outline(read.get(0).game().root()).equals(outline(scribe.game.root()));
        boolean reported = read.stream()
                .flatMap(game -> game.problems().stream())
                .filter(problem -> !List.of("foreign-letters", "numeric", "descriptive", "loose-tag")
                        .contains(problem.kind()))
                .anyMatch(problem -> text.contains("\\n") || problem.line() == line + 1 || problem.line() == line + 2);
        assertThat(same || reported)
                .as("line %d of%n%s%n%s", line + 1, text, read.get(0).problems())
                .isTrue();

        String written = read.stream().map(game -> Pgn.write(game.game())).collect(Collectors.joining());
        assertThat(written).as(text).contains(scribe.words.isEmpty() ? List.of("*") : scribe.words);
        assertThat(Stream.of(written.split("[\\s{}]+", -1))
                        .filter(LineClassifier::mentionsMove)
                        .count())
                .as("moves in%n%s%nfrom%n%s", written, text)
                .isGreaterThanOrEqualTo(scribe.moves - 1);
    }

    @Property(tries = 400, seed = "16")
    void movesThatEndUpInACommentOrATagArePlayedOrReported(@ForAll long seed) {
        Random random = new Random(seed);
        Scribe scribe = scribe(random);
        List<String> lines = scribe.lines.stream()
                .map(line -> line.stream()
                        .filter(piece -> piece.part() != Scribe.Part.BRACKET || "()".contains(piece.text()))
                        .map(Scribe.Piece::text)
                        .filter(piece -> !piece.startsWith("word"))
                        .collect(Collectors.joining(" ")))
                .toList();
        int cut = 1 + random.nextInt(lines.size() - 2);
        String kept = String.join("\n", lines.subList(0, cut));
        String rest = String.join(" ", lines.subList(cut, lines.size()));
        String text = switch (random.nextInt(6)) {
                    case 0 -> kept + "; " + rest;
                    case 1 -> kept + "\n% " + rest;
                    case 2 -> kept + " {" + rest + "}";
                    case 3 -> kept + " {" + rest.replace("*", "") + "} *";
                    case 4 -> kept + "\n" + String.join("; ", lines.subList(cut, lines.size()));
                    default ->
                        cut == 1 && kept.startsWith("[")
                                ? kept + " [Moves \"" + rest + "\"] *"
                                : kept + " ; so far so good " + rest;
                }
                + NEXT;

        PgnGame read = Pgn.read(text).get(0);

        boolean played = read.game().mainLine().size() == scribe.game.mainLine().size();
        boolean reported = read.problems().stream()
                .anyMatch(problem -> !List.of("foreign-letters", "numeric", "descriptive", "loose-tag")
                        .contains(problem.kind()));
        assertThat(played || reported).as(text).isTrue();
    }

    @Property(tries = 150, seed = "17")
    void aGameWithItsSpacesTakenOutIsTheSameGame(@ForAll long seed) {
        Random random = new Random(seed);
        Game game = new Scribe(random, Scribe.Notation.SHORT).game;
        String moves = San.line(game.root().position(), game.last().history().moves());
        String text = "[FEN \"" + Fen.write(game.root().position()) + "\"]\n\n" + moves.replace(" ", "") + NEXT;

        List<PgnGame> read = Pgn.read(text);

        assertThat(read).as(text).hasSize(2).allMatch(PgnGame::ok);
        assertThat(read.get(0).game().last().history().moves())
                .as(text)
                .isEqualTo(game.last().history().moves());
    }

    private static Scribe scribe(Random random) {
        return new Scribe(random, Scribe.Notation.values()[random.nextInt(Scribe.Notation.values().length)]);
    }

    private static String wrapped(Random random, Scribe scribe) {
        return Scribe.WRAPPINGS.get(random.nextInt(Scribe.WRAPPINGS.size())).apply(scribe.text()) + NEXT;
    }

    /** Any slip but one that leaves a sound record of another game, as e3 for e4 may. */
    private static void damage(Random random, Scribe scribe, List<Scribe.Piece> line) {
        int at = random.nextInt(line.size());
        Scribe.Piece piece = line.get(at);
        String text = piece.text();
        int cut = random.nextInt(text.length() + 1);
        String damaged = switch (random.nextInt(6)) {
            case 0 -> piece.part() == Scribe.Part.LAST_MOVE || piece.part() == Scribe.Part.OTHER ? text : "";
            case 1 ->
                piece.part() == Scribe.Part.MOVE || piece.part() == Scribe.Part.BRACKET ? text + " " + text : text;
            case 2 -> scribe.freshWord() + " " + text;
            case 3 -> "{}()[]".charAt(random.nextInt(6)) + " " + text;
            case 4 ->
                piece.part() == Scribe.Part.NUMBER
                        ? (1 + random.nextInt(40)) + (random.nextBoolean() ? "." : "...")
                        : text;
            default ->
                text.startsWith("word")
                        ? text
                        : text.substring(0, cut) + "jy9@_~^\"".charAt(random.nextInt(8)) + text.substring(cut);
        };
        line.set(at, new Scribe.Piece(piece.part(), damaged));
    }

    private static String outline(Node node) {
        return Fen.write(node.position())
                + node.children().stream().map(NoSilentMisreadTest::outline).toList();
    }
}
