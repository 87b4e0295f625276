package org.jadoube.ui.play;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jadoube.coach.Advice;
import org.jadoube.learn.Syllabus;
import org.jadoube.play.LiveCoach;
import org.jadoube.play.Player;
import org.jadoube.rules.Position;
import org.jadoube.rules.Side;
import org.jadoube.text.AdviceText;
import org.jadoube.text.MoveStyle;
import org.jadoube.text.PieceText;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Message;
import org.jadoube.ui.common.Message.Tone;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.controls.Action;
import org.kordamp.ikonli.feather.Feather;

/** Puts what the live coach says into words, and its marks on the board. */
public final class CoachModel {
    private static final Words WORDS = Words.of("play");

    final ObservableValue<Message> remark;
    final ObservableValue<Boolean> mayAsk;
    private final LiveCoach coach;
    private final PlayModel play;

    public CoachModel(PlayModel play) {
        coach = play.coach;
        this.play = play;
        var coaching = new SimpleObjectProperty<LiveCoach.Coaching>();
        coach.listen(coaching::set);
        mayAsk = Observables.derive(play::isPersonsTurn, play.match, play.game.shown);
        remark = coaching.map(LiveCoach.Coaching::remark).map(this::message);
        remark.map(Message::spoken).orElse("").subscribe((old, words) -> {
            if (!words.equals(old)) {
                play.game.speech.add(words);
            }
        });
        Observables.watch(
                () -> play.game.board.hints.set(
                        play.isBrowsing() ? List.of() : coaching.get().marks()),
                coaching,
                play.game.shown);
    }

    private Message message(LiveCoach.LiveRemark said) {
        if (said instanceof LiveCoach.Applause applause) {
            return Message.of(Tone.SUCCESS, AdviceText.of(applause.praise())).headed(AdviceText.praiseHeading());
        }
        var warning = (LiveCoach.Warning) said;
        Advice advice = warning.advice();
        MoveStyle style = play.moveStyle(advice.side());
        List<Action> offers = new ArrayList<>();
        if (warning.pauses()) {
            offers.add(new Action(WORDS, "game.take-back", play::takeBack).icon(Feather.CORNER_UP_LEFT));
        } else if (warning.mayReplace()) {
            offers.add(new Action(WORDS, "coach.play-better", coach::playBetter).icon(Feather.CORNER_UP_RIGHT));
        }
        offers.add(play.lesson("coach.lesson", Syllabus.lessonOn(advice)));
        return Message.of(Tone.ADVICE, AdviceText.of(advice, style), offers.toArray(Action[]::new))
                .headed(AdviceText.name(advice.severity()));
    }

    void hint() {
        coach.hint(hint -> say(
                hint.whole()
                        ? WORDS.say(
                                "say.hint-move",
                                play.moveStyle(hint.position().turn()).name(hint.position(), hint.move()))
                        : WORDS.say(
                                "say.hint-piece",
                                PieceText.at(hint.position(), hint.move().from()))));
    }

    void threat() {
        Position position = play.session.match().history().position();
        coach.threat(threat -> say(AdviceText.threat(position, threat, play.moveStyle(position.turn()))));
    }

    void toggle(Side side) {
        Player player = play.session.match().settings().player(side);
        play.session.change(side, player.withAid(Player.Aid.COACH, !player.has(Player.Aid.COACH)));
    }

    private void say(String sentence) {
        if (!play.isBrowsing()) {
            play.game.speech.stop();
            play.game.say(Message.of(Tone.ADVICE, sentence));
        }
    }
}
