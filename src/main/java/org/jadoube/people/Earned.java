package org.jadoube.people;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * What a person has achieved. It stays theirs, whatever is later added to a lesson or a course.
 *
 * @param lessons the ids of the lessons that they have finished
 * @param certificate whether they have passed the first course
 * @param bests their best score at each test, run of puzzles and opponent, by its id
 */
public record Earned(Set<String> lessons, boolean certificate, Map<String, Integer> bests) {
    public static final Earned NOTHING = new Earned(Set.of(), false, Map.of());

    public Earned {
        lessons = Set.copyOf(lessons);
        bests = Map.copyOf(bests);
    }

    /** One score, to be added to the rest. */
    public static Earned score(String id, int score) {
        return new Earned(Set.of(), false, Map.of(id, score));
    }

    public int best(String id) {
        return bests.getOrDefault(id, 0);
    }

    public Earned plus(Earned other) {
        Set<String> both = new HashSet<>(lessons);
        both.addAll(other.lessons);
        return new Earned(both, certificate || other.certificate, Journal.merged(bests, other.bests, Math::max));
    }
}
