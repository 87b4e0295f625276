package org.jadoube.learn.practice;

import java.time.LocalDate;
import java.util.Set;
import java.util.function.Supplier;
import org.jadoube.coach.Advice;
import org.jadoube.coach.Advice.Topic;
import org.jadoube.coach.Purpose;
import org.jadoube.learn.Syllabus;
import org.jadoube.people.Card;
import org.jadoube.people.People;
import org.jadoube.play.Player;
import org.jadoube.play.Seating;
import org.jadoube.rules.Position;
import org.jadoube.rules.Refusal;

/** Turns what goes wrong in a game into practice cards on its player's record. */
public record PracticeLog(People people, Supplier<LocalDate> today) {
    /** Slips of the hand break no rule, and nobody knows whose hand moved a piece out of turn. */
    private static final Set<Refusal.Reason> UNRECORDED =
            Set.of(Refusal.Reason.NO_PIECE, Refusal.Reason.GAME_OVER, Refusal.Reason.NOT_YOUR_TURN);

    public void refused(Player player, Position position, Refusal refusal) {
        if (!UNRECORDED.contains(refusal.reason())) {
            Card.Subject rule = new Card.LessonTopic(Syllabus.lessonOn(refusal, position));
            LocalDate day = today.get();
            people.update(
                    Seating.idOf(player),
                    learner -> learner.withRefusal(refusal.reason().id()).withSlip(rule, day));
        }
    }

    /** The lesson on the motif or the habit comes back, if there is one, and so does the position of a proven mistake. */
    public void advised(Player player, Advice advice) {
        if (advice.kind() != Advice.Habit.TACTIC || advice.motif().isPresent()) {
            slipped(player, new Card.LessonTopic(Syllabus.lessonOn(advice)));
        }
        Purpose better = advice.better();
        // A card holds a position without its game, in which nothing could be repeated.
        if (advice.isLoss() && better != null && advice.topic() != Topic.REPETITION) {
            slipped(player, new Card.Mistake(advice.before(), advice.move(), better.move()));
        }
    }

    public void slipped(Player player, Card.Subject subject) {
        LocalDate day = today.get();
        people.update(Seating.idOf(player), learner -> learner.withSlip(subject, day));
    }
}
