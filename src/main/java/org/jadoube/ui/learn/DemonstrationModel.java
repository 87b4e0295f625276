package org.jadoube.ui.learn;

import java.time.Duration;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jadoube.learn.course.Demonstration;
import org.jadoube.learn.course.Demonstration.DemoFrame;
import org.jadoube.rules.Move;
import org.jadoube.rules.Square;
import org.jadoube.sound.Sound;
import org.jadoube.sound.Sounds;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jadoube.ui.audio.SpeechModel;
import org.jadoube.ui.board.BoardModel;
import org.jadoube.ui.board.BoardOwner;
import org.jadoube.ui.common.SettingsModel;
import org.jspecify.annotations.Nullable;

/** Plays a demonstration: a sentence and an arrow, then the move, then time to take it in. */
public final class DemonstrationModel implements BoardOwner {
    private static final Duration AIM = Duration.ofMillis(800);
    private static final Duration LOOK = Duration.ofMillis(700);
    private static final Duration READ_A_LETTER = Duration.ofMillis(55);

    record Showing(Demonstration demonstration, int index) {
        DemoFrame frame() {
            return demonstration.frames().get(index);
        }

        boolean isLast() {
            return index == demonstration.frames().size() - 1;
        }
    }

    final ObjectProperty<@Nullable Showing> showing = new SimpleObjectProperty<>();

    /** False once the learner has stopped it or stepped through it. */
    final BooleanProperty running = new SimpleBooleanProperty();

    final BoardModel board;
    private final Sounds sounds;
    private final SpeechModel speech;
    private final BackgroundTask timer;
    private Runnable afterwards = () -> {};
    private boolean inSight;

    public DemonstrationModel(SettingsModel settings, Sounds sounds, SpeechModel speech, Background background) {
        this.sounds = sounds;
        this.speech = speech;
        timer = background.task();
        board = new BoardModel(this, settings);
        board.setMode(BoardModel.Mode.POINT);
    }

    void start(Demonstration demonstration, Runnable then) {
        afterwards = then;
        running.set(true);
        show(new Showing(demonstration, 0));
    }

    void replay() {
        start(showing.get().demonstration, afterwards);
    }

    /** Stops on this frame, or goes on from it. */
    void toggle() {
        running.set(!running.get());
        if (running.get()) {
            show(showing.get());
        }
    }

    void step(int frames) {
        running.set(false);
        show(new Showing(showing.get().demonstration, showing.get().index + frames));
    }

    /** A click on the board turns the page. Somebody who reaches for a piece wants to try, and so gets their turn. */
    @Override
    public void pointed(Square square) {
        DemoFrame frame = showing.get().frame();
        if (Stream.of(frame.before(), frame.after())
                .anyMatch(game -> game.position().pieceAt(square).isPresent())) {
            afterwards.run();
        } else {
            advance();
        }
    }

    @Override
    public void attempted(Move attempt) {}

    /** Out of sight it waits; back in sight, it begins the frame again. */
    void setInSight(boolean seen) {
        inSight = seen;
        timer.cancel();
        if (seen) {
            show(showing.get());
        }
    }

    private void show(Showing now) {
        DemoFrame frame = now.frame();
        showing.set(now);
        board.show(frame.before());
        board.stars.set(frame.stars());
        board.hints.set(frame.shapes());
        if (inSight) {
            speech.say(frame.sentence());
            timer.after(AIM, () -> play(frame));
        }
    }

    private void play(DemoFrame frame) {
        board.show(frame.after());
        board.stars.set(frame.starsAfter());
        frame.move().ifPresent(move -> sounds.play(Sound.of(frame.before().position(), move)));
        if (frame.refused()) {
            sounds.play(Sound.REFUSAL);
        }
        timer.after(
                LOOK.plus(READ_A_LETTER.multipliedBy(frame.sentence().length())),
                () -> timer.await(
                        speech.silence(),
                        said -> {
                            if (running.get()) {
                                advance();
                            }
                        },
                        null));
    }

    private void advance() {
        Showing now = showing.get();
        if (now.isLast()) {
            afterwards.run();
        } else {
            show(new Showing(now.demonstration, now.index + 1));
        }
    }
}
