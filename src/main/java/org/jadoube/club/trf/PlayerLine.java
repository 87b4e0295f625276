package org.jadoube.club.trf;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.math.NumberUtils;
import org.jadoube.club.pairing.PlayerRound;
import org.jadoube.club.tournament.Tournament;
import org.jadoube.people.Names;
import org.jadoube.rules.Side;
import org.jspecify.annotations.Nullable;

/**
 * A line that begins with 001. Columns are counted from 1, as in FIDE's description.
 *
 * @param details the columns that Jadoube has no use for: sex and title, and then federation, FIDE number and birth date
 * @param points what its column says, or -1
 */
record PlayerLine(int line, int number, String name, int rating, String details, double points, List<Entry> rounds) {
    static final int NAME_WIDTH = 33;
    static final int FIRST_ROUND_COLUMN = 92;
    static final int ROUND_WIDTH = 10;

    private static final Pattern ROUND = Pattern.compile("( *[0-9]*) ([wb -]) ([-+10=wdlhfuz ])  ");
    private static final Pattern POINTS = Pattern.compile("[ 0-9][0-9][.,][0-9]");

    /**
     * One round of it.
     *
     * @param opponent 0 if there is none
     * @param mark the result in capitals, or a space
     */
    record Entry(int opponent, @Nullable Side colour, char mark) {
        static final Entry BLANK = new Entry(0, null, ' ');

        /** Older programs write the pairing's bye as a win by forfeit. */
        boolean isBye() {
            return opponent == 0 && (mark == 'U' || mark == '+');
        }

        /** In halves. */
        int points() {
            return switch (mark) {
                case 'F', '1', 'W', '+', 'U' -> PlayerRound.WIN;
                case 'H', '=', 'D' -> PlayerRound.DRAW;
                default -> 0;
            };
        }
    }

    /** Whether its points are those of its rounds, with or without the absences at their end. */
    boolean addsUp() {
        int halves = rounds.stream().mapToInt(Entry::points).sum();
        for (int last = rounds.size() - 1;
                last >= 0 && halves != 2 * points && rounds.get(last).opponent == 0;
                last--) {
            halves -= rounds.get(last).points();
        }
        return halves == 2 * points;
    }

    Entry round(int index) {
        return index < rounds.size() ? rounds.get(index) : Entry.BLANK;
    }

    static PlayerLine read(int line, String written) throws TrfException {
        if (written.indexOf('\t') >= 0) {
            throw new TrfException(line, TrfFault.WORDS.sentence("tab"));
        }
        int[] text = aligned(written);
        int count = Math.max(0, text.length - FIRST_ROUND_COLUMN + ROUND_WIDTH) / ROUND_WIDTH;
        if (count > Tournament.MAX_ROUNDS) {
            throw new TrfException(
                    line, TrfFault.WORDS.sentence("too-many-rounds").with("most", Tournament.MAX_ROUNDS));
        }
        int number = number(line, text, 4, 9, "player");
        if (number == 0) {
            throw notANumber(line, text, 4, 9, "player");
        }
        int rating = columns(text, 48, 53).isBlank() ? 0 : number(line, text, 48, 53, "rating");
        List<Entry> rounds = new ArrayList<>();
        for (int round = 0; round < count; round++) {
            int from = FIRST_ROUND_COLUMN + round * ROUND_WIDTH;
            String entry = columns(text, from, from + ROUND_WIDTH - 1);
            Matcher parts = ROUND.matcher(entry.toLowerCase(Locale.ROOT));
            if (!parts.matches()) {
                throw new TrfException(
                        line,
                        TrfFault.WORDS
                                .sentence("columns")
                                .with("round", round + 1)
                                .with("from", from)
                                .with("text", entry.stripTrailing()));
            }
            rounds.add(new Entry(
                    NumberUtils.toInt(parts.group(1).strip()),
                    Map.of("w", Side.WHITE, "b", Side.BLACK).get(parts.group(2)),
                    Character.toUpperCase(parts.group(3).charAt(0))));
        }
        return new PlayerLine(
                line,
                number,
                Names.tidy(columns(text, 15, 47)),
                rating,
                (columns(text, 10, 13) + columns(text, 54, 79)).stripTrailing(),
                NumberUtils.toDouble(columns(text, 81, 84).strip().replace(',', '.'), -1),
                rounds);
    }

    /** Some programs count a name's bytes and not its letters, which pulls the rest of the line to the left. */
    private static int[] aligned(String written) {
        int[] text = written.codePoints().toArray();
        int extra = written.getBytes(UTF_8).length - text.length;
        if (extra == 0
                || extra >= NAME_WIDTH
                || POINTS.matcher(columns(text, 81, 84)).matches()
                || !POINTS.matcher(columns(text, 81 - extra, 84 - extra)).matches()) {
            return text;
        }
        return (columns(text, 1, 47 - extra) + " ".repeat(extra) + columns(text, 48 - extra, text.length))
                .codePoints()
                .toArray();
    }

    /** Reads a number from between two columns that are left blank. */
    private static int number(int line, int[] text, int before, int after, String what) throws TrfException {
        String digits = columns(text, before, after).strip();
        if (!digits.matches("[0-9]{1,4}")) {
            throw notANumber(line, text, before, after, what);
        }
        return Integer.parseInt(digits);
    }

    private static TrfException notANumber(int line, int[] text, int before, int after, String what) {
        return new TrfException(
                line,
                TrfFault.WORDS
                        .sentence("number")
                        .with("from", before + 1)
                        .with("to", after - 1)
                        .with("what", what)
                        .with("text", columns(text, before, after).strip()));
    }

    /** A line that ends early is taken to go on with spaces. */
    private static String columns(int[] text, int from, int to) {
        StringBuilder part = new StringBuilder();
        IntStream.rangeClosed(from, to)
                .forEach(column -> part.appendCodePoint(column <= text.length ? text[column - 1] : ' '));
        return part.toString();
    }
}
