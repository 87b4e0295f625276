package org.jadoube.learn.exercise;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jadoube.coach.Purpose;
import org.jadoube.learn.Syllabus;
import org.jadoube.learn.exercise.AttemptSnapshot.AttemptState;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Refusal;
import org.jadoube.rules.Role;
import org.jadoube.text.AdviceText;
import org.jadoube.text.Remark;
import org.jadoube.text.Remark.Tone;
import org.jadoube.text.Words;

/** One move that meets some goals. Where that move sets up a trick, it is then played out until something is won. */
final class SolveAttempt extends Attempt {
    private final Challenge.Solve solve;
    private final AdviceText coach;

    /** The moves still to come, up to the capture that the trick is for; empty until the trick has been found. */
    private List<Move> rest = List.of();

    /** As far as the exercise has been played rightly. */
    private History reached;

    SolveAttempt(Exercise exercise, Challenge.Solve solve, AdviceText coach) {
        super(exercise);
        this.solve = solve;
        this.coach = coach;
        reached = exercise.start();
    }

    @Override
    void played(Move move) {
        if (!rest.isEmpty()) {
            follow(move);
            return;
        }
        History before = exercise.start();
        Optional<Goal> unmet = firstUnmet(move);
        game = game.play(move);
        if (unmet.isEmpty()) {
            rest = payoff(move);
            if (rest.isEmpty()) {
                solve();
            } else {
                awaitReply(Words.sentences(WORDS.say("line.go-on"), exercise.done()));
            }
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

    /** The best play after a trick that has won nothing yet, as far as the learner's first capture. */
    private List<Move> payoff(Move trick) {
        if (exercise.start().position().isCapture(trick)
                || solve.goals().stream().noneMatch(goal -> goal.kind() == Goal.Kind.MOTIF)) {
            return List.of();
        }
        List<Move> line = judge.line(exercise.start(), trick);
        Position position = exercise.start().position();
        for (int ply = 0; ply < line.size(); ply++) {
            if (ply % 2 == 0 && position.isCapture(line.get(ply))) {
                return line.subList(1, ply + 1);
            }
            position = position.play(line.get(ply));
        }
        return List.of();
    }

    private void follow(Move move) {
        Optional<Role> taken = game.position().captured(move);
        Optional<Remark> punishment = move.equals(rest.get(0)) ? Optional.empty() : punishment(game, move, coach);
        if (punishment.isPresent()) {
            game = game.play(move);
            failAndShow(punishment.get());
        } else if (taken.isPresent() || game.position().play(move).isCheckmate()) {
            game = game.play(move);
            solve(
                    MAX_STARS,
                    taken.map(role -> WORDS.sentence("trick.won")
                                    .with("piece", role)
                                    .text())
                            .orElse(WORDS.say("line.mate")));
        } else if (move.equals(rest.get(0))) {
            game = game.play(move);
            rest = rest.subList(1, rest.size());
            awaitReply(WORDS.say("line.go-on"));
        } else {
            remark = Remark.of(Tone.HINT, WORDS.say("trick.take"));
        }
    }

    private void awaitReply(String words) {
        withdrawHelp();
        remark = Remark.of(Tone.SUCCESS, words);
        state = AttemptState.REPLYING;
    }

    @Override
    public void proceed() {
        if (state == AttemptState.REPLYING) {
            game = game.play(rest.get(0));
            reached = game;
            rest = rest.subList(1, rest.size());
            state = AttemptState.OPEN;
        }
    }

    @Override
    void restart() {
        game = reached;
        rest = reached.equals(exercise.start()) ? List.of() : rest;
    }

    @Override
    String tally() {
        return rest.size() == 1 && state == AttemptState.OPEN ? WORDS.say("trick.take") : "";
    }

    @Override
    String hintText() {
        return rest.isEmpty() ? exercise.hint() : "";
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
                .map(WORDS::say)
                .orElse("");
        loseStar(why.saying(trap == null ? Words.sentences(why.sentence(), reminder) : trap));
    }

    private Optional<Goal> firstUnmet(Move move) {
        return solve.goals().stream()
                .filter(goal -> !goal.isMetBy(exercise.start(), move, judge))
                .findFirst();
    }

    @Override
    public Answer solution() {
        if (!rest.isEmpty()) {
            return new Answer.Played(rest.get(0));
        }
        return Stream.concat(
                        judge.hint(exercise.start()).map(Purpose::move).stream(),
                        exercise.start().position().legalMoves().stream())
                .filter(move -> firstUnmet(move).isEmpty())
                .map(Answer.Played::new)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("No move meets " + solve.goals()));
    }
}
