package org.jadoube.ui.play;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import org.jadoube.play.Match;
import org.jadoube.play.Player;
import org.jadoube.rules.Side;
import org.jadoube.text.Words;
import org.jadoube.ui.art.Picture;
import org.jadoube.ui.common.Navigator;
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
    final List<Action> starts;
    final Menus menus;
    private final PlayModel model;

    public PlayController(PlayModel model, CoachModel coach, SaveModel saver, Navigator navigator) {
        this.model = model;
        game = new GameController(model.game);
        newGame = new Action(WORDS, "game.new", navigator::newGame).icon(Feather.PLUS_CIRCLE);
        starts = List.of(
                new Action(WORDS, "choice.learn", navigator::beginLearning).picture(Picture.LEARN),
                new Action(WORDS, "choice.computer", navigator::playComputer).picture(Picture.COMPUTER),
                new Action(WORDS, "choice.two-players", navigator::playTwo).picture(Picture.TWO_PLAYERS));
        takeBack = action("take-back", model::takeBack, match -> match.takeBackPlies() > 0)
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
        offerDraw = action("offer", model::offerDraw, Match::mayOfferDraw).shortcut("Shortcut+D");
        resign = action("resign", model::resign, Match::mayResign)
                .icon(Feather.FLAG)
                .shortcut("Shortcut+Shift+R");
        Action saveAs = new Action(
                WORDS, "game.save-as", () -> saver.export(model.match.get().game(), null));
        Action accept = action("accept", () -> model.answerOffer(true), Match::awaitsAnswer);
        Action decline = action("decline", () -> model.answerOffer(false), Match::awaitsAnswer);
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
                        List.of(offerDraw, accept, decline, claim, resign),
                        List.of(rematch, review)),
                List.of(List.of(takeBack)),
                game.viewMenu(List.of(List.of(hint, threat), coaches)));
    }

    private Action action(String name, Runnable work, Function<Match, Boolean> allowed) {
        return new Action(WORDS, "game." + name, work).when(model.match.map(allowed));
    }
}
