package org.jadoube.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jadoube.notation.Fen;
import org.jadoube.rules.Position;

/** Times perft as a whole process, beside Stockfish where that is installed. */
public final class PerftBenchmark {
    static final String MIDDLEGAME = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

    private static final Path STOCKFISH = Path.of("/usr/games/stockfish");

    private PerftBenchmark() {}

    public static void main(String[] arguments) throws Exception {
        compare("perft 7, start", Fen.write(Position.standard()), 7, 3_195_901_860L);
        compare("perft 6, middlegame", MIDDLEGAME, 6, 8_031_647_685L);
    }

    private static void compare(String name, String fen, int depth, long paths) throws Exception {
        double one = seconds(Programs.jadoube("perft", "" + depth, "--fen", fen), "", paths);
        double two = seconds(Programs.jadoube("perft", "" + depth, "--fen", fen, "--threads", "2"), "", paths);
        System.out.printf(
                "%s: %.1f s (%.0f M/s); two threads %.1f s, %.2f times as fast%n",
                name, one, paths / one / 1e6, two, one / two);
        if (Files.isExecutable(STOCKFISH)) {
            double peer = seconds(
                    List.of(STOCKFISH.toString()), "position fen " + fen + "\ngo perft " + depth + "\nquit\n", paths);
            System.out.printf(
                    "  Stockfish %.1f s (%.0f M/s); Jadoube is %.2f times as fast%n",
                    peer, paths / peer / 1e6, peer / one);
        }
    }

    private static double seconds(List<String> command, String input, long paths) throws Exception {
        long start = System.nanoTime();
        String output = Programs.run(command, input);
        if (!output.contains(Long.toString(paths))) {
            throw new IllegalStateException(command + " miscounted: " + output);
        }
        return (System.nanoTime() - start) / 1e9;
    }
}
