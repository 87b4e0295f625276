package org.jadoube.ui.board;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import org.jadoube.coach.tactics.Combination;
import org.jadoube.game.Shape;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.sound.Sound;
import org.jadoube.sound.Sounds;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jadoube.text.MoveText;
import org.jadoube.text.Remark;
import org.jadoube.text.Words;
import org.jadoube.ui.audio.SpeechModel;
import org.jadoube.ui.controls.Action;
import org.kordamp.ikonli.feather.Feather;

/** "Show me": plays a line on a board, a move at a time, and then gives the board back as it was. */
public final class LinePlayerModel {
    private static final Words WORDS = Words.of("common");
    private static final Duration LOOK = Duration.ofMillis(900);
    private static final Duration STEP = Duration.ofMillis(1_400);
    private static final Duration LAST_LOOK = Duration.ofSeconds(2);

    private final BoardModel board;
    private final Sounds sounds;
    private final SpeechModel speech;
    private final BackgroundTask timer;

    public LinePlayerModel(BoardModel board, Sounds sounds, SpeechModel speech, Background background) {
        this.board = board;
        this.sounds = sounds;
        this.speech = speech;
        timer = background.task();
        board.preview.subscribe(preview -> {
            if (preview.isEmpty()) {
                timer.cancel();
            }
        });
    }

    /** The button that plays a remark's proof and stops it, if the remark has one. */
    public List<Action> actionsFor(Remark remark) {
        return actionsFor(remark, () -> {});
    }

    /** Offers to play a remark's line, and runs {@code first} before playing it. */
    public List<Action> actionsFor(Remark remark, Runnable first) {
        Combination line = remark.proof();
        if (line == null) {
            return List.of();
        }
        ObservableValue<Boolean> playing = board.preview.map(Optional::isPresent);
        return List.of(new Action(WORDS, "show-me", () -> toggle(line, first))
                .text(playing.map(on -> WORDS.say(on ? "show-me.stop" : "show-me")))
                .icon(playing.map(on -> on ? Feather.SQUARE : Feather.PLAY_CIRCLE)));
    }

    private void toggle(Combination line, Runnable first) {
        if (board.endPreview()) {
            return;
        }
        first.run();
        speech.stop();
        History start = line.setting();
        List<Move> moves = line.line();
        // A move that is already on the board is not played again.
        if (moves.size() > 1 && board.shows(start.position().play(moves.get(0)))) {
            show(start.play(moves.get(0)), moves.subList(1, moves.size()), LOOK);
        } else {
            show(start, moves, LOOK);
        }
    }

    private void show(History game, List<Move> rest, Duration wait) {
        Position position = game.position();
        board.preview(
                game,
                rest.stream()
                        .limit(1)
                        .map(next -> Shape.of(Shape.Colour.BLUE, position, next))
                        .toList());
        if (rest.isEmpty()) {
            timer.after(LAST_LOOK, board::endPreview);
            return;
        }
        timer.after(wait, () -> {
            sounds.play(Sound.of(position, rest.get(0)));
            speech.add(MoveText.spoken(position, rest.get(0)));
            show(game.play(rest.get(0)), rest.subList(1, rest.size()), STEP);
        });
    }
}
