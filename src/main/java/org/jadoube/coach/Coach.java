package org.jadoube.coach;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import org.jadoube.arbiter.Arbiter;
import org.jadoube.coach.Advice.Topic;
import org.jadoube.coach.tactics.Sight;
import org.jadoube.engine.Analysis;
import org.jadoube.engine.Engine;
import org.jadoube.engine.Score;
import org.jadoube.engine.search.Searcher;
import org.jadoube.game.Game;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Role;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;
import org.jspecify.annotations.Nullable;

/**
 * Judges moves. Its methods block while it searches, and it serves one thread at a time. The same question always
 * gets the same answer.
 */
public final class Coach {
    private static final int MEGABYTES = 4;
    private static final Comparator<Advice> MOST_TELLING_FIRST =
            Comparator.comparing(Advice::severity).reversed().thenComparing(Advice::topic);

    private final Searcher searcher = new Searcher(MEGABYTES);

    /** Judges a game's last move. The pace is null with no clock. */
    public MoveReport judge(History game, @Nullable MoveTime pace) {
        Optional<PlayedMove> turn = PlayedMove.lastOf(game).filter(last -> Arbiter.hasBothKings(game.position()));
        if (turn.isEmpty()) {
            return MoveReport.SILENCE;
        }
        var analyst = new Analyst(searcher, () -> false);
        Analysis before = analyst.glance(turn.get().history());
        Analysis after = analyst.glance(game);
        return complete(turn.get(), Losses.judge(turn.get(), before, after, analyst), after, pace, analyst);
    }

    /** What the side to move must watch out for; nothing while it is in check, which needs no pointing out. */
    public Optional<Threat> threat(History game) {
        if (!Arbiter.hasBothKings(game.position())) {
            return Optional.empty();
        }
        var analyst = new Analyst(searcher, () -> false);
        return analyst.threat(game, analyst.glance(game));
    }

    /** A side's pieces and pawns that are attacked by a cheaper one, or with no defender. Needs no search, so any thread may ask. */
    public static List<Square> loosePieces(Position position, Side side) {
        return position.pieces().entrySet().stream()
                .filter(entry ->
                        entry.getValue().side() == side && entry.getValue().role() != Role.KING)
                .map(entry -> entry.getKey())
                .filter(square -> Sight.canBeWon(position, square))
                .sorted()
                .toList();
    }

    /** The first principle that a legal move bends, whatever its reasons. Needs no search. */
    public static Optional<Topic> principleBentBy(History game, Move move) {
        return Principles.topicsBentBy(new PlayedMove(game, move)).findFirst();
    }

    /**
     * Goes through a game's main line.
     *
     * @param progress is told the share done, from 0 to 1
     * @throws java.util.concurrent.CancellationException soon after {@code cancelled} turns true
     */
    public Review review(Game game, DoubleConsumer progress, BooleanSupplier cancelled) {
        return review(game, progress, new Analyst(searcher, cancelled));
    }

    /** As the other, through another engine's eyes. It fails as that engine does. */
    public static Review review(Game game, Engine outside, DoubleConsumer progress, BooleanSupplier cancelled) {
        return review(game, progress, new Analyst(outside, cancelled));
    }

    private static Review review(Game game, DoubleConsumer progress, Analyst analyst) {
        List<Move> moves = game.last().history().moves();
        var paces = new MoveTimes(game);
        History history = game.root().history();
        if (!Arbiter.hasBothKings(history.position())) {
            return new Review(history, List.of(Score.EVEN), List.of(), List.of());
        }
        Analysis before = analyst.glance(history);
        List<Score> scores = new ArrayList<>(
                List.of(before.score().forWhite(history.position().turn())));
        List<Advice> advice = new ArrayList<>();
        List<Praise> praise = new ArrayList<>();
        Map<Side, Praise> lastHeard = new EnumMap<>(Side.class);
        for (int ply = 1; ply <= moves.size(); ply++) {
            Side mover = history.position().turn();
            history = history.play(moves.get(ply - 1));
            Analysis after = analyst.glance(history);
            scores.add(after.score().forWhite(mover.other()));
            Optional<PlayedMove> turn = PlayedMove.lastOf(history);
            if (turn.isPresent()) {
                Losses.MoveVerdict verdict = Losses.judge(turn.get(), before, after, analyst);
                MoveReport said =
                        complete(turn.get(), verdict, after, paces.at(ply).orElse(null), analyst);
                advice.addAll(said.advice());
                said.praise()
                        .filter(word -> word.isDueAfter(lastHeard.get(mover)))
                        .ifPresent(word -> {
                            praise.add(word);
                            lastHeard.put(mover, word);
                        });
                if (verdict.advice().stream().anyMatch(Advice::isLoss)) { // The graph must show what was proved.
                    scores.set(ply - 1, verdict.before().forWhite(mover));
                    scores.set(ply, verdict.after().forWhite(mover));
                }
            }
            before = after;
            progress.accept((double) ply / moves.size());
        }
        return new Review(history, scores, advice, praise);
    }

    private static MoveReport complete(
            PlayedMove turn, Losses.MoveVerdict verdict, Analysis after, @Nullable MoveTime pace, Analyst analyst) {
        List<Advice> losses = verdict.advice();
        List<Advice> advice = new ArrayList<>(losses);
        if (!turn.after().isCheckmate()) {
            Principles.tips(turn, analyst).stream()
                    .filter(tip -> losses.stream()
                            .noneMatch(loss -> loss.kind() == tip.kind() || suggestsBending(turn, loss, tip.topic())))
                    .forEach(advice::add);
        }
        if (pace != null && pace.isHasty() && losses.stream().anyMatch(Advice::isLoss)) {
            advice.add(Advice.tip(turn, Topic.TOO_FAST, List.of(turn.move().to()), null));
        }
        advice.sort(MOST_TELLING_FIRST);
        return new MoveReport(
                advice, advice.isEmpty() && verdict.isAboutTheBest() ? Praise.of(turn, after) : Optional.empty());
    }

    private static boolean suggestsBending(PlayedMove turn, Advice loss, Topic principle) {
        Move better = loss.better();
        return better != null
                && Principles.topicsBentBy(new PlayedMove(turn.history(), better))
                        .anyMatch(principle::equals);
    }
}
