package org.jadoube.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.LongStream;
import org.jadoube.arbiter.Winnability;
import org.jadoube.game.Node;
import org.jadoube.pgn.Pgn;

/** Times the dead-position proof after every move of a file's first games, from a cold start. Arguments: FILE [GAMES]. */
public final class WinnabilityBenchmark {
    private WinnabilityBenchmark() {}

    public static void main(String[] args) throws IOException {
        AtomicInteger gamesLeft = new AtomicInteger(args.length > 1 ? Integer.parseInt(args[1]) : 1000);
        AtomicInteger proofs = new AtomicInteger();
        LongStream.Builder nanos = LongStream.builder();
        Pgn.read(Path.of(args[0]), read -> {
            if (gamesLeft.getAndDecrement() > 0) {
                for (Node node : read.game().mainLine()) {
                    long start = System.nanoTime();
                    proofs.addAndGet(Winnability.cannotMate(node.position()).size());
                    nanos.add(System.nanoTime() - start);
                }
            }
        });
        long[] sorted = nanos.build().sorted().toArray();
        System.out.printf(Locale.ROOT, "%d positions, %d sides proved unable to mate%n", sorted.length, proofs.get());
        for (double share : new double[] {50, 90, 99, 99.9, 100}) {
            System.out.printf(
                    Locale.ROOT,
                    "%5.1f%% within %.2f ms%n",
                    share,
                    sorted[(int) (share / 100 * (sorted.length - 1))] / 1e6);
        }
    }
}
