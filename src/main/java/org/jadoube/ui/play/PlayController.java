package org.jadoube.ui.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import org.jadoube.play.Match;
import org.jadoube.play.MatchSettings;
import org.jadoube.play.Player;
import org.jadoube.rules.Side;
import org.jadoube.text.Words;
import org.jadoube.ui.art.Picture;
import org.jadoube.ui.common.Navigator;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.controls.Action;
import org.jadoube.ui.controls.PageView.Menus;
import org.jadoube.ui.moves.GameController;
import org.jadoube.ui.saving.SaveModel;
import org.kordamp.ikonli.feather.Feather;

/** What the players can do besides moving. */
public final class PlayController {
    private static final Words WORDS = Words.of("play");

    final GameController game;
    final Action newGame;
    final Action takeBack;
    final Action hint;
    final Action threat;
    final Action pause;
    final Action adjust;
    final Action offerDraw;
    final Action resign;
    final Action faceToFace;
    final List<Action> starts;
    final Menus menus;
    private final PlayModel model;
    private final CoachModel coach;

    public PlayController(PlayModel model, CoachModel coach, SaveModel saver, Navigator navigator) {
        this.model = model;
        this.coach = coach;
        game = new GameController(model.game);
        newGame = new Action(WORDS, "game.new", navigator::newGame).icon(Feather.PLUS_CIRCLE);
        starts = List.of(
                new Action(WORDS, "choice.learn", navigator::beginLearning).picture(Picture.LEARN),
                new Action(WORDS, "choice.computer", navigator::playComputer).picture(Picture.COMPUTER),
                new Action(WORDS, "choice.two-players", navigator::playTwo).picture(Picture.TWO_PLAYERS),
                new Action(WORDS, "choice.practice", navigator::showPracticeBoard).picture(Picture.PRACTICE));
        takeBack = action("take-back", () -> model.takeBack(), match -> match.takeBackPlies() > 0)
                .icon(Feather.CORNER_UP_LEFT)
                .shortcut("Shortcut+Z");
        hint = new Action(WORDS, "coach.hint", coach::hint)
                .when(coach.mayAsk)
                .icon(Feather.HELP_CIRCLE)
                .shortcut("Shortcut+I");
        threat = new Action(WORDS, "coach.threat", coach::threat)
                .when(coach.mayAsk)
                .icon(Feather.EYE)
                .shortcut("Shortcut+T");
        pause = action("pause", model::togglePause, Match::mayPause)
                .icon(Feather.CLOCK)
                .shortcut("Shortcut+P")
                .text(model.match.map(match -> WORDS.say(match.clock().paused() ? "game.resume" : "game.pause")));
        adjust = action("adjust", model::adjust, Match::isTouchMove)
                .icon(Feather.MOVE)
                .shortcut("Shortcut+J");
        offerDraw = action("offer", () -> model.offerDraw(model.sideAtKeys()), Match::mayOfferDraw)
                .shortcut("Shortcut+D");
        resign = action("resign", () -> model.questions.resign(model.sideAtKeys()), Match::mayResign)
                .icon(Feather.FLAG)
                .shortcut("Shortcut+Shift+R");
        Action saveAs = new Action(
                WORDS, "game.save-as", () -> saver.export(model.match.get().game(), null));
        faceToFace = action(
                        "face-to-face",
                        model::toggleFaceToFace,
                        match -> match.settings().hasTwoPeople())
                .checked(model.faceToFace)
                .icon(Feather.TABLET)
                .shortcut("Shortcut+Shift+T");
        Action agree = new Action(
                        WORDS,
                        "game.agree",
                        () -> model.questions
                                .open
                                .get()
                                .ifPresent(asked -> asked.yes().run()))
                .when(model.questions.open.map(Optional::isPresent))
                .shortcut("Shortcut+Enter");
        Action claim = action("claim", model::claim, match -> !match.claims().isEmpty())
                .shortcut("Shortcut+Shift+D");
        Action rematch = action("rematch", model::rematch, Match::isOver).shortcut("Shortcut+Shift+N");
        Action review = action("review", model::review, match -> match.history().plies() > 0)
                .shortcut("Shortcut+R");
        List<Action> coaches = Stream.of(Side.values())
                .map(side -> {
                    ObservableValue<Player> player =
                            model.match.map(match -> match.settings().player(side));
                    return new Action(
                                    "coach." + Words.id(side), WORDS.name("coach.for", side), () -> coach.toggle(side))
                            .when(player.map(Player::isPerson))
                            .checked(player.map(who -> who.has(Player.Aid.COACH)));
                })
                .toList();
        menus = new Menus(
                List.of(
                        List.of(saveAs.shortcut("Shortcut+S")),
                        List.of(pause, adjust),
                        List.of(offerDraw, claim, resign, agree),
                        List.of(rematch, review)),
                List.of(List.of(takeBack)),
                game.viewMenu(List.of(List.of(faceToFace), List.of(hint, threat), coaches)));
    }

    /** What one of two people has at their own side of the board. */
    List<Action> ownActions(Side side, MatchSettings settings) {
        ObservableValue<Boolean> moving = Observables.derive(
                () -> coach.mayAsk.getValue() && model.match.get().turn() == side, coach.mayAsk, model.match);
        List<Action> own = new ArrayList<>();
        own.add(own(side, "game.take-back", () -> model.takeBack(side))
                .when(model.match.map(match -> match.takeBackPlies(side) > 0))
                .icon(Feather.CORNER_UP_LEFT));
        own.add(own(side, "coach.hint", coach::hint).when(moving).icon(Feather.HELP_CIRCLE));
        if (settings.player(side).has(Player.Aid.COACH)) {
            own.add(own(side, "coach.threat.word", coach::threat).when(moving).icon(Feather.EYE));
        }
        if (settings.options().contains(MatchSettings.MatchOption.TOUCH_MOVE)) {
            own.add(own(side, "game.adjust.word", model::adjust).when(moving).icon(Feather.MOVE));
        }
        own.add(own(side, "game.offer.word", () -> model.offerDraw(side)).when(offerDraw.enabled()));
        own.add(own(side, "game.resign", () -> model.questions.resign(side))
                .when(resign.enabled())
                .icon(Feather.FLAG));
        return own;
    }

    /** Says no to whatever is being asked, and returns whether anything was. */
    boolean decline() {
        Optional<QuestionsModel.Question> open = model.questions.open.get();
        open.ifPresent(asked -> asked.no().run());
        return open.isPresent();
    }

    private static Action own(Side side, String key, Runnable work) {
        return new Action(Words.id(side) + "." + key.split("\\.", -1)[1], WORDS.say(key), work);
    }

    private Action action(String name, Runnable work, Function<Match, Boolean> allowed) {
        return new Action(WORDS, "game." + name, work).when(model.match.map(allowed));
    }
}
