package org.jadoube.learn;

import java.util.Optional;
import java.util.stream.Stream;
import org.jadoube.rules.Move;

final class SolveAttempt extends Attempt {
    private final Challenge.Solve solve;
    private final MoveExaminer examiner;

    SolveAttempt(Exercise exercise, Challenge.Solve solve) {
        super(exercise);
        this.solve = solve;
        examiner = new MoveExaminer(exercise.start());
    }

    @Override
    void played(Move move) {
        Optional<Goal> unmet = firstUnmet(move);
        game = game.play(move);
        if (unmet.isEmpty()) {
            solve();
            return;
        }
        Remark why = unmet.get().explain(exercise.start(), move, examiner);
        String trap = solve.traps().get(move);
        miss(trap == null ? why : examiner.explain(move).saying(trap));
    }

    private Optional<Goal> firstUnmet(Move move) {
        return solve.goals().stream()
                .filter(goal -> !goal.isMetBy(exercise.start(), move, examiner))
                .findFirst();
    }

    @Override
    public Answer solution() {
        return Stream.concat(Stream.of(examiner.best()), exercise.start().position().legalMoves().stream())
                .filter(move -> firstUnmet(move).isEmpty())
                .map(Answer.Played::new)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("No move meets " + solve.goals()));
    }
}
