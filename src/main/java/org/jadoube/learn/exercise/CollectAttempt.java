package org.jadoube.learn.exercise;

import java.util.List;
import java.util.Optional;
import org.jadoube.game.Shape;
import org.jadoube.learn.exercise.AttemptSnapshot.AttemptState;
import org.jadoube.rules.Move;
import org.jadoube.rules.Refusal;
import org.jadoube.rules.Role;
import org.jadoube.rules.Square;
import org.jadoube.text.PieceText;
import org.jadoube.text.Remark;
import org.jadoube.text.Remark.Tone;

/** Stars come from the length of the route, so trying out moves that are refused costs nothing. */
final class CollectAttempt extends Attempt {
    /** How many moves over the fewest still earn two stars. */
    private static final int SLACK = 2;

    private final Challenge.Collect collect;
    private final long allTargets;
    private final int fewest;
    private long targets;
    private int moves;
    private List<Move> route;

    CollectAttempt(Exercise exercise, Challenge.Collect collect) {
        super(exercise);
        this.collect = collect;
        allTargets = Routes.targets(game.position(), collect);
        targets = allTargets;
        route = search().orElseThrow(() -> new IllegalStateException("The targets cannot be collected"));
        fewest = route.size();
    }

    @Override
    void played(Move move) {
        Role only = collect.only();
        if (only != null && game.position().pieceAt(move.from()).orElseThrow().role() != only) {
            countWrongTry(Remark.of(Tone.HINT, WORDS.say("collect.only", PieceText.role(only)))
                    .at(route.get(0).from()));
            return;
        }
        game = game.play(move).play(Move.PASS);
        targets &= ~move.to().bit();
        moves++;
        if (targets == 0) {
            int stars = moves == fewest ? MAX_STARS : moves <= fewest + SLACK ? 2 : 1;
            solve(stars, WORDS.say(moves == fewest ? "collect.fewest" : "collect.longer", moves, fewest));
        } else {
            search().ifPresentOrElse(this::follow, () -> failAndShow(wrong("collect.stranded")));
        }
    }

    /** A move that brings the end no nearer is a miss, though nothing is said of it. */
    private void follow(List<Move> rest) {
        if (rest.size() >= route.size()) {
            countWrongTry(null);
        }
        route = rest;
    }

    @Override
    void refused(Refusal refusal) {
        countWrongTry(
                refusal.reason() == Refusal.Reason.NOT_YOUR_TURN
                        ? wrong("collect.theirs")
                        : explain(refusal, Tone.REFUSAL));
    }

    private Optional<List<Move>> search() {
        return Routes.shortest(game.position(), targets, collect.only());
    }

    @Override
    public Answer solution() {
        return new Answer.Played(route.get(0));
    }

    @Override
    void restart() {
        targets = allTargets;
        moves = 0;
        route = search().orElseThrow();
    }

    @Override
    List<Square> targets() {
        return collect.targets().isEmpty() ? List.of() : Square.in(targets);
    }

    /** Pieces that are to be captured wear a ring, as a star would be hidden under them. */
    @Override
    List<Square> marks() {
        return collect.targets().isEmpty() ? Square.in(targets) : List.of();
    }

    @Override
    List<Shape> arrows() {
        return collect.arrows() && state == AttemptState.OPEN ? List.of(arrow(route.get(0))) : List.of();
    }

    @Override
    String tally() {
        return WORDS.say("tally.moves", moves, fewest);
    }
}
