package org.jadoube.club.tournament;

import java.util.Objects;
import org.jadoube.club.pairing.PlayerRound;
import org.jadoube.club.pairing.Reason;
import org.jadoube.rules.Side;
import org.jspecify.annotations.Nullable;

/**
 * One board of a round.
 *
 * @param black an entrant's id, or {@link #COMPUTER}
 * @param result null until it is known
 * @param reason null unless the program paired this board
 */
public record BoardPairing(
        int white,
        int black,
        @Nullable BoardResult result,
        @Nullable Reason reason,
        boolean byHand) {
    /** Stands for the computer, which plays whoever would have had the bye. */
    public static final int COMPUTER = -1;

    static BoardPairing byHand(int white, int black) {
        return new BoardPairing(white, black, null, null, true);
    }

    public int player(Side side) {
        return side == Side.WHITE ? white : black;
    }

    public boolean has(int player) {
        return white == player || black == player;
    }

    public Side sideOf(int player) {
        return white == player ? Side.WHITE : Side.BLACK;
    }

    public int opponentOf(int player) {
        return white == player ? black : white;
    }

    public boolean isAgainstComputer() {
        return black == COMPUTER;
    }

    BoardPairing withResult(@Nullable BoardResult changed) {
        return new BoardPairing(white, black, changed, reason, byHand);
    }

    /** The result must be known. A game against the computer is a bye for whatever it scored. */
    PlayerRound playedBy(Side side) {
        BoardResult known = Objects.requireNonNull(result);
        if (isAgainstComputer()) {
            return PlayerRound.bye(known.points(side));
        }
        return known.isForfeit()
                ? PlayerRound.forfeit(player(side.other()), known.points(side))
                : PlayerRound.game(player(side.other()), side, known.points(side));
    }
}
