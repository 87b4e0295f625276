package org.jadoube.learn.exercise;

import java.util.List;
import java.util.Optional;
import org.jadoube.game.Shape;
import org.jadoube.learn.exercise.AttemptSnapshot.AttemptState;
import org.jadoube.rules.Move;
import org.jadoube.rules.Piece;
import org.jadoube.rules.Position;
import org.jadoube.rules.Refusal;
import org.jadoube.rules.Role;
import org.jadoube.rules.Square;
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
            countWrongTry(Remark.of(Tone.HINT, WORDS.say("collect.only", "piece", only))
                    .at(route.get(0).from()));
            return;
        }
        game = game.play(move).play(Move.PASS);
        targets &= ~move.to().bit();
        moves++;
        if (targets == 0) {
            int stars = moves == fewest ? MAX_STARS : moves <= fewest + SLACK ? 2 : 1;
            solve(
                    stars,
                    WORDS.say(moves == fewest ? "collect.fewest" : "collect.longer", "moves", moves, "fewest", fewest));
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
        countWrongTry(refusal.reason() == Refusal.Reason.NOT_YOUR_TURN ? wrong("collect.theirs") : simply(refusal));
    }

    /** These exercises come before the names of the squares, so a few words do, beside arrows that show where the piece can go. */
    private Remark simply(Refusal refusal) {
        Remark full = explain(refusal, Tone.REFUSAL);
        Position position = game.position();
        Square from = refusal.attempt().from();
        Optional<Role> role = position.pieceAt(from).map(Piece::role);
        String key = "simply." + refusal.reason().id();
        if (role.isEmpty() || !WORDS.has(key)) {
            return full;
        }
        List<Square> reach = position.targets(from);
        List<Shape> ways = reach.stream()
                .filter(to ->
                        role.get() == Role.KNIGHT || reach.stream().noneMatch(further -> isBeyond(from, to, further)))
                .map(to -> new Shape(Shape.Colour.GREEN, from, to))
                .toList();
        return full.saying(WORDS.sentence(key).with("piece", role.get()).text()).pointing(refusal.squares(), ways);
    }

    private static boolean isBeyond(Square from, Square near, Square far) {
        int files = near.file() - from.file();
        int ranks = near.rank() - from.rank();
        return far.file() - near.file() == Integer.signum(files) && far.rank() - near.rank() == Integer.signum(ranks);
    }

    /** Somebody who clicks a star with no piece in hand is shown what to pick up, which costs nothing. */
    @Override
    void answered(Answer answer) {
        Square from = route.get(0).from();
        remark = Remark.of(
                        Tone.HINT,
                        WORDS.sentence("collect.pick-up")
                                .with(
                                        "piece",
                                        game.position()
                                                .pieceAt(from)
                                                .orElseThrow()
                                                .role())
                                .text())
                .at(from);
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
        return WORDS.say("tally.moves", "moves", moves, "aim", fewest);
    }
}
