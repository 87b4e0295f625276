package org.jadoube.club.tournament;

import java.util.Optional;
import java.util.stream.Stream;
import org.jadoube.club.pairing.PlayerRound;
import org.jadoube.game.Result;
import org.jadoube.rules.Side;

/** How a board ended, as each player's mark in a TRF file. The names of these constants are stored. */
public enum BoardResult {
    WHITE_WINS('1', '0'),
    DRAW('=', '='),
    BLACK_WINS('0', '1'),
    BLACK_FORFEITS('+', '-'),
    WHITE_FORFEITS('-', '+'),
    BOTH_FORFEIT('-', '-'),
    // The rest come only from files. An arbiter can give less than a whole point, and a game with no moves is not
    // rated.
    BOTH_LOSE('0', '0'),
    HALF_FOR_WHITE('=', '0'),
    HALF_FOR_BLACK('0', '='),
    WHITE_WINS_UNRATED('W', 'L'),
    DRAW_UNRATED('D', 'D'),
    BLACK_WINS_UNRATED('L', 'W');

    private final char white;
    private final char black;

    BoardResult(char white, char black) {
        this.white = white;
        this.black = black;
    }

    public static Optional<BoardResult> ofMarks(char white, char black) {
        return Stream.of(values())
                .filter(result -> result.white == white && result.black == black)
                .findFirst();
    }

    /** Empty for a game that has not ended. */
    public static Optional<BoardResult> of(Result result) {
        return switch (result) {
            case WHITE_WINS -> Optional.of(WHITE_WINS);
            case DRAW -> Optional.of(DRAW);
            case BLACK_WINS -> Optional.of(BLACK_WINS);
            case UNFINISHED -> Optional.empty();
        };
    }

    public char mark(Side side) {
        return side == Side.WHITE ? white : black;
    }

    /** In halves. */
    public int points(Side side) {
        return switch (mark(side)) {
            case '1', '+', 'W' -> PlayerRound.WIN;
            case '=', 'D' -> PlayerRound.DRAW;
            default -> 0;
        };
    }

    public boolean scoresLike(BoardResult other) {
        return Stream.of(Side.values()).allMatch(side -> points(side) == other.points(side));
    }

    public boolean isForfeit() {
        return white == '-' || black == '-';
    }

    /** The same result for the same players, once they have changed colours. */
    BoardResult reversed() {
        return ofMarks(black, white).orElseThrow();
    }
}
