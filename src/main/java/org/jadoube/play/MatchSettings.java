package org.jadoube.play;

import java.util.Optional;
import java.util.Set;
import org.jadoube.game.Result;
import org.jadoube.rules.Side;

/** What was agreed before the first move, and the score that these players bring from earlier games. */
public record MatchSettings(Player white, Player black, Set<MatchOption> options, SeriesScore score) {
    public static final MatchSettings DEFAULT =
            new MatchSettings(Player.DEFAULT, Player.DEFAULT, Set.of(), SeriesScore.NONE);

    public enum MatchOption {
        TURN_BOARD,
        ALWAYS_QUEEN,
        TOUCH_MOVE
    }

    /** In half points. */
    public record SeriesScore(int white, int black) {
        public static final SeriesScore NONE = new SeriesScore(0, 0);

        public SeriesScore after(Result result) {
            return switch (result) {
                case WHITE_WINS -> new SeriesScore(white + 2, black);
                case BLACK_WINS -> new SeriesScore(white, black + 2);
                case DRAW -> new SeriesScore(white + 1, black + 1);
                case UNFINISHED -> this;
            };
        }
    }

    public MatchSettings {
        options = Set.copyOf(options);
    }

    public Player player(Side side) {
        return side == Side.WHITE ? white : black;
    }

    public MatchSettings withPlayer(Side side, Player player) {
        return new MatchSettings(
                side == Side.WHITE ? player : white, side == Side.BLACK ? player : black, options, score);
    }

    public boolean hasPerson() {
        return white.isPerson() || black.isPerson();
    }

    public boolean hasTwoPeople() {
        return white.isPerson() && black.isPerson();
    }

    public boolean isTimed() {
        return white.time() != null || black.time() != null;
    }

    /** The one person in a game against the computer. */
    public Optional<Side> lonePerson() {
        return white.isPerson() == black.isPerson()
                ? Optional.empty()
                : Optional.of(white.isPerson() ? Side.WHITE : Side.BLACK);
    }

    /** Each player takes time, aids and points to the other side of the board. */
    public MatchSettings swapped() {
        return new MatchSettings(black, white, options, new SeriesScore(score.black(), score.white()));
    }

    public MatchSettings withScore(SeriesScore changed) {
        return new MatchSettings(white, black, options, changed);
    }
}
