package org.jadoube.bench;

import java.io.IOException;
import java.util.concurrent.TimeUnit;
import org.jadoube.bitboard.Board;
import org.jadoube.bitboard.MoveGenerator;
import org.jadoube.bitboard.Moves;
import org.jadoube.notation.Fen;
import org.jadoube.notation.FenException;
import org.jadoube.notation.San;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Square;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The small parts of the rules, warm, under JMH. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(1)
public class RulesBenchmark {
    private final Position position = middlegame();
    private final Board board = position.toBoard();
    private final Board next = new Board();
    private final int[] moves = new int[Moves.MAX];
    private final Move move = new Move(Square.E5, Square.F7);
    private final int code = move.code();

    public static void main(String[] arguments) throws IOException {
        org.openjdk.jmh.Main.main(new String[] {RulesBenchmark.class.getSimpleName()});
    }

    @Benchmark
    public int countMoves() {
        return MoveGenerator.count(board);
    }

    @Benchmark
    public int listMoves() {
        return MoveGenerator.generate(board, moves, 0);
    }

    @Benchmark
    public Board playMove() {
        board.playInto(next, code);
        return next;
    }

    @Benchmark
    public String writeSan() {
        return San.write(position, move);
    }

    private static Position middlegame() {
        try {
            return Fen.parse(PerftBenchmark.MIDDLEGAME).toPosition();
        } catch (FenException typo) {
            throw new AssertionError(typo);
        }
    }
}
