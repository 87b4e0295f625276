package org.jadoube.learn.exercise;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jadoube.coach.tactics.Combination;
import org.jadoube.coach.tactics.Motif;
import org.jadoube.coach.tactics.PuzzleGoal;
import org.jadoube.game.Shape;
import org.jadoube.learn.exercise.AttemptSnapshot.AttemptState;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Refusal;
import org.jadoube.text.AdviceText;
import org.jadoube.text.MotifText;
import org.jadoube.text.Remark;
import org.jadoube.text.Remark.Tone;
import org.jspecify.annotations.Nullable;

/** A puzzle. A wrong move is told what punishes it, and once it is solved the board goes back to show why it works. */
final class LineAttempt extends Attempt {
    /** How long the last move stays on the board, in calls of {@link #proceed}. */
    private static final int BEATS_TO_ADMIRE = 3;

    private final AdviceText coach;
    private final boolean defends;

    /** The moves still to be played from {@link #reached}. */
    private List<Move> rest;

    /** As far as the line has been followed rightly. */
    private History reached;

    private @Nullable Motif motif;
    private int beats;

    LineAttempt(Exercise exercise, Challenge.FindLine challenge, AdviceText coach) {
        super(exercise);
        this.coach = coach;
        rest = challenge.line();
        defends = PuzzleGoal.of(new Combination(exercise.start(), rest)) == PuzzleGoal.DEFENCE;
        reached = exercise.start();
        if (challenge.leadIn()) {
            rest = Stream.concat(reached.lastMove().stream(), rest.stream()).toList();
            reached = reached.previous().orElseThrow();
            game = reached;
            state = AttemptState.REPLYING;
        }
    }

    @Override
    void played(Move move) {
        if (!move.equals(rest.get(0))) {
            Optional<List<Move>> other = judge.otherSolution(game, move, rest.get(0));
            if (other.isEmpty()) {
                refute(move);
                return;
            }
            rest = other.get();
        }
        advance();
        if (rest.isEmpty()) {
            finish();
        } else {
            withdrawHelp();
            remark = Remark.of(Tone.SUCCESS, WORDS.say("line.go-on"));
            state = AttemptState.REPLYING;
        }
    }

    /** Trying an illegal move says nothing about seeing the tactic. */
    @Override
    void refused(Refusal refusal) {
        remark = explain(refusal, Tone.ADVICE);
    }

    @Override
    public void proceed() {
        if (state == AttemptState.REPLYING) {
            advance();
            state = AttemptState.OPEN;
        } else if (state == AttemptState.SOLVED && motif != null && waitsOnTime() && ++beats == BEATS_TO_ADMIRE) {
            while (game.plies() > exercise.start().plies() + motif.plies()) {
                game = game.previous().orElseThrow();
            }
        }
    }

    @Override
    boolean waitsOnTime() {
        return super.waitsOnTime() || (motif != null && beats < BEATS_TO_ADMIRE);
    }

    @Override
    List<Shape> arrows() {
        return motif == null || waitsOnTime() ? List.of() : motif.arrows();
    }

    @Override
    void restart() {
        game = reached;
    }

    @Override
    public Answer solution() {
        return new Answer.Played(rest.get(0));
    }

    private void advance() {
        reached = reached.play(rest.get(0));
        rest = rest.subList(1, rest.size());
        game = reached;
    }

    private void refute(Move move) {
        Optional<Remark> punishment = punishment(game, move, coach);
        if (punishment.isPresent()) {
            game = game.play(move);
            failAndShow(punishment.get());
        } else {
            remark = Remark.of(Tone.HINT, WORDS.say("line.good-too"));
        }
    }

    private void finish() {
        List<Move> moves = game.moves();
        var found =
                new Combination(exercise.start(), moves.subList(exercise.start().plies(), moves.size()));
        // Another solution may be cut short, or defend in another way, so the aim is that of the line that was set.
        PuzzleGoal goal = found.endsInMate() ? PuzzleGoal.MATE : defends ? PuzzleGoal.DEFENCE : PuzzleGoal.MATERIAL;
        motif = defends ? null : Motif.in(found).stream().findFirst().orElse(null);
        String why = motif != null
                ? MotifText.why(motif)
                : WORDS.say(
                        switch (goal) {
                            case MATE -> "line.mate";
                            case MATERIAL -> "line.won";
                            case DEFENCE -> "line.defended";
                        });
        solve(MAX_STARS, exercise.done().isEmpty() ? why : exercise.done());
    }
}
