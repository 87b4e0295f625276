package org.jadoube.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.apache.commons.io.file.PathUtils;
import org.jadoube.library.file.GameArchive;
import org.jadoube.library.file.GameArchive.ArchivedGame;
import org.jadoube.store.SaveQueue;

/** Times adding a game to My games and taking out an earlier state of one, with ten games there and with 10,000. */
public final class MyGamesBenchmark {
    private static final int ROUNDS = 40;

    private MyGamesBenchmark() {}

    public static void main(String[] arguments) throws IOException {
        measure(10);
        System.out.println(measure(10));
        System.out.println(measure(10_000));
    }

    private static String measure(int size) throws IOException {
        Path folder = Files.createTempDirectory("jadoube-my-games");
        StringBuilder text = new StringBuilder();
        for (int number = 0; number < size; number++) {
            text.append(game(number));
        }
        GameArchive archive =
                new GameArchive(Files.writeString(folder.resolve("games.pgn"), text), folder.resolve("games.lock"));
        List<Double> adding = new ArrayList<>();
        List<Double> removing = new ArrayList<>();
        Random random = new Random(1);
        for (int round = 0; round < ROUNDS; round++) {
            List<ArchivedGame> listed = new ArrayList<>(archive.list(""));
            Collections.shuffle(listed, random);
            String fresh = game(size + round);
            adding.add(millis(() -> archive.add(fresh)));
            removing.add(millis(() -> archive.remove(listed.get(0))));
        }
        PathUtils.deleteDirectory(folder);
        return "%,d games: adding %.1f ms, taking out %.1f ms (medians of %d)"
                .formatted(size, Programs.median(adding), Programs.median(removing), ROUNDS);
    }

    private static String game(int number) {
        return "[Event \"Game " + number + "\"]\n\n" + "Nf3 Nf6 Ng1 Ng8\n".repeat(20) + "*\n\n";
    }

    private static double millis(SaveQueue.Save work) throws IOException {
        long began = System.nanoTime();
        work.write();
        return (System.nanoTime() - began) / 1e6;
    }
}
