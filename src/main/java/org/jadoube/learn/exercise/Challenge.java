package org.jadoube.learn.exercise;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jadoube.learn.small.SmallGame;
import org.jadoube.learn.small.SmallOpponent;
import org.jadoube.rules.Move;
import org.jadoube.rules.Piece;
import org.jadoube.rules.Refusal;
import org.jadoube.rules.Role;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;
import org.jspecify.annotations.Nullable;

/** The kinds of exercise, each with what it needs to be judged. */
public sealed interface Challenge
        permits Challenge.Find,
                Challenge.Reach,
                Challenge.Race,
                Challenge.Choose,
                Challenge.Write,
                Challenge.Copy,
                Challenge.Collect,
                Challenge.Provoke,
                Challenge.Solve,
                Challenge.Improve,
                Challenge.FindLine,
                Challenge.PlayOut,
                Challenge.Recall,
                Challenge.MateIn,
                Challenge.PlaySmall,
                Study {
    /** Click all these squares; a piece may appear on each. */
    record Find(List<Square> squares, @Nullable Piece placed) implements Challenge {}

    /** Click every square to which the piece on this one can move. */
    record Reach(Square from) implements Challenge {}

    /** Find or name random squares before the time is up. */
    record Race(AnswerKind input, int count, Duration time) implements Challenge {}

    record Choose(List<Alternative> options, List<Square> marks) implements Challenge {}

    record Alternative(String text, boolean right, String why) {}

    /** Write down a move that an arrow shows. */
    record Write(Move move) implements Challenge {}

    /** Play a line for both sides, from its notation or from arrows. */
    record Copy(List<Move> line, boolean arrows) implements Challenge {}

    /** Visit the targets while the other side stands still. With no targets, capture all its pieces. */
    record Collect(List<Square> targets, @Nullable Role only, boolean arrows) implements Challenge {}

    /** Attempt an illegal move, to see it refused. Any attempt that breaks the rule will do. */
    record Provoke(Refusal.Reason reason, Move example) implements Challenge {}

    /** Play any move that meets every goal. Traps are tempting moves, legal or not, that have their own explanation. */
    record Solve(List<Goal> goals, Map<Move, String> traps) implements Challenge {}

    /** Play any move that the judge finds sound, in place of one that was a mistake. */
    record Improve(Move played) implements Challenge {}

    /** Find each move of a line, or one that is as good; the replies are played for you. With {@code leadIn}, the move before it is shown first. */
    record FindLine(List<Move> line, boolean leadIn) implements Challenge {}

    /** Play an ending to its finish, against the best defence. */
    record PlayOut(Target target) implements Challenge {}

    enum Target {
        MATE,
        /** Get so far ahead that only a basic mate is left. */
        WIN,
        DRAW
    }

    /** Play a move of one's openings. Any of them will do; if it is {@code shown}, an arrow gives the first. */
    record Recall(List<Move> moves, boolean shown) implements Challenge {}

    /** Force mate within so many moves. */
    record MateIn(int moves) implements Challenge {}

    /**
     * Play a small game to its end, on one side or, with a friend, on both.
     *
     * @param seed deals the board, so that a saved game gets the same one
     * @param played the moves so far, of a game that is taken up again
     */
    record PlaySmall(SmallGame game, SmallOpponent opponent, Side side, long seed, List<Move> played)
            implements Challenge {
        public PlaySmall {
            played = List.copyOf(played);
        }

        public PlaySmall(SmallGame game, SmallOpponent opponent, Side side) {
            this(game, opponent, side, 0, List.of());
        }

        public PlaySmall dealtAnew(long fresh) {
            return new PlaySmall(game, opponent, side, fresh, List.of());
        }

        public PlaySmall after(List<Move> moves) {
            return new PlaySmall(game, opponent, side, seed, moves);
        }
    }
}
