package org.jadoube.learn.exercise;

import java.util.Optional;
import java.util.stream.Stream;
import org.jadoube.coach.Purpose;
import org.jadoube.learn.Syllabus;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Refusal;
import org.jadoube.text.AdviceText;
import org.jadoube.text.Remark;
import org.jadoube.text.Remark.Tone;
import org.jadoube.text.Words;

final class SolveAttempt extends Attempt {
    private final Challenge.Solve solve;
    private final AdviceText coach;

    SolveAttempt(Exercise exercise, Challenge.Solve solve, AdviceText coach) {
        super(exercise);
        this.solve = solve;
        this.coach = coach;
    }

    @Override
    void played(Move move) {
        History before = exercise.start();
        Optional<Goal> unmet = firstUnmet(move);
        game = game.play(move);
        if (unmet.isEmpty()) {
            solve();
            return;
        }
        String trap = solve.traps().get(move);
        if (trap != null) {
            failAndShow(
                    punishment(before, move, coach).orElse(Remark.refusal(trap)).saying(trap));
        } else if (unmet.get().asksTheJudge() && !game.position().isStalemate()) {
            failAndShow(
                    punishment(before, move, coach).orElseGet(() -> unmet.get().explain(before, move)));
        } else {
            failAndShow(unmet.get().explain(before, move));
        }
    }

    /** A piece that was moved wrongly was probably an attempt at the exercise's own move, so that is explained too. */
    @Override
    void refused(Refusal refusal) {
        Remark why = explain(refusal, Tone.REFUSAL);
        String trap = solve.traps().get(refusal.attempt());
        String lesson = Syllabus.lessonOn(refusal, game.position());
        String reminder = solve.goals().stream()
                .map(goal -> "remind." + Words.id(goal.kind()))
                .filter(key -> WORDS.has(key) && Syllabus.isOnAPiece(lesson))
                .findFirst()
                .map(key -> " " + WORDS.say(key))
                .orElse("");
        loseStar(why.saying(trap == null ? why.sentence() + reminder : trap));
    }

    private Optional<Goal> firstUnmet(Move move) {
        return solve.goals().stream()
                .filter(goal -> !goal.isMetBy(exercise.start(), move, judge))
                .findFirst();
    }

    @Override
    public Answer solution() {
        return Stream.concat(
                        judge.hint(exercise.start()).map(Purpose::move).stream(),
                        exercise.start().position().legalMoves().stream())
                .filter(move -> firstUnmet(move).isEmpty())
                .map(Answer.Played::new)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("No move meets " + solve.goals()));
    }
}
