package org.jadoube.ui.play;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jadoube.coach.Advice;
import org.jadoube.coach.Audience;
import org.jadoube.coach.Praise;
import org.jadoube.coach.Purpose;
import org.jadoube.game.Shape;
import org.jadoube.learn.Syllabus;
import org.jadoube.play.LiveCoach;
import org.jadoube.play.Player;
import org.jadoube.rules.Position;
import org.jadoube.rules.Side;
import org.jadoube.task.Background;
import org.jadoube.text.AdviceText;
import org.jadoube.text.HintText;
import org.jadoube.text.Remark;
import org.jadoube.text.Remark.Tone;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Message;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.controls.Action;
import org.kordamp.ikonli.feather.Feather;

/** Puts what the live coach says into words, and its marks on the board. */
public final class CoachModel {
    private static final Words WORDS = Words.of("play");

    final ObservableValue<Message> remark;
    final ObservableValue<Boolean> mayAsk;

    /** Whether the coach has stopped the game, and its remark holds the only choice that there is to make. */
    final ObservableValue<Boolean> holding;

    private final LiveCoach coach;
    private final PlayModel play;

    public CoachModel(PlayModel play, Background background) {
        coach = play.coach;
        this.play = play;
        var coaching = new SimpleObjectProperty<LiveCoach.Coaching>();
        background.hold(coach.listen(coaching::set));
        mayAsk = Observables.derive(
                () -> play.isPersonsTurn() && !play.match.get().isBooked(), play.match, play.game.shown);
        ObservableValue<LiveCoach.LiveRemark> said = coaching.map(LiveCoach.Coaching::remark);
        ObservableValue<Boolean> paused = play.match.map(match -> match.clock().paused());
        remark = said.flatMap(now -> paused.map(waiting -> message(now, waiting)));
        holding = Observables.derive(
                () -> said.getValue() instanceof LiveCoach.Warning warning
                        && warning.stops()
                        && play.game.message.get().heading().equals(WORDS.say("say.paused")),
                said,
                play.game.message);
        remark.map(Message::spoken).orElse("").subscribe((old, words) -> {
            boolean heard =
                    said.getValue() instanceof LiveCoach.Warning warning && warning.answered() && !old.isEmpty();
            if (!words.equals(old) && !heard) {
                play.game.speech.add(words);
            }
        });
        Observables.watch(
                () -> play.game.board.hints.set(
                        play.isBrowsing() ? List.of() : coaching.get().marks()),
                coaching,
                play.game.shown);
    }

    private Message message(LiveCoach.LiveRemark said, boolean paused) {
        if (said instanceof LiveCoach.Guidance guidance) {
            return Message.of(AdviceText.finish(guidance.finish()));
        } else if (said instanceof LiveCoach.Applause applause) {
            Praise praise = applause.praise();
            String why = new AdviceText(play.audience(praise.side())).because(praise.purpose());
            return Message.of(Tone.SUCCESS, why).headed(AdviceText.praiseHeading());
        }
        return warning((LiveCoach.Warning) said, paused);
    }

    private Message warning(LiveCoach.Warning warning, boolean paused) {
        Advice advice = warning.advice();
        Audience audience = play.audience(advice.side());
        AdviceText text = warning.answered() ? new AdviceText(audience).inHindsight() : new AdviceText(audience);
        List<Action> offers = new ArrayList<>();
        if (warning.stops()) {
            offers.add(new Action(WORDS, "game.take-back", () -> play.takeBack()).icon(Feather.CORNER_UP_LEFT));
        } else if (warning.mayReplace()) {
            offers.add(new Action(WORDS, "coach.play-better", coach::playBetter).icon(Feather.CORNER_UP_RIGHT));
        }
        if (warning.stops() && paused) {
            offers.add(play.resume("game.play-on"));
        }
        if (audience.isSimple()) {
            return Message.of(text.cause(advice), offers);
        }
        Remark said = text.explain(advice);
        offers.addAll(play.game.lines.actionsFor(said, play.session::lookAway));
        offers.add(play.lesson(
                "coach.lesson", Syllabus.lessonOn(advice), advice.before().turn()));
        return Message.of(said, offers).headed(AdviceText.name(advice.severity()));
    }

    void hint() {
        coach.hint(hint -> {
            Purpose best = hint.best();
            AdviceText text = new AdviceText(play.audience(best.from().turn()));
            say(
                    hint.whole()
                            ? HintText.move(best.from(), best.move()).then(text.approve(best))
                            : HintText.piece(best.from(), best.move()).then(WORDS.say("say.hint-again")));
        });
    }

    void threat() {
        Position position = play.session.match().history().position();
        coach.threat(threat -> say(new AdviceText(play.audience(position.turn())).threat(position, threat)));
    }

    void toggle(Side side) {
        Player player = play.session.match().settings().player(side);
        play.session.change(side, player.withAid(Player.Aid.COACH, !player.has(Player.Aid.COACH)));
    }

    private void say(Remark answer) {
        if (!play.isBrowsing()) {
            coach.mark(answer.shapes(Shape.Colour.BLUE));
            play.game.speech.stop();
            play.game.say(Message.of(
                    answer.pointing(List.of(), List.of()), play.game.lines.actionsFor(answer, play.session::lookAway)));
        }
    }
}
