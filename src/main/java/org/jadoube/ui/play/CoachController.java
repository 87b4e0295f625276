package org.jadoube.ui.play;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuItem;
import org.jadoube.coach.Advice;
import org.jadoube.coach.Coach;
import org.jadoube.coach.MoveTime;
import org.jadoube.coach.Review;
import org.jadoube.engine.SearchLimits;
import org.jadoube.engine.Searcher;
import org.jadoube.game.Shape;
import org.jadoube.learn.Learners;
import org.jadoube.notation.San;
import org.jadoube.play.Match;
import org.jadoube.play.Player;
import org.jadoube.play.Session;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;
import org.jadoube.text.AdviceText;
import org.jadoube.text.Explanation;
import org.jadoube.text.PieceText;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Action;
import org.jadoube.ui.common.MessageView;
import org.jadoube.ui.common.MessageView.Tone;
import org.jadoube.ui.common.Threads;
import org.jadoube.ui.moves.GameController;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The coach's part in a live game: a remark after a move, threats and loose pieces, and hints. */
final class CoachController {
    private static final Words WORDS = Words.of("play");
    private static final int HINT_POSITIONS = 150_000;

    final Action hint =
            new Action(WORDS, "coach.hint", this::hint).icon(Feather.ZAP).shortcut("Shortcut+I");
    final Action threat =
            new Action(WORDS, "coach.threat", this::threat).icon(Feather.EYE).shortcut("Shortcut+T");

    private final Session session;
    private final GameController game;
    private final PlayActions actions;
    private final Learners learners;
    private final MessageView remarks = new MessageView();
    private final ExecutorService thread = Threads.single("coach");
    /** Made on first use, and used only on that thread. */
    private @Nullable Coach coach;

    private @Nullable Move hinted;
    private @Nullable History reviewed;

    /** Completes on the JavaFX thread once the last coached move has had its remark. */
    private CompletableFuture<Boolean> spoken = CompletableFuture.completedFuture(true);

    CoachController(Session session, GameController game, PlayActions actions, Learners learners) {
        this.session = session;
        this.game = game;
        this.actions = actions;
        this.learners = learners;
        remarks.setId("coach");
        session.listen(this::changed);
        refresh();
    }

    void close() {
        thread.shutdownNow();
    }

    CompletableFuture<Boolean> spoken() {
        return spoken;
    }

    /** A switch for each side, for the menu. */
    List<MenuItem> switches() {
        return Stream.of(Side.values())
                .<MenuItem>map(side -> {
                    CheckMenuItem item = new CheckMenuItem(WORDS.name("coach.for", side));
                    item.setId("menu-coach-" + Words.id(side));
                    item.setOnAction(event -> session.change(
                            side, session.match().terms().player(side).withAid(Player.Aid.COACH, item.isSelected())));
                    Consumer<Match> follow = match -> {
                        item.setSelected(match.terms().player(side).has(Player.Aid.COACH));
                        item.setDisable(!match.terms().player(side).isPerson());
                    };
                    follow.accept(session.match());
                    session.listen((before, after) -> follow.accept(after));
                    return item;
                })
                .toList();
    }

    /** Marks the loose pieces of a coached player to move, and clears all other marks. */
    void refresh() {
        Match match = session.match();
        boolean personsTurn =
                !match.isOver() && match.toMove().isPerson() && game.history().equals(match.history());
        hinted = null;
        hint.enabled().set(personsTurn);
        threat.enabled().set(personsTurn);
        List<Square> loose = personsTurn && match.toMove().has(Player.Aid.COACH)
                ? Coach.loosePieces(match.history().position(), match.turn())
                : List.of();
        draw(loose.stream()
                .map(square -> new Shape(Shape.Colour.YELLOW, square, square))
                .toList());
    }

