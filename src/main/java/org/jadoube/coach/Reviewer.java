package org.jadoube.coach;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import org.jadoube.arbiter.Arbiter;
import org.jadoube.coach.Advice.Habit;
import org.jadoube.coach.Advice.Severity;
import org.jadoube.coach.Advice.Topic;
import org.jadoube.engine.Score;
import org.jadoube.game.Game;
import org.jadoube.game.Node;
import org.jadoube.rules.History;
import org.jadoube.rules.Side;
import org.jadoube.task.Worker;

/** Asks the judge about every move of a game's main line, on all cores. The result does not depend on how many there are. */
public final class Reviewer {
    /** Neighbouring moves share their searches, so a thread takes several at a time. */
    private static final int PLIES_A_BATCH = 6;

    private static final int MAX_THREADS = 8;

    private final Judge judge;
    private final List<Node> moves;
    private final Set<Side> sides;
    private final Map<Integer, Verdict> verdicts = new ConcurrentHashMap<>();
    private final AtomicInteger taken = new AtomicInteger();

    private Reviewer(Judge judge, Game game, Set<Side> sides) {
        this.sides = sides;
        this.judge = judge;
        moves = game.mainLine();
    }

    /**
     * Blocks until the review is done, or the judge is cancelled.
     *
     * @param progress is told the share done, from 0 to 1, on the caller's thread
     * @throws GameTooLongException at once, if the game is over the limit
     */
    public static Review review(Game game, Judge judge, DoubleConsumer progress) {
        return review(game, EnumSet.allOf(Side.class), judge, progress);
    }

    /** Reviews only the moves of some sides, which takes less time. Those moves get the same verdicts as in a whole review. */
    public static Review review(Game game, Set<Side> sides, Judge judge, DoubleConsumer progress) {
        GameTooLongException.check(game.last().history());
        if (!Arbiter.hasBothKings(game.root().position())) {
            return new Review(game.root().history(), List.of(Score.EVEN), List.of(), List.of());
        }
        var reviewer = new Reviewer(judge, game, sides);
        int threads = judge.analyst.worksInParallel()
                ? Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors())
                : 1;
        List<CompletableFuture<Void>> helpers = IntStream.range(1, threads)
                .mapToObj(helper -> CompletableFuture.runAsync(() -> reviewer.work(done -> {}), Worker.THREADS))
                .toList();
        reviewer.work(progress);
        helpers.forEach(CompletableFuture::join);
        progress.accept(1);
        return reviewer.assemble(game);
    }

    private void work(DoubleConsumer progress) {
        for (int first = taken.getAndAdd(PLIES_A_BATCH); first < moves.size(); first = taken.getAndAdd(PLIES_A_BATCH)) {
            for (int index = first; index < Math.min(first + PLIES_A_BATCH, moves.size()); index++) {
                Node node = moves.get(index);
                History before = node.history().previous().orElseThrow();
                verdicts.put(
                        index + 1,
                        sides.contains(before.position().turn())
                                ? judge.verdict(before, node.move())
                                : Verdict.SILENCE);
                progress.accept((double) verdicts.size() / moves.size());
            }
        }
    }

    private Review assemble(Game game) {
        var times = new MoveTimes(game);
        List<Score> scores = new ArrayList<>(List.of(glance(game.root().history())));
        List<Advice> advice = new ArrayList<>();
        List<Praise> praise = new ArrayList<>();
        Map<Side, Praise> lastHeard = new EnumMap<>(Side.class);
        for (int ply = 1; ply <= moves.size(); ply++) {
            Verdict verdict = Objects.requireNonNull(verdicts.get(ply));
            Side mover = moves.get(ply - 1).positionBefore().turn();
            scores.add(glance(moves.get(ply - 1).history()));
            advice.addAll(verdict.advice());
            Optional<Advice> loss = verdict.remark().filter(Advice::isLoss);
            if (loss.isPresent()) {
                // The graph must show what was proved.
                scores.set(ply - 1, verdict.best().forWhite(mover));
                scores.set(ply, verdict.played().forWhite(mover));
                if (times.isHasty(ply)) {
                    advice.add(haste(loss.get()));
                }
            }
            verdict.praise()
                    .filter(word -> word.isDueAfter(lastHeard.get(mover)))
                    .ifPresent(word -> {
                        praise.add(word);
                        lastHeard.put(mover, word);
                    });
        }
        return new Review(game.last().history(), scores, advice, praise);
    }

    private Score glance(History game) {
        return judge.score(game).forWhite(game.position().turn());
    }

    private static Advice haste(Advice loss) {
        return new Advice(
                loss.game(),
                loss.move(),
                Topic.TOO_FAST,
                Habit.TOO_FAST,
                Severity.TIP,
                List.of(loss.move().to()),
                null,
                null);
    }
}
