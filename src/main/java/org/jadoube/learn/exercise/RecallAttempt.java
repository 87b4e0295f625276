package org.jadoube.learn.exercise;

import java.util.List;
import java.util.Optional;
import org.jadoube.game.Shape;
import org.jadoube.game.opening.Opening;
import org.jadoube.game.opening.Openings;
import org.jadoube.language.OpeningNames;
import org.jadoube.learn.exercise.AttemptSnapshot.AttemptState;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Refusal;
import org.jadoube.text.AdviceText;
import org.jadoube.text.MoveText;
import org.jadoube.text.Remark;
import org.jadoube.text.Remark.Tone;

/** A position of the learner's openings. Another move is told what punishes it, if anything does. */
final class RecallAttempt extends Attempt {
    private final Challenge.Recall recall;
    private final AdviceText coach;

    RecallAttempt(Exercise exercise, Challenge.Recall recall, AdviceText coach) {
        super(exercise);
        this.recall = recall;
        this.coach = coach;
    }

    @Override
    void played(Move move) {
        if (recall.moves().contains(move)) {
            game = game.play(move);
            solve(MAX_STARS, move.equals(recall.moves().get(0)) ? exercise.done() : WORDS.say("recall.also"));
        } else if (recall.shown()) {
            remark = Remark.of(Tone.HINT, WORDS.say("recall.follow"));
        } else {
            Optional<Remark> punishment = punishment(game, move, coach);
            if (punishment.isPresent()) {
                game = game.play(move);
                failAndShow(punishment.get());
            } else {
                loseStar(Remark.of(Tone.ADVICE, WORDS.say("recall.other")));
            }
        }
    }

    /** Trying an illegal move says nothing about knowing the opening. */
    @Override
    void refused(Refusal refusal) {
        remark = explain(refusal, Tone.ADVICE);
    }

    @Override
    List<Shape> arrows() {
        return recall.shown() && state == AttemptState.OPEN
                ? List.of(arrow(recall.moves().get(0)))
                : List.of();
    }

    /** The opening's name, and the moves so far. */
    @Override
    String tally() {
        History shown = state == AttemptState.SOLVED ? game : exercise.start();
        return (Openings.of(shown).map(Opening::name).map(OpeningNames::local).orElse("") + "\n"
                        + MoveText.line(shown.start(), shown.moves()))
                .strip();
    }

    @Override
    public Answer solution() {
        return new Answer.Played(recall.moves().get(0));
    }
}
