package org.jadoube.ui.learn;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jadoube.learn.practice.PracticeBoard;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Piece;
import org.jadoube.rules.Position;
import org.jadoube.rules.Role;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;
import org.jadoube.sound.Sound;
import org.jadoube.sound.Sounds;
import org.jadoube.text.MoveText;
import org.jadoube.text.Remark;
import org.jadoube.text.Remark.Tone;
import org.jadoube.text.Words;
import org.jadoube.ui.audio.SpeechModel;
import org.jadoube.ui.board.BoardModel;
import org.jadoube.ui.board.BoardOwner;
import org.jadoube.ui.common.Message;
import org.jadoube.ui.common.SettingsModel;
import org.jspecify.annotations.Nullable;

/** The free board: pieces are put on empty squares, either side moves, and every change can be undone. */
public final class PracticeBoardModel implements BoardOwner {
    private static final Words WORDS = Words.of("learn");

    final BoardModel board;

    /** What a click on an empty square puts there. */
    final ObjectProperty<@Nullable Piece> chosen = new SimpleObjectProperty<>(new Piece(Side.WHITE, Role.ROOK));

    final BooleanProperty erasing = new SimpleBooleanProperty();
    final BooleanProperty canUndo = new SimpleBooleanProperty();
    final ObjectProperty<Message> message = new SimpleObjectProperty<>();
    private final Deque<PracticeBoard> earlier = new ArrayDeque<>();
    private final Sounds sounds;
    private final SpeechModel speech;
    private PracticeBoard now = PracticeBoard.of(Map.of());

    public PracticeBoardModel(SettingsModel settings, Sounds sounds, SpeechModel speech) {
        this.sounds = sounds;
        this.speech = speech;
        board = new BoardModel(this, settings);
        erasing.subscribe(on -> board.setMode(on ? BoardModel.Mode.POINT : BoardModel.Mode.PLAY));
        draw();
    }

    void choose(Piece piece) {
        erasing.set(false);
        chosen.set(piece.equals(chosen.get()) ? null : piece);
    }

    void toggleEraser() {
        chosen.set(null);
        erasing.set(!erasing.get());
    }

    void clear() {
        arrange(PracticeBoard.of(Map.of()));
    }

    void reset() {
        chosen.set(null);
        erasing.set(false);
        arrange(PracticeBoard.of(Position.standard().pieces()));
    }

    void undo() {
        now = earlier.pop();
        draw();
    }

    void announce() {
        speech.say(message.get().spoken());
    }

    @Override
    public void choseEmpty(Square square) {
        if (chosen.get() != null) {
            arrange(now.with(square, chosen.get()));
        }
    }

    @Override
    public void pointed(Square square) {
        removed(square);
    }

    @Override
    public void removed(Square square) {
        arrange(now.with(square, null));
    }

    @Override
    public void touched(Square square) {
        now.seenFrom(square).ifPresent(game -> board.show(game.position(), Objects.requireNonNull(now.moves())));
    }

    @Override
    public void attempted(Move attempt) {
        now.refusal(attempt).ifPresentOrElse(this::refuse, () -> play(attempt));
    }

    private void refuse(Remark why) {
        board.explanation.set(why);
        message.set(Message.of(why.in(Tone.REFUSAL)));
        sounds.play(Sound.REFUSAL);
        announce();
    }

    private void play(Move attempt) {
        Position before = now.seenFrom(attempt.from()).orElseThrow().position();
        Move move = before.normalise(attempt);
        sounds.play(Sound.of(before, move));
        speech.say(MoveText.spoken(before, move));
        change(now.play(attempt));
    }

    private void arrange(PracticeBoard next) {
        if (!next.pieces().equals(now.pieces())) {
            change(next);
            now.standing().ifPresent(standing -> announce());
        }
    }

    private void change(PracticeBoard next) {
        earlier.push(now);
        now = next;
        draw();
    }

    private void draw() {
        History moves = now.moves();
        if (moves == null) {
            board.show(now.pieces());
        } else {
            board.show(moves);
        }
        Optional<Remark> standing = now.standing();
        board.explanation.set(standing.orElse(Remark.NONE));
        message.set(standing.map(Message::of)
                .orElseGet(() ->
                        Message.of(Tone.PLAIN, WORDS.say(now.pieces().isEmpty() ? "board.empty" : "board.help"))));
        canUndo.set(!earlier.isEmpty());
    }
}
