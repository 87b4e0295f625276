package org.jadoube.library.index;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jadoube.game.Result;
import org.jadoube.game.opening.Opening;
import org.jadoube.game.opening.Openings;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;

/**
 * What some games played from one position. A game counts once, with the move that it played the first time.
 *
 * @param games the indexes of those that reach the position, not to be changed
 * @param branches the most played first
 */
public record MoveTree(Position position, BitSet games, List<Branch> branches) {
    /** Unfinished games are among {@code games}, and in none of the three results. */
    public record Branch(Move move, int games, int white, int draws, int black) {}

    /** The name of the position that a move leads to. */
    public Optional<Opening> opening(Branch branch) {
        return Openings.of(History.from(position).play(branch.move).position());
    }

    public static final class MoveCounter {
        private static final int RESULTS = Result.values().length;

        private final Position position;
        private final BitSet games = new BitSet();

        /** By a move's code, and then by result. */
        private final int[][] counts = new int[1 << 15][];

        public MoveCounter(Position position) {
            this.position = position;
        }

        /** The move is a code, or negative if the game ends here. */
        public void add(int game, int move, Result result) {
            games.set(game);
            if (move >= 0) {
                if (counts[move] == null) {
                    counts[move] = new int[RESULTS];
                }
                counts[move][result.ordinal()]++;
            }
        }

        public MoveTree tree() {
            List<Branch> branches = new ArrayList<>();
            for (int move = 0; move < counts.length; move++) {
                int[] by = counts[move];
                if (by != null) {
                    branches.add(new Branch(
                            Move.ofCode(move),
                            Arrays.stream(by).sum(),
                            by[Result.WHITE_WINS.ordinal()],
                            by[Result.DRAW.ordinal()],
                            by[Result.BLACK_WINS.ordinal()]));
                }
            }
            branches.sort(Comparator.comparingInt(Branch::games).reversed());
            return new MoveTree(position, games, List.copyOf(branches));
        }
    }
}
