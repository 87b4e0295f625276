package org.jadoube.club.pairing;

import org.jadoube.rules.Side;
import org.jspecify.annotations.Nullable;

/**
 * What one player did in one round.
 *
 * @param opponent 0 if there was none
 * @param colour null unless a game was played
 * @param points in halves, so that a win is 2
 */
public record PlayerRound(Kind kind, int opponent, @Nullable Side colour, int points) {
    public static final int WIN = 2;
    public static final int DRAW = 1;

    public enum Kind {
        GAME,
        FORFEIT,
        /** The bye of whoever was left over. */
        BYE,
        /** The player was not there to be paired. */
        ABSENCE
    }

    public static PlayerRound game(int opponent, Side colour, int points) {
        return new PlayerRound(Kind.GAME, opponent, colour, points);
    }

    public static PlayerRound forfeit(int opponent, int points) {
        return new PlayerRound(Kind.FORFEIT, opponent, null, points);
    }

    public static PlayerRound bye(int points) {
        return new PlayerRound(Kind.BYE, 0, null, points);
    }

    public static PlayerRound absence(int points) {
        return new PlayerRound(Kind.ABSENCE, 0, null, points);
    }

    public boolean played() {
        return kind == Kind.GAME;
    }
}
