package org.jadoube.coach.tactics;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.correlation.SpearmansCorrelation;

/**
 * Prints a new difficulty.properties: {@code DifficultyFitter PUZZLES.tsv}, whose rows after a heading are a FEN, moves
 * and a rating. The agreement on every fifth row, of a fit that has not seen those, goes to standard error.
 */
public final class DifficultyFitter {
    private static final int KEPT_ASIDE = 5;

    /** Keeps the weight of a rare feature near nothing. */
    private static final double RIDGE = 3;

    private record RatedLine(Map<String, Double> features, double rating) {}

    private DifficultyFitter() {}

    public static void main(String[] args) throws IOException {
        List<RatedLine> all = Files.readAllLines(Path.of(args[0])).stream()
                .skip(1)
                .map(row -> {
                    Combination line = Combination.parse(row);
                    return new RatedLine(
                            Difficulty.features(line, Motif.in(line)), Double.parseDouble(row.split("\t", -1)[2]));
                })
                .toList();
        Map<Boolean, List<RatedLine>> aside = IntStream.range(0, all.size())
                .boxed()
                .collect(Collectors.partitioningBy(
                        i -> i % KEPT_ASIDE == 0, Collectors.mapping(all::get, Collectors.toList())));
        System.err.printf(
                Locale.ROOT,
                "rank correlation on rows kept aside: %.3f%n",
                agreement(fit(aside.get(false)), aside.get(true)));
        System.out.println(
                "# Fitted by DifficultyFitter to the solvers' ratings of puzzles in Lichess's database (CC0).");
        stretched(fit(all), all).forEach((name, weight) -> System.out.println(name + "=" + Math.round(weight)));
    }

    private static Map<String, Double> fit(List<RatedLine> lines) {
        List<String> names = lines.stream()
                .flatMap(line -> line.features.keySet().stream())
                .distinct()
                .toList();
        RealMatrix features = MatrixUtils.createRealMatrix(lines.stream()
                .map(line -> names.stream()
                        .mapToDouble(name -> line.features.getOrDefault(name, 0.0))
                        .toArray())
                .toArray(double[][]::new));
        RealMatrix normal = features.transpose()
                .multiply(features)
                .add(MatrixUtils.createRealIdentityMatrix(names.size()).scalarMultiply(RIDGE));
        double[] weights = MatrixUtils.inverse(normal)
                .operate(features.preMultiply(
                        lines.stream().mapToDouble(RatedLine::rating).toArray()));
        Map<String, Double> named = new TreeMap<>();
        IntStream.range(0, names.size()).forEach(i -> named.put(names.get(i), weights[i]));
        return named;
    }

    /** A fit pulls every guess towards the middle. This gives the guesses the same mean and spread as the solvers' ratings. */
    private static Map<String, Double> stretched(Map<String, Double> weights, List<RatedLine> lines) {
        double[] guesses = guesses(weights, lines);
        double[] ratings = lines.stream().mapToDouble(RatedLine::rating).toArray();
        double factor = Math.sqrt(StatUtils.variance(ratings) / StatUtils.variance(guesses));
        Map<String, Double> wider = new TreeMap<>(weights);
        wider.replaceAll((name, weight) -> weight * factor);
        wider.put(Difficulty.BASE, StatUtils.mean(ratings) - factor * StatUtils.mean(guesses));
        return wider;
    }

    private static double[] guesses(Map<String, Double> weights, List<RatedLine> lines) {
        return lines.stream()
                .mapToDouble(line -> line.features.entrySet().stream()
                        .mapToDouble(feature -> feature.getValue() * weights.getOrDefault(feature.getKey(), 0.0))
                        .sum())
                .toArray();
    }

    private static double agreement(Map<String, Double> weights, List<RatedLine> lines) {
        return new SpearmansCorrelation()
                .correlation(
                        guesses(weights, lines),
                        lines.stream().mapToDouble(RatedLine::rating).toArray());
    }
}
