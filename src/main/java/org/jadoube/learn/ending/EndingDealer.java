package org.jadoube.learn.ending;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jadoube.ending.Ending;
import org.jadoube.ending.ExactResult;
import org.jadoube.ending.Tablebase;
import org.jadoube.learn.exercise.Challenge.Target;
import org.jadoube.rules.Piece;
import org.jadoube.rules.Position;
import org.jadoube.rules.Role;
import org.jadoube.rules.Setup;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;
import org.jadoube.task.Progress;

/** Deals a fresh position of an ending, for either colour. It may have to build tables, so it blocks. */
public final class EndingDealer {
    private final EndingKind kind;
    private final int grade;
    private final Tablebase tables;
    private final RandomGenerator random;

    private EndingDealer(EndingKind kind, int grade, Tablebase tables, RandomGenerator random) {
        this.kind = kind;
        this.grade = grade;
        this.tables = tables;
        this.random = random;
    }

    /** The more positions have been dealt {@code earlier}, the harder this one is. */
    public static Position deal(
            EndingKind kind, int earlier, Tablebase tables, RandomGenerator random, Progress progress) {
        var dealer = new EndingDealer(kind, Math.min(earlier, EndingKind.GRADES - 1), tables, random);
        Map<Square, Piece> men = switch (kind) {
            case LUCENA -> dealer.lucena();
            case PHILIDOR -> dealer.philidor();
            default -> dealer.draw(progress);
        };
        return dealer.turned(men);
    }

    /** White's king is in front of a pawn on the seventh rank, and the rook keeps the other king two files away. */
    private Map<Square, Piece> lucena() {
        int file = random.nextInt(1, 5);
        return Map.of(
                Square.of(file, 7), white(Role.KING),
                Square.of(file, 6), white(Role.PAWN),
                Square.of(file + 1, 0), white(Role.ROOK),
                Square.of(file + 2, random.nextInt(6, 8)), black(Role.KING),
                Square.of(file - 1, random.nextInt(1, 3)), black(Role.ROOK));
    }

    /** White's king stands in the way of a pawn that has yet to reach the third rank, where White's rook can go. */
    private Map<Square, Piece> philidor() {
        int file = random.nextInt(2, 5);
        return Map.of(
                Square.of(file, 0), white(Role.KING),
                Square.of(7, random.nextInt(5, 8)), white(Role.ROOK),
                Square.of(file, 3), black(Role.PAWN),
                Square.of(file + (random.nextBoolean() ? 1 : -1), 3), black(Role.KING),
                Square.of(0, 1), black(Role.ROOK));
    }

    /** Scatters the men, with the learner as White, until they make a position that suits. */
    private Map<Square, Piece> draw(Progress progress) {
        tables.prepare(Ending.of(kind.ours(), kind.theirs()), progress);
        List<Piece> men = Stream.of(
                        Stream.of(white(Role.KING), black(Role.KING)),
                        kind.ours().stream().map(EndingDealer::white),
                        kind.theirs().stream().map(EndingDealer::black))
                .flatMap(pieces -> pieces)
                .toList();
        while (true) {
            progress.stopIfCancelled();
            List<Square> squares = random.ints(0, 64)
                    .distinct()
                    .limit(men.size())
                    .mapToObj(Square::of)
                    .toList();
            if (isTypical(squares.get(0), squares.get(1), squares.get(squares.size() - 1))) {
                Map<Square, Piece> placed = new HashMap<>();
                IntStream.range(0, men.size()).forEach(i -> placed.put(squares.get(i), men.get(i)));
                Setup setup = setup(placed, Side.WHITE);
                if (setup.faults().isEmpty() && suits(setup.toPosition())) {
                    return placed;
                }
            }
        }
    }

    /** Whether the kings stand so that the pawn, if there is one, is really fought over. */
    private boolean isTypical(Square ours, Square theirs, Square pawn) {
        boolean onTheEdge = pawn.file() % 7 == 0;
        return switch (kind) {
            case PAWN_WIN ->
                !onTheEdge
                        && distance(ours, pawn) <= 2
                        && theirs.rank() > pawn.rank()
                        && Math.abs(theirs.file() - pawn.file()) <= 2;
            case PAWN_HOLD -> !onTheEdge && distance(theirs, pawn) <= 2 && pawn.rank() >= 2 + grade / 2;
            // The usual method ends in stalemate against a rook's or a bishop's pawn.
            case QUEEN_AGAINST_PAWN ->
                !onTheEdge
                        && pawn.file() != 2
                        && pawn.file() != 5
                        && pawn.rank() <= (grade == 0 ? 2 : 1)
                        && distance(theirs, pawn) == 1
                        && distance(ours, pawn) >= 3;
            case ROOK_AGAINST_PAWN -> pawn.rank() <= 3 && distance(theirs, pawn) == 1 && distance(ours, pawn) >= 2;
            default -> true;
        };
    }

    private boolean suits(Position position) {
        ExactResult result = tables.result(position);
        boolean fits = kind.target == Target.DRAW
                ? result.kind() == ExactResult.Kind.DRAW
                : result.kind() == ExactResult.Kind.WIN && Math.abs(result.moves() - kind.movesToMate(grade)) <= 1;
        if (!fits || position.isCheck() || position.legalMoves().stream().anyMatch(position::isCapture)) {
            return false;
        }
        List<Tablebase.RankedMove> moves = tables.moves(position);
        long good = moves.stream()
                .filter(move -> move.result().kind() == result.kind())
                .count();
        // With a pawn on the board, the first move must already need thought.
        return kind.target == Target.MATE
                || (good < moves.size() && good <= (grade < 2 ? moves.size() * 2 / 3 : moves.size() / 3));
    }

    /** Perhaps mirrored, and perhaps with the colours changed. */
    private Position turned(Map<Square, Piece> men) {
        boolean mirrored = random.nextBoolean();
        Side learner = random.nextBoolean() ? Side.WHITE : Side.BLACK;
        Map<Square, Piece> placed = new HashMap<>();
        men.forEach((square, piece) -> placed.put(
                Square.of(
                        mirrored ? 7 - square.file() : square.file(),
                        learner == Side.WHITE ? square.rank() : 7 - square.rank()),
                new Piece(piece.side() == Side.WHITE ? learner : learner.other(), piece.role())));
        return setup(placed, learner).toPosition();
    }

    private static Setup setup(Map<Square, Piece> men, Side turn) {
        return new Setup(men, turn, Set.of(), null, 0, 1, false);
    }

    private static int distance(Square one, Square other) {
        return Math.max(Math.abs(one.file() - other.file()), Math.abs(one.rank() - other.rank()));
    }

    private static Piece white(Role role) {
        return new Piece(Side.WHITE, role);
    }

    private static Piece black(Role role) {
        return new Piece(Side.BLACK, role);
    }
}
