package org.jadoube.learn.course;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jadoube.learn.LessonBlock;
import org.jadoube.learn.LessonNotation;
import org.jadoube.learn.course.Demonstration.DemoFrame;
import org.jadoube.learn.exercise.AnswerKind;
import org.jadoube.learn.exercise.Challenge;
import org.jadoube.learn.exercise.Challenge.Alternative;
import org.jadoube.learn.exercise.Exercise;
import org.jadoube.learn.exercise.Goal;
import org.jadoube.learn.small.SmallGame;
import org.jadoube.learn.small.SmallOpponent;
import org.jadoube.notation.UciMove;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Refusal;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;
import org.jadoube.text.Words;

/** Reads a lesson file, as docs/development/lessons.md describes it. A fault names file and line. */
final class LessonReader {
    private static final Set<String> KEYS = Set.of(
            "board", "before", "view", "fact", "squares", "place", "count", "seconds", "marks", "right", "wrong",
            "line", "arrows", "targets", "only", "goal", "refusal", "example", "rules", "knows");

    private LessonReader() {}

    static Lesson read(String id, List<LessonBlock> blocks) {
        Words words = words(id);
        List<DemoFrame> frames = new ArrayList<>();
        List<Exercise> exercises = new ArrayList<>();
        for (LessonBlock block : blocks.subList(1, blocks.size())) {
            if (block.kind().equals("show")) {
                frames.addAll(block.read(show -> DemonstrationReader.frames(show, words)));
            } else {
                exercises.add(block.read(task -> exercise(task, words)));
            }
        }
        return blocks.get(0)
                .read(head -> new Lesson(
                        id,
                        words.say("title"),
                        Vignette.parse(head.text("picture")),
                        IntStream.iterate(
                                        1, number -> number == 1 || words.has("about." + number), number -> number + 1)
                                .mapToObj(number -> words.say("about." + number))
                                .toList(),
                        new Demonstration(frames),
                        exercises));
    }

    /** The words of a lesson, in the language that is in use. */
    static Words words(String id) {
        return Words.of("course/" + id);
    }

    static Exercise exercise(LessonBlock block, Words words) {
        block.allowOnly(KEYS);
        History start = LessonNotation.start(block);
        LessonBlock.KeyedLine first = block.entries().get(0);
        String number = first.value();
        Challenge challenge = challenge(first.key(), block, start.position(), key -> words.say(number + "." + key));
        Side usualView = challenge instanceof Challenge.Choose
                ? Side.WHITE
                : start.position().turn();
        Side view = block.optional("view")
                .map(side -> Side.valueOf(LessonNotation.constant(side)))
                .orElse(usualView);
        return new Exercise(
                words.say(number + ".task"),
                words.say(number + ".hint"),
                words.has(number + ".done") ? words.say(number + ".done") : "",
                start,
                view,
                challenge,
                block.all("fact"));
    }

    private static Challenge challenge(String kind, LessonBlock block, Position position, UnaryOperator<String> words) {
        return switch (kind) {
            case "find" ->
                new Challenge.Find(
                        squares(block, "squares"),
                        block.optional("place")
                                .map(letter -> LessonNotation.piece(letter.charAt(0)))
                                .orElse(null));
            case "find-race", "name-race" ->
                new Challenge.Race(
                        kind.equals("find-race") ? AnswerKind.SQUARE : AnswerKind.CHOICE,
                        Integer.parseInt(block.text("count")),
                        Duration.ofSeconds(Integer.parseInt(block.text("seconds"))));
            case "choose" -> new Challenge.Choose(options(block, words), squares(block, "marks"));
            case "write" -> new Challenge.Write(LessonNotation.move(position, block.text("line")));
            case "copy" ->
                new Challenge.Copy(
                        line(position, block.words("line")),
                        block.optional("arrows").isPresent());
            case "collect" ->
                new Challenge.Collect(
                        squares(block, "targets"),
                        block.optional("only")
                                .map(letter ->
                                        LessonNotation.piece(letter.charAt(0)).role())
                                .orElse(null),
                        block.optional("arrows").isPresent());
            case "try" ->
                new Challenge.Provoke(
                        Refusal.Reason.valueOf(LessonNotation.constant(block.text("refusal"))),
                        LessonNotation.attempt(block.text("example")));
            case "move" -> new Challenge.Solve(Goal.parseAll(block.words("goal")), traps(block, position, words));
            case "solve" -> new Challenge.FindLine(line(position, block.words("line")), false);
            case "play-out" -> new Challenge.PlayOut(Challenge.Target.MATE);
            case "mate-in" -> new Challenge.MateIn(Integer.parseInt(block.text("count")));
            case "game" ->
                new Challenge.PlaySmall(
                        SmallGame.valueOf(LessonNotation.constant(block.text("rules"))),
                        SmallOpponent.EASY,
                        Side.WHITE);
            default -> throw new IllegalArgumentException("unknown kind of exercise \"" + kind + "\"");
        };
    }

    private static List<Alternative> options(LessonBlock block, UnaryOperator<String> words) {
        return block.entries().stream()
                .filter(entry -> entry.key().equals("right") || entry.key().equals("wrong"))
                .map(entry -> new Alternative(
                        words.apply("answer." + entry.value()),
                        entry.key().equals("right"),
                        words.apply("why." + entry.value())))
                .toList();
    }

    private static Map<Move, String> traps(LessonBlock block, Position position, UnaryOperator<String> words) {
        Map<Move, String> traps = new HashMap<>();
        for (String trap : block.all("wrong")) {
            traps.put(
                    UciMove.parse(trap).orElseGet(() -> LessonNotation.move(position, trap)),
                    words.apply("why." + trap.replaceAll("[+#=]", "")));
        }
        return traps;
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
        return block.words(key).stream().map(LessonNotation::square).toList();
    }
}
