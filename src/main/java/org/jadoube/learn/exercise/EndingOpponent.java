package org.jadoube.learn.exercise;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.random.RandomGenerator;
import org.jadoube.coach.Judge;
import org.jadoube.ending.ExactResult;
import org.jadoube.ending.Tablebase;
import org.jadoube.game.Material;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;

/** The other side of an ending. Where the tables reach it never gives anything away, and elsewhere it plays the judge's move. */
record EndingOpponent(Tablebase tables, Judge judge, RandomGenerator random) {
    Move move(History game) {
        Position position = game.position();
        if (!tables.covers(position)) {
            return judge.hint(game).orElseThrow().move();
        }
        ExactResult result = tables.result(position);
        // In a lost pawn ending, the latest mate often comes from running away, which tests nothing.
        boolean fightsOn = result.kind() == ExactResult.Kind.DRAW
                || (result.kind() == ExactResult.Kind.LOSS && Material.isPawnEnding(position));
        List<Tablebase.RankedMove> moves = new ArrayList<>(tables.moves(position));
        moves.removeIf(move -> move.result().kind() != result.kind());
        Collections.shuffle(moves, new Random(random.nextLong()));
        return Collections.max(
                        moves,
                        Comparator.comparingDouble((Tablebase.RankedMove move) ->
                                        fightsOn ? trickiness(game.play(move.move())) : 0)
                                .thenComparing(Tablebase.RankedMove::result))
                .move();
    }

    /** The share of the replies that spoil the result. It counts for less in a position that has come up before. */
    private double trickiness(History after) {
        Position position = after.position();
        List<Tablebase.RankedMove> replies = tables.moves(position);
        if (replies.isEmpty() || position.legalMoves().stream().anyMatch(position::isCapture)) {
            return -1;
        }
        double losing = replies.stream()
                .filter(reply ->
                        reply.result().kind() != replies.get(0).result().kind())
                .count();
        return losing
                / replies.size()
                / after.occurrences().size()
                / after.occurrences().size();
    }
}
