package org.jadoube.learn;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jadoube.learn.Challenge.Alternative;
import org.jadoube.notation.UciMove;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Piece;
import org.jadoube.rules.Position;
import org.jadoube.rules.Refusal;
import org.jadoube.rules.Role;
import org.jadoube.rules.Setup;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;

/** Reads a lesson file, as docs/development/lessons.md describes it. A fault names file and line. */
final class LessonReader {
    private static final Set<String> KEYS = Set.of(
            "board", "before", "view", "hint", "done", "fact", "squares", "place", "count", "seconds", "marks", "right",
            "wrong", "line", "arrows", "targets", "only", "goal", "refusal", "example");

    private LessonReader() {}

    static Lesson read(String id, String text) {
        List<LessonBlock> blocks = LessonBlock.split(id + ".lesson", text);
        LessonBlock head = blocks.get(0);
        LessonBlock at = head;
        try {
            String title = head.text("title");
            List<Exercise> exercises = new ArrayList<>();
            for (LessonBlock block : blocks.subList(1, blocks.size())) {
                at = block;
                exercises.add(exercise(block));
            }
            return new Lesson(id, title, head.all("about"), exercises);
        } catch (IllegalArgumentException | IllegalStateException e) {
            throw new IllegalArgumentException(at.place() + ": " + e.getMessage(), e);
        }
    }

    private static Exercise exercise(LessonBlock block) {
        for (LessonBlock.KeyedLine entry :
                block.entries().subList(1, block.entries().size())) {
            if (!KEYS.contains(entry.key())) {
                throw new IllegalArgumentException("unknown key \"" + entry.key() + "\"");
            }
        }
        History start = History.from(board(block));
        for (String san : block.words("before")) {
            start = start.play(LessonNotation.move(start.position(), san));
        }
        LessonBlock.KeyedLine first = block.entries().get(0);
        Challenge challenge = challenge(first.key(), block, start.position());
        Side usualView = challenge instanceof Challenge.Choose
                ? Side.WHITE
                : start.position().turn();
        Side view =
                block.optional("view").map(side -> Side.valueOf(constant(side))).orElse(usualView);
        return new Exercise(
                first.value(),
                block.text("hint"),
                block.optional("done").orElse(""),
                start,
                view,
                challenge,
                block.all("fact"));
    }

    private static Position board(LessonBlock block) {
        String fen = block.optional("board").orElse(block.optional("before").isPresent() ? "start" : "");
        if (fen.isEmpty()) {
            return Setup.EMPTY.toLoosePosition();
        }
        List<String> fields = new ArrayList<>(List.of(fen.split(" +")));
        fields.addAll(List.of("", "w", "-", "-", "0", "1").subList(Math.min(6, fields.size()), 6));
        return fen.equals("start") ? Position.standard() : LessonNotation.position(String.join(" ", fields));
    }

    private static Challenge challenge(String kind, LessonBlock block, Position position) {
        return switch (kind) {
            case "find" ->
                new Challenge.Find(
                        squares(block, "squares"),
                        block.optional("place").map(LessonReader::piece).orElse(null));
            case "find-race", "name-race" ->
                new Challenge.Race(
                        kind.equals("find-race") ? AnswerKind.SQUARE : AnswerKind.CHOICE,
                        Integer.parseInt(block.text("count")),
                        Duration.ofSeconds(Integer.parseInt(block.text("seconds"))));
            case "choose" -> new Challenge.Choose(options(block), squares(block, "marks"));
            case "write" -> new Challenge.Write(LessonNotation.move(position, block.text("line")));
            case "copy" ->
                new Challenge.Copy(
                        line(position, block.words("line")),
                        block.optional("arrows").isPresent());
            case "collect" ->
                new Challenge.Collect(
                        squares(block, "targets"),
                        block.optional("only")
                                .map(letter -> piece(letter).role())
                                .orElse(null));
            case "try" ->
                new Challenge.Provoke(
                        Refusal.Reason.valueOf(constant(block.text("refusal"))),
                        UciMove.parse(block.text("example"))
                                .orElseThrow(
                                        () -> new IllegalArgumentException("an example is two squares, such as e1g1")));
            case "move" ->
                new Challenge.Solve(
                        block.words("goal").stream().map(Goal::parse).toList(), traps(block, position));
            case "play-out" -> new Challenge.PlayOut();
            default -> throw new IllegalArgumentException("unknown kind of exercise \"" + kind + "\"");
        };
    }

    private static List<Alternative> options(LessonBlock block) {
        return block.entries().stream()
                .filter(entry -> entry.key().equals("right") || entry.key().equals("wrong"))
                .map(entry -> explained(entry.value(), entry.key().equals("right")))
                .toList();
    }

    private static Map<Move, String> traps(LessonBlock block, Position position) {
        Map<Move, String> traps = new HashMap<>();
        for (Alternative trap : options(block)) {
            traps.put(LessonNotation.move(position, trap.text()), trap.why());
        }
        return traps;
    }

    private static Alternative explained(String value, boolean right) {
        int bar = value.indexOf('|');
        if (bar < 0) {
            throw new IllegalArgumentException("expected \"answer | why\", not \"" + value + "\"");
        }
        return new Alternative(
                value.substring(0, bar).strip(), right, value.substring(bar + 1).strip());
    }

    private static List<Move> line(Position start, List<String> sans) {
        List<Move> moves = new ArrayList<>();
        Position position = start;
        for (String san : sans) {
            Move move = LessonNotation.move(position, san);
            moves.add(move);
            position = position.play(move);
        }
        return moves;
    }

    private static List<Square> squares(LessonBlock block, String key) {
        return block.words(key).stream()
                .map(name -> Square.valueOf(constant(name)))
                .toList();
    }

    private static Piece piece(String letter) {
        Role role =
                Role.ofLetter(letter.charAt(0)).orElseThrow(() -> new IllegalArgumentException("no piece " + letter));
        return new Piece(Character.isUpperCase(letter.charAt(0)) ? Side.WHITE : Side.BLACK, role);
    }

    static String constant(String id) {
        return id.toUpperCase(Locale.ROOT).replace('-', '_');
    }
}
