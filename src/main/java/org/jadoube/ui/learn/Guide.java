package org.jadoube.ui.learn;

import org.jadoube.learn.exercise.Attempt;
import org.jadoube.learn.exercise.AttemptSnapshot;
import org.jadoube.text.Remark;
import org.jadoube.text.Words;
import org.jadoube.ui.art.Picture;

/** The poses of Pip, the pawn who guides the learner through the course. */
enum Guide {
    SHOWING,
    THINKING,
    ENCOURAGING,
    PLEASED,
    CHEERING;

    static Guide reactingTo(AttemptSnapshot now) {
        Remark said = now.remark();
        if (now.state() == AttemptSnapshot.AttemptState.SOLVED) {
            return now.stars() == Attempt.MAX_STARS ? CHEERING : PLEASED;
        }
        if (said != null && said.tone() == Remark.Tone.REFUSAL) {
            return ENCOURAGING;
        }
        if (said != null && said.tone() == Remark.Tone.SUCCESS) {
            return PLEASED;
        }
        return said == null && now.help() == null ? SHOWING : THINKING;
    }

    Picture picture() {
        return Picture.journey("guide-" + Words.id(this));
    }
}
