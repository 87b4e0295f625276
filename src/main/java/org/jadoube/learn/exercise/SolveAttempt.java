package org.jadoube.learn.exercise;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jadoube.game.Shape;
import org.jadoube.learn.Syllabus;
import org.jadoube.learn.exercise.AttemptSnapshot.AttemptState;
import org.jadoube.learn.exercise.Remark.Kind;
import org.jadoube.rules.Move;
import org.jadoube.rules.Refusal;
import org.jadoube.text.MoveStyle;
import org.jadoube.text.Words;

final class SolveAttempt extends Attempt {
    private final Challenge.Solve solve;
    private final MoveExaminer examiner;

    SolveAttempt(Exercise exercise, Challenge.Solve solve, MoveStyle style) {
        super(exercise);
        this.solve = solve;
        examiner = new MoveExaminer(exercise.start(), style);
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
        failAndShow(trap == null ? why : examiner.explain(move).saying(trap));
    }

    /** A piece that was moved wrongly was probably an attempt at the exercise's own move, so that is explained too. */
    @Override
    void refused(Refusal refusal) {
        Remark why = explain(refusal, Kind.WRONG);
        String trap = solve.traps().get(refusal.attempt());
        String lesson = Syllabus.lessonOn(refusal, game.position());
        String reminder = solve.goals().stream()
                .map(goal -> "remind." + Words.id(goal.kind()))
                .filter(key -> WORDS.has(key) && Syllabus.isOnAPiece(lesson))
                .findFirst()
                .map(key -> " " + WORDS.say(key))
                .orElse("");
        loseStar(why.saying(trap == null ? why.text() + reminder : trap));
    }

    @Override
    List<Shape> arrows() {
        return state == AttemptState.OPEN ? solve.arrows() : List.of();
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
