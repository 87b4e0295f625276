package org.jadoube.play;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jadoube.coach.Advice;
import org.jadoube.coach.Audience;
import org.jadoube.coach.Finish;
import org.jadoube.coach.Judge;
import org.jadoube.coach.Praise;
import org.jadoube.coach.Proof;
import org.jadoube.coach.Purpose;
import org.jadoube.coach.Review;
import org.jadoube.coach.Verdict;
import org.jadoube.coach.tactics.Sight;
import org.jadoube.game.Shape;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Side;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jadoube.task.Subscription;
import org.jspecify.annotations.Nullable;

/** The coach's part in a game being played: what is said after a move and when the game stops for it, and help when asked. */
public final class LiveCoach {
    /** How often one game is stopped for a new player. */
    static final int MAX_STOPS = 3;

    /** What the coach says about a move. */
    public sealed interface LiveRemark {}

    /**
     * A fault.
     *
     * @param stops whether the game was stopped for it, to offer the move back
     * @param mayReplace whether the move can still be taken back for the better one
     * @param answered whether the computer has replied since
     */
    public record Warning(Advice advice, boolean stops, boolean mayReplace, boolean answered) implements LiveRemark {}

    public record Applause(Praise praise) implements LiveRemark {}

    /** The next step towards mate, for the player to move. */
    public record Guidance(Finish finish) implements LiveRemark {}

    /** All that the coach is showing. The marks belong to the present position. */
    public record Coaching(@Nullable LiveRemark remark, List<Shape> marks) {}

    /** The first hint shows only the piece; the second, the whole move. */
    public record Hint(Purpose best, boolean whole) {}

    private final Session session;
    private final Background background;
    private final Function<Player, Audience> audiences;
    private final BiConsumer<Player, Advice> log;
    private final BackgroundTask asking;
    private final List<Consumer<Coaching>> listeners = new ArrayList<>();
    private final Map<Side, Praise> lastPraise = new EnumMap<>(Side.class);
    private final Map<Side, Integer> stops = new EnumMap<>(Side.class);
    private Coaching coaching;
    private CompletableFuture<Boolean> spoken = CompletableFuture.completedFuture(true);
    private @Nullable Purpose hinted;
    private @Nullable History reviewed;

    /** @param log hears each piece of advice, with the player who earned it */
    public LiveCoach(
            Session session,
            Background background,
            Function<Player, Audience> audiences,
            BiConsumer<Player, Advice> log) {
        this.session = session;
        this.background = background;
        this.audiences = audiences;
        this.log = log;
        asking = background.task();
        coaching = new Coaching(guidance(session.match()), loosePieces(session.match()));
        session.listen(this::changed);
    }

    /** The listener hears what is showing now, and every change. */
    public Subscription listen(Consumer<Coaching> listener) {
        listener.accept(coaching);
        return Subscription.in(listeners, listener);
    }

    public void hint(Consumer<Hint> say) {
        History history = session.match().history();
        session.noteHelp();
        if (hinted != null) {
            say.accept(new Hint(hinted, true));
            return;
        }
        asking.run(
                progress -> new Judge(progress::isCancelled).hint(history),
                best -> best.ifPresent(purpose -> {
                    hinted = purpose;
                    say.accept(new Hint(purpose, false));
                }));
    }

    public void threat(Consumer<Optional<Proof>> say) {
        History history = session.match().history();
        session.noteHelp();
        asking.run(progress -> new Judge(progress::isCancelled).threat(history), say);
    }

    /** Shows an answer's marks in place of the coach's own until the next move. The answer also replaces any help to finish. */
    public void mark(List<Shape> marks) {
        show(new Coaching(coaching.remark instanceof Guidance ? null : coaching.remark, marks));
    }

    /** Takes back the move that was warned of, and plays the coach's in its place. */
    public void playBetter() {
        if (coaching.remark instanceof Warning warning && warning.mayReplace) {
            Purpose better = warning.advice.better();
            session.takeBack();
            if (better != null && session.match().history().position().equals(warning.advice.before())) {
                session.play(better.move());
            }
        }
    }

    /** Whether an attempt follows the green arrow, which starts from the position before the last move. */
    public boolean isAlongArrow(Move attempt) {
        return coaching.remark instanceof Warning warning
                && warning.mayReplace
                && session.match().turn() != warning.advice.side()
                && warning.advice.better() != null
                && warning.advice
                        .before()
                        .normalise(attempt)
                        .equals(warning.advice.better().move());
    }

    /** A review of the game on the board counts for those who played it without the coach. */
    public void reviewed(Review review) {
        Match match = session.match();
        History played = match.history();
        if (!played.equals(reviewed)
                && review.game().start().equals(played.start())
                && review.game().moves().equals(played.moves())) {
            reviewed = played;
            for (Advice advice : review.remarks()) {
                Player player = match.settings().player(advice.side());
                if (player.isPerson() && !player.has(Player.Aid.COACH)) {
                    log.accept(player, advice);
                }
            }
        }
    }

