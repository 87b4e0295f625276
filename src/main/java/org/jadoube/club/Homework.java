package org.jadoube.club;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jadoube.learn.practice.Drill;
import org.jadoube.learn.practice.Round;
import org.jadoube.learn.practice.TaskResult;
import org.jadoube.people.Earned;
import org.jadoube.people.Person;

/**
 * Some tasks that a group is to do by a date. The results are in each pupil's own record, under the homework's id.
 *
 * @param group empty for everyone
 * @param sent whether this is a copy that came in a file, whose results must be sent back
 */
public record Homework(String title, String group, LocalDate due, List<HomeworkTask> tasks, boolean sent) {
    public static final int MAX_TASKS = 60;
    public static final int LONGEST_TITLE = 60;

    /** Learn goes on showing homework for this long after it was due. */
    private static final int DAYS_OF_GRACE = 14;

    public Homework {
        Stream.of(title, group, due).forEach(Objects::requireNonNull);
        tasks = List.copyOf(tasks);
        if (tasks.isEmpty() || tasks.size() > MAX_TASKS) {
            throw new IllegalArgumentException(tasks.size() + " tasks");
        }
    }

    /** What marks some homework as a person's own, whatever group they are in. */
    public static Earned taken(String id) {
        return Earned.score("homework:" + id, 1);
    }

    /** The copy that goes to other computers, where "everyone" would mean the pupil's family. */
    public Homework asSent() {
        return new Homework(title, group, due, tasks, true);
    }

    public boolean isFor(String id, Person person) {
        boolean inGroup = group.isEmpty() ? !sent : group.equals(Pupils.groupOf(person));
        return inGroup
                || person.learning()
                        .earned()
                        .bests()
                        .keySet()
                        .containsAll(taken(id).bests().keySet());
    }

    /** Each task's result, in order. */
    public List<TaskResult> results(String id, Person person) {
        Map<String, Integer> totals = person.journal().total();
        return IntStream.range(0, tasks.size())
                .mapToObj(index -> TaskResult.of(taskName(id, index), totals))
                .toList();
    }

    public int solved(String id, Person person) {
        return (int) results(id, person).stream().filter(TaskResult::solved).count();
    }

    public boolean hasLapsed(LocalDate today) {
        return today.isAfter(due.plusDays(DAYS_OF_GRACE));
    }

    /** Whether Learn shows it. Once it is done, it stays only so that the results can be sent. */
    public boolean awaits(String id, Person person, LocalDate today) {
        return isFor(id, person) && !hasLapsed(today) && (sent || solved(id, person) < tasks.size());
    }

    /** The tasks as a round for one pupil. It reads the lessons and the games, so it is for the worker. */
    public Round.OfHomework round(String id, Person person) {
        List<TaskResult> results = results(id, person);
        List<Drill> drills = new ArrayList<>();
        List<String> names = new ArrayList<>();
        Set<Integer> solved = new HashSet<>();
        for (int index = 0; index < tasks.size(); index++) {
            Optional<Drill> drill = tasks.get(index).drill();
            if (drill.isPresent()) {
                if (results.get(index).solved()) {
                    solved.add(drills.size());
                }
                drills.add(drill.get());
                names.add(taskName(id, index));
            }
        }
        return new Round.OfHomework(title, drills, names, solved);
    }

    private static String taskName(String id, int index) {
        return id + ":" + index;
    }
}
