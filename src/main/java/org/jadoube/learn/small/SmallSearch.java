package org.jadoube.learn.small;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Side;

/** A plain alpha-beta search under a small game's rules. The engine cannot serve, as it needs kings and plays for mate. */
final class SmallSearch {
    private static final int MAX_POSITIONS = 60_000;
    private static final int WIN = 1_000_000;

    private final SmallRules rules;
    private int visited;

    SmallSearch(SmallRules rules) {
        this.rules = rules;
    }

    /** Deepens until its positions are used up. Of equal moves, the earlier is chosen. */
    Move best(Position position, List<Move> candidates, int deepest) {
        List<Move> moves = new ArrayList<>(candidates);
        for (int depth = 1; depth <= deepest; depth++) {
            Move best = moves.get(0);
            int most = -2 * WIN;
            for (Move move : moves) {
                int score = -score(position.play(move), depth - 1, -2 * WIN, -most);
                if (score > most) {
                    most = score;
                    best = move;
                }
            }
            // Once every move loses, the last depth's choice at least hopes for a slip.
            if (visited > MAX_POSITIONS || (depth > 1 && most <= -WIN)) {
                break;
            }
            moves.remove(best);
            moves.add(0, best);
            if (most >= WIN) {
                break;
            }
        }
        return moves.get(0);
    }

    private int score(Position position, int depth, int floor, int ceiling) {
        Side side = position.turn();
        Optional<SmallEnding> ending = rules.ending(position);
        if (ending.isPresent()) {
            Side winner = ending.get().winner();
            return winner == null ? 0 : winner == side ? WIN + depth : -WIN - depth;
        }
        if (++visited > MAX_POSITIONS || depth == 0) {
            return rules.worth(position, side) - rules.worth(position, side.other());
        }
        List<Move> moves = new ArrayList<>(rules.moves(position));
        moves.sort(Comparator.comparing(move -> !position.isCapture(move)));
        int most = floor;
        for (int i = 0; i < moves.size() && most < ceiling; i++) {
            most = Math.max(most, -score(position.play(moves.get(i)), depth - 1, -ceiling, -most));
        }
        return most;
    }
}
