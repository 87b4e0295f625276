package org.jadoube.bench;

import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import org.jadoube.club.pairing.Pairing;
import org.jadoube.club.tournament.BoardResult;
import org.jadoube.club.tournament.Format;
import org.jadoube.club.tournament.Terms;
import org.jadoube.club.tournament.Tournament;
import org.jadoube.club.tournament.TournamentRound;
import org.jadoube.rules.Side;
import org.jadoube.task.Progress;

/** How long each round of some Swiss tournaments takes to pair, in a warm JVM: {@code PairingBenchmark}. */
public final class PairingBenchmark {
    private static final int EVENTS = 3;

    private PairingBenchmark() {}

    public static void main(String[] args) {
        play(100, 9, 0);
        for (int[] size : new int[][] {{100, 9}, {500, 11}, {Tournament.MAX_PLAYERS, 11}}) {
            List<double[]> events = IntStream.rangeClosed(1, EVENTS)
                    .mapToObj(seed -> play(size[0], size[1], seed))
                    .toList();
            double[] last = events.stream()
                    .mapToDouble(seconds -> seconds[size[1] - 1])
                    .sorted()
                    .toArray();
            System.out.printf(
                    Locale.ROOT,
                    "%d players, %d rounds: last round %.3f s (median), slowest of any round %.3f s%n",
                    size[0],
                    size[1],
                    last[EVENTS / 2],
                    events.stream().flatMapToDouble(Arrays::stream).max().orElseThrow());
        }
    }

    /** Results follow the ratings, a fifth are draws, and one player in fifty is away from each round. */
    private static double[] play(int players, int rounds, long seed) {
        Random random = new Random(seed);
        Tournament event = Tournament.begin(
                new Terms("Benchmark", LocalDate.EPOCH, Format.SWISS, rounds, Side.WHITE, List.of(), null, List.of()));
        for (int player = 0; player < players; player++) {
            event = event.withEntrant("Player " + player, 1000 + random.nextInt(1500), "", null);
        }
        double[] seconds = new double[rounds];
        for (int round = 0; round < rounds; round++) {
            int index = round;
            event = event.changingEntrants(
                    entrant -> random.nextInt(50) == 0 ? entrant.withAbsence(index, random.nextInt(2)) : entrant);
            long began = System.nanoTime();
            Pairing pairing = event.pairNext(new Progress());
            seconds[round] = (double) (System.nanoTime() - began) / 1e9;
            TournamentRound played = event.withRound(pairing).rounds().get(round);
            for (Pairing.Pair pair : pairing.pairs()) {
                double expected = 1
                        / (1
                                + Math.pow(
                                        10,
                                        (event.entrant(pair.black()).rating()
                                                        - event.entrant(pair.white())
                                                                .rating())
                                                / 400.0));
                BoardResult decisive = random.nextDouble() < expected ? BoardResult.WHITE_WINS : BoardResult.BLACK_WINS;
                played = played.withResult(pair.white(), random.nextInt(5) == 0 ? BoardResult.DRAW : decisive);
            }
            TournamentRound finished = played;
            event = event.withRound(pairing).changingRound(round, unplayed -> finished);
        }
        return seconds;
    }
}
