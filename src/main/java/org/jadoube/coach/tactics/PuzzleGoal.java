package org.jadoube.coach.tactics;

import org.jadoube.rules.Move;
import org.jadoube.rules.Position;

/** What a puzzle's line achieves. */
public enum PuzzleGoal {
    MATE,
    MATERIAL,
    /** One quiet move meets a threat. */
    DEFENCE;

    public static PuzzleGoal of(Combination puzzle) {
        if (puzzle.endsInMate()) {
            return MATE;
        }
        return puzzle.line().size() == 1
                        && defends(puzzle.setting().position(), puzzle.line().get(0))
                ? DEFENCE
                : MATERIAL;
    }

    /** Whether the side to move, which is not in check, would be mated or lose a piece if it passed. */
    private static boolean isThreatened(Position position) {
        return !position.isCheck() && winsAtOnce(position.pass());
    }

    private static boolean defends(Position position, Move move) {
        Position after = position.play(move);
        return !position.isCapture(move)
                && !position.isPromotion(move)
                && !after.isCheck()
                && isThreatened(position)
                && !winsAtOnce(after);
    }

    private static boolean winsAtOnce(Position position) {
        return Captures.winOfAPiece(position).isPresent()
                || MatePatterns.inOne(position).isPresent();
    }
}
