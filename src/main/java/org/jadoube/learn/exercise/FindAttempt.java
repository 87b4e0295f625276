package org.jadoube.learn.exercise;

import java.util.ArrayList;
import java.util.List;
import org.jadoube.rules.History;
import org.jadoube.rules.Square;
import org.jadoube.text.Remark;

sealed class FindAttempt extends Attempt permits ReachAttempt {
    private final Challenge.Find find;
    private final List<Square> found = new ArrayList<>();

    FindAttempt(Exercise exercise, Challenge.Find find) {
        super(exercise);
        this.find = find;
    }

    @Override
    void answered(Answer answer) {
        if (!(answer instanceof Answer.Pointed pointed) || found.contains(pointed.square())) {
            return;
        }
        Square square = pointed.square();
        if (!find.squares().contains(square)) {
            missed(square);
            return;
        }
        remark = null;
        found.add(square);
        if (find.placed() != null) {
            game = History.from(
                    game.position().toSetup().withPiece(square, find.placed()).toLoosePosition());
        }
        if (found.size() == find.squares().size()) {
            solve();
        }
    }

    void missed(Square square) {
        loseStar(Remark.refusal(WORDS.say(find.placed() == null ? "find.wrong" : "find.elsewhere", "square", square))
                .at(square));
    }

    @Override
    public Answer solution() {
        return new Answer.Pointed(find.squares().stream()
                .filter(square -> !found.contains(square))
                .findFirst()
                .orElseThrow());
    }

    @Override
    void restart() {
        found.clear();
    }

    @Override
    AnswerKind input() {
        return AnswerKind.SQUARE;
    }

    @Override
    List<Square> marks() {
        return find.placed() == null ? List.copyOf(found) : List.of();
    }

    @Override
    String tally() {
        return find.squares().size() > 1
                ? WORDS.say(
                        "tally.found",
                        "found",
                        found.size(),
                        "total",
                        find.squares().size())
                : "";
    }
}
