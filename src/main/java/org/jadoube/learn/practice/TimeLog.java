package org.jadoube.learn.practice;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.LongSupplier;
import org.jadoube.people.Count;
import org.jadoube.people.People;
import org.jadoube.people.PersonId;

/** Counts the time that people spend on chess, from the gaps between the things that they do. For one thread. */
public final class TimeLog {
    /** After a longer gap, somebody has probably been away, so only this much of it counts. */
    private static final Duration LONGEST_GAP = Duration.ofSeconds(90);

    /** Time is written once there is this much, so that not every click is a write. */
    private static final Duration BATCH = Duration.ofSeconds(30);

    private final People people;
    private final LongSupplier nanos;
    private final Map<PersonId, Duration> unwritten = new HashMap<>();
    private Set<PersonId> present = Set.of();
    private long since;

    public TimeLog(People people, LongSupplier nanos) {
        this.people = people;
        this.nanos = nanos;
    }

    /** Notes that something has just been done, and who is at the board now. */
    public void active(Set<PersonId> now) {
        long at = nanos.getAsLong();
        Duration gap = Duration.ofNanos(Math.min(at - since, LONGEST_GAP.toNanos()));
        present.forEach(person -> unwritten.merge(person, gap, Duration::plus));
        present = now;
        since = at;
        if (unwritten.values().stream().anyMatch(time -> time.compareTo(BATCH) >= 0)) {
            flush();
        }
    }

    public void flush() {
        unwritten.forEach((id, time) -> people.roster()
                .find(id)
                .filter(person -> time.toSeconds() > 0 && people.hasRecord(person))
                .ifPresent(person ->
                        people.update(id, learner -> learner, Map.of(Count.SECONDS.key(), (int) time.toSeconds()))));
        unwritten.clear();
    }
}
