package org.jadoube.pgn.file;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import org.jadoube.task.Progress;
import org.jspecify.annotations.Nullable;

/**
 * Which games a table shows, and in what order.
 *
 * @param filter words that must each occur in some cell, whatever their case and accents
 */
public record GameQuery(String filter, GameColumn column, boolean descending) {
    public static final GameQuery ALL = new GameQuery("", GameColumn.NUMBER, false);

    private static final Pattern ACCENTS = Pattern.compile("\\p{M}+");
    private static final Pattern GAPS = Pattern.compile("[\\s,]+");
    private static final int MOST_REMEMBERED = 200_000;

    /**
     * The indexes of the games to show. Ties keep file order, and empty cells come last either way.
     *
     * @param among if given, only these games are considered
     * @throws java.util.concurrent.CancellationException if cancelled
     */
    public int[] select(IntFunction<GameRow> rows, int count, @Nullable BitSet among, Progress progress) {
        List<String> words = GAPS.splitAsStream(folded(filter))
                .filter(word -> !word.isEmpty())
                .limit(30)
                .toList();
        Map<String, Integer> found = new HashMap<>();
        ToIntFunction<String> wordsIn = text -> {
            if (found.size() > MOST_REMEMBERED) {
                found.clear();
            }
            return found.computeIfAbsent(text, fresh -> wordsIn(folded(fresh), words));
        };
        int[] chosen = new int[count];
        int size = 0;
        for (int index = 0; index < count; index++) {
            progress.stopIfCancelled();
            if ((among == null || among.get(index)) && matches(rows.apply(index), words, wordsIn)) {
                chosen[size++] = index;
            }
        }
        int[] indexes = Arrays.copyOf(chosen, size);
        return column == GameColumn.NUMBER && !descending ? indexes : sorted(indexes, rows, progress);
    }

    private static boolean matches(GameRow row, List<String> words, ToIntFunction<String> wordsIn) {
        if (words.isEmpty()) {
            return true;
        }
        int met = wordsIn.applyAsInt(row.white())
                | wordsIn.applyAsInt(row.black())
                | wordsIn.applyAsInt(row.event())
                | wordsIn.applyAsInt(row.date())
                | wordsIn.applyAsInt(row.result())
                | wordsIn.applyAsInt(row.opening());
        return met == (1 << words.size()) - 1;
    }

    /** One bit for each word that the text holds. */
    private static int wordsIn(String text, List<String> words) {
        int bits = 0;
        for (int i = 0; i < words.size(); i++) {
            bits |= text.contains(words.get(i)) ? 1 << i : 0;
        }
        return bits;
    }

    /** Packs each game's rank and index into a long, since sorting primitives is what makes a million rows quick. */
    private int[] sorted(int[] indexes, IntFunction<GameRow> rows, Progress progress) {
        int[] ranks = switch (column) {
            case NUMBER -> Arrays.stream(indexes).map(index -> index + 1).toArray();
            case WHITE_RATING ->
                Arrays.stream(indexes)
                        .map(index -> rows.apply(index).whiteRating())
                        .toArray();
            case BLACK_RATING ->
                Arrays.stream(indexes)
                        .map(index -> rows.apply(index).blackRating())
                        .toArray();
            case FAULT ->
                Arrays.stream(indexes)
                        .map(index -> rows.apply(index).mark() == GameRow.Soundness.FAULTY ? 1 : 0)
                        .toArray();
            case WHITE, BLACK, RESULT, DATE, EVENT, OPENING -> textRanks(indexes, rows, progress);
        };
        long[] keys = new long[indexes.length];
        for (int i = 0; i < keys.length; i++) {
            long rank = ranks[i] == 0 ? Integer.MAX_VALUE : descending ? Integer.MAX_VALUE - ranks[i] : ranks[i];
            keys[i] = rank << 32 | indexes[i];
        }
        progress.stopIfCancelled();
        Arrays.sort(keys);
        return Arrays.stream(keys).mapToInt(key -> (int) key).toArray();
    }

    private static final class SortKey {
        final String key;
        int rank;

        SortKey(String text) {
            key = folded(text);
        }
    }

    private int[] textRanks(int[] indexes, IntFunction<GameRow> rows, Progress progress) {
        Map<String, SortKey> distinct = new HashMap<>();
        SortKey[] names = new SortKey[indexes.length];
        for (int i = 0; i < names.length; i++) {
            progress.stopIfCancelled();
            names[i] = distinct.computeIfAbsent(column.text(rows.apply(indexes[i])), SortKey::new);
        }
        SortKey[] ordered = distinct.values().toArray(SortKey[]::new);
        Arrays.sort(ordered, (one, other) -> one.key.compareTo(other.key));
        int rank = 0;
        String previous = "";
        for (SortKey name : ordered) {
            name.rank = name.key.equals(previous) ? rank : ++rank;
            previous = name.key;
        }
        return Arrays.stream(names).mapToInt(name -> name.rank).toArray();
    }

    private static String folded(String text) {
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
