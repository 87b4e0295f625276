package org.jadoube.learn.opening;

import java.util.List;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.text.AdviceText;
import org.jadoube.text.MoveText;
import org.jadoube.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * Where a game left a repertoire.
 *
 * @param before the game up to the move that left it, or as far as it followed a line to its end
 * @param expected the repertoire's moves there
 */
public record Departure(
        Reason reason, History before, @Nullable Move played, List<Move> expected) {
    public enum Reason {
        /** The repertoire has another move for its own side. */
        OWN_MOVE,
        /** The opponent played something that it does not cover. */
        THEIR_MOVE,
        /** The game followed a line to its end, or ended first. */
        LINE_ENDED
    }

    /** A game that transposes back into the repertoire counts as having left it only the last time. */
    public static Departure of(Repertoire repertoire, History game) {
        List<Move> moves = game.moves();
        History at = History.from(game.start());
        var last = new Departure(Reason.LINE_ENDED, at, null, List.of());
        for (Move move : moves.subList(0, Math.min(moves.size(), 2 * Repertoire.DEEPEST))) {
            List<Move> known =
                    List.copyOf(repertoire.branches(at.position().key()).keySet());
            History next = at.play(move);
            if (known.contains(move)) {
                last = new Departure(Reason.LINE_ENDED, next, null, List.of());
            } else if (!known.isEmpty()) {
                last = new Departure(
                        at.position().turn() == repertoire.side() ? Reason.OWN_MOVE : Reason.THEIR_MOVE,
                        at,
                        move,
                        known);
            }
            at = next;
        }
        return last;
    }

    public String sentence() {
        Position position = before.position();
        return Words.of("openings")
                .sentence("left." + Words.id(reason))
                .with("move", played == null ? "" : AdviceText.numberedMove(position, played))
                .with("expected", expected.isEmpty() ? "" : MoveText.written(position, expected.get(0)))
                .with("moves", (before.plies() + 1) / 2)
                .text();
    }
}
