package org.jadoube.coach;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jadoube.arbiter.Arbiter;
import org.jadoube.coach.tactics.Captures;
import org.jadoube.ending.Tablebase;
import org.jadoube.engine.Analysis;
import org.jadoube.engine.Engine;
import org.jadoube.engine.Score;
import org.jadoube.engine.ScoredLine;
import org.jadoube.engine.SearchLimits;
import org.jadoube.engine.search.Searcher;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jspecify.annotations.Nullable;

/**
 * The judge's searches, for any number of threads. Each starts afresh and is limited by positions, so its answer depends only
 * on the question, and is kept.
 */
final class Analyst {
    /** Enough to carry a line on by one move. */
    static final SearchLimits PROBE = SearchLimits.NONE.withNodes(5_000).withDepth(12);

    /** Enough to tell whether a move needs studying. */
    static final SearchLimits GLANCE = SearchLimits.NONE.withNodes(20_000).withDepth(20);

    /** Every fault that is named has been studied. */
    static final SearchLimits STUDY = SearchLimits.NONE.withNodes(60_000).withDepth(24);

    /** For two moves that a study leaves near the line between a fault and none. */
    static final SearchLimits CLOSE_CALL = SearchLimits.NONE.withNodes(220_000).withDepth(28);

    /** In hundredths of a pawn. Scores that are closer than this tell two moves apart too seldom. */
    static final int MARGIN = 60;

    private static final int FAR_AHEAD = 400;

    /** The later moves of a search's line are guesses. */
    private static final int TRUSTED_PLIES = 4;

    private static final int MEGABYTES = 2;
    private static final int MAX_KEPT = 20_000;
    private static final int OUTSIDE_NODES_A_MILLISECOND = 300;

    /** The positions are those that could still be repeated, the present one first. */
    private record Question(List<Position> positions, SearchLimits limits) {}

    final Tablebase tables;

    private final @Nullable Engine outside;
    private final BooleanSupplier cancelled;
    private final Queue<Searcher> idle = new ConcurrentLinkedQueue<>();
    private final Map<Question, Analysis> answers = new ConcurrentHashMap<>();

    /** @param outside the engine to ask, or null for our own */
    Analyst(@Nullable Engine outside, Tablebase tables, BooleanSupplier cancelled) {
        this.tables = tables;
        this.outside = outside;
        this.cancelled = cancelled;
    }

    /** An outside engine answers one question at a time. */
    boolean worksInParallel() {
        return outside == null;
    }

    boolean isExact(Position position) {
        return new ExactSearch(tables).knows(position);
    }

    /** Throws CancellationException if the work has been cancelled. */
    Analysis ask(History game, SearchLimits limits) {
        var question = new Question(repeatable(game), limits);
        Analysis answer = answers.get(question);
        if (answer == null) {
            answer = search(game, limits);
        }
        if (cancelled.getAsBoolean()) {
            throw new CancellationException();
        }
        if (answers.size() > MAX_KEPT) {
            answers.clear();
        }
        answers.put(question, answer);
        return answer;
    }

    /**
     * A move and the best play after it, scored for the mover. It is searched from the position after it, so that no reply is
     * passed over, and so that any two moves are measured alike.
     */
    ScoredLine after(History game, Move move, SearchLimits limits) {
        History next = game.play(move);
        Analysis replies = ask(next, limits);
        Score score = replies.score().beforeTheMove();
        if (isDrawn(next) && score.value() >= 0) {
            return new ScoredLine(Score.EVEN, List.of(move));
        }
        return new ScoredLine(
                score,
                Stream.concat(Stream.of(move), replies.bestLine().stream()).toList());
    }

    /** The best of these moves. Some outside engines answer with another move, which is dropped. */
    Optional<Move> bestOf(History game, List<Move> moves, SearchLimits limits) {
        if (moves.size() < 2) {
            return moves.stream().findFirst();
        }
        return ask(game, limits.withOnly(moves)).bestMove().filter(moves::contains);
    }

    /** The move to recommend, in a position that has one. Where simply taking a piece is about as good, it is that. */
    ScoredLine best(History game) {
        Position position = game.position();
        Analysis hope = ask(game, STUDY);
        ScoredLine best = after(game, hope.bestMove().orElseThrow(), STUDY);
        if (best.score().value() < hope.score().value() - MARGIN
                && !hope.score().mates()) {
            Move doubted = best.first();
            List<Move> others = position.legalMoves().stream()
                    .filter(move -> !move.equals(doubted))
                    .toList();
            ScoredLine second = bestOf(game, others, STUDY)
                    .map(move -> after(game, move, STUDY))
                    .orElse(best);
            best = second.score().value() > best.score().value() ? second : best;
        }
        Optional<Move> capture = Captures.winOfAPiece(position);
        if (capture.isPresent() && !best.score().isMate() && !position.isCapture(best.first())) {
            // Far ahead, a few pawns more or less change nothing.
            int bar = best.score().value() - Math.max(MARGIN, (best.score().value() - FAR_AHEAD) / 2);
            if (after(game, capture.get(), GLANCE).score().value() > bar - MARGIN
                    && after(game, capture.get(), STUDY).score().value() > bar) {
                return after(game, capture.get(), STUDY);
            }
        }
        return best;
    }

    /** A line carried on, with a search for each move, until it has so many plies and nothing is being taken. */
    List<Move> playedOut(History game, ScoredLine line, int plies) {
        int trusted = line.score().isMate() ? line.moves().size() : TRUSTED_PLIES;
        List<Move> moves = new ArrayList<>();
        History at = game;
        while (moves.size() < 2 * plies && (moves.isEmpty() || !isDrawn(at))) {
            Optional<Move> next = moves.size() < Math.min(trusted, line.moves().size())
                    ? Optional.of(line.moves().get(moves.size()))
                    : ask(at, PROBE).bestMove();
            Position position = at.position();
            if (next.isEmpty() || (moves.size() >= plies && !Tally.isForcing(position, next.get()))) {
                break;
            }
            moves.add(next.get());
            at = at.play(next.get());
        }
        return moves;
    }

    /** Whether the game has ended in a draw, or the side to move may claim one. */
    static boolean isDrawn(History game) {
        return !game.position().isCheckmate()
                && (Arbiter.outcome(game, Set.of()).isPresent()
                        || !Arbiter.claims(game).isEmpty());
    }

    private Analysis search(History game, SearchLimits limits) {
        if (isExact(game.position())) {
            return new ExactSearch(tables).search(game.position(), limits);
        } else if (outside != null) {
            // Some outside engines count no positions, so they get a limit of time as well.
            Duration time = Duration.ofMillis(limits.nodes() / OUTSIDE_NODES_A_MILLISECOND);
            return outside.think(game, limits.withMoveTime(time)).join();
        }
        Searcher searcher = Objects.requireNonNullElseGet(idle.poll(), () -> new Searcher(MEGABYTES));
        searcher.forget();
        Analysis analysis = searcher.search(game, limits, cancelled, progress -> {});
        idle.add(searcher);
        return analysis;
    }

    private static List<Position> repeatable(History game) {
        return Stream.iterate(game, Objects::nonNull, at -> at.previous().orElse(null))
                .limit(Math.min(game.position().halfmoves(), 100) + 1L)
                .map(History::position)
                .toList();
    }
}