    private void changed(Match before, Match after) {
        if (before.history().equals(after.history())
                && before.terms().equals(after.terms())
                && before.isOver() == after.isOver()) {
            return;
        }
        refresh();
        boolean moved = after.history().previous().equals(Optional.of(before.history()));
        // A remark stays through the computer's reply, so that it can be read.
        if (!moved || before.toMove().isPerson()) {
            game.view().extras().remove(remarks);
        }
        if (moved && before.toMove().has(Player.Aid.COACH)) {
            MoveTime pace = before.toMove().time() == null || before.history().plies() == 0
                    ? null
                    : new MoveTime(before.clock().spent(), after.clock().left(before.turn()));
            var done = new CompletableFuture<Boolean>();
            spoken = done;
            Threads.then(thread, () -> coach().remark(after.history(), pace), remark -> {
                remark.ifPresent(advice -> remark(after, advice));
                done.complete(true);
            });
        }
    }

    /** A review of the game on the board adds to the practice of those who played it without the coach. */
    void reviewed(Review review) {
        Match match = session.match();
        History played = match.history();
        if (!played.equals(reviewed)
                && review.game().start().equals(played.start())
                && review.game().moves().equals(played.moves())) {
            reviewed = played;
            for (Advice advice : review.remarks()) {
                Player player = match.terms().player(advice.side());
                if (player.isPerson() && !player.has(Player.Aid.COACH)) {
                    record(player, advice);
                }
            }
        }
    }

    private void record(Player player, Advice advice) {
        learners.recordAdvice(player.name(), Words.id(advice.kind()));
        if (advice.isLoss() && advice.better() != null) {
            learners.recordMistake(player.name(), advice.before(), advice.move(), advice.better());
        }
    }

    private void remark(Match then, Advice advice) {
        record(then.terms().player(advice.side()), advice);
        Match now = session.match();
        boolean unanswered = now.history().equals(then.history());
        if (!unanswered
                && (then.toMove().isPerson() || !now.history().previous().equals(Optional.of(then.history())))) {
            return;
        }
        boolean undoable = advice.severity() == Advice.Gravity.BLUNDER && now.takeBackPlies() > 0;
        if (undoable && !now.toMove().isPerson()) {
            session.setPaused(true);
        }
        remarks.show(
                Tone.ADVICE,
                AdviceText.name(advice.severity()),
                AdviceText.of(advice),
                undoable ? new Action[] {actions.takeBack} : new Action[0]);
        game.view().extras().setAll(remarks);
        if (unanswered && game.history().equals(now.history())) {
            draw(advice.arrows());
        }
    }

    private void threat() {
        History history = session.match().history();
        Threads.then(thread, () -> coach().threat(history), threat -> {
            if (history.equals(game.history())) {
                draw(threat.map(found -> found.arrows()).orElse(List.of()));
                game.say(Tone.ADVICE, "", Explanation.of(AdviceText.threat(history.position(), threat)));
            }
        });
    }

    /** First the piece; asked again, the move. */
    private void hint() {
        History history = session.match().history();
        if (hinted != null) {
            draw(List.of(new Shape(
                    Shape.Colour.BLUE, hinted.from(), history.position().landing(hinted))));
            game.say(
                    Tone.ADVICE, "", Explanation.of(WORDS.say("say.hint-move", San.write(history.position(), hinted))));
            return;
        }
        Threads.then(
                thread,
                () -> new Searcher(2)
                        .search(history, SearchLimits.NONE.withNodes(HINT_POSITIONS))
                        .bestMove(),
                best -> {
                    if (best.isPresent() && history.equals(game.history())) {
                        hinted = best.get();
                        draw(List.of(new Shape(Shape.Colour.BLUE, hinted.from(), hinted.from())));
                        game.say(
                                Tone.ADVICE,
                                "",
                                Explanation.of(
                                        WORDS.say("say.hint-piece", PieceText.at(history.position(), hinted.from()))));
                    }
                });
    }

    private Coach coach() {
        if (coach == null) {
            coach = new Coach();
        }
        return coach;
    }

    private void draw(List<Shape> shapes) {
        game.board().model().hints().set(shapes);
    }
}
