package org.jadoube.play;

import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.jadoube.engine.Analysis;
import org.jadoube.engine.Engine;
import org.jadoube.engine.EngineException;
import org.jadoube.engine.SearchLimits;
import org.jadoube.engine.opponent.BuiltInEngine;
import org.jadoube.engine.opponent.DrawOffers;
import org.jadoube.engine.uci.EngineList;
import org.jadoube.engine.uci.UciEngine;
import org.jadoube.rules.History;
import org.jadoube.rules.Position;
import org.jadoube.rules.Side;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jadoube.task.Subscription;

/** Makes the computer's moves, and answers offers of a draw for it. It never moves while the game is paused. */
public final class ComputerPlayer implements AutoCloseable {
    private static final Duration PAUSE = Duration.ofMillis(600);
    private static final int QUICK_MOVES = 5;
    private static final int MAX_MILLIS_A_CHOICE = 45;
    private static final int COACH_PAUSES = 10;
    private static final Duration UNTIMED_MOVE = Duration.ofSeconds(1);

    private final Session session;
    private final LiveCoach coach;
    private final Background background;
    private final Function<PlayerKind, Optional<Engine>> source;
    private final Map<Side, Engine> engines = new EnumMap<>(Side.class);
    private final BackgroundTask thinking;
    private final BackgroundTask judging;
    private final List<Consumer<Side>> declineListeners = new ArrayList<>();
    private final List<Consumer<Throwable>> failureListeners = new ArrayList<>();

    /** The source opens an engine for a kind of player, unless that is an outside one which is no longer listed. */
    public ComputerPlayer(
            Session session, LiveCoach coach, Background background, Function<PlayerKind, Optional<Engine>> source) {
        this.session = session;
        this.coach = coach;
        this.background = background;
        this.source = source;
        thinking = background.task();
        judging = background.task();
        session.listen(this::changed);
        think();
        judgeOffer();
    }

    /** Our own levels, which draw their chances from {@code random}, and the listed outside engines. */
    public static Function<PlayerKind, Optional<Engine>> engines(EngineList outside, RandomGenerator random) {
        return kind -> kind instanceof PlayerKind.Computer computer
                ? Optional.of(BuiltInEngine.at(computer.level(), random.nextLong()))
                : kind instanceof PlayerKind.Adaptive adaptive
                        ? Optional.of(BuiltInEngine.adapting(adaptive.usual(), random.nextLong()))
                        : outside.named(((PlayerKind.Outside) kind).engine()).map(UciEngine::new);
    }

    public Subscription onDecline(Consumer<Side> listener) {
        return Subscription.in(declineListeners, listener);
    }

    /** The game has been paused where it is. Resuming tries the engine again. */
    public Subscription onFailure(Consumer<Throwable> listener) {
        return Subscription.in(failureListeners, listener);
    }

    /** Gives the side to move to a person. */
    public void handOver() {
        Match match = session.match();
        session.change(match.turn(), match.toMove().withKind(PlayerKind.PERSON));
        session.setPaused(false);
    }

    @Override
    public void close() {
        thinking.cancel();
        engines.values().forEach(Engine::close);
        engines.clear();
    }

    private void changed(Match before, Match after) {
        if (!before.id().equals(after.id()) || after.isOver()) {
            close();
        }
        if (!before.history().equals(after.history())
                || before.clock().paused() != after.clock().paused()
                || before.isOver() != after.isOver()) {
            think();
        }
        if (before.offer() != after.offer() || !before.id().equals(after.id())) {
            judgeOffer();
        }
    }

    private void judgeOffer() {
        Match match = session.match();
        Side offer = match.offer();
        judging.cancel();
        if (offer != null && !match.settings().player(offer.other()).isPerson()) {
            judging.run(progress -> DrawOffers.accepts(match.history(), offer.other()), accepted -> {
                session.answerOffer(accepted);
                if (!accepted) {
                    declineListeners.forEach(listener -> listener.accept(offer.other()));
                }
            });
        }
    }

    private void think() {
        thinking.cancel();
        Match match = session.match();
        if (match.isOver() || match.clock().paused() || match.toMove().isPerson()) {
            return;
        }
        Engine engine = engines.computeIfAbsent(
                match.turn(), side -> source.apply(match.toMove().kind()).orElse(null));
        CompletableFuture<Analysis> reply = engine != null
                ? engine.think(match.history(), limits(match))
                : CompletableFuture.failedFuture(new EngineException(
                        EngineException.Failure.UNLISTED, match.toMove().name(), ""));
        // On a slow computer the reply would otherwise punish a blunder before the coach could offer it back.
        CompletableFuture<?> coached = CompletableFuture.anyOf(
                coach.spoken(), background.delay(affordable(match, PAUSE).multipliedBy(COACH_PAUSES)));
        CompletableFuture<?> due =
                CompletableFuture.allOf(background.delay(affordable(match, moment(match.history()))), coached);
        thinking.await(
                reply,
                analysis -> thinking.await(due, unused -> analysis.bestMove().ifPresent(session::play), null),
                failure -> {
                    session.setPaused(true);
                    failureListeners.forEach(listener -> listener.accept(failure));
                });
    }

    /** An instant reply feels rude and is easy to miss. People answer a capture or a check quickly, and ponder where there is choice. */
    private static Duration moment(History game) {
        Position position = game.position();
        boolean obvious = position.moveNumber() <= QUICK_MOVES
                || position.isCheck()
                || game.previous()
                        .filter(before ->
                                before.position().isCapture(game.lastMove().orElseThrow()))
                        .isPresent();
        return obvious
                ? PAUSE
                : PAUSE.plusMillis(
                        (long) position.legalMoves().size() * Math.floorMod(position.key(), MAX_MILLIS_A_CHOICE));
    }

    /** A pause must not lose the game on time. */
    private static Duration affordable(Match match, Duration pause) {
        Duration share = match.clock().left(match.turn()).dividedBy(60);
        return match.toMove().time() == null || share.compareTo(pause) > 0 ? pause : share;
    }

    private static SearchLimits limits(Match match) {
        TimeControl control = match.toMove().time();
        if (control == null) {
            return match.toMove().kind() instanceof PlayerKind.Outside
                    ? SearchLimits.NONE.withMoveTime(UNTIMED_MOVE)
                    : SearchLimits.NONE;
        }
        Duration mine = match.clock().left(match.turn());
        Duration theirs = match.clock().left(match.turn().other());
        return SearchLimits.NONE.withClocks(
                SearchLimits.Clocks.of(mine, theirs.isZero() ? mine : theirs, control.increment()));
    }
}
