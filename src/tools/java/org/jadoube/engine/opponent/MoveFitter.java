package org.jadoube.engine.opponent;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jadoube.arbiter.Arbiter;
import org.jadoube.game.Game;
import org.jadoube.game.Node;
import org.jadoube.pgn.Pgn;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Side;

/**
 * Fits the model of people's moves: {@code MoveFitter GAMES.pgn OUT.bin ROUNDS SOURCE}. The source says in words where
 * the games come from, for the file's header. It takes the games that have both ratings, and keeps every fiftieth aside to measure on. It needs about 2.5 kB of memory for each move.
 */
public final class MoveFitter {
    private static final int KEPT_ASIDE = 50;
    private static final int WIDTH = MoveNetwork.WIDTH;
    private static final float RATE = 0.06f;
    private static final double BLIND_SHARE = 0.08;

    /** A move that is less likely than this is learnt from only now and then, which saves most of the time. */
    private static final float NEGLIGIBLE = 0.04f;

    @SuppressWarnings("ArrayRecordComponent") // They are never compared.
    private record Decision(char[] features, int moves, int played, PlayerProfile profile, int ply) {}

    private final MoveNetwork network = new MoveNetwork();

    /** For each row, the sum of its squared gradients so far, by which its steps shrink. */
    private final float[] travelled = new float[MoveNetwork.ROWS];

    private MoveFitter() {
        var random = new Random(1);
        for (int row = 0; row < MoveNetwork.ROWS; row++) {
            for (int i = 0; i < WIDTH && row <= MoveFeatures.ROWS; i++) {
                network.rows[row][i] = (float) random.nextGaussian() * (row == MoveFeatures.ROWS ? 0.2f : 0.02f);
            }
        }
    }

    public static void main(String[] args) throws IOException {
        int rounds = Integer.parseInt(args[2]);
        String note = "Fitted by MoveFitter to " + args[3] + ".";

        List<Game> games = new ArrayList<>();
        Pgn.read(Path.of(args[0]), read -> games.add(read.game()));
        games.removeIf(game -> Stream.of("WhiteElo", "BlackElo")
                .anyMatch(tag -> !game.tags().get(tag).orElse("").matches("[0-9]{1,4}")));
        Collections.shuffle(games, new Random(2));

        List<Decision> aside = decisions(games.subList(0, games.size() / KEPT_ASIDE));
        List<Decision> training = decisions(games.subList(games.size() / KEPT_ASIDE, games.size()));
        System.out.printf("%d moves to fit, %d kept aside%n", training.size(), aside.size());
        games.clear();
        var fitter = new MoveFitter();
        for (int round = 0; round < rounds; round++) {
            Collections.shuffle(training, new Random(round));
            fitter.fit(training, round, rounds);
            fitter.report(aside);
        }
        fitter.write(Path.of(args[1]), note);
    }

