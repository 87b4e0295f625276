package org.jadoube.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.io.FileUtils;
import org.jadoube.ending.Ending;
import org.jadoube.ending.Tablebase;
import org.jadoube.learn.ending.EndingDealer;
import org.jadoube.learn.ending.EndingKind;
import org.jadoube.rules.Role;
import org.jadoube.task.Progress;

/** How long each table takes to build, from a cold start and in a heap of 512 MB: {@code EndingsBenchmark}. */
public final class EndingsBenchmark {
    private EndingsBenchmark() {}

    public static void main(String[] args) throws IOException {
        Path home = Files.createTempDirectory("jadoube-endings");
        try {
            System.out.printf(Locale.ROOT, "heap: %d MB%n", Runtime.getRuntime().maxMemory() >> 20);
            Tablebase tables = Tablebase.in(home.resolve("one-by-one"));
            Map<Boolean, List<Ending>> small =
                    Ending.all().stream().collect(Collectors.partitioningBy(ending -> ending.men() == 3));
            time(
                    "all five of three men",
                    () -> small.get(true).forEach(ending -> tables.prepare(ending, new Progress())));
            small.get(false).forEach(ending -> time(ending.name(), () -> tables.prepare(ending, new Progress())));
            time(
                    "KPKP with the 14 that it needs",
                    () -> Tablebase.in(home.resolve("at-once"))
                            .prepare(Ending.of(List.of(Role.PAWN), List.of(Role.PAWN)), new Progress()));
            var random = new Random(1);
            for (EndingKind kind : EndingKind.values()) {
                time(
                        "dealing 20 of " + kind.id(),
                        () -> IntStream.range(0, 20)
                                .forEach(i -> EndingDealer.deal(kind, i % 5, tables, random, new Progress())));
            }
        } finally {
            FileUtils.deleteQuietly(home.toFile());
        }
    }

    private static void time(String what, Runnable work) {
        long began = System.nanoTime();
        work.run();
        System.out.printf(Locale.ROOT, "%s: %.2f s%n", what, (double) (System.nanoTime() - began) / 1e9);
    }
}
