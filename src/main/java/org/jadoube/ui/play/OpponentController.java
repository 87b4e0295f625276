package org.jadoube.ui.play;

import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import org.jadoube.engine.Analysis;
import org.jadoube.engine.BuiltInEngine;
import org.jadoube.engine.DrawOffers;
import org.jadoube.engine.Engine;
import org.jadoube.engine.Level;
import org.jadoube.engine.SearchLimits;
import org.jadoube.play.Match;
import org.jadoube.play.PlayerKind;
import org.jadoube.play.Session;
import org.jadoube.play.TimeControl;
import org.jadoube.rules.Move;
import org.jadoube.rules.Side;
import org.jadoube.text.EngineText;
import org.jadoube.text.Explanation;
import org.jadoube.text.Words;
import org.jadoube.ui.analysis.EnginesModel;
import org.jadoube.ui.common.Action;
import org.jadoube.ui.common.MessageView.Tone;
import org.jadoube.ui.common.Threads;
import org.jadoube.ui.moves.GameController;
import org.jspecify.annotations.Nullable;

/** Asks the computer for its moves and its answers to draw offers. An answer to an earlier position is dropped. */
final class OpponentController {
    private static final Words WORDS = Words.of("play");
    private static final long PAUSE_MILLIS = 600;
    private static final int COACH_PAUSES = 10;
    private static final Duration UNTIMED_MOVE = Duration.ofSeconds(1);

    private final Session session;
    private final GameController game;
    private final PlayActions actions;
    private final EnginesModel outside;
    private final CoachController coach;
    private final Map<Side, Engine> engines = new EnumMap<>(Side.class);
    private final ExecutorService judge = Threads.single("draw-offers");
    private @Nullable CompletableFuture<?> thinking;
    /** Counts requests, so that a reply can tell whether it is still wanted. */
    private int request;

    OpponentController(
            Session session, GameController game, PlayActions actions, EnginesModel outside, CoachController coach) {
        this.coach = coach;
        this.session = session;
        this.game = game;
        this.actions = actions;
        this.outside = outside;
        session.listen(this::changed);
        think();
    }

    void close() {
        cancel();
        closeEngines();
        judge.shutdownNow();
    }

    private void changed(Match before, Match after) {
        if (!before.id().equals(after.id()) || after.isOver()) {
            cancel();
            closeEngines();
        }
        if (!before.history().equals(after.history())
                || before.clock().paused() != after.clock().paused()
                || before.isOver() != after.isOver()) {
            think();
        }
        Side offer = after.offer();
        if (offer != null
                && before.offer() == null
                && !after.terms().player(offer.other()).isPerson()) {
            Threads.then(
                    judge,
                    () -> DrawOffers.accepts(after.history(), offer.other()),
                    accepted -> answer(after, offer.other(), accepted));
        }
    }

    private void answer(Match asked, Side computer, boolean accepted) {
        if (asked.id().equals(session.match().id()) && session.match().offer() != null) {
            session.answerOffer(accepted);
            if (!accepted) {
                game.say(Tone.PLAIN, "", Explanation.of(WORDS.say("say.declined", PlayText.name(asked, computer))));
            }
        }
    }

    private void cancel() {
        request++;
        if (thinking != null) {
            thinking.cancel(true);
            thinking = null;
        }
    }

    private void closeEngines() {
        engines.values().forEach(Engine::close);
        engines.clear();
    }

    private void think() {
        cancel();
        Match match = session.match();
        if (match.isOver() || match.clock().paused() || match.toMove().isPerson()) {
            return;
        }
        int asked = request;
        if (match.toMove().mind() instanceof PlayerKind.Outside
                && !outside.loaded().isDone()) {
            thinking = outside.loaded().thenRunAsync(() -> ifWanted(asked, this::think), Platform::runLater);
            return;
        }
        Engine engine = engines.computeIfAbsent(
                match.turn(), side -> open(match.toMove().mind()).orElse(null));
        if (engine == null) {
            Platform.runLater(() -> ifWanted(
                    asked, () -> fail(WORDS.say("say.no-engine", match.toMove().name()))));
            return;
        }
        long due = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(pauseMillis(match));
        CompletableFuture<Analysis> reply = engine.think(match.history(), limits(match));
        thinking = reply;
        var unused = reply.whenComplete((analysis, failure) -> CompletableFuture.delayedExecutor(
                        due - System.nanoTime(), TimeUnit.NANOSECONDS, Platform::runLater)
                .execute(() -> ifWanted(asked, () -> {
                    if (failure == null) {
                        analysis.bestMove().ifPresent(move -> playAfterCoach(asked, match, move));
                    } else {
                        fail(EngineText.failure(failure));
                    }
                })));
    }

    /** On a slow computer the reply would otherwise punish a blunder before the coach could offer it back. */
    private void playAfterCoach(int asked, Match match, Move move) {
        var unused = coach.spoken()
                .copy()
                .completeOnTimeout(false, COACH_PAUSES * pauseMillis(match), TimeUnit.MILLISECONDS)
                .thenRun(() -> Platform.runLater(() -> ifWanted(asked, () -> session.play(move))));
    }

    private void ifWanted(int asked, Runnable work) {
        if (asked == request) {
            work.run();
        }
    }

    /** An instant reply feels rude and is easy to miss, but the pause must not lose the game on time. */
    private static long pauseMillis(Match match) {
        return match.toMove().time() == null
                ? PAUSE_MILLIS
                : Math.min(PAUSE_MILLIS, match.clock().left(match.turn()).toMillis() / 60);
    }

    private Optional<Engine> open(PlayerKind mind) {
        if (mind instanceof PlayerKind.Computer computer) {
            return Optional.of(BuiltInEngine.at(Level.of(computer.level())));
        }
        return outside.engines().stream()
                .filter(spec -> mind.equals(new PlayerKind.Outside(spec.name())))
                .findFirst()
                .map(EnginesModel::open);
    }

    private static SearchLimits limits(Match match) {
        TimeControl control = match.toMove().time();
        if (control == null) {
            return match.toMove().mind() instanceof PlayerKind.Outside
                    ? SearchLimits.NONE.withMoveTime(UNTIMED_MOVE)
                    : SearchLimits.NONE;
        }
        Duration mine = match.clock().left(match.turn());
        Duration theirs = match.clock().left(match.turn().other());
        return SearchLimits.NONE.withClocks(
                SearchLimits.Clocks.of(mine, theirs.isZero() ? mine : theirs, control.increment()));
    }

    /** Stops the game where it is. Resuming tries the engine again; a person may take its place instead. */
    private void fail(String cause) {
        Side side = session.match().turn();
        Action takeOver = new Action(WORDS, "game.take-over", () -> {
            session.change(side, session.match().terms().player(side).withMind(PlayerKind.PERSON));
            session.setPaused(false);
        });
        session.setPaused(true);
        game.say(Tone.REFUSAL, "", Explanation.of(cause), actions.resume, takeOver);
    }
}