    private static List<Decision> decisions(List<Game> games) {
        return games.parallelStream()
                .flatMap(game -> decisions(game).stream())
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private static List<Decision> decisions(Game game) {
        var features = new MoveFeatures();
        boolean hurried =
                game.tags().get("Event").orElse("").toLowerCase(Locale.ROOT).contains("bullet");
        List<Decision> decisions = new ArrayList<>();
        for (Node node : game.mainLine()) {
            History before = node.history().previous().orElseThrow();
            List<Move> moves = before.position().legalMoves();
            if (moves.size() > 1 && !node.move().isPass() && Arbiter.hasBothKings(before.position())) {
                String rating = game.tags()
                        .get(before.position().turn() == Side.WHITE ? "WhiteElo" : "BlackElo")
                        .orElseThrow();
                var profile = new PlayerProfile(
                        Integer.parseInt(rating), hurried ? PlayerProfile.Care.HURRIED : PlayerProfile.Care.USUAL);
                decisions.add(new Decision(
                        features.of(before, moves), moves.size(), moves.indexOf(node.move()), profile, before.plies()));
            }
        }
        return decisions;
    }

    /** The threads share the rows with no lock: the few steps that are lost do no harm. */
    private void fit(List<Decision> decisions, int round, int rounds) {
        int threads = Runtime.getRuntime().availableProcessors();
        IntStream.range(0, threads).parallel().forEach(thread -> {
            MoveNetwork.Pass pass = network.new Pass();
            var random = new SplittableRandom(31L * round + thread);
            for (int i = thread; i < decisions.size(); i += threads) {
                float left = 1 - (round + (float) i / decisions.size()) / rounds;
                learn(decisions.get(i), pass, RATE * Math.min(1, 1.5f * left), random);
            }
        });
    }

    private void learn(Decision decision, MoveNetwork.Pass pass, float rate, SplittableRandom random) {
        PlayerProfile profile = random.nextDouble() < BLIND_SHARE
                ? new PlayerProfile(decision.profile.rating(), PlayerProfile.Care.BLIND)
                : decision.profile;
        char[] features = decision.features;
        float[] errors = chances(pass.scores(features, decision.moves, profile));
        errors[decision.played] -= 1;
        float[] toUnits = new float[WIDTH];
        float[] toContext = new float[WIDTH];
        float[] toGates = new float[WIDTH];
        int start = 0;
        while (features[start++] != FeatureList.END) {}
        for (int move = 0; move < decision.moves; move++) {
            float error = Math.abs(errors[move]) >= NEGLIGIBLE
                    ? errors[move]
                    : random.nextFloat() * NEGLIGIBLE < Math.abs(errors[move])
                            ? Math.copySign(NEGLIGIBLE, errors[move])
                            : 0;
            if (error != 0) {
                float[] units = pass.hidden[move];
                float[] gates = pass.gates;
                // One loop for each sum, and no branch, so that the compiler can use vectors.
                for (int i = 0; i < WIDTH; i++) {
                    toUnits[i] = error * gates[i] * (units[i] / (units[i] + 1e-20f));
                }
                MoveNetwork.add(toContext, toUnits);
                for (int i = 0; i < WIDTH; i++) {
                    toGates[i] += error * units[i];
                }
                step(features, start, 0, profile, toUnits, rate);
            }
            while (features[start++] != FeatureList.END) {}
        }
        step(features, 0, 0, profile, toContext, rate);
        step(features, 0, MoveFeatures.ROWS, profile, toGates, rate / 4);
        for (int row : profile.rows()) {
            step(row, toContext, size(toContext), rate);
            step(MoveFeatures.ROWS + row, toGates, size(toGates), rate);
        }
    }

    private void step(char[] features, int from, int firstRow, PlayerProfile profile, float[] gradient, float rate) {
        float size = size(gradient);
        for (int at = from; features[at] != FeatureList.END; at++) {
            if (profile.notices(features[at])) {
                step(firstRow + MoveNetwork.row(features[at]), gradient, size, rate);
            }
        }
    }

    private void step(int row, float[] gradient, float size, float rate) {
        travelled[row] += size;
        float length = rate / (float) Math.sqrt(travelled[row] + 1);
        float[] weights = network.rows[row];
        for (int i = 0; i < WIDTH; i++) {
            weights[i] -= length * gradient[i];
        }
    }

    private static float size(float[] gradient) {
        float sum = 0;
        for (float part : gradient) {
            sum += part * part;
        }
        return sum / WIDTH;
    }

    private static float[] chances(float[] scores) {
        float most = scores[likeliest(scores)];
        float sum = 0;
        for (int i = 0; i < scores.length; i++) {
            scores[i] = (float) Math.exp(scores[i] - most);
            sum += scores[i];
        }
        for (int i = 0; i < scores.length; i++) {
            scores[i] /= sum;
        }
        return scores;
    }

    private static int likeliest(float[] scores) {
        int best = 0;
        for (int i = 1; i < scores.length; i++) {
            best = scores[i] > scores[best] ? i : best;
        }
        return best;
    }

    /** The first five moves of each side are left out, as is usual: they are mostly memory. */
    private void report(List<Decision> aside) {
        MoveNetwork.Pass pass = network.new Pass();
        List<Decision> measured =
                aside.stream().filter(decision -> decision.ply >= 10).toList();
        double surprise = 0;
        int hits = 0;
        for (Decision decision : measured) {
            float[] chances = chances(pass.scores(decision.features, decision.moves, decision.profile));
            surprise -= Math.log(chances[decision.played]);
            hits += likeliest(chances) == decision.played ? 1 : 0;
        }
        System.out.printf(
                Locale.ROOT,
                "matched %.2f%% of %d moves, cross-entropy %.4f%n",
                100.0 * hits / measured.size(),
                measured.size(),
                surprise / measured.size());
    }

    /** As {@link MoveNetwork#read} takes it. A row that no game ever used is left out. */
    private void write(Path file, String note) throws IOException {
        try (var out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
            out.write((MoveNetwork.FORMAT + "\n" + note + "\n\n").getBytes(StandardCharsets.UTF_8));
            for (int row = 0; row < MoveNetwork.ROWS; row++) {
                float largest = 0;
                for (float weight : network.rows[row]) {
                    largest = Math.max(largest, Math.abs(weight));
                }
                float scale = travelled[row] == 0 ? 0 : largest / Byte.MAX_VALUE;
                out.writeFloat(scale);
                for (int i = 0; scale != 0 && i < WIDTH; i++) {
                    out.writeByte(Math.round(network.rows[row][i] / scale));
                }
            }
        }
    }
}
