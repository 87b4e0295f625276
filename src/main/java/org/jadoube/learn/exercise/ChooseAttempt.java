package org.jadoube.learn.exercise;

import java.util.List;
import org.jadoube.learn.exercise.AttemptSnapshot.AttemptState;
import org.jadoube.learn.exercise.Challenge.Alternative;
import org.jadoube.rules.Square;
import org.jadoube.text.Remark;
import org.jadoube.text.Remark.Tone;

final class ChooseAttempt extends Attempt {
    private final Challenge.Choose choose;

    ChooseAttempt(Exercise exercise, Challenge.Choose choose) {
        super(exercise);
        this.choose = choose;
    }

    @Override
    void answered(Answer answer) {
        for (Alternative option : choose.options()) {
            if (!answer.equals(new Answer.Chose(option.text()))) {
                continue;
            }
            if (option.right()) {
                solve(MAX_STARS, option.why());
            } else {
                loseStar(Remark.of(Tone.REFUSAL, option.why()));
            }
        }
    }

    @Override
    public Answer solution() {
        return new Answer.Chose(choose.options().stream()
                .filter(Alternative::right)
                .findFirst()
                .orElseThrow()
                .text());
    }

    @Override
    AnswerKind input() {
        return AnswerKind.CHOICE;
    }

    @Override
    List<Square> marks() {
        return choose.marks();
    }

    @Override
    List<String> options() {
        return choose.options().stream()
                .filter(option -> state != AttemptState.SOLVED || option.right())
                .map(Alternative::text)
                .toList();
    }
}
