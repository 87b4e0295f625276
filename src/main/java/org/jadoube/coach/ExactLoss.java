package org.jadoube.coach;

import java.util.List;
import org.jadoube.coach.Advice.Habit;
import org.jadoube.coach.Advice.Severity;
import org.jadoube.coach.Advice.Topic;
import org.jadoube.ending.ExactResult;
import org.jadoube.ending.Tablebase;
import org.jadoube.engine.ScoredLine;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Role;

/** What a move does to the exact result of an ending, and why. */
record ExactLoss(Tablebase tables, PlayedMove turn) {
    boolean changesResult() {
        return before() != after();
    }

    /** The story of a move that changes the result. */
    Advice advice(ScoredLine best, ScoredLine played, Purpose better) {
        Position afterBest = turn.before().play(best.first());
        boolean opposition = played.moves().size() > 1
                && PawnEnding.holdsOpposition(
                        tables, turn.after().play(played.moves().get(1)));
        Topic topic = Topic.WIN_TURNED_TO_LOSS;
        if (before() == ExactResult.Kind.DRAW) {
            topic = opposition ? Topic.DRAW_LOST_BY_OPPOSITION : Topic.DRAW_LOST;
            if (PawnEnding.outrunsKing(tables, turn.after()) && PawnEnding.reachesSquare(afterBest)) {
                topic = Topic.PAWN_ESCAPES;
            }
        } else if (after() == ExactResult.Kind.DRAW) {
            topic = opposition ? Topic.WIN_LOST_BY_OPPOSITION : Topic.WIN_LOST;
            if (PawnEnding.outrunsKing(tables, afterBest) && PawnEnding.reachesSquare(turn.after())) {
                topic = Topic.PAWN_CAUGHT;
            }
        }
        return new Advice(
                turn.history(),
                turn.move(),
                topic,
                habit(),
                Severity.BLUNDER,
                List.of(turn.landing()),
                proof(played.moves()),
                better);
    }

    /** The best play after the move, so that the board can point at the reply. */
    private Proof proof(List<Move> line) {
        return line.size() == 1
                ? Proof.positional(turn.history(), line)
                : Proof.positional(turn.history().play(turn.move()), line.subList(1, line.size()));
    }

    private Habit habit() {
        if (after() == ExactResult.Kind.DRAW) {
            return Habit.ALLOWED_DRAW;
        }
        return turn.before().squaresOf(turn.side().other(), Role.PAWN).isEmpty() ? Habit.TACTIC : Habit.PROMOTION;
    }

    private ExactResult.Kind before() {
        return tables.result(turn.before()).kind();
    }

    private ExactResult.Kind after() {
        return tables.result(turn.after()).beforeTheMove().kind();
    }
}
