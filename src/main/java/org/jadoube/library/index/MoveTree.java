package org.jadoube.library.index;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jadoube.game.Result;
import org.jadoube.game.opening.Opening;
import org.jadoube.game.opening.Openings;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Side;

/**
 * What some games played from one position. A game counts once, with the move that it played the first time.
 *
 * @param games the indexes of those that reach the position, not to be changed
 * @param branches the most played first
 */
public record MoveTree(Position position, BitSet games, List<Branch> branches) {
    /**
     * Unfinished games are among {@code games}, and in none of the three results.
     *
     * @param rating the average of the rated players who chose the move, or 0 if there were none
     * @param lastDay the latest date of its games, as {@link GameRow#day} gives it
     */
    public record Branch(Move move, int games, int white, int draws, int black, int rating, int lastDay) {
        /** The percentage of the points that a side took; empty if no game was finished. */
        public OptionalInt score(Side side) {
            int finished = white + draws + black;
            return finished == 0
                    ? OptionalInt.empty()
                    : OptionalInt.of(
                            (int) Math.round(100 * ((side == Side.WHITE ? white : black) + draws / 2.0) / finished));
        }
    }

    /** The name of the position that a move leads to. */
    public Optional<Opening> opening(Branch branch) {
        return Openings.of(History.from(position).play(branch.move).position());
    }

    public static final class MoveCounter {
        private static final class Tally {
            final int[] results = new int[Result.values().length];
            long ratings;
            int rated;
            int lastDay;

            Branch branch(Move move) {
                return new Branch(
                        move,
                        Arrays.stream(results).sum(),
                        results[Result.WHITE_WINS.ordinal()],
                        results[Result.DRAW.ordinal()],
                        results[Result.BLACK_WINS.ordinal()],
                        rated == 0 ? 0 : (int) Math.round((double) ratings / rated),
                        lastDay);
            }
        }

        private final Position position;
        private final BitSet games = new BitSet();

        /** By a move's code. */
        private final Tally[] tallies = new Tally[1 << 15];

        public MoveCounter(Position position) {
            this.position = position;
        }

        /** The move is a code, or negative if the game ends here. The rating is the mover's, or 0. */
        public void add(int game, int move, Result result, int rating, int day) {
            games.set(game);
            if (move >= 0) {
                if (tallies[move] == null) {
                    tallies[move] = new Tally();
                }
                Tally tally = tallies[move];
                tally.results[result.ordinal()]++;
                tally.ratings += rating;
                tally.rated += rating > 0 ? 1 : 0;
                tally.lastDay = Math.max(tally.lastDay, day);
            }
        }

        public MoveTree tree() {
            List<Branch> branches = new ArrayList<>();
            for (int move = 0; move < tallies.length; move++) {
                if (tallies[move] != null) {
                    branches.add(tallies[move].branch(Move.ofCode(move)));
                }
            }
            branches.sort(Comparator.comparingInt(Branch::games).reversed());
            return new MoveTree(position, games, List.copyOf(branches));
        }
    }
}