    /** Completes once the last coached move has had its remark. */
    CompletableFuture<Boolean> spoken() {
        return spoken;
    }

    private void changed(Match before, Match after) {
        if (!before.id().equals(after.id())) {
            stops.clear();
            lastPraise.clear();
        }
        if (before.history().equals(after.history())
                && before.settings().equals(after.settings())
                && before.isOver() == after.isOver()) {
            return;
        }
        asking.cancel();
        hinted = null;
        boolean moved = after.history().previous().equals(Optional.of(before.history()));
        LiveRemark next = guidance(after);
        LiveRemark kept = moved && !before.toMove().isPerson() ? throughReply(coaching.remark) : null;
        show(new Coaching(next == null ? kept : next, loosePieces(after)));
        if (moved && before.toMove().has(Player.Aid.COACH)) {
            Move move = after.history().lastMove().orElseThrow();
            var done = new CompletableFuture<Boolean>();
            spoken = done;
            // A task for each move, as its advice goes on the player's record even once the game has moved on.
            background.task().run(progress -> new Judge().verdict(before.history(), move), verdict -> {
                remark(after, before.toMove(), verdict);
                done.complete(true);
            });
        }
    }

    /** A remark stays through the computer's reply, so that it can be read, unless the game has waited for that already. */
    private static @Nullable LiveRemark throughReply(@Nullable LiveRemark remark) {
        if (remark instanceof Warning warning) {
            return warning.stops ? null : new Warning(warning.advice, false, warning.mayReplace, true);
        }
        return remark;
    }

    private void remark(Match then, Player player, Verdict verdict) {
        verdict.remark().ifPresent(advice -> log.accept(player, advice));
        Match now = session.match();
        boolean answered = !now.history().equals(then.history());
        if (answered && (then.toMove().isPerson() || !now.history().previous().equals(Optional.of(then.history())))) {
            return;
        }
        Audience audience = audiences.apply(player);
        // A chance that was missed may still be there, so it waits for the review.
        verdict.advice().stream()
                .filter(advice -> !advice.isMissedChance())
                .findFirst()
                .filter(advice -> suits(advice, audience))
                .ifPresent(advice -> warn(advice, audience, answered));
        verdict.praise()
                .filter(praise -> coaching.remark == null && praise.isDueAfter(lastPraise.get(praise.side())))
                .ifPresent(praise -> {
                    lastPraise.put(praise.side(), praise);
                    show(new Coaching(new Applause(praise), coaching.marks));
                });
    }

    /** A new player hears of a loss in one move, a few times a game, and of a principle whose lesson they have passed. */
    private boolean suits(Advice advice, Audience audience) {
        if (!audience.isSimple()) {
            return true;
        } else if (advice.proof() == null) {
            return audience.follows(advice.kind());
        }
        return advice.losesAtOnce() && (session.match().isOver() || stops.getOrDefault(advice.side(), 0) < MAX_STOPS);
    }

    private void warn(Advice advice, Audience audience, boolean answered) {
        boolean undoable = session.match().takeBackPlies() > 0;
        boolean stopping = undoable && advice.isWorthTakingBack();
        if (advice.isLoss()) {
            stops.merge(advice.side(), 1, Integer::sum);
        }
        if (stopping && !session.match().toMove().isPerson()) {
            session.setPaused(true);
        }
        List<Shape> arrows = audience.isSimple() ? advice.dangers() : advice.arrows();
        boolean mayReplace = undoable
                && advice.better() != null
                && !audience.isSimple()
                && !session.match().settings().hasTwoPeople();
        show(new Coaching(
                new Warning(advice, stopping, mayReplace, answered),
                answered
                        ? coaching.marks
                        : Stream.concat(coaching.marks.stream(), arrows.stream())
                                .toList()));
    }

    /** A new player is helped whenever they are far ahead, and anyone else only against a bare king. */
    private @Nullable Guidance guidance(Match match) {
        if (match.isOver() || !match.toMove().has(Player.Aid.COACH)) {
            return null;
        }
        Position position = match.history().position();
        return Finish.in(position)
                .filter(finish -> Finish.facesBareKing(position)
                        || audiences.apply(match.toMove()).isSimple())
                .map(Guidance::new)
                .orElse(null);
    }

    private static List<Shape> loosePieces(Match match) {
        return match.isOver() || !match.toMove().has(Player.Aid.COACH)
                ? List.of()
                : Sight.loosePieces(match.history().position(), match.turn()).stream()
                        .map(square -> new Shape(Shape.Colour.YELLOW, square, square))
                        .toList();
    }

    private void show(Coaching changed) {
        coaching = changed;
        listeners.forEach(listener -> listener.accept(changed));
    }
}
