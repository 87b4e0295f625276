package org.jadoube.play;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jadoube.coach.Advice;
import org.jadoube.coach.Coach;
import org.jadoube.coach.MoveTime;
import org.jadoube.coach.Review;
import org.jadoube.coach.Threat;
import org.jadoube.engine.SearchLimits;
import org.jadoube.engine.Searcher;
import org.jadoube.game.Shape;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jspecify.annotations.Nullable;

/** The coach's part in a game being played: a remark after a move, loose pieces, threats and hints. */
public final class LiveCoach {
    private static final int HINT_POSITIONS = 150_000;

    /** A remark on a move, and whether the coach offers to take that move back. */
    public record LiveRemark(Advice advice, boolean offersTakeBack) {}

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
            background.task().run(progress -> new Coach().remark(after.history(), time), remark -> {
                remark.ifPresent(advice -> remark(after, advice));
                done.complete(true);
            });
        }
    }

    private void remark(Match then, Advice advice) {
        log.accept(then.settings().player(advice.side()), advice);
        Match now = session.match();
        boolean unanswered = now.history().equals(then.history());
        if (unanswered || (!then.toMove().isPerson() && now.history().previous().equals(Optional.of(then.history())))) {
            boolean undoable = advice.severity() == Advice.Gravity.BLUNDER && now.takeBackPlies() > 0;
            if (undoable && !now.toMove().isPerson()) {
                session.setPaused(true);
            }
            show(new Coaching(new LiveRemark(advice, undoable), unanswered ? advice.arrows() : coaching.marks));
        }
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
