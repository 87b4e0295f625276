package org.jadoube.club.pairing;

import java.util.List;
import java.util.stream.Stream;
import org.jadoube.rules.Side;

/**
 * A player and their rounds so far.
 *
 * @param id any positive number that is theirs alone
 */
public record Contender(int id, List<PlayerRound> rounds) {
    public Contender {
        rounds = List.copyOf(rounds);
    }

    /** In halves. */
    public int points() {
        return pointsBefore(rounds.size());
    }

    /** Their points, in halves, from the first so many rounds. */
    public int pointsBefore(int round) {
        return rounds.stream().limit(round).mapToInt(PlayerRound::points).sum();
    }

    /** Nobody has the bye who has had it before, or has had a whole point without playing. */
    boolean mayHaveBye() {
        return rounds.stream()
                .noneMatch(round ->
                        round.kind() == PlayerRound.Kind.BYE || (!round.played() && round.points() == PlayerRound.WIN));
    }

    /** The colours of the games that they played, the latest last. */
    List<Side> colours() {
        return rounds.stream()
                .flatMap(round -> Stream.ofNullable(round.colour()))
                .toList();
    }
}
