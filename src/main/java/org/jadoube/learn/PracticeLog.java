package org.jadoube.learn;

import java.time.LocalDate;
import java.util.function.Supplier;
import org.jadoube.coach.Advice;
import org.jadoube.people.Card;
import org.jadoube.people.Learners;
import org.jadoube.rules.Position;
import org.jadoube.rules.Refusal;

/** Turns what goes wrong in a game into practice cards on its player's record. */
public record PracticeLog(Learners learners, Supplier<LocalDate> today) {
    /** Slips of the hand, which break no rule, are left out. */
    public void refused(String name, Position position, Refusal refusal) {
        if (refusal.reason() != Refusal.Reason.NO_PIECE && refusal.reason() != Refusal.Reason.GAME_OVER) {
            Card.Subject rule = new Card.LessonTopic(Syllabus.lessonOn(refusal, position));
            LocalDate day = today.get();
            learners.update(
                    name, learner -> learner.withRefusal(refusal.reason().id()).withSlip(rule, day));
        }
    }

    /** The habit's lesson comes back, if it has one, and so does the position of a proven mistake. */
    public void advised(String name, Advice advice) {
        Syllabus.lessonOn(advice.kind().id()).ifPresent(lesson -> slipped(name, new Card.LessonTopic(lesson)));
        if (advice.isLoss() && advice.better() != null) {
            slipped(name, new Card.Mistake(advice.before(), advice.move(), advice.better()));
        }
    }

    public void slipped(String name, Card.Subject subject) {
        LocalDate day = today.get();
        learners.update(name, learner -> learner.withSlip(subject, day));
    }
}
