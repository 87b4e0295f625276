package org.jadoube.ending;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.ToIntFunction;
import org.jadoube.bitboard.Board;
import org.jadoube.bitboard.MoveGenerator;
import org.jadoube.bitboard.Moves;
import org.jadoube.notation.Fen;
import org.jadoube.notation.FenException;
import org.jadoube.notation.San;
import org.jadoube.rules.Position;
import org.jadoube.rules.Role;
import org.jadoube.task.Progress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TablebaseTest {
    private static final Ending ROOK = Ending.of(List.of(Role.ROOK), List.of());

    @TempDir
    Path home;

    /** Tables of three men are stored in the same way as those of four, and are far quicker to build. */
    private Tablebase cached() {
        return new Tablebase(3, new TableCache(home));
    }

    private static Position position(String fen) throws FenException {
        return Fen.parse(fen).toLoosePosition();
    }

    @Test
    void thereAreThirtyFiveEndingsAndEachComesAfterThoseThatItNeeds() {
        List<Ending> all = Ending.all();
        assertThat(all)
                .hasSize(35)
                .extracting(Ending::name)
                .contains("KPK", "KQKR", "KBNK", "KPKP")
                .doesNotContain("KRKQ");
        assertThat(all)
                .allSatisfy(ending ->
                        assertThat(all.subList(0, all.indexOf(ending))).containsAll(ending.nextEndings()));
    }

    /** The first three are the longest mates that are known with a queen, a rook and a pawn. */
    @ParameterizedTest
    @CsvSource({
        "8/8/8/5k2/8/8/1Q6/K7 w - - 0 1, WIN, 19",
        "8/8/8/8/8/2k5/1R6/K7 w - - 0 1, WIN, 31",
        "8/8/8/1k6/8/8/K5P1/8 w - - 0 1, WIN, 55",
        "8/k5p1/8/8/1K6/8/8/8 b - - 0 1, WIN, 55",
        "8/8/4k3/8/4K3/4P3/8/8 w - - 0 1, DRAW, 0",
        "k7/8/K7/P7/8/8/8/8 b - - 0 1, DRAW, 0",
        "k7/1Q6/1K6/8/8/8/8/8 b - - 0 1, LOSS, 0",
        "k7/2Q5/1K6/8/8/8/8/8 b - - 0 1, DRAW, 0",
        "k7/8/1K6/8/8/8/8/6B1 w - - 0 1, DRAW, 0"
    })
    void knowsThreeMen(String fen, ExactResult.Kind kind, int plies) throws Exception {
        assertThat(Tablebase.THREE_MEN.result(position(fen))).isEqualTo(new ExactResult(kind, plies));
    }

    @Test
    void promotesToARookWhereAQueenWouldBeStalemate() throws Exception {
        Position position = position("8/k1P5/2K5/8/8/8/8/8 w - - 0 1");
        assertThat(Tablebase.THREE_MEN.bestMoves(position))
                .extracting(move -> San.write(position, move))
                .containsExactly("c8=R");
    }

    @Test
    void coversNeitherCastlingNorTooManyMen() throws Exception {
        assertThat(Tablebase.THREE_MEN.covers(position("4k3/8/8/8/8/8/8/4K2R w - - 0 1")))
                .isTrue();
        assertThat(Tablebase.THREE_MEN.covers(position("4k3/8/8/8/8/8/8/4K2R w K - 0 1")))
                .isFalse();
        assertThat(Tablebase.THREE_MEN.covers(position("4k3/8/8/8/8/8/8/R3K2R w - - 0 1")))
                .isFalse();
    }

    /** Fifteen tables would take too long, so here a safe promotion simply wins. Every entry must follow from its moves. */
    @Test
    void pawnAgainstPawnAgreesWithTheMoveGeneratorAlsoEnPassant() {
        var numbering = new Numbering(Ending.of(List.of(Role.PAWN), List.of(Role.PAWN)));
        ToIntFunction<Board> smaller = board ->
                Long.bitCount(board.occupied()) == 3 || MoveGenerator.generateNoisy(board, new int[Moves.MAX], 0) > 0
                        ? 0
                        : 1;
        byte[] entries = Retrograde.solve(numbering, smaller, share -> {});
        var board = new Board();
        var next = new Board();
        int[] moves = new int[Moves.MAX];
        int enPassant = 0;
        for (int number = 0; number < entries.length; number++) {
            if (numbering.setUp(board, number) && (board.enPassant != Board.NO_SQUARE || number % 97 == 0)) {
                enPassant += board.enPassant == Board.NO_SQUARE ? 0 : 1;
                ExactResult best = null;
                for (int i = MoveGenerator.generate(board, moves, 0) - 1; i >= 0; i--) {
                    board.playInto(next, moves[i]);
                    ExactResult result = ExactResult.ofEntry(
                                    Long.bitCount(next.pawns) == 2
                                            ? entries[numbering.of(next)]
                                            : smaller.applyAsInt(next))
                            .beforeTheMove();
                    best = best == null || result.compareTo(best) > 0 ? result : best;
                }
                if (best != null && !best.equals(ExactResult.ofEntry(entries[number]))) {
                    throw new AssertionError(Position.of(board, false) + " should be " + best);
                }
            }
        }
        assertThat(enPassant).isGreaterThan(10_000);
    }

    @Test
    void aTableIsKeptInTheCacheAndBuiltAgainIfItIsDamaged() throws Exception {
        Position position = position("8/8/8/8/8/8/R7/4K2k b - - 0 1");
        ExactResult built = cached().result(position);
        assertThat(built.kind()).isEqualTo(ExactResult.Kind.LOSS);
        Path file = home.resolve("KRK.gz");
        byte[] whole = Files.readAllBytes(file);

        var reading = new Progress();
        cached().prepare(ROOK, reading);
        assertThat(reading.share()).isZero();

        var cache = new TableCache(file.getParent());
        int size = new Numbering(ROOK).size();
        Files.write(file, Arrays.copyOf(whole, whole.length - 3));
        assertThat(cache.read(ROOK, size)).isEmpty();
        Files.write(file.resolveSibling("KQK.gz"), whole);
        assertThat(cache.read(Ending.of(List.of(Role.QUEEN), List.of()), size)).isEmpty();
        byte[] flipped = whole.clone();
        flipped[whole.length / 2] ^= 1;
        Files.write(file, flipped);
        assertThat(cached().result(position)).isEqualTo(built);
        assertThat(file).hasBinaryContent(whole);
    }

    @Test
    void aCancelledBuildLeavesNothingBehind() {
        var progress = new Progress();
        progress.cancel();
        assertThatThrownBy(() -> cached().prepare(ROOK, progress)).isInstanceOf(CancellationException.class);
        assertThat(home).isEmptyDirectory();
    }
}
