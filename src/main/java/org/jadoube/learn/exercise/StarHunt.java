package org.jadoube.learn.exercise;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Piece;
import org.jadoube.rules.Position;
import org.jadoube.rules.Role;
import org.jadoube.rules.Setup;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;

/** Makes endless exercises for one piece. The targets are laid along a random walk, so each can be solved. */
public final class StarHunt {
    private static final int MAX_TARGETS = 5;
    private static final int MAX_OBSTACLES = 6;

    private StarHunt() {}

    /** Later rounds, counted from 0, have more targets and more in the way. */
    public static Exercise generate(Role role, int round, RandomGenerator random) {
        int wanted = Math.min(role == Role.PAWN ? 3 : MAX_TARGETS, 2 + round / 2);
        while (true) {
            Position start = scatter(role, Math.min(MAX_OBSTACLES, round), random);
            List<Square> targets = walk(start, role, wanted, random);
            if (targets.size() == wanted && !start.isCheck()) {
                return new Exercise(
                        Attempt.WORDS.say("hunt.task", "piece", role),
                        Attempt.WORDS.say("hunt.hint." + role.letter()),
                        "",
                        History.from(start),
                        Side.WHITE,
                        new Challenge.Collect(targets, role, false),
                        List.of());
            }
        }
    }

    /** A pawn needs enemies to change files, and a king needs them to learn care; the others get friends to go round. */
    private static Position scatter(Role role, int obstacles, RandomGenerator random) {
        Piece obstacle = new Piece(role == Role.PAWN || role == Role.KING ? Side.BLACK : Side.WHITE, Role.PAWN);
        Setup setup = Setup.EMPTY;
        for (int i = 0; i < (role == Role.PAWN ? obstacles + 2 : obstacles); i++) {
            setup = setup.withPiece(Square.of(random.nextInt(8, 56)), obstacle);
        }
        Square home = Square.of(role == Role.PAWN ? random.nextInt(8, 16) : random.nextInt(64));
        return setup.withPiece(home, new Piece(Side.WHITE, role)).toLoosePosition();
    }

    private static List<Square> walk(Position start, Role role, int wanted, RandomGenerator random) {
        List<Square> targets = new ArrayList<>();
        Position position = start;
        Square home = start.squaresOf(Side.WHITE, role).get(0);
        Square at = home;
        for (int step = 0; step < 4 * wanted && targets.size() < wanted; step++) {
            List<Square> choices = position.targets(at).stream()
                    .filter(to -> role != Role.PAWN || to.rank() < 7)
                    .toList();
            if (choices.isEmpty()) {
                break;
            }
            Square to = choices.get(random.nextInt(choices.size()));
            position = position.play(new Move(at, to)).pass();
            at = to;
            if (random.nextInt(3) > 0 && start.pieceAt(to).isEmpty() && !targets.contains(to)) {
                targets.add(to);
            }
        }
        return targets;
    }
}
