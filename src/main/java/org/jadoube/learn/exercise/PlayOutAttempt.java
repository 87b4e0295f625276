package org.jadoube.learn.exercise;

import java.util.Optional;
import java.util.random.RandomGenerator;
import org.jadoube.arbiter.Arbiter;
import org.jadoube.arbiter.Claim;
import org.jadoube.arbiter.Winnability;
import org.jadoube.coach.Judge;
import org.jadoube.ending.ExactResult;
import org.jadoube.ending.Tablebase;
import org.jadoube.game.Material;
import org.jadoube.learn.exercise.AttemptSnapshot.AttemptState;
import org.jadoube.learn.exercise.Challenge.Target;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Role;
import org.jadoube.rules.Side;
import org.jadoube.text.AdviceText;
import org.jspecify.annotations.Nullable;

/**
 * An ending, played to its finish. Where the tables reach, a move that changes the result is stopped at once, and can be tried
 * again. Beyond them, only what happens on the board decides.
 */
final class PlayOutAttempt extends Attempt {
    private static final int MOVES_TO_HOLD = 15;
    private static final int MOVES_TO_HOLD_THE_ENGINE = 25;
    /** In pawns. */
    private static final int DECISIVE_LEAD = 4;

    // In hundredths of a pawn.
    private static final int DECISIVE = 400;
    private static final int DRAWISH = 200;

    private final Target target;
    private final Tablebase tables;
    private final AdviceText coach;
    private final EndingOpponent opponent;
    private final Side learner;
    private final boolean exact;
    /** The moves that perfect play needs to mate. */
    private final int fewest;

    /** The game before the move that spoilt it. */
    private @Nullable History spoilt;

    PlayOutAttempt(
            Exercise exercise,
            Challenge.PlayOut challenge,
            Tablebase tables,
            AdviceText coach,
            RandomGenerator random) {
        super(exercise, new Judge(tables));
        this.tables = tables;
        this.coach = coach;
        target = challenge.target();
        opponent = new EndingOpponent(tables, judge, random);
        learner = game.position().turn();
        exact = tables.covers(game.position());
        fewest = exact ? tables.result(game.position()).moves() : 0;
    }

    @Override
    void played(Move move) {
        History before = game;
        game = game.play(move);
        state = AttemptState.REPLYING;
        if (tables.covers(before.position())) {
            ExactResult had = tables.result(before.position());
            ExactResult has = tables.result(game.position()).beforeTheMove();
            if (has.kind() != had.kind()) {
                spoilt = before;
                failAndShow(punishment(before, move, coach).orElseGet(() -> wrong("play-out.spoilt")));
                return;
            } else if (exact && target != Target.DRAW && movesMade() > par() && has.plies() > had.plies()) {
                countWrongTry(null);
            }
        }
        endByTheRules();
    }

    @Override
    public void proceed() {
        if (state == AttemptState.REPLYING) {
            game = game.play(opponent.move(game));
            state = AttemptState.OPEN;
            if (!endByTheRules() && target != Target.MATE) {
                endIfDecided();
            }
        }
    }

    @Override
    void restart() {
        if (spoilt != null) {
            game = spoilt;
            spoilt = null;
        }
    }

    /** Returns whether the game is over. */
    private boolean endByTheRules() {
        Position position = game.position();
        String draw = draw().orElse(null);
        if (position.isCheckmate() && position.turn() == learner) {
            failAndShow(wrong("play-out.mated"));
        } else if (position.isCheckmate() && target == Target.MATE) {
            int stars = movesMade() <= par() ? MAX_STARS : movesMade() <= 2 * par() ? 2 : 1;
            solve(stars, WORDS.say("play-out.mate", "moves", movesMade(), "fewest", fewest));
        } else if (position.isCheckmate()) {
            solve(MAX_STARS, WORDS.say("line.mate"));
        } else if (draw != null && target == Target.DRAW) {
            solve(MAX_STARS, WORDS.say(draw));
        } else if (draw != null) {
            failAndShow(wrong(draw));
        } else {
            return false;
        }
        return true;
    }

    /** The key of the sentence that says why the game is drawn, if it is. */
    private Optional<String> draw() {
        if (game.position().isStalemate()) {
            return Optional.of("play-out.stalemate");
        } else if (Winnability.cannotMate(game.position()).size() == 2) {
            return Optional.of("play-out.dead");
        }
        return Arbiter.claims(game).stream()
                .findFirst()
                .map(claim -> claim == Claim.FIFTY_MOVES ? "play-out.fifty" : "play-out.repeated");
    }

    private void endIfDecided() {
        Position position = game.position();
        int lead = Material.lead(learner, position);
        int score = judge.score(game).value();
        boolean theyHaveAPawn = !position.squaresOf(learner.other(), Role.PAWN).isEmpty();
        if (target == Target.WIN) {
            if (lead >= DECISIVE_LEAD && !theyHaveAPawn && score >= DECISIVE) {
                solve(MAX_STARS, WORDS.say("play-out.won"));
            } else if (!exact && position.squaresOf(learner, Role.PAWN).isEmpty() && score < DRAWISH) {
                failAndShow(wrong("play-out.pawn-lost"));
            }
        } else if (score > -DRAWISH && !theyHaveAPawn && lead >= 0) {
            solve(MAX_STARS, WORDS.say("play-out.pawn-won"));
        } else if (score > -DRAWISH && movesMade() >= movesToHold()) {
            solve(
                    MAX_STARS,
                    WORDS.sentence("play-out.held").with("moves", movesMade()).text());
        } else if (lead <= -DECISIVE_LEAD && score <= -DECISIVE) {
            failAndShow(wrong("play-out.overrun"));
        }
    }

    private int movesToHold() {
        return exact ? MOVES_TO_HOLD : MOVES_TO_HOLD_THE_ENGINE;
    }

    /** Sound technique is slower than perfect play, and still deserves three stars. */
    private int par() {
        return fewest + (fewest + 1) / 2 + 1;
    }

    @Override
    public Answer solution() {
        return new Answer.Played(
                target == Target.DRAW
                        ? PhilidorDefence.hint(game, judge)
                        : judge.hint(game).orElseThrow().move());
    }

    @Override
    String tally() {
        return switch (target) {
            case MATE -> WORDS.say("tally.moves", "moves", movesMade(), "aim", par());
            case WIN -> "";
            case DRAW ->
                WORDS.sentence("tally.held")
                        .with("moves", movesMade())
                        .with("wanted", movesToHold())
                        .text();
        };
    }
}
