package org.jadoube.library.search;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jadoube.library.file.CommentTest;

/** Words that must each occur in a text, once that is in a form that ignores case and accents. */
record SearchWords(List<String> words, UnaryOperator<String> form) implements CommentTest {
    private static final Pattern NAME_GAPS = Pattern.compile("[\\s,./-]+");
    private static final Pattern ACCENTS = Pattern.compile("\\p{M}+");
    private static final Pattern GAPS = Pattern.compile("[\\s,]+");
    private static final int MAX_REMEMBERED = 200_000;
    private static final UnaryOperator<String> FOLDED = SearchWords::folded;

    static SearchWords of(String typed) {
        return new SearchWords(
                GAPS.splitAsStream(folded(typed))
                        .filter(word -> !word.isEmpty())
                        .limit(30)
                        .toList(),
                FOLDED);
    }

    /** Words that must each begin a word of a name, so that Tal is not found in Vitaly. */
    static SearchWords ofName(String typed) {
        return new SearchWords(
                of(spaced(typed)).words.stream().map(word -> " " + word).toList(), SearchWords::spaced);
    }

    /** A name as {@link #ofName} looks for it. */
    static String spaced(String name) {
        return " " + NAME_GAPS.matcher(folded(name)).replaceAll(" ");
    }

    @Override
    public int metBy(String text) {
        String plain = form.apply(text);
        int bits = 0;
        for (int i = 0; i < words.size(); i++) {
            bits |= plain.contains(words.get(i)) ? 1 << i : 0;
        }
        return bits;
    }

    /** Works like {@link #metBy}, for one thread and for texts that recur. */
    ToIntFunction<String> remembering() {
        Map<String, Integer> found = new HashMap<>();
        return words.isEmpty()
                ? text -> 0
                : text -> {
                    if (found.size() > MAX_REMEMBERED) {
                        found.clear();
                    }
                    return found.computeIfAbsent(text, this::metBy);
                };
    }

    /** Whether a text holds all the words; for one thread. */
    Predicate<String> test() {
        ToIntFunction<String> met = remembering();
        return text -> areAll(met.applyAsInt(text));
    }

    @Override
    public boolean areAll(int met) {
        return met == (1 << words.size()) - 1;
    }

    static String folded(String text) {
        String lower = text.toLowerCase(Locale.ROOT);
        if (lower.chars().allMatch(c -> c < 0x80)) {
            return lower;
        }
        return ACCENTS.matcher(Normalizer.normalize(lower, Normalizer.Form.NFD))
                .replaceAll("")
                .replace("½", "1/2")
                .replace("ß", "ss")
                .replace('–', '-')
                .replace('ø', 'o')
                .replace('ł', 'l')
                .replace('đ', 'd');
    }
}
