package org.jadoube.game;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jadoube.rules.Square;

/**
 * All that is written about one move.
 *
 * @param before comments that open a variation, ahead of this move
 * @param comments comments after the move, with commands such as [%clk 0:05:00] left in them
 * @param glyphs numeric annotation glyphs: 1 for "!", 2 for "?" and so on
 */
public record Annotations(List<String> before, List<String> comments, List<Integer> glyphs) {
    public static final Annotations NONE = new Annotations(List.of(), List.of(), List.of());

    private static final Pattern COMMAND = Pattern.compile("\\[%(\\w{1,20})\\s+([^\\]\\[]*)\\]");
    private static final Pattern TIME = Pattern.compile("(?:([0-9]{1,4}):)?([0-9]{1,4}):([0-9]{1,2}(?:\\.[0-9]+)?)");
    private static final Pattern SHAPE = Pattern.compile("([GRBY])([a-h][1-8])([a-h][1-8])?");

    /** Some programs add the depth after a comma. */
    private static final Pattern EVALUATION =
            Pattern.compile("(#?)\\+?(-?[0-9]{1,4}(?:\\.[0-9]{1,2})?)[0-9]*(?:[,\\s].*)?");

    /** The glyphs by which annotators ask for a diagram. We write the first. */
    public static final List<Integer> DIAGRAM_GLYPHS = List.of(201, 220, 221);

    /** The mark in a comment by which annotators ask for a diagram. */
    public static final String DIAGRAM_MARK = "[#]";

    public Annotations {
        before = List.copyOf(before);
        comments = List.copyOf(comments);
        glyphs = List.copyOf(glyphs);
    }

    /** The comments after the move as a reader sees them: without commands, marks, or line breaks that only wrapped them. */
    public String prose() {
        return proseOf(comments, Annotations::readable);
    }

    /** The same with every line break, for editing. */
    public String proseAsWritten() {
        return proseOf(comments, UnaryOperator.identity());
    }

    public String proseBefore() {
        return proseOf(before, Annotations::readable);
    }

    /** With new words after the move; commands stay. */
    public Annotations withProse(String prose) {
        String commands = commands().map(MatchResult::group).collect(Collectors.joining(" "));
        return withComments(Stream.of(prose, commands));
    }

    public Annotations withGlyphs(List<Integer> changed) {
        return new Annotations(before, comments, changed);
    }

    /** The argument of a command, such as "0.35" for "eval". */
    public Optional<String> command(String name) {
        return arguments(name).findFirst();
    }

    /** With a command set, or removed if the argument is empty. */
    public Annotations withCommand(String name, String argument) {
        Stream<String> kept = comments.stream()
                .map(comment -> COMMAND.matcher(comment)
                        .replaceAll(found -> found.group(1).equals(name) ? "" : "$0"));
        return withComments(
                Stream.concat(kept, Stream.of(argument.isEmpty() ? "" : "[%" + name + " " + argument + "]")));
    }

    public boolean asksForDiagram() {
        return glyphs.stream().anyMatch(DIAGRAM_GLYPHS::contains)
                || comments.stream().anyMatch(CommentMarks::asksForDiagram);
    }

    /** Whether a comment ahead of the move asks for a diagram of the position before it. */
    public boolean asksForDiagramBefore() {
        return before.stream().anyMatch(CommentMarks::asksForDiagram);
    }

    public Annotations withDiagram(boolean wanted) {
        Stream<Integer> others = glyphs.stream().filter(glyph -> !DIAGRAM_GLYPHS.contains(glyph));
        return withComments(comments.stream().map(CommentMarks::withoutDiagram))
                .withGlyphs(Stream.concat(others, DIAGRAM_GLYPHS.stream().limit(wanted ? 1 : 0))
                        .toList());
    }

    /** An engine's score for White, in pawns such as "-0.35", or in moves to mate such as "#3". */
    public Optional<String> evaluation() {
        return command("eval")
                .map(EVALUATION::matcher)
                .filter(Matcher::matches)
                .map(found -> found.group(1) + found.group(2));
    }

    /** The mover's time left after the move. */
    public Optional<Duration> clock() {
        return time("clk");
    }

    /** How long the move took, where the file says so. */
    public Optional<Duration> elapsed() {
        return time("emt");
    }

    private Optional<Duration> time(String name) {
        return command(name)
                .map(TIME::matcher)
                .filter(Matcher::matches)
                .map(time -> Duration.ofHours(time.group(1) == null ? 0 : Long.parseLong(time.group(1)))
                        .plusMinutes(Long.parseLong(time.group(2)))
                        .plusMillis(Math.round(1000 * Double.parseDouble(time.group(3)))));
    }

    /** Kept to a tenth of a second. */
    public Annotations withClock(Duration left) {
        return withTime("clk", left);
    }

    public Annotations withElapsed(Duration spent) {
        return withTime("emt", spent);
    }

    private Annotations withTime(String name, Duration time) {
        int tenths = time.toMillisPart() / 100;
        return withCommand(
                name,
                String.format(
                        Locale.ROOT,
                        "%d:%02d:%02d%s",
                        time.toHours(),
                        time.toMinutesPart(),
                        time.toSecondsPart(),
                        tenths == 0 ? "" : "." + tenths));
    }

    public List<Shape> shapes() {
        return Stream.concat(arguments("csl"), arguments("cal"))
                .flatMap(argument -> SHAPE.matcher(argument).results())
                .map(found -> {
                    Square from = Square.parse(found.group(2)).orElseThrow();
                    Square to = found.group(3) == null
                            ? from
                            : Square.parse(found.group(3)).orElseThrow();
                    return new Shape(Shape.Colour.values()["GRBY".indexOf(found.group(1))], from, to);
                })
                .toList();
    }

    public Annotations withShapes(List<Shape> shapes) {
        return withCommand("csl", written(shapes, "csl")).withCommand("cal", written(shapes, "cal"));
    }

    /** Shapes in colours that we do not draw cannot have been changed, so they stay. */
    private String written(List<Shape> shapes, String command) {
        boolean circles = command.equals("csl");
        return Stream.concat(
                        shapes.stream()
                                .filter(shape -> shape.isCircle() == circles)
                                .map(shape -> shape.colour().name().substring(0, 1)
                                        + shape.from()
                                        + (circles ? "" : shape.to())),
                        arguments(command)
                                .flatMap(argument -> Stream.of(argument.split("[,\\s]+", -1)))
                                .filter(shape -> !shape.isEmpty()
                                        && !SHAPE.matcher(shape).find()))
                .collect(Collectors.joining(","));
    }

    private static String readable(String comment) {
        return CommentMarks.readable(LineFlow.of(comment));
    }

    private static String proseOf(List<String> comments, UnaryOperator<String> layout) {
        if (comments.isEmpty()) {
            return "";
        }
        return comments.stream()
                .map(comment ->
                        COMMAND.matcher(layout.apply(comment)).replaceAll("").strip())
                .filter(text -> !text.isEmpty())
                .collect(Collectors.joining(" "));
    }

    private Stream<MatchResult> commands() {
        return comments.stream().flatMap(comment -> COMMAND.matcher(comment).results());
    }

    private Stream<String> arguments(String name) {
        return commands()
                .filter(found -> found.group(1).equals(name))
                .map(found -> found.group(2).strip());
    }

    private Annotations withComments(Stream<String> changed) {
        return new Annotations(
                before,
                changed.map(String::strip).filter(comment -> !comment.isEmpty()).toList(),
                glyphs);
    }
}
