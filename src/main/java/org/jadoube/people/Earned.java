package org.jadoube.people;

import java.util.HashSet;
import java.util.Set;

/**
 * What a person has achieved. It stays theirs, whatever is later added to a lesson or a course.
 *
 * @param lessons the ids of the lessons that they have finished
 * @param certificate whether they have passed the first course
 */
public record Earned(Set<String> lessons, boolean certificate) {
    public static final Earned NOTHING = new Earned(Set.of(), false);

    public Earned {
        lessons = Set.copyOf(lessons);
    }

    public Earned plus(Earned other) {
        Set<String> both = new HashSet<>(lessons);
        both.addAll(other.lessons);
        return new Earned(both, certificate || other.certificate);
    }
}
