package org.jadoube.play;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jadoube.coach.Advice;
import org.jadoube.coach.Coach;
import org.jadoube.coach.MoveReport;
import org.jadoube.coach.MoveTime;
import org.jadoube.coach.Praise;
import org.jadoube.coach.Review;
import org.jadoube.coach.Threat;
import org.jadoube.engine.SearchLimits;
import org.jadoube.engine.search.Searcher;
import org.jadoube.game.Shape;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Side;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jspecify.annotations.Nullable;

/** The coach's part in a game being played: a remark after a move, loose pieces, threats and hints. */
public final class LiveCoach {
    private static final int HINT_POSITIONS = 150_000;

    /** What the coach says about the last move. */
    public sealed interface LiveRemark {}

    /**
     * A fault.
     *
     * @param pauses whether it is bad enough for the coach to offer to take the move back
     * @param mayReplace whether the move can still be taken back for the better one
     */
    public record Warning(Advice advice, boolean pauses, boolean mayReplace) implements LiveRemark {}

    public record Applause(Praise praise) implements LiveRemark {}

    /** All that the coach is showing. The marks belong to the present position. */
    public record Coaching(@Nullable LiveRemark remark, List<Shape> marks) {}

    /** The first hint shows only the piece; the second, the whole move. */
    public record Hint(Position position, Move move, boolean whole) {}

    private final Session session;
    private final Background background;
    private final BiConsumer<Player, Advice> log;
    private final BackgroundTask asking;
    private Consumer<Coaching> listener = coaching -> {};
    private Coaching coaching;
    private CompletableFuture<Boolean> spoken = CompletableFuture.completedFuture(true);
    private @Nullable Move hinted;
    private @Nullable History reviewed;
    private final Map<Side, Praise> lastPraise = new EnumMap<>(Side.class);

    /** The log hears each piece of advice, with the player who earned it. */
    public LiveCoach(Session session, Background background, BiConsumer<Player, Advice> log) {
        this.session = session;
        this.background = background;
        this.log = log;
        asking = background.task();
        coaching = new Coaching(null, loosePieces(session.match()));
        session.listen(this::changed);
    }

    /** The listener hears what is showing now, and every change. */
    public void listen(Consumer<Coaching> heard) {
        listener = heard;
        heard.accept(coaching);
    }

    public void hint(Consumer<Hint> say) {
        History history = session.match().history();
        if (hinted != null) {
            mark(List.of(Shape.of(Shape.Colour.BLUE, history.position(), hinted)));
            say.accept(new Hint(history.position(), hinted, true));
            return;
        }
        asking.run(
                progress -> new Searcher(2)
                        .search(history, SearchLimits.NONE.withNodes(HINT_POSITIONS))
                        .bestMove(),
                best -> best.ifPresent(move -> {
                    hinted = move;
                    mark(List.of(new Shape(Shape.Colour.BLUE, move.from(), move.from())));
                    say.accept(new Hint(history.position(), move, false));
                }));
    }

    public void threat(Consumer<Optional<Threat>> say) {
        History history = session.match().history();
        asking.run(progress -> new Coach().threat(history), threat -> {
            mark(threat.map(Threat::arrows).orElse(List.of()));
            say.accept(threat);
        });
    }

    /** Takes back the move that was warned of, and plays the coach's in its place. */
    public void playBetter() {
        if (coaching.remark instanceof Warning warning && warning.mayReplace) {
            Move better = warning.advice.better();
            session.takeBack();
            if (better != null && session.match().history().position().equals(warning.advice.before())) {
                session.play(better);
            }
        }
    }

    /** Whether an attempt follows the green arrow, which starts from the position before the last move. */
    public boolean isAlongArrow(Move attempt) {
        return coaching.remark instanceof Warning warning
                && warning.mayReplace
                && session.match().turn() != warning.advice.side()
                && warning.advice.before().normalise(attempt).equals(warning.advice.better());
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
        if (before.history().equals(after.history())
                && before.settings().equals(after.settings())
                && before.isOver() == after.isOver()) {
            return;
        }
        asking.cancel();
        hinted = null;
        boolean moved = after.history().previous().equals(Optional.of(before.history()));
        // A remark stays through the computer's reply, so that it can be read.
        show(new Coaching(moved && !before.toMove().isPerson() ? coaching.remark : null, loosePieces(after)));
        if (moved && before.toMove().has(Player.Aid.COACH)) {
            MoveTime time = before.toMove().time() == null || before.history().plies() == 0
                    ? null
                    : new MoveTime(before.clock().spent(), after.clock().left(before.turn()));
            var done = new CompletableFuture<Boolean>();
            spoken = done;
            // A task for each move, as its advice goes on the player's record even once the game has moved on.
            background.task().run(progress -> new Coach().judge(after.history(), time), verdict -> {
                remark(after, verdict);
                done.complete(true);
            });
        }
    }

    private void remark(Match then, MoveReport verdict) {
        verdict.advice().stream()
                .findFirst()
                .ifPresent(advice -> log.accept(then.settings().player(advice.side()), advice));
        Match now = session.match();
        boolean unanswered = now.history().equals(then.history());
        if (!unanswered
                && (then.toMove().isPerson() || !now.history().previous().equals(Optional.of(then.history())))) {
            return;
        }
        // A chance that was missed may still be there, so it waits for the review.
        verdict.advice().stream()
                .filter(advice -> !advice.isMissedChance() && advice.topic() != Advice.Topic.TOO_FAST)
                .findFirst()
                .ifPresent(advice -> warn(advice, unanswered));
        verdict.praise()
                .filter(praise -> praise.isDueAfter(lastPraise.get(praise.side())))
                .ifPresent(praise -> {
                    lastPraise.put(praise.side(), praise);
                    show(new Coaching(new Applause(praise), coaching.marks));
                });
    }

    private void warn(Advice advice, boolean unanswered) {
        boolean undoable = session.match().takeBackPlies() > 0;
        boolean pauses = undoable && advice.isWorthTakingBack();
        if (pauses && !session.match().toMove().isPerson()) {
            session.setPaused(true);
        }
        List<Shape> marks = Stream.concat(
                        coaching.marks.stream(), unanswered ? advice.arrows().stream() : Stream.empty())
                .toList();
        show(new Coaching(new Warning(advice, pauses, undoable && advice.better() != null), marks));
    }

    private static List<Shape> loosePieces(Match match) {
        return match.isOver() || !match.toMove().has(Player.Aid.COACH)
                ? List.of()
                : Coach.loosePieces(match.history().position(), match.turn()).stream()
                        .map(square -> new Shape(Shape.Colour.YELLOW, square, square))
                        .toList();
    }

    private void mark(List<Shape> marks) {
        show(new Coaching(coaching.remark, marks));
    }

    private void show(Coaching changed) {
        coaching = changed;
        listener.accept(changed);
    }
}
