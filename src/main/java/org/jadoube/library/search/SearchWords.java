package org.jadoube.library.search;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jadoube.language.OpeningNames;
import org.jadoube.library.file.CommentTest;
import org.jadoube.names.Folding;

/** Words that must each occur in a text, once that is in a form that ignores case and accents. */
record SearchWords(List<String> words, UnaryOperator<String> form) implements CommentTest {
    private static final Pattern OPENING_GAPS = Pattern.compile("[^\\p{L}\\p{N}]+");
    private static final Pattern GAPS = Pattern.compile("[\\s,]+");
    static final int MAX_REMEMBERED = 200_000;
    private static final UnaryOperator<String> FOLDED = Folding::folded;

    /** Other spellings and names of openings, and what they are looked for as. */
    private static final Map<String, String> OPENING_WORDS = Map.of(
            "defense",
            "defence",
            "center",
            "centre",
            "petroff",
            "petrov",
            "spanish game",
            "ruy lopez",
            "russian game",
            "petrov",
            "qgd",
            "queens gambit declined",
            "qga",
            "queens gambit accepted",
            "gruenfeld",
            "grunfeld",
            "saemisch",
            "samisch");

    static SearchWords of(String typed) {
        return new SearchWords(
                GAPS.splitAsStream(Folding.folded(typed))
                        .filter(word -> !word.isEmpty())
                        .limit(30)
                        .toList(),
                FOLDED);
    }

    /** Words that must each begin a word of an opening's name or code, so that Slav is not found in Yugoslav. */
    static SearchWords ofOpening(String typed) {
        return new SearchWords(
                of(opening(typed)).words.stream().map(word -> " " + word).toList(), SearchWords::opening);
    }

    private static String opening(String name) {
        String words = " "
                + OPENING_GAPS.matcher(Folding.folded(name).replace("'", "")).replaceAll(" ");
        for (Map.Entry<String, String> other : OPENING_WORDS.entrySet()) {
            words = words.replace(other.getKey(), other.getValue());
        }
        return words.equals(" spanish") ? " ruy lopez" : words;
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
        return remembering(this::metBy);
    }

    /** The same for openings, which are found by their English names and by those of the language in use. */
    ToIntFunction<String> rememberingOpenings() {
        return remembering(name -> metBy(name) | metBy(OpeningNames.local(name)));
    }

    private ToIntFunction<String> remembering(Function<String, Integer> met) {
        Map<String, Integer> found = new HashMap<>();
        return words.isEmpty()
                ? text -> 0
                : text -> {
                    if (found.size() > MAX_REMEMBERED) {
                        found.clear();
                    }
                    return found.computeIfAbsent(text, met);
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
}
