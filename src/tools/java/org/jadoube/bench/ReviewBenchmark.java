package org.jadoube.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jadoube.coach.Advice;
import org.jadoube.coach.Judge;
import org.jadoube.coach.Review;
import org.jadoube.coach.Reviewer;
import org.jadoube.game.Game;
import org.jadoube.pgn.Pgn;

/** How long reviews take and how much they find fault with: {@code ReviewBenchmark FILE GAMES}, spread over the file. */
public final class ReviewBenchmark {
    private static final int FORTY_MOVES = 80;

    private ReviewBenchmark() {}

    public static void main(String[] args) throws IOException {
        int[] total = {0};
        Pgn.read(Path.of(args[0]), read -> total[0]++);
        int wanted = Integer.parseInt(args[1]);
        int stride = Math.max(1, total[0] / wanted);
        List<Game> games = new ArrayList<>();
        int[] seen = {0};
        Pgn.read(Path.of(args[0]), read -> {
            if (seen[0]++ % stride == 0 && games.size() < wanted) {
                games.add(read.game());
            }
        });
        int plies = 0;
        long losses = 0;
        long tips = 0;
        List<Double> seconds = new ArrayList<>();
        for (Game game : games) {
            long began = System.nanoTime();
            Review review = Reviewer.review(game, new Judge(), done -> {});
            seconds.add((double) (System.nanoTime() - began)
                    / 1e9
                    * FORTY_MOVES
                    / Math.max(1, review.game().plies()));
            plies += review.game().plies();
            losses += review.remarks().stream().filter(Advice::isLoss).count();
            tips += review.remarks().stream().filter(remark -> !remark.isLoss()).count();
        }
        double first = seconds.get(0);
        seconds.sort(null);
        System.out.printf(
                Locale.ROOT,
                "%d games, %d moves: %d (%.2f%%) mistakes or blunders, %d (%.2f%%) tips%n",
                games.size(),
                plies,
                losses,
                100.0 * losses / plies,
                tips,
                100.0 * tips / plies);
        System.out.printf(
                Locale.ROOT,
                "seconds for 40 moves: first %.1f, median %.1f, slowest %.1f%n",
                first,
                seconds.get(seconds.size() / 2),
                seconds.get(seconds.size() - 1));
    }
}
