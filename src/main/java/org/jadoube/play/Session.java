package org.jadoube.play;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jadoube.arbiter.Arbiter;
import org.jadoube.arbiter.Outcome;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;
import org.jadoube.task.Subscription;
import org.jspecify.annotations.Nullable;

/** The one owner of change in a game being played. Used from a single thread, and told the time by its owner. */
public final class Session {
    /** The owner ticks many times a second, so a gap this long means that the computer slept. */
    static final Duration SLEEP = Duration.ofSeconds(5);

    /** Hears of every change but the mere passing of time. */
    public interface MatchListener {
        void changed(Match before, Match after);
    }

    private final LongSupplier nanos;
    private final List<MatchListener> listeners = new ArrayList<>();
    private final TouchMove touchMove = new TouchMove();
    private Match match;
    private Set<Side> cannotMate = Set.of();
    private @Nullable Side askingBack;
    private long lastTick;

    /** The time source must be monotonic. */
    public Session(Match match, LongSupplier nanos) {
        this.match = match;
        this.nanos = nanos;
        lastTick = nanos.getAsLong();
    }

    public Match match() {
        return match;
    }

    /** The squares that touch-move obliges the next move to involve. */
    public List<Square> binding() {
        return touchMove.binding(match.history().position());
    }

    /** Says "j'adoube"; false if that comes too late. */
    public boolean adjust() {
        return touchMove.adjust(match.history().position());
    }

    public Subscription listen(MatchListener listener) {
        return Subscription.in(listeners, listener);
    }

    public void replace(Match next) {
        tick();
        publish(next);
    }

    /** Charges the time since the last call to the side to move. */
    public void tick() {
        long now = nanos.getAsLong();
        Duration elapsed = Duration.ofNanos(now - lastTick);
        lastTick = now;
        if (!match.isClockRunning()) {
            return;
        }
        Match later = elapsed.compareTo(SLEEP) > 0
                ? match.withClock(match.clock().withPaused(true))
                : match.elapse(elapsed).judged(cannotMate);
        if (later.isClockRunning()) {
            match = later;
        } else {
            publish(later);
        }
    }

    public void touch(Square square) {
        if (match.isTouchMove() && match.toMove().isPerson()) {
            touchMove.touch(square);
        }
    }

    /** Plays a move. False if it is illegal, touch-move forbids it, or the game is over, perhaps by a flag just now. */
    public boolean play(Move move) {
        tick();
        Position position = match.history().position();
        boolean allowed = !match.isOver() && position.isLegal(move) && touchMove.allows(position, move);
        if (allowed) {
            publish(match.play(move));
        }
        return allowed;
    }

    /** Takes in a proof about a position; one that arrives after the game has moved on is dropped. */
    public void proved(History history, Set<Side> unable) {
        if (history.equals(match.history())) {
            cannotMate = unable;
            when(now -> !now.judged(unable).equals(now), now -> now.judged(unable));
        }
    }

    /** Takes back, or asks to take back, the move of the person who moved last. */
    public void takeBack() {
        takeBack(match.lastPersonToMove());
    }

    /** The computer lets a move be taken back at once, and another person is asked first. */
    public void takeBack(Side taker) {
        tick();
        if (match.takeBackPlies(taker) == 0) {
            return;
        }
        if (match.settings().hasTwoPeople()) {
            askingBack = taker;
            publish(match);
        } else {
            publish(match.takeBack(taker));
        }
    }

    /** The side that is waiting to hear whether it may have its move back. Another move is a no. */
    public Optional<Side> askingBack() {
        return Optional.ofNullable(askingBack);
    }

    public void answerTakeBack(boolean agreed) {
        tick();
        Side taker = askingBack;
        if (taker != null) {
            askingBack = null;
            publish(agreed ? match.takeBack(taker) : match);
        }
    }

    /** Notes that the coach was asked. */
    void noteHelp() {
        when(now -> !now.helped() && !now.isOver(), Match::withHelp);
    }

    public void setPaused(boolean paused) {
        when(
                now -> !now.isOver() && now.clock().paused() != paused,
                now -> now.withClock(now.clock().withPaused(paused)));
    }

    /** Nobody loses time, and no clock starts, while the board is out of sight. */
    public void lookAway() {
        if (match.isClockRunning()
                || (match.settings().isTimed() && !match.toMove().isPerson())) {
            setPaused(true);
        }
    }

    public void resign(Side side) {
        when(now -> !now.isOver(), now -> now.ended(Arbiter.resignation(side, cannotMate)));
    }

    public void offerDraw(Side side) {
        when(Match::mayOfferDraw, now -> now.withOffer(side));
    }

    public void answerOffer(boolean accepted) {
        when(
                now -> now.offer() != null,
                now -> accepted ? now.ended(new Outcome(Outcome.Cause.AGREEMENT, now.turn())) : now.withOffer(null));
    }

    /** False if a touched piece has cost the right to claim on this move (Article 9.4). */
    public boolean claimDraw() {
        boolean inTime = !touchMove.hasTouched();
        when(
                now -> inTime && !now.claims().isEmpty(),
                now -> now.ended(Arbiter.claimed(now.claims().get(0), now.claimant())));
        return inTime;
    }

    public void change(Side side, Player player) {
        when(now -> !now.settings().player(side).equals(player), now -> now.withPlayer(side, player));
    }

    private void when(Predicate<Match> allowed, UnaryOperator<Match> change) {
        tick();
        if (allowed.test(match)) {
            publish(change.apply(match));
        }
    }

    private void publish(Match next) {
        Match before = match;
        match = next;
        if (!before.history().equals(next.history())) {
            cannotMate = Set.of();
            touchMove.reset();
        }
        if (!before.history().equals(next.history()) || before.isOver() != next.isOver()) {
            askingBack = null;
        }
        listeners.forEach(listener -> listener.changed(before, next));
    }
}
