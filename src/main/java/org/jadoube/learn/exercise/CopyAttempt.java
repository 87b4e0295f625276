package org.jadoube.learn.exercise;

import java.util.List;
import org.jadoube.game.Shape;
import org.jadoube.learn.exercise.AttemptSnapshot.AttemptState;
import org.jadoube.rules.Move;
import org.jadoube.text.MoveText;
import org.jadoube.text.Remark;

final class CopyAttempt extends Attempt {
    private final Challenge.Copy copy;

    CopyAttempt(Exercise exercise, Challenge.Copy copy) {
        super(exercise);
        this.copy = copy;
    }

    @Override
    void played(Move move) {
        if (!move.equals(wanted())) {
            loseStar(
                    copy.arrows()
                            ? wrong("copy.arrow")
                            : Remark.refusal(WORDS.say(
                                    "copy.wrong",
                                    "move",
                                    MoveText.written(game.position(), move),
                                    "wanted",
                                    prompt())));
            return;
        }
        game = game.play(move);
        withdrawHelp();
        if (done() == copy.line().size()) {
            solve();
        }
    }

    private int done() {
        return game.plies() - exercise.start().plies();
    }

    private Move wanted() {
        return copy.line().get(done());
    }

    @Override
    public Answer solution() {
        return new Answer.Played(wanted());
    }

    @Override
    List<Shape> arrows() {
        return copy.arrows() && state == AttemptState.OPEN ? List.of(arrow(wanted())) : List.of();
    }

    @Override
    String prompt() {
        return !copy.arrows() && state == AttemptState.OPEN ? MoveText.written(game.position(), wanted()) : "";
    }
}
