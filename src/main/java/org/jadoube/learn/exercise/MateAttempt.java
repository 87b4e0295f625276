package org.jadoube.learn.exercise;

import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import org.jadoube.learn.exercise.AttemptSnapshot.AttemptState;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.text.Remark;

/** Mate within so many moves, against the defence that lasts longest. Every move is tried, so the verdict is exact. */
final class MateAttempt extends Attempt {
    private final int moves;

    MateAttempt(Exercise exercise, Challenge.MateIn mate) {
        super(exercise);
        moves = mate.moves();
    }

    /** The moves that force mate within so many, counting themselves. */
    static Stream<Move> keys(Position position, int moves) {
        return position.legalMoves().stream().filter(move -> isDoomed(position.play(move), moves - 1));
    }

    private static boolean isDoomed(Position position, int moves) {
        return position.isCheckmate()
                || (moves > 0
                        && !position.isStalemate()
                        && defence(position, moves).isEmpty());
    }

    private static Optional<Move> defence(Position position, int moves) {
        return position.legalMoves().stream()
                .filter(reply -> keys(position.play(reply), moves).findAny().isEmpty())
                .findFirst();
    }

    @Override
    void played(Move move) {
        History before = game;
        int left = movesLeft() - 1;
        game = game.play(move);
        Position after = game.position();
        if (after.isCheckmate()) {
            solve();
        } else if (isDoomed(after, left)) {
            state = AttemptState.REPLYING;
        } else if (left == 0 || after.isStalemate()) {
            failAndShow(new Goal(Goal.Kind.MATE, "").explain(before, move));
        } else {
            Move reply = defence(after, left).orElseThrow();
            failAndShow(Remark.refusal(
                            WORDS.sentence("mate.defended").move(after, reply).text())
                    .along(reply.from(), after.landing(reply)));
        }
    }

    @Override
    public void proceed() {
        if (state == AttemptState.REPLYING) {
            Position position = game.position();
            // The reply that leaves the fewest ways to go on.
            game = game.play(position.legalMoves().stream()
                    .min(Comparator.comparingLong(
                            reply -> keys(position.play(reply), movesLeft()).count()))
                    .orElseThrow());
            state = AttemptState.OPEN;
        }
    }

    private int movesLeft() {
        return moves - movesMade();
    }

    @Override
    public Answer solution() {
        return new Answer.Played(keys(game.position(), movesLeft()).findFirst().orElseThrow());
    }
}
