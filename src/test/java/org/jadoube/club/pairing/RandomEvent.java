package org.jadoube.club.pairing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jadoube.rules.Side;

/** A tournament with random results, forfeits, absences and families, which is played a round at a time. */
final class RandomEvent {
    private final Random random;
    private final int rounds;
    private final List<List<PlayerRound>> records = new ArrayList<>();
    private final List<Set<Integer>> apart = new ArrayList<>();
    private final Side firstColour;

    RandomEvent(long seed, int mostPlayers) {
        random = new Random(seed);
        int players = mostPlayers / 2 + random.nextInt(mostPlayers / 2 + 1);
        rounds = 3 + random.nextInt(Math.min(7, players - 2));
        firstColour = Side.values()[random.nextInt(2)];
        IntStream.range(0, players).forEach(player -> records.add(new ArrayList<>()));
        IntStream.range(0, random.nextInt(3))
                .forEach(family ->
                        apart.add(random.ints(3, 1, players + 1).boxed().collect(Collectors.toSet())));
    }

    void play(Function<Lineup, Pairing> pairer) {
        for (int round = 0; round < rounds; round++) {
            Lineup lineup = new Lineup(
                    IntStream.range(0, records.size())
                            .mapToObj(index -> new Contender(index + 1, records.get(index)))
                            .toList(),
                    IntStream.rangeClosed(1, records.size())
                            .filter(id -> id < 3 || random.nextInt(12) > 0)
                            .boxed()
                            .collect(Collectors.toSet()),
                    apart,
                    firstColour,
                    round == rounds - 1);
            Pairing pairing = pairer.apply(lineup);
            Map<Integer, PlayerRound> played = new HashMap<>(Map.of(pairing.bye(), PlayerRound.bye(2)));
            for (Pairing.Pair pair : pairing.pairs()) {
                boolean forfeit = random.nextInt(10) == 0;
                int points = forfeit ? 2 * random.nextInt(2) : random.nextInt(3);
                played.put(
                        pair.white(),
                        forfeit
                                ? PlayerRound.forfeit(pair.black(), points)
                                : PlayerRound.game(pair.black(), Side.WHITE, points));
                played.put(
                        pair.black(),
                        forfeit
                                ? PlayerRound.forfeit(pair.white(), 2 - points)
                                : PlayerRound.game(pair.white(), Side.BLACK, 2 - points));
            }
            IntStream.range(0, records.size())
                    .forEach(index -> records.get(index)
                            .add(played.getOrDefault(index + 1, PlayerRound.absence(random.nextInt(3)))));
        }
    }

    static List<Integer> seated(Pairing pairing) {
        return Stream.concat(
                        pairing.pairs().stream().flatMap(pair -> Stream.of(pair.white(), pair.black())),
                        Stream.of(pairing.bye()))
                .filter(id -> id != 0)
                .toList();
    }
}
