package org.jadoube.text;

import com.ibm.icu.text.ListFormatter;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.text.Bidi;
import java.text.NumberFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jadoube.language.Language;

/** One area's wording, from the file of that name in the language that is in use. A key that it lacks is said in English. */
public final class Words {
    private final String area;

    private Words(String area) {
        this.area = area;
    }

    public static Words of(String area) {
        return new Words(area);
    }

    /** A constant's name in keys and on the command line: DEAD_POSITION is "dead-position". */
    public static String id(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Such as "23,336". */
    public static String number(long count) {
        // A small number is the same everywhere, which spares the launch from loading a region's formats.
        return count >= 0 && count < 1000
                ? Long.toString(count)
                : NumberFormat.getIntegerInstance(Language.region()).format(count);
    }

    /** Such as "2½", from a number of halves. */
    public static String halves(int halves) {
        return halves == 1 ? "½" : halves / 2 + (halves % 2 == 1 ? "½" : "");
    }

    /** Such as "8.25" or "8,25", with at least {@code fewest} decimals and at most {@code most}. */
    public static String decimal(double value, int fewest, int most) {
        NumberFormat format = NumberFormat.getInstance(Language.region());
        format.setGroupingUsed(false);
        format.setRoundingMode(RoundingMode.HALF_UP);
        format.setMinimumFractionDigits(fewest);
        format.setMaximumFractionDigits(most);
        return format.format(BigDecimal.valueOf(value));
    }

    /** The first letter becomes a capital, also after the "¡" or "¿" that opens a Spanish sentence. */
    public static String capitalised(String text) {
        int first = text.startsWith("¡") || text.startsWith("¿") ? 1 : 0;
        return text.length() <= first
                ? text
                : text.substring(0, first) + Character.toUpperCase(text.charAt(first)) + text.substring(first + 1);
    }

    /** A name that is written from right to left would otherwise turn the sentence around it too. */
    public static String embedded(String name) {
        return Bidi.requiresBidi(name.toCharArray(), 0, name.length()) ? "\u200E" + name + "\u200E" : name;
    }

    /** "a", "a and b", "a, b and c". */
    public static String list(List<String> items) {
        return joined(items, ListFormatter.Type.AND);
    }

    /** "a", "a or b", "a, b or c". */
    public static String choice(List<String> items) {
        return joined(items, ListFormatter.Type.OR);
    }

    private static String joined(List<String> items, ListFormatter.Type type) {
        return items.size() < 2
                ? String.join("", items)
                : ListFormatter.getInstance(Language.current().home(), type, ListFormatter.Width.WIDE)
                        .format(items);
    }

    /** The parts that are not empty, with a space between them. */
    public static String sentences(String... parts) {
        return Stream.of(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining(" "));
    }

    /** The same, each ended with a stop, as a voice pauses only there. */
    public static String withStops(Stream<String> parts) {
        return sentences(parts.map(part -> part.isEmpty() || part.matches("(?s).*[.!?]") ? part : part + ".")
                .toArray(String[]::new));
    }

    /** A sentence that is yet to be given its named arguments. */
    public Sentence sentence(String key) {
        Language language = Language.current().file(area).containsKey(key) ? Language.current() : Language.ENGLISH;
        String pattern = language.file(area).get(key);
        if (pattern == null) {
            throw new IllegalArgumentException(area + ".properties has no key " + key);
        }
        return new Sentence(pattern, language);
    }

    /** The sentence under a prefix and a constant's {@link #id}, such as "status.check". */
    public Sentence sentence(String prefix, Enum<?> constant) {
        return sentence(prefix + "." + id(constant));
    }

    /** A message as it is written. The forms that follow take the name and the value of each argument. */
    public String say(String key) {
        return sentence(key).asWritten();
    }

    public String say(String key, String name, Object value) {
        return sentence(key).with(name, value).asWritten();
    }

    public String say(String key, String name, Object value, String name2, Object value2) {
        return sentence(key).with(name, value).with(name2, value2).asWritten();
    }

    public String say(String key, String name, Object value, String name2, Object value2, String name3, Object value3) {
        return sentence(key)
                .with(name, value)
                .with(name2, value2)
                .with(name3, value3)
                .asWritten();
    }

    /** The text under a prefix and a constant's {@link #id}. */
    public String name(String prefix, Enum<?> constant) {
        return sentence(prefix, constant).asWritten();
    }

    /** Whether a sentence that only some cases have is there. English is asked only if this language lacks the whole file. */
    public boolean has(String key) {
        Map<String, String> own = Language.current().file(area);
        return (own.isEmpty() ? Language.ENGLISH.file(area) : own).containsKey(key);
    }
}
