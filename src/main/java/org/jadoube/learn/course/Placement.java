package org.jadoube.learn.course;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jadoube.language.Language;
import org.jadoube.learn.LessonBlock;
import org.jadoube.learn.exercise.Exercise;
import org.jadoube.people.Card;
import org.jadoube.people.LearnerRecord;

/** A few positions that find out what someone knows already. They are in the order of the course. */
public record Placement(List<Probe> probes) {
    /** The lessons are named by id. */
    public record Probe(Exercise exercise, List<String> lessons) {}

    private static final Map<Language, Placement> SHIPPED = new ConcurrentHashMap<>();

    public Placement {
        probes = List.copyOf(probes);
    }

    /** So many wrong answers in a row show that the rest would be too hard. */
    public static final int MISSES_THAT_END_IT = 3;

    /** How many probes are passed: those up to the last right answer by which two in three were right. One slip sends nobody back. */
    public int level(Set<Integer> right) {
        return right.stream()
                .mapToInt(index -> index + 1)
                .filter(count ->
                        3 * right.stream().filter(index -> index < count).count() >= 2L * count)
                .max()
                .orElse(0);
    }

    /** The first lesson of each probe that was missed below somebody's level. */
    public List<String> toBrushUp(Set<Integer> right) {
        return IntStream.range(0, level(right))
                .filter(index -> !right.contains(index))
                .mapToObj(index -> probes.get(index).lessons.get(0))
                .toList();
    }

    /** Passes the lessons below somebody's level and those that they got right. What they missed comes up in practice. */
    public LearnerRecord placed(LearnerRecord learner, Set<Integer> right, LocalDate today) {
        LearnerRecord placed = learner.withKnown(IntStream.range(0, probes.size())
                .filter(index -> index < level(right) || right.contains(index))
                .boxed()
                .flatMap(index -> probes.get(index).lessons.stream())
                .toList());
        for (String lesson : toBrushUp(right)) {
            placed = placed.withSlip(new Card.LessonTopic(lesson), today);
        }
        return new CourseProgress(placed).withEarned(Course.standard());
    }

    /** The first call in each language reads its files. */
    public static Placement standard() {
        return SHIPPED.computeIfAbsent(
                Language.current(),
                language -> new Placement(LessonBlock.load("placement.txt").stream()
                        .map(block -> new Probe(
                                block.read(task -> LessonReader.exercise(task, LessonReader.words("placement"))),
                                block.words("knows")))
                        .toList()));
    }
}
