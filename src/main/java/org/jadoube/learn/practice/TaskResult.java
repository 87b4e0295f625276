package org.jadoube.learn.practice;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jadoube.learn.exercise.AttemptRunner;
import org.jadoube.people.Count;

/**
 * How somebody has fared with one task of their homework, up to the time that they first solved it. It is counted in their
 * journal, and so travels with their record.
 *
 * @param missed whether they made a wrong try or took a hint
 */
public record TaskResult(boolean solved, boolean missed, Set<String> wrongMoves) {
    /** Reads the totals of a journal. */
    public static TaskResult of(String task, Map<String, Integer> totals) {
        boolean missed = totals.containsKey(Count.HOMEWORK_MISSED.key(task));
        String prefix = Count.HOMEWORK_WRONG_MOVE.key(task + ":");
        return new TaskResult(
                totals.containsKey(Count.HOMEWORK_SOLVED.key(task)),
                missed,
                totals.keySet().stream()
                        .filter(key -> missed && key.startsWith(prefix))
                        .map(key -> key.substring(prefix.length()))
                        .collect(Collectors.toSet()));
    }

    /** What one step of an attempt at a task adds to the journal. */
    public static Map<String, Integer> counts(String task, AttemptRunner.Step<?> step) {
        Map<String, Integer> counts = new HashMap<>();
        step.newWrongMoves().forEach(move -> counts.put(Count.HOMEWORK_WRONG_MOVE.key(task + ":" + move), 1));
        if (step.isFirstSlip()) {
            counts.put(Count.HOMEWORK_MISSED.key(task), 1);
        }
        if (step.isJustSolved()) {
            counts.put(Count.HOMEWORK_SOLVED.key(task), 1);
        }
        return counts;
    }
}
