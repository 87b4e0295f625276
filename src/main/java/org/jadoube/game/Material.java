package org.jadoube.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Role;
import org.jadoube.rules.Side;

/** What each side has captured, and who leads, with pieces worth 1, 3, 3, 5 and 9. */
public final class Material {
    private Material() {}

    /** The enemy pieces that a side has taken in these moves, cheapest first. */
    public static List<Role> capturedBy(Side side, History history) {
        List<Role> taken = new ArrayList<>();
        for (History at = history; at.plies() > 0; at = at.previous().orElseThrow()) {
            Position before = at.previous().orElseThrow().position();
            Move move = at.lastMove().orElseThrow();
            if (before.turn() == side) {
                before.captured(move).ifPresent(taken::add);
            }
        }
        Collections.sort(taken);
        return taken;
    }

    /** How many pawns' worth a side is ahead on the board; negative when behind. */
    public static int lead(Side side, Position position) {
        return position.pieces().values().stream()
                .mapToInt(piece -> piece.side() == side
                        ? piece.role().value()
                        : -piece.role().value())
                .sum();
    }

    /** Whether only kings and pawns are left. */
    public static boolean isPawnEnding(Position position) {
        return officers(position) == 0;
    }

    /** How many pieces of both sides are on the board, besides kings and pawns. */
    public static int officers(Position position) {
        return (int) position.pieces().values().stream()
                .filter(piece -> piece.role() != Role.KING && piece.role() != Role.PAWN)
                .count();
    }
}
