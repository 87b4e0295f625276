package org.jadoube.learn.exercise;

import java.util.List;
import java.util.Optional;
import org.jadoube.coach.Advice;
import org.jadoube.game.Shape;
import org.jadoube.learn.exercise.AttemptSnapshot.AttemptState;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.text.AdviceText;
import org.jadoube.text.Remark;
import org.jadoube.text.Remark.Tone;

/** A mistake to be played again better. The answer gets the verdict that it would have had in the game. */
final class ImproveAttempt extends Attempt {
    private final Move played;
    private final AdviceText coach;

    ImproveAttempt(Exercise exercise, Challenge.Improve improve, AdviceText coach) {
        super(exercise);
        played = improve.played();
        this.coach = coach;
    }

    @Override
    void played(Move move) {
        History before = game;
        game = game.play(move);
        Optional<Remark> punishment = punishment(before, move, coach);
        if (punishment.isPresent()) {
            failAndShow(punishment.get());
            return;
        }
        Optional<Advice> tip = judge.verdict(before, move).remark();
        if (tip.isPresent()) {
            solve(
                    MAX_STARS - 1,
                    Remark.of(Tone.SUCCESS, WORDS.say("improve.tip")).then(coach.cause(tip.get())));
        } else {
            solve(MAX_STARS, coach.approve(judge.purpose(before, move)));
        }
    }

    @Override
    List<Shape> arrows() {
        return state == AttemptState.OPEN ? List.of(Shape.of(Shape.Colour.RED, game.position(), played)) : List.of();
    }

    @Override
    public Answer solution() {
        return new Answer.Played(judge.hint(exercise.start()).orElseThrow().move());
    }
}
