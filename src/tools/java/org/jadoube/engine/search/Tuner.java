package org.jadoube.engine.search;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jadoube.bitboard.Board;
import org.jadoube.game.Game;
import org.jadoube.game.Node;
import org.jadoube.game.Result;
import org.jadoube.pgn.Pgn;
import org.jadoube.rules.Position;

/**
 * Fits the weights to the results of games, and prints a new weights.txt: {@code Tuner FILE N...} takes every Nth quiet
 * position of each file. It starts from the
 * present weights, and is pulled gently back to them where the games say little.
 */
public final class Tuner {

    private static final int ROUNDS = 150;
    private static final double STEP = 1.5;
    private static final double PULL = 1.2e-8;
    private static final int PROBE = 1_000;
    private static final double TRUST = 0.5;

    /** The advantage at which 73% of the points are expected, which keeps a pawn near 100. */
    private static final double SCALE = 150;

    /** A quiet position as the weights see it: how often each counts, and how much of each half of a pair. */
    private static final class Sample {
        final Board board;
        final double points;
        final double middlegame;
        final double endgame;
        short[] counts = new short[32];
        int size;

        Sample(Board board, double points, int sign) {
            this.board = board;
            this.points = points;
            middlegame = Evaluation.blend(board, Weights.pair(sign * PROBE, 0)) / (double) (sign * PROBE);
            endgame = Evaluation.blend(board, Weights.pair(0, sign * PROBE)) / (double) (sign * PROBE);
        }

        void count(int weight, int times) {
            counts = size == counts.length ? Arrays.copyOf(counts, size + 32) : counts;
            counts[size++] = (short) weight;
            counts[size++] = (short) times;
        }
    }

    private final List<Sample> samples = new ArrayList<>();
    private final Evaluation evaluation = new Evaluation();
    private int seen;

    private Tuner() {}

    public static void main(String[] args) throws IOException {
        var tuner = new Tuner();
        for (int i = 0; i < args.length; i += 2) {
            int every = Integer.parseInt(args[i + 1]);
            Pgn.read(Path.of(args[i]), read -> tuner.sample(read.game(), every));
        }
        tuner.countWeights();
        print(tuner.fit());
    }

    private void sample(Game game, int every) {
        double points = game.result() == Result.DRAW ? 0.5 : game.result() == Result.WHITE_WINS ? 1 : 0;
        Node previous = game.root();
        for (Node node : game.result() == Result.UNFINISHED ? List.<Node>of() : game.mainLine()) {
            // One game's result says little about one position, so a search's score counts too where there is one.
            double target = previous.annotations()
                    .command("eval")
                    .map(pawns -> TRUST * chance(100 * Double.parseDouble(pawns)) + (1 - TRUST) * points)
                    .orElse(points);
            previous = node;
            Position before = node.positionBefore();
            Board board = before.toBoard();
            if (node.history().plies() > 10 && board.pawns != 0 && isQuiet(before, node) && seen++ % every == 0) {
                samples.add(new Sample(board, target, Evaluation.blend(board, evaluation.sum(board)) > 0 ? 1 : -1));
            }
        }
    }

    private static boolean isQuiet(Position position, Node next) {
        return !position.isCheck()
                && !position.isCapture(next.move())
                && next.move().promotion() == null;
    }

    /** The evaluation is linear, so raising a weight by one shows how often it counts. */
    private void countWeights() {
        int[] sums = samples.stream()
                .mapToInt(sample -> evaluation.sum(sample.board))
                .toArray();
        for (int weight = 0; weight < Weights.VALUES.length; weight++) {
            Weights.VALUES[weight]++;
            var uncached = new Evaluation();
            for (int i = 0; i < sums.length; i++) {
                int times = uncached.sum(samples.get(i).board) - sums[i];
                if (times != 0) {
                    samples.get(i).count(weight, times);
                }
            }
            Weights.VALUES[weight]--;
        }
    }

    /** Gradient descent on the squared error of the winning chance, with momentum and a step size for each weight. */
    private double[] fit() {
        double[] start = IntStream.of(Weights.VALUES)
                .flatMap(pair -> IntStream.of(Weights.middlegame(pair), Weights.endgame(pair)))
                .asDoubleStream()
                .toArray();
        double[] weights = start.clone();
        double[] momentum = new double[weights.length];
        double[] spread = new double[weights.length];
        for (int round = 1; round <= ROUNDS; round++) {
            double[] slope = new double[weights.length];
            double error = samples.stream()
                            .mapToDouble(sample -> addSlope(sample, weights, slope))
                            .sum()
                    / samples.size();
            for (int i = 0; i < weights.length; i++) {
                double gradient = slope[i] / samples.size() + PULL * (weights[i] - start[i]);
                momentum[i] = 0.9 * momentum[i] + 0.1 * gradient;
                spread[i] += (gradient * gradient - spread[i]) / Math.min(round, 100);
                weights[i] -= STEP * (1 - (double) round / ROUNDS) * momentum[i] / (Math.sqrt(spread[i]) + 1e-12);
            }
            if (round == 1 || round % 50 == 0) {
                System.err.printf(Locale.ROOT, "%d positions, round %d: error %.5f%n", samples.size(), round, error);
            }
        }
        return weights;
    }

    private static double addSlope(Sample sample, double[] weights, double[] slope) {
        double score = 0;
        for (int i = 0; i < sample.size; i += 2) {
            int at = 2 * sample.counts[i];
            score += sample.counts[i + 1] * (weights[at] * sample.middlegame + weights[at + 1] * sample.endgame);
        }
        double expected = chance(score);
        double miss = expected - sample.points;
        double push = miss * expected * (1 - expected) / SCALE;
        for (int i = 0; i < sample.size; i += 2) {
            slope[2 * sample.counts[i]] += push * sample.counts[i + 1] * sample.middlegame;
            slope[2 * sample.counts[i] + 1] += push * sample.counts[i + 1] * sample.endgame;
        }
        return miss * miss;
    }

    private static double chance(double score) {
        return 1 / (1 + Math.exp(-score / SCALE));
    }

    private static void print(double[] weights) {
        System.out.println(
                "# Fitted by Tuner to the results of master games and of the engine's games against itself.");
        for (Weights.Term term : Weights.TERMS) {
            System.out.println(term.name());
            for (int i = 0; i < term.rows() * term.columns(); i++) {
                int at = 2 * (term.start() + i);
                System.out.printf(
                        Locale.ROOT,
                        " %8s%s",
                        Math.round(weights[at]) + "/" + Math.round(weights[at + 1]),
                        (i + 1) % term.columns() == 0 ? "\n" : "");
            }
        }
    }
}
