package org.jadoube.ui.play;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import javafx.scene.control.Label;
import org.jadoube.arbiter.Outcome;
import org.jadoube.arbiter.Winnability;
import org.jadoube.game.Game;
import org.jadoube.game.NodePath;
import org.jadoube.game.opening.Opening;
import org.jadoube.game.opening.Openings;
import org.jadoube.learn.Learners;
import org.jadoube.learn.Syllabus;
import org.jadoube.play.Match;
import org.jadoube.play.MatchSettings;
import org.jadoube.play.Player;
import org.jadoube.play.Session;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Refusal;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;
import org.jadoube.text.EndingText;
import org.jadoube.text.Explanation;
import org.jadoube.text.RefusalText;
import org.jadoube.text.Words;
import org.jadoube.ui.board.BoardModel;
import org.jadoube.ui.common.Action;
import org.jadoube.ui.common.Controls;
import org.jadoube.ui.common.Desk;
import org.jadoube.ui.common.MessageView.Tone;
import org.jadoube.ui.common.Sound;
import org.jadoube.ui.common.Threads;
import org.jadoube.ui.moves.GameController;

/** Keeps the board and the session in step, and says how the game stands. */
final class PlayController {
    private static final Words WORDS = Words.of("play");

    private final Desk desk;
    private final Session session;
    private final GameController game;
    private final PlayActions actions;
    private final Learners learners;
    private final Label opening = Controls.label("", "heading");
    private final Label score = Controls.label("", Styles.TEXT_MUTED);
    private final ExecutorService prover = Threads.single("arbiter");
    private Runnable onBrowse = () -> {};

    PlayController(Desk desk, Session session, GameController game, PlayActions actions, Learners learners) {
        this.desk = desk;
        this.session = session;
        this.game = game;
        this.actions = actions;
        this.learners = learners;
        opening.setId("opening");
        score.setId("score");
        game.view().header().addAll(opening, score);
        game.gate(this::mayAttempt);
        game.onMove(this::play);
        game.onRefusal(this::refused);
        game.onNavigate(this::browse);
        game.board().onTouch(this::touch);
        actions.onDismiss(() -> browse(session.match().end()));
        session.listen(this::changed);
        orient(session.match(), true);
        show(session.match().end());
        prove(session.match().history());
    }

    /** Hears that another move of the same game is on the board. */
    void onBrowse(Runnable listener) {
        onBrowse = listener;
    }

    private void browse(NodePath path) {
        show(path);
        onBrowse.run();
    }

    void close() {
        prover.shutdownNow();
    }

    private void changed(Match before, Match after) {
        boolean moved = !before.history().equals(after.history());
        if (moved) {
            game.stopAutoplay();
            orient(after, !before.id().equals(after.id()));
            prove(after.history());
        }
        show(after.end());
        if (after.isOver() && !before.isOver()) {
            desk.sound(Sound.END);
        }
    }

    private void prove(History history) {
        Threads.then(
                prover, () -> Winnability.cannotMate(history.position()), unable -> session.proved(history, unable));
    }

    private void orient(Match match, boolean fresh) {
        Optional<Side> person = match.terms().lonePerson();
        if (person.isEmpty()
                && match.terms().options().contains(MatchSettings.MatchOption.TURN_BOARD)
                && !match.isOver()) {
            game.board().model().bottom().set(match.turn());
        } else if (fresh) {
            game.board().model().bottom().set(person.orElse(Side.WHITE));
        }
    }

    private boolean isBrowsing() {
        return !game.history().equals(session.match().history());
    }

    private void show(NodePath path) {
        Match match = session.match();
        game.show(new Game.At(match.game(), path));
        BoardModel board = game.board().model();
        board.setMode(
                isBrowsing() || match.isOver() || !match.toMove().isPerson()
                        ? BoardModel.Mode.WATCH
                        : BoardModel.Mode.PLAY);
        board.setHighlights(match.toMove().has(Player.Aid.HIGHLIGHTS));
        board.setAlwaysQueen(match.terms().options().contains(MatchSettings.MatchOption.ALWAYS_QUEEN));
        opening.setText((game.history().plies() == 0 ? Optional.<Opening>empty() : Openings.of(game.history()))
                .map(Opening::name)
                .orElse(WORDS.say(match.history().start().isChess960() ? "start.chess960" : "game.untitled")));
        score.setText(PlayText.score(match));
        Controls.showIf(!score.getText().isEmpty(), score);
        actions.refresh();
        narrate(match);
    }

    private void narrate(Match match) {
        History history = match.history();
        Outcome outcome = match.outcome();
        Side offer = match.offer();
        if (isBrowsing()) {
            game.say(
                    Tone.PLAIN,
                    "",
                    Explanation.of(WORDS.say("say.browsing")),
                    actions.dismiss(WORDS.say("game.return")));
        } else if (outcome != null) {
            game.say(
                    Tone.ENDING,
                    PlayText.headline(match, outcome),
                    PlayText.ending(match, outcome),
                    actions.afterGame(match));
        } else if (offer != null && match.terms().player(offer.other()).isPerson()) {
            game.say(
                    Tone.ADVICE,
                    "",
                    Explanation.of(
                            WORDS.say("say.offer", PlayText.name(match, offer), PlayText.name(match, offer.other()))),
                    actions.accept,
                    actions.decline);
        } else if (match.clock().paused()) {
            game.say(
                    Tone.ADVICE,
                    WORDS.say("say.paused"),
                    Explanation.of(EndingText.turn(history.position())),
                    actions.resume);
        } else if (!match.claims().isEmpty()) {
            game.say(
                    Tone.ADVICE,
                    "",
                    Explanation.of(EndingText.turn(history.position()) + " "
                            + EndingText.explain(history, match.claims().get(0), match.claimant())),
                    actions.claim);
        } else {
            game.say(Tone.PLAIN, "", Explanation.of(PlayText.turn(match)));
        }
    }

    private boolean mayAttempt() {
        session.tick();
        Match match = session.match();
        if (match.isOver()) {
            game.refuse(Explanation.of(Words.of("rules").say("refusal.game-over")), actions.afterGame(match));
        } else if (isBrowsing()) {
            game.refuse(Explanation.of(WORDS.say("refuse.browsing")), actions.dismiss(WORDS.say("game.return")));
        } else if (!match.toMove().isPerson()) {
            game.refuse(
                    Explanation.of(WORDS.say("refuse.computer", PlayText.name(match, match.turn()))),
                    match.clock().paused() ? new Action[] {actions.resume} : new Action[0]);
        } else {
            return true;
        }
        return false;
    }

    private void play(Move move) {
        if (!session.play(move) && !session.match().isOver()) {
            game.refuse(PlayText.touched(
                    game.history().position(), session.binding().get(0)));
        }
    }

    private boolean touch(Square square) {
        if (!isBrowsing()) {
            session.touch(square);
        }
        return true;
    }

    private void refused(Refusal refusal) {
        Position position = game.history().position();
        learners.recordRefusal(session.match().toMove().name(), position, refusal);
        Action lesson = new Action(
                WORDS, "game.lesson", () -> desk.navigator().openLesson(Syllabus.lessonOn(refusal, position)));
        game.say(Tone.REFUSAL, "", RefusalText.explain(position, refusal), lesson);
    }
}
