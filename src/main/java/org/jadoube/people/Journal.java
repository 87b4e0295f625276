package org.jadoube.people;

import java.time.LocalDate;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a person has done, and when. Each computer writes only to its own entries, and their counts only grow. So two
 * journals are joined by keeping the higher of each count, and nothing is counted twice however often that is done.
 */
public record Journal(Map<EntryId, Map<String, Integer>> entries) {
    public static final Journal EMPTY = new Journal(Map.of());

    /** Older days are dropped. What was done on them stays in their source's total. */
    static final int DAYS_KEPT = 35;

    /**
     * Names an entry.
     *
     * @param source stands for one person's record on one computer
     * @param day null for the source's total over all days
     */
    public record EntryId(String source, @Nullable LocalDate day) {}

    public Journal {
        if (entries.values().stream()
                .flatMap(counts -> counts.values().stream())
                .anyMatch(count -> count < 0)) {
            throw new IllegalArgumentException("A count cannot be negative");
        }
        entries = entries.entrySet().stream()
                .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, entry -> Map.copyOf(entry.getValue())));
    }

    /** The journal of a record that had only totals. Copies of one such record share its source, so they count once. */
    static Journal before(PersonId person, Map<String, Integer> totals) {
        return totals.isEmpty() ? EMPTY : new Journal(Map.of(new EntryId("before-" + person.text(), null), totals));
    }

    /** The counts of all time, by {@link Count#key}. */
    public Map<String, Integer> total() {
        return sum(id -> id.day == null);
    }

    /** The counts of some days, of which the last is included. */
    public Map<String, Integer> between(LocalDate first, LocalDate last) {
        return sum(id -> id.day != null && !id.day.isBefore(first) && !id.day.isAfter(last));
    }

    public int on(LocalDate day, Count count) {
        return between(day, day).getOrDefault(count.key(), 0);
    }

    Journal plus(String source, LocalDate today, Map<String, Integer> counts) {
        if (counts.isEmpty()) {
            return this;
        }
        Map<EntryId, Map<String, Integer>> changed = new HashMap<>(entries);
        changed.keySet().removeIf(id -> id.day != null && id.day.isBefore(today.minusDays(DAYS_KEPT)));
        for (EntryId id : List.of(new EntryId(source, null), new EntryId(source, today))) {
            changed.merge(id, counts, (old, more) -> merged(old, more, Integer::sum));
        }
        return new Journal(changed);
    }

    Journal joined(Journal other) {
        return new Journal(merged(entries, other.entries, (ours, theirs) -> merged(ours, theirs, Math::max)));
    }

    /** Leaves out the sources that came from another journal, unless they were here before it was joined. */
    Journal without(Journal other, Journal before) {
        Set<String> leaving = other.sources();
        leaving.removeAll(before.sources());
        Map<EntryId, Map<String, Integer>> rest = new HashMap<>(entries);
        rest.keySet().removeIf(id -> leaving.contains(id.source));
        return new Journal(rest);
    }

    /** Takes another person's totals out of those from before the journal, where an earlier release merged the two. */
    Journal withoutTotals(PersonId person, Map<String, Integer> theirs) {
        Map<EntryId, Map<String, Integer>> rest = new HashMap<>(entries);
        rest.computeIfPresent(new EntryId("before-" + person.text(), null), (id, totals) -> growth(theirs, totals));
        return new Journal(rest);
    }

    boolean sharesASourceWith(Journal other) {
        return !Collections.disjoint(sources(), other.sources());
    }

    /** The counts that have grown, and by how much. */
    static Map<String, Integer> growth(Map<String, Integer> before, Map<String, Integer> after) {
        Map<String, Integer> grown = new HashMap<>(after);
        grown.replaceAll((key, count) -> count - before.getOrDefault(key, 0));
        grown.values().removeIf(count -> count <= 0);
        return grown;
    }

    static <K, V> Map<K, V> merged(Map<K, V> one, Map<K, V> other, BinaryOperator<V> both) {
        Map<K, V> all = new HashMap<>(one);
        other.forEach((key, value) -> all.merge(key, value, both));
        return all;
    }

    private Set<String> sources() {
        return entries.keySet().stream().map(EntryId::source).collect(Collectors.toCollection(HashSet::new));
    }

    private Map<String, Integer> sum(Predicate<EntryId> wanted) {
        Map<String, Integer> sum = new HashMap<>();
        entries.forEach((id, counts) -> {
            if (wanted.test(id)) {
                counts.forEach((key, count) -> sum.merge(key, count, Integer::sum));
            }
        });
        return sum;
    }
}
