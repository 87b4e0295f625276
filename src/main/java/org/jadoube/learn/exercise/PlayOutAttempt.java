package org.jadoube.learn.exercise;

import org.jadoube.learn.exercise.AttemptSnapshot.AttemptState;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;

/** The computer defends perfectly, so the fewest moves are known exactly. */
final class PlayOutAttempt extends Attempt {
    private static final int FIFTY_MOVES = 100;

    private final LoneKing table;
    private final int fewest;

    PlayOutAttempt(Exercise exercise) {
        super(exercise);
        table = LoneKing.covering(game.position());
        fewest = table.movesToMate(game.position());
    }

    @Override
    void played(Move move) {
        int before = table.movesToMate(game.position());
        game = game.play(move);
        Position position = game.position();
        if (position.isCheckmate()) {
            int stars = movesMade() <= par() ? MAX_STARS : movesMade() <= 2 * par() ? 2 : 1;
            solve(stars, WORDS.say("play-out.mate", movesMade(), fewest));
        } else if (position.isStalemate()) {
            failAndShow(
                    wrong("goal.no-stalemate").at(position.king(position.turn()).orElseThrow()));
        } else {
            state = AttemptState.REPLYING;
            if (movesMade() > par() && table.movesToMate(position) >= before) {
                countWrongTry(null);
            }
        }
    }

    @Override
    public void proceed() {
        if (state != AttemptState.REPLYING) {
            return;
        }
        Move reply = table.best(game.position());
        boolean captures = game.position().isCapture(reply);
        game = game.play(reply);
        state = AttemptState.OPEN;
        if (captures) {
            failAndShow(wrong("play-out.lost-piece").at(reply.to()));
        } else if (game.position().halfmoves() >= FIFTY_MOVES) {
            failAndShow(wrong("play-out.fifty"));
        }
    }

    /** Sound technique is slower than perfect play, and still deserves three stars. */
    private int par() {
        return fewest + (fewest + 1) / 2 + 1;
    }

    @Override
    public Answer solution() {
        return new Answer.Played(table.best(game.position()));
    }

    @Override
    String tally() {
        return WORDS.say("tally.moves", movesMade(), par());
    }
}
