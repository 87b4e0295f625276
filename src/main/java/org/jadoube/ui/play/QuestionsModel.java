package org.jadoube.ui.play;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jadoube.play.Match;
import org.jadoube.play.Session;
import org.jadoube.rules.Side;
import org.jadoube.task.Background;
import org.jadoube.text.MatchText;
import org.jadoube.text.Remark.Tone;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Message;
import org.jadoube.ui.controls.Action;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The questions that a player has to answer: a draw, the other's take-back, or whether they really resign. */
final class QuestionsModel {
    private static final Words WORDS = Words.of("play");

    /** A question for one side, with its two answers. */
    record Question(Side to, String text, Action yes, Action no) {
        Message message() {
            return Message.of(Tone.ADVICE, text, yes, no);
        }
    }

    /** Only one is asked at a time. */
    final ObjectProperty<Optional<Question>> open = new SimpleObjectProperty<>(Optional.empty());

    private final Session session;
    private final Consumer<String> tell;
    private @Nullable Side resigning;

    /** @param tell says that a request was turned down */
    QuestionsModel(Session session, Consumer<String> tell, Background background) {
        this.session = session;
        this.tell = tell;
        background.hold(session.listen((before, after) -> {
            if (!before.history().equals(after.history()) || after.isOver()) {
                resigning = null;
            }
            follow();
        }));
        follow();
    }

    void resign(Side side) {
        resigning = side;
        follow();
    }

    private void follow() {
        open.set(question(session.match()));
    }

    private Optional<Question> question(Match match) {
        Side offering = match.offer();
        Side asking = session.askingBack().orElse(null);
        if (resigning != null) {
            return Optional.of(resignation(match, resigning));
        }
        if (asking != null) {
            return Optional.of(
                    request(asking, "say.take-back", "game.allow", "say.move-stands", session::answerTakeBack));
        }
        if (offering != null && match.awaitsAnswer()) {
            return Optional.of(
                    request(offering, "say.offer", "game.accept", "say.offer-declined", session::answerOffer));
        }
        return Optional.empty();
    }

    private Question resignation(Match match, Side side) {
        return new Question(
                side,
                MatchText.about(match.settings().hasTwoPeople() ? "say.resign.named" : "say.resign", match, side)
                        .asWritten(),
                new Action(WORDS, "game.give-up", () -> session.resign(side)).icon(Feather.FLAG),
                new Action(WORDS, "game.decline", () -> {
                            resigning = null;
                            follow();
                        })
                        .icon(Feather.X));
    }

    private Question request(Side from, String asked, String yes, String declined, Consumer<Boolean> answer) {
        Match match = session.match();
        return new Question(
                from.other(),
                MatchText.about(asked, match, from).asWritten(),
                new Action(WORDS, yes, () -> answer.accept(true)).icon(Feather.CHECK),
                new Action(WORDS, "game.decline", () -> {
                            answer.accept(false);
                            tell.accept(MatchText.about(declined, match, from).asWritten());
                        })
                        .icon(Feather.X));
    }
}
