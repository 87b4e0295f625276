package org.jadoube.coach;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jadoube.coach.tactics.Captures;
import org.jadoube.ending.ExactResult;
import org.jadoube.ending.Tablebase;
import org.jadoube.engine.Analysis;
import org.jadoube.engine.Score;
import org.jadoube.engine.ScoredLine;
import org.jadoube.engine.SearchLimits;
import org.jadoube.game.Material;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;

/** Answers the judge's questions from the tables, in the form in which a search would. */
public record ExactSearch(Tablebase tables) {
    /** In hundredths of a pawn. A search scores a won pawn ending at about this, and so the two can be compared. */
    private static final int WON = 650;

    private static final int NEAR_MATE_PLIES = 9;
    private static final int LINE_PLIES = 10;
    private static final int FIFTY_MOVES = 100;

    /** Whether the tables know the result, and the fifty-move rule cannot come first. It may have to build one. */
    public boolean knows(Position position) {
        return tables.covers(position)
                && position.halfmoves() + tables.result(position).plies() <= FIFTY_MOVES;
    }

    /** The best lines, with every win scored as a mate. */
    public Analysis analyse(Position position, int lines) {
        return search(position, SearchLimits.NONE.withLines(lines), false);
    }

    Analysis search(Position position, SearchLimits limits) {
        return search(position, limits, Material.isPawnEnding(position));
    }

    private Analysis search(Position position, SearchLimits limits, boolean hidesFarMates) {
        List<Tablebase.RankedMove> all = ranked(position);
        List<Tablebase.RankedMove> chosen =
                all.stream().filter(each -> limits.only().contains(each.move())).toList();
        List<ScoredLine> lines = (chosen.isEmpty() ? all : chosen)
                .stream()
                        .limit(limits.lines())
                        .map(each -> new ScoredLine(score(each.result(), hidesFarMates), line(position, each.move())))
                        .toList();
        return new Analysis(position, 0, 0, 0, lines);
    }

    /** Of equally good moves, a capture comes first, then one that leaves nothing to be taken, and then one that takes the opposition. */
    private List<Tablebase.RankedMove> ranked(Position position) {
        return tables.moves(position).stream()
                .sorted(Comparator.comparing(Tablebase.RankedMove::result)
                        .reversed()
                        .thenComparing(each -> !position.isCapture(each.move()))
                        .thenComparing(each -> Captures.hasWinningCapture(position.play(each.move())))
                        .thenComparing(each -> !PawnEnding.holdsOpposition(tables, position.play(each.move()))))
                .toList();
    }

    private List<Move> line(Position start, Move first) {
        List<Move> line = new ArrayList<>(List.of(first));
        Position at = start.play(first);
        while (line.size() < LINE_PLIES && !at.legalMoves().isEmpty()) {
            Move next = ranked(at).get(0).move();
            line.add(next);
            at = at.play(next);
        }
        return line;
    }

    private static Score score(ExactResult result, boolean hidesFarMates) {
        if (result.kind() == ExactResult.Kind.DRAW) {
            return Score.EVEN;
        }
        boolean far = hidesFarMates && result.plies() > NEAR_MATE_PLIES;
        var winners = new Score((far ? WON : Score.MATE) - result.plies());
        return result.kind() == ExactResult.Kind.WIN ? winners : winners.negated();
    }
}
