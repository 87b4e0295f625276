package org.jadoube.names;

import java.util.List;
import java.util.regex.Pattern;

/**
 * A name as its words, so that "Smith, Chloe", "Chloé Smith" and "SMITH Chloe" are equal.
 *
 * @param words without capitals or accents, in alphabetical order
 */
public record PlayerName(List<String> words) {
    private static final Pattern GAPS = Pattern.compile("[\\s\\p{Z},./_-]+");
    private static final int MAX_WORDS = 30;

    public PlayerName {
        words = words.stream().sorted().toList();
    }

    public static PlayerName of(String written) {
        return new PlayerName(GAPS.splitAsStream(Folding.folded(written).replace("'", ""))
                .filter(word -> !word.isEmpty())
                .limit(MAX_WORDS)
                .toList());
    }

    /** A name in the order in which it is said: "Chloe Smith" for "Smith, Chloe". */
    public static String spoken(String written) {
        int comma = written.indexOf(',');
        return comma < 0
                ? written
                : (written.substring(comma + 1).strip() + " "
                                + written.substring(0, comma).strip())
                        .strip();
    }

    /** The surname if a comma shows which it is, and else the whole name. */
    public static String brief(String written) {
        int comma = written.indexOf(',');
        return comma < 1 ? written : written.substring(0, comma);
    }

    /**
     * Whether each word that was typed begins one of this name's, so that Tal is not found in Vitaly. Beside such a word,
     * an initial stands for a whole name: Magnus Carlsen finds "Carlsen,M".
     */
    public boolean isFoundBy(PlayerName typed) {
        List<String> unmet = typed.words.stream()
                .filter(start -> words.stream().noneMatch(word -> word.startsWith(start)))
                .toList();
        return unmet.isEmpty()
                || (unmet.size() < typed.words.size()
                        && unmet.stream().allMatch(whole -> words.contains(whole.substring(0, 1))));
    }
}
