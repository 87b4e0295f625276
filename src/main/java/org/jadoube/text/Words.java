package org.jadoube.text;

import java.text.Bidi;
import java.text.MessageFormat;
import java.text.NumberFormat;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One area's wording, from the resource bundle of that name. */
public final class Words {
    /** Numbers are written as the text around them is, whatever the computer's language. */
    private static final Locale LANGUAGE = Locale.ROOT;

    private final ResourceBundle bundle;

    private Words(ResourceBundle bundle) {
        this.bundle = bundle;
    }

    public static Words of(String area) {
        return new Words(ResourceBundle.getBundle("org.jadoube.text." + area, LANGUAGE));
    }

    /** A constant's name in keys and on the command line: DEAD_POSITION is "dead-position". */
    public static String id(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Such as "23,336". */
    public static String number(long count) {
        return NumberFormat.getIntegerInstance(LANGUAGE).format(count);
    }

    public static String capitalised(String text) {
        return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    /** A name that is written from right to left would otherwise turn the sentence around it too. */
    public static String embedded(String name) {
        return Bidi.requiresBidi(name.toCharArray(), 0, name.length()) ? "\u200E" + name + "\u200E" : name;
    }

    /** "a", "a and b", "a, b and c". */
    public static String list(List<String> items) {
        return joined(items, "list.and");
    }

    /** "a", "a or b", "a, b or c". */
    public static String choice(List<String> items) {
        return joined(items, "list.or");
    }

    private static String joined(List<String> items, String key) {
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : of("rules").say(key, String.join(", ", items.subList(0, last)), items.get(last));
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

    /** A sentence with named arguments. */
    public Sentence sentence(String key) {
        return new Sentence(bundle.getString(key), Locale.ENGLISH);
    }

    /** Fills in a pattern with numbered arguments, in which an apostrophe is just an apostrophe. */
    public String say(String key, Object... arguments) {
        String pattern = bundle.getString(key);
        return arguments.length == 0
                ? pattern
                : new MessageFormat(pattern.replace("'", "\0"), LANGUAGE)
                        .format(arguments)
                        .replace('\0', '\'');
    }

    /** The text under a prefix and a constant's {@link #id}, such as "status.check". */
    public String name(String prefix, Enum<?> constant, Object... arguments) {
        return say(prefix + "." + id(constant), arguments);
    }

    public boolean has(String key) {
        return bundle.containsKey(key);
    }
}
