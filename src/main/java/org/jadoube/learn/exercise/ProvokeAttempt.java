package org.jadoube.learn.exercise;

import java.util.List;
import org.jadoube.game.Shape;
import org.jadoube.learn.exercise.AttemptSnapshot.AttemptState;
import org.jadoube.rules.Move;
import org.jadoube.rules.Refusal;
import org.jadoube.text.Remark;
import org.jadoube.text.Remark.Tone;

/** An experiment rather than a test: other moves cost no stars. */
final class ProvokeAttempt extends Attempt {
    private final Challenge.Provoke provoke;

    ProvokeAttempt(Exercise exercise, Challenge.Provoke provoke) {
        super(exercise);
        this.provoke = provoke;
    }

    @Override
    void refused(Refusal refusal) {
        if (refusal.reason() == provoke.reason()) {
            solve();
            Remark why = explain(refusal, Tone.SUCCESS);
            remark = why.saying(WORDS.say("provoke.seen", "reason", why.sentence()));
        } else {
            countWrongTry(explain(refusal, Tone.ADVICE));
        }
    }

    @Override
    void played(Move move) {
        countWrongTry(Remark.of(Tone.HINT, WORDS.say("provoke.legal")));
    }

    /** Nobody can guess an illegal move from the board alone, so it is drawn. */
    @Override
    List<Shape> arrows() {
        return state == AttemptState.OPEN
                ? List.of(new Shape(
                        Shape.Colour.YELLOW,
                        provoke.example().from(),
                        provoke.example().to()))
                : List.of();
    }

    @Override
    public Answer solution() {
        return new Answer.Played(provoke.example());
    }
}
