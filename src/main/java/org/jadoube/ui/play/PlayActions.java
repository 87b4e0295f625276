package org.jadoube.ui.play;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.stream.Stream;
import org.jadoube.play.Match;
import org.jadoube.play.MatchSettings;
import org.jadoube.play.Session;
import org.jadoube.text.Explanation;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Action;
import org.jadoube.ui.common.Desk;
import org.jadoube.ui.common.MessageView.Tone;
import org.jadoube.ui.moves.GameController;
import org.kordamp.ikonli.feather.Feather;

/** What the players can do besides moving, and when each is allowed. */
final class PlayActions {
    private static final Words WORDS = Words.of("play");

    final Action takeBack;
    final Action offerDraw;
    final Action accept;
    final Action decline;
    final Action claim;
    final Action resign;
    final Action pause;
    final Action resume;
    final Action adjust;
    final Action rematch;
    final Action review;

    private final Session session;
    private final GameController game;
    private Runnable onDismiss = () -> {};

    PlayActions(Desk desk, Session session, GameController game) {
        this.session = session;
        this.game = game;
        takeBack = new Action(WORDS, "game.take-back", session::takeBack)
                .icon(Feather.CORNER_UP_LEFT)
                .shortcut("Shortcut+Z");
        offerDraw = new Action(WORDS, "game.offer", this::offerDraw).shortcut("Shortcut+D");

        accept = new Action(WORDS, "game.accept", () -> session.answerOffer(true));
        decline = new Action(WORDS, "game.decline", () -> session.answerOffer(false));
        claim = new Action(WORDS, "game.claim", session::claimDraw).shortcut("Shortcut+Shift+D");
        resign = new Action(WORDS, "game.resign", this::askWhoResigns)
                .icon(Feather.FLAG)
                .shortcut("Shortcut+Shift+R");
        pause = new Action(
                        WORDS,
                        "game.pause",
                        () -> session.setPaused(!session.match().clock().paused()))
                .icon(Feather.CLOCK)
                .shortcut("Shortcut+P");
        resume = new Action(WORDS, "game.resume", () -> session.setPaused(false));
        adjust = new Action(WORDS, "game.adjust", this::adjust)
                .icon(Feather.MOVE)
                .shortcut("Shortcut+J");
        rematch = new Action(
                        WORDS,
                        "game.rematch",
                        () -> session.replace(session.match().rematch(today())))
                .shortcut("Shortcut+Shift+N");
        review = new Action(
                        WORDS,
                        "game.review",
                        () -> desk.navigator().review(session.match().game()))
                .shortcut("Shortcut+R");
    }

    static LocalDate today() {
        return LocalDate.now(ZoneId.systemDefault());
    }

    /** How to get back to the present position and its message. */
    void onDismiss(Runnable work) {
        onDismiss = work;
    }

    Action dismiss(String text) {
        Action action = new Action(WORDS, "game.return", () -> {
            onDismiss.run();
            game.focus();
        });
        action.text().set(text);
        return action;
    }

    Action[] afterGame(Match match) {
        Stream<Action> level = LevelChange.after(match).filter(change -> change.suggested() != change.played()).stream()
                .map(change -> {
                    Action action = new Action(
                            WORDS,
                            "game.level",
                            () -> session.replace(Match.start(
                                    change.applyTo(match.terms()),
                                    match.history().start(),
                                    today())));
                    action.text().set(WORDS.say("game.level", change.suggested().number()));
                    return action;
                });
        return Stream.concat(Stream.of(rematch, review), level).toArray(Action[]::new);
    }

    void refresh() {
        Match match = session.match();
        boolean anyPerson =
                match.terms().white().isPerson() || match.terms().black().isPerson();
        takeBack.enabled().set(match.takeBackPlies() > 0);
        offerDraw.enabled().set(match.mayOfferDraw() && anyPerson);
        Stream.of(accept, decline)
                .forEach(action -> action.enabled()
                        .set(match.offer() != null
                                && match.terms().player(match.offer().other()).isPerson()));
        claim.enabled().set(!match.claims().isEmpty());
        resign.enabled().set(!match.isOver() && anyPerson);
        pause.enabled().set(match.isClockRunning() || match.clock().paused() || (!anyPerson && !match.isOver()));
        pause.text().set(WORDS.say(match.clock().paused() ? "game.resume" : "game.pause"));
        adjust.enabled().set(!match.isOver() && match.terms().options().contains(MatchSettings.MatchOption.TOUCH_MOVE));
        rematch.enabled().set(match.isOver());
        review.enabled().set(match.history().plies() > 0);
    }

    /** Between two people, the offer comes from the one who has just moved, as Article 9.1.2.1 advises. */
    private void offerDraw() {
        session.offerDraw(session.match()
                .terms()
                .lonePerson()
                .orElse(session.match().turn().other()));
    }

    private void askWhoResigns() {
        Match match = session.match();
        Stream<Action> sides = Stream.of(match.turn(), match.turn().other())
                .filter(side -> match.terms().player(side).isPerson())
                .map(side -> new Action(WORDS, "game.resign." + Words.id(side), () -> session.resign(side)));
        game.say(
                Tone.ADVICE,
                "",
                Explanation.of(WORDS.say("say.resign")),
                Stream.concat(sides, Stream.of(dismiss(WORDS.say("game.play-on"))))
                        .toArray(Action[]::new));
    }

    private void adjust() {
        boolean inTime = session.adjust();
        game.say(
                inTime ? Tone.PLAIN : Tone.REFUSAL,
                "",
                Explanation.of(WORDS.say(inTime ? "say.adjust" : "refuse.adjust")));
    }
}
