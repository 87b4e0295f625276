package org.jadoube.learn;

import org.jadoube.learn.Remark.RemarkKind;
import org.jadoube.rules.Move;
import org.jadoube.rules.Refusal;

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
            Remark why = explain(refusal, RemarkKind.RIGHT);
            remark = why.saying(WORDS.say("provoke.seen", why.text()));
        } else {
            Remark why = explain(refusal, RemarkKind.HINT);
            remark = why.saying(why.text() + " " + exercise.hint());
        }
    }

    @Override
    void played(Move move) {
        remark = Remark.of(RemarkKind.HINT, WORDS.say("provoke.legal", exercise.hint()));
    }

    @Override
    public Answer solution() {
        return new Answer.Played(provoke.example());
    }
}
