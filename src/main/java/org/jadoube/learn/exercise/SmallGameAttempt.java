package org.jadoube.learn.exercise;

import java.util.List;
import java.util.Random;
import java.util.random.RandomGenerator;
import org.jadoube.game.Shape;
import org.jadoube.learn.exercise.AttemptSnapshot.AttemptState;
import org.jadoube.learn.small.SmallEnding;
import org.jadoube.learn.small.SmallOpponent;
import org.jadoube.learn.small.SmallRules;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Refusal;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;
import org.jadoube.text.EndingText;
import org.jadoube.text.Remark;
import org.jadoube.text.Remark.Tone;
import org.jadoube.text.Words;
import org.jspecify.annotations.Nullable;

/** A small game, played to its end. Losing finishes it too, so that no game bars the way through the course. */
final class SmallGameAttempt extends Attempt {
    private final Challenge.PlaySmall play;
    private final RandomGenerator random;
    private final SmallRules rules;
    private @Nullable Move best;

    SmallGameAttempt(Exercise exercise, Challenge.PlaySmall play, RandomGenerator random) {
        super(exercise);
        this.play = play;
        this.random = random;
        rules = play.game().deal(new Random(play.seed()));
        restart();
        // A saved game is followed only as far as it makes sense.
        for (Move move : play.played()) {
            if (!rules.moves(game.position()).contains(move)
                    || rules.ending(game.position().play(move)).isPresent()) {
                break;
            }
            game = game.play(move);
        }
        awaitMove();
    }

    @Override
    void restart() {
        game = History.from(rules.start());
        awaitMove();
    }

    @Override
    void played(Move move) {
        Position before = game.position();
        if (!rules.moves(before).contains(move)) {
            countWrongTry(wrong("small.pawn-stands").at(move.from()));
            return;
        }
        game = game.play(move);
        remark = before.isEnPassant(move) ? Remark.of(Tone.HINT, WORDS.say("small.en-passant")) : null;
        rules.ending(game.position()).ifPresentOrElse(this::end, this::awaitMove);
    }

    @Override
    void refused(Refusal refusal) {
        countWrongTry(explain(refusal, Tone.REFUSAL));
    }

    @Override
    public void proceed() {
        if (state == AttemptState.REPLYING) {
            played(play.opponent().choose(rules, game.position(), random));
        }
    }

    private void awaitMove() {
        best = null;
        withdrawHelp();
        state = person() == game.position().turn() ? AttemptState.OPEN : AttemptState.REPLYING;
    }

    private void end(SmallEnding ending) {
        Side winner = ending.winner();
        boolean lost = winner != null && winner != play.side() && play.opponent() != SmallOpponent.FRIEND;
        String verdict = winner == null
                ? WORDS.say("small.draw")
                : play.opponent() == SmallOpponent.FRIEND
                        ? WORDS.say("small.wins", "side", winner)
                        : WORDS.say(lost ? "small.lost" : "small.won");
        solve(lost ? 1 : winner == null ? 2 : MAX_STARS, "");
        remark = Remark.of(
                lost || winner == null ? Tone.HINT : Tone.SUCCESS,
                Words.sentences(verdict, WORDS.name("small.end", ending.finish())));
    }

    /** The person whose goals and dangers are shown. */
    private Side person() {
        return play.opponent() == SmallOpponent.FRIEND ? game.position().turn() : play.side();
    }

    @Override
    public Answer solution() {
        if (best == null) {
            best = SmallOpponent.HARD.choose(rules, game.position(), random);
        }
        return new Answer.Played(best);
    }

    @Override
    List<Square> targets() {
        return state == AttemptState.SOLVED ? List.of() : rules.goals(person());
    }

    @Override
    List<Shape> arrows() {
        return state == AttemptState.SOLVED
                ? List.of()
                : rules.dangers(game.position(), person()).stream()
                        .map(square -> new Shape(Shape.Colour.RED, square, square))
                        .toList();
    }

    @Override
    String tally() {
        return state == AttemptState.SOLVED
                ? ""
                : play.opponent() == SmallOpponent.FRIEND
                        ? EndingText.turn(game.position())
                        : WORDS.say("small.side", "side", play.side());
    }
}
