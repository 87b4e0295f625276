package org.jadoube.coach;

import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Square;
import org.jspecify.annotations.Nullable;

/**
 * What a good move achieves.
 *
 * @param proof the move, and the play that follows it
 * @param target the piece that it saves, guards or attacks, where that stands before the move
 * @param threat what the other side was threatening, or what another move allowed, if this move is an answer to it
 */
public record Purpose(
        Aim aim,
        Proof proof,
        @Nullable Square target,
        @Nullable Proof threat) {
    public enum Aim {
        /** It mates or wins material, as its proof says. */
        WINS,
        STOPS_MATE,
        /** Mate cannot be stopped, but it no longer comes at once. */
        HOLDS_OUT,
        TAKES_ATTACKER,
        SAVES,
        GUARDS,
        BLOCKS,
        /** It answers the threat in some other way. */
        PARRIES,
        BLOCKS_CHECK,
        TAKES,
        /** It takes what the other move took, with a better piece. */
        TAKES_INSTEAD,
        TRADES,
        THREATENS_MATE,
        THREATENS,
        CHECKS,
        CASTLES,
        DEVELOPS,
        TAKES_CENTRE,
        RUNS_PAWN,
        OPEN_FILE,
        CENTRALISES_KING,
        TAKES_OPPOSITION,
        OUTRUNS_KING,
        CATCHES_PAWN,
        /** It does nothing more than to avoid what the other move allowed. */
        AVOIDS_MATE,
        AVOIDS_LOSS,
        LOSES_LESS,
        AVOIDS_DRAW,
        KEEPS_WIN,
        KEEPS_DRAW,
        KEEPS_LEAD,
        KEEPS_BALANCE,
        RESISTS
    }

    public Move move() {
        return proof.first();
    }

    public Position from() {
        return proof.from();
    }

    /** Whether it says something that can be seen on the board. */
    public boolean isVisible() {
        return aim.compareTo(Aim.AVOIDS_MATE) < 0;
    }
}
