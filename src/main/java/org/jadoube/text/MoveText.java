package org.jadoube.text;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jadoube.game.Annotations;

/** A move as the notation panel shows it. */
public final class MoveText {
    private static final Words WORDS = Words.of("glyphs");

    /** Some programs add the depth after a comma. */
    private static final Pattern EVALUATION =
            Pattern.compile("(#?)([-+]?)([0-9]{1,4}(?:\\.[0-9]{1,2})?)[0-9]*(?:[,\\s].*)?");

    private MoveText() {}

    /** The symbol of a numeric annotation glyph, such as "!?" for 5, or "$n" where it has none. */
    public static String glyph(int number) {
        return WORDS.has("glyph." + number) ? WORDS.say("glyph." + number) : "$" + number;
    }

    /** Marks such as "!" cling to the move, and assessments stand apart. */
    public static String glyphs(List<Integer> numbers) {
        return numbers.stream()
                .sorted()
                .map(number -> (number <= 6 ? "" : " ") + glyph(number))
                .collect(Collectors.joining());
    }

    /** A result as books print it: "½–½". */
    public static String result(String mark) {
        return mark.replace("1/2", "½").replace('-', '–');
    }

    /** The evaluation in a move's comments, such as "+0.35" or "#−3"; or nothing. */
    public static String evaluation(Annotations notes) {
        return notes.command("eval")
                .map(EVALUATION::matcher)
                .filter(Matcher::matches)
                .map(found -> found.group(1)
                        + (found.group(2).equals("-")
                                ? "−"
                                : found.group(1).isEmpty() && !found.group(3).matches("[0.]*") ? "+" : "")
                        + found.group(3))
                .orElse("");
    }

    /** SAN with figurines for its piece letters. */
    public static String figurines(String san) {
        return san.replace('K', '♚')
                .replace('Q', '♛')
                .replace('R', '♜')
                .replace('B', '♝')
                .replace('N', '♞');
    }
}
