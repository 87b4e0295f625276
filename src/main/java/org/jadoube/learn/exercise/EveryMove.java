package org.jadoube.learn.exercise;

import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Piece;
import org.jadoube.rules.Position;
import org.jadoube.rules.Refusal;
import org.jadoube.rules.Role;
import org.jadoube.rules.Setup;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;
import org.jadoube.text.Words;

/** Makes endless exercises in which all the moves of one piece are to be found. Each piece has at least one. */
public final class EveryMove {
    private static final List<Role> BYSTANDERS =
            List.of(Role.PAWN, Role.PAWN, Role.KNIGHT, Role.BISHOP, Role.ROOK, Role.QUEEN);
    private static final int MAX_TARGETS = 14;

    /** From the easiest to the hardest, each with the pieces that it asks about in turn. */
    public enum Stage {
        ALONE(0, "NRBK"),
        CROWDED(8, "BPQN"),
        PINNED(4, "BRQB"),
        IN_CHECK(4, "RKNQ");

        private static final int EXERCISES = 4;

        private final int bystanders;
        private final String pieces;

        Stage(int bystanders, String pieces) {
            this.bystanders = bystanders;
            this.pieces = pieces;
        }

        /** The stage of an exercise, counted from 0, in a round that began at this one. */
        public Stage at(int index) {
            return values()[Math.min(values().length - 1, ordinal() + index / EXERCISES)];
        }
    }

    private EveryMove() {}

    public static Exercise generate(Stage first, int index, RandomGenerator random) {
        Stage stage = first.at(index);
        Role role = Role.ofLetter(stage.pieces.charAt(index % Stage.EXERCISES)).orElseThrow();
        while (true) {
            // No pawn stands where it could promote, as one square would then be four moves.
            Square from = Square.of(role == Role.PAWN ? random.nextInt(8, 48) : random.nextInt(64));
            Setup setup = scatter(stage, role, from, random);
            if (setup.faults().stream()
                    .allMatch(fault -> stage == Stage.ALONE && fault.kind().waivable())) {
                History start = History.from(setup.toLoosePosition());
                if (suits(stage, start, from)) {
                    return exercise(stage, start, from, role);
                }
            }
        }
    }

    private static Setup scatter(Stage stage, Role role, Square from, RandomGenerator random) {
        Setup setup = Setup.EMPTY;
        for (int i = 0; i < stage.bystanders; i++) {
            Piece piece =
                    new Piece(i % 3 == 2 ? Side.WHITE : Side.BLACK, BYSTANDERS.get(random.nextInt(BYSTANDERS.size())));
            setup = setup.withPiece(Square.of(random.nextInt(8, 56)), piece);
        }
        if (stage != Stage.ALONE) {
            setup = setup.withPiece(Square.of(random.nextInt(48, 64)), new Piece(Side.BLACK, Role.KING));
            if (role != Role.KING) {
                setup = setup.withPiece(Square.of(random.nextInt(24)), new Piece(Side.WHITE, Role.KING));
            }
        }
        return setup.withPiece(from, new Piece(Side.WHITE, role));
    }

    private static boolean suits(Stage stage, History start, Square from) {
        Position position = start.position();
        List<Square> targets = position.targets(from);
        if (targets.isEmpty() || targets.size() > MAX_TARGETS || position.isCheck() != (stage == Stage.IN_CHECK)) {
            return false;
        }
        Set<Refusal.Reason> reasons = Stream.of(Square.values())
                .filter(to -> to != from)
                .flatMap(to -> start.refusal(new Move(from, to)).stream())
                .map(Refusal::reason)
                .collect(Collectors.toSet());
        if (reasons.contains(Refusal.Reason.PINNED) != (stage == Stage.PINNED)) {
            return false;
        }
        return stage != Stage.CROWDED
                || targets.stream().anyMatch(to -> position.pieceAt(to).isPresent());
    }

    private static Exercise exercise(Stage stage, History start, Square from, Role role) {
        UnaryOperator<String> about = key -> Attempt.WORDS
                .sentence(key)
                .piece("piece", start.position(), from)
                .text();
        boolean kingMatters = stage == Stage.PINNED || stage == Stage.IN_CHECK;
        return new Exercise(
                about.apply("reach.task"),
                Attempt.WORDS.say(kingMatters ? "reach.hint." + Words.id(stage) : "hunt.hint." + role.letter()),
                kingMatters ? about.apply("reach.done." + Words.id(stage)) : "",
                start,
                Side.WHITE,
                new Challenge.Reach(from),
                List.of());
    }
}
