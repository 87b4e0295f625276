package org.jadoube.ui.practice;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jadoube.arbiter.Arbiter;
import org.jadoube.game.Game;
import org.jadoube.game.NodePath;
import org.jadoube.learn.practice.PracticeBoard;
import org.jadoube.manual.ManualLink;
import org.jadoube.notation.Fen;
import org.jadoube.notation.FenException;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Piece;
import org.jadoube.rules.Position;
import org.jadoube.rules.Role;
import org.jadoube.rules.Setup;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;
import org.jadoube.sound.Sound;
import org.jadoube.sound.Sounds;
import org.jadoube.store.Setting;
import org.jadoube.text.MoveText;
import org.jadoube.text.Remark;
import org.jadoube.text.Remark.Tone;
import org.jadoube.text.SetupText;
import org.jadoube.text.Words;
import org.jadoube.ui.audio.SpeechModel;
import org.jadoube.ui.board.BoardModel;
import org.jadoube.ui.board.BoardOwner;
import org.jadoube.ui.common.Message;
import org.jadoube.ui.common.Navigator;
import org.jadoube.ui.common.ScreenModel;
import org.jadoube.ui.common.SettingsModel;
import org.jadoube.ui.controls.Action;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The practice board: pieces are put on and taken off, either side moves, and every change is saved and can be undone. */
public final class PracticeBoardModel implements ScreenModel, BoardOwner {
    private static final Words WORDS = Words.of("learn");
    private static final Setting<PracticeBoard> STORED =
            new Setting<>("practice-board", PracticeBoard.EMPTY, PracticeBoard::parse, PracticeBoard::written);

    final BoardModel board;

    /** What a click on an empty square puts there. */
    final ObjectProperty<@Nullable Piece> chosen = new SimpleObjectProperty<>();

    final BooleanProperty erasing = new SimpleBooleanProperty();
    final BooleanProperty canUndo = new SimpleBooleanProperty();
    final BooleanProperty canAnalyse = new SimpleBooleanProperty();
    final ObjectProperty<Message> message = new SimpleObjectProperty<>();

    /** The way back to the game that the position came from, if it did. */
    final ObjectProperty<@Nullable Runnable> wayBack = new SimpleObjectProperty<>();

    private final Deque<PracticeBoard> earlier = new ArrayDeque<>();
    private final SettingsModel settings;
    private final Navigator navigator;
    private final Sounds sounds;
    private final SpeechModel speech;
    private PracticeBoard now;

    public PracticeBoardModel(SettingsModel settings, Navigator navigator, Sounds sounds, SpeechModel speech) {
        this.settings = settings;
        this.navigator = navigator;
        this.sounds = sounds;
        this.speech = speech;
        board = new BoardModel(this, settings);
        erasing.subscribe(on -> board.setMode(on ? BoardModel.Mode.POINT : BoardModel.Mode.PLAY));
        now = settings.get(STORED);
        chosen.set(now.pieces().isEmpty() ? new Piece(Side.WHITE, Role.ROOK) : null);
        draw();
    }

    /** Takes a position from a game, seen from the same side. */
    public void open(Position position, Side bottom, Runnable back) {
        wayBack.set(back);
        board.bottom.set(bottom);
        load(position.toSetup());
    }

    public void paste(String fen) {
        try {
            load(Fen.parse(fen));
        } catch (FenException problem) {
            say(Message.of(Tone.REFUSAL, SetupText.explain(problem)));
        }
    }

    @Override
    public void chosen() {
        wayBack.set(null);
    }

    @Override
    public void setInSight(boolean inSight) {
        if (inSight) {
            speech.say(message.get().spoken());
        }
    }

    @Override
    public Optional<Game.At> shown() {
        return Optional.ofNullable(now.moves()).map(moves -> new Game.At(Game.from(moves.position()), NodePath.ROOT));
    }

    void choose(Piece piece) {
        erasing.set(false);
        board.cancel();
        chosen.set(piece);
    }

    void toggleEraser() {
        chosen.set(null);
        erasing.set(!erasing.get());
    }

    void clear() {
        erasing.set(false);
        arrange(PracticeBoard.EMPTY);
    }

    void reset() {
        load(Position.standard().toSetup());
    }

    void undo() {
        show(earlier.pop());
    }

    void analyse() {
        navigator.analyse(History.from(Objects.requireNonNull(now.moves()).position()));
    }

    void goBack() {
        Optional.ofNullable(wayBack.get()).ifPresent(Runnable::run);
    }

    @Override
    public void choseEmpty(Square square) {
        if (chosen.get() != null) {
            arrange(now.with(square, chosen.get()));
        }
    }

    @Override
    public void placed(Square square, Piece piece) {
        chosen.set(null);
        erasing.set(false);
        arrange(now.with(square, piece));
    }

    @Override
    public void pointed(Square square) {
        removed(square);
    }

    @Override
    public void removed(Square square) {
        arrange(now.with(square, null));
    }

    /** Whoever picks a piece up has finished putting them down, so a stray click adds none. */
    @Override
    public void touched(Square square) {
        chosen.set(null);
        now.seenFrom(square).ifPresent(game -> board.show(game.position(), Objects.requireNonNull(now.moves())));
        if (now.moves() != null && !now.moves().position().isCheck()) {
            message.set(Message.of(now.howItMoves(square)));
        }
    }

    @Override
    public void attempted(Move attempt) {
        now.refusal(attempt).ifPresentOrElse(why -> refuse(attempt, why), () -> play(attempt));
    }

    /** The piece stays in hand with its legal moves marked, so that the next click can move it. */
    private void refuse(Move attempt, Remark why) {
        String lesson = now.lessonOn(attempt);
        board.explanation.set(why);
        board.pickUp(attempt.from(), true);
        sounds.play(Sound.REFUSAL);
        say(Message.of(
                why.in(Tone.REFUSAL),
                new Action(Words.of("play"), "game.lesson", () -> navigator.openLesson(lesson))
                        .icon(Feather.BOOK_OPEN)));
    }

    private void play(Move attempt) {
        Position before = now.seenFrom(attempt.from()).orElseThrow().position();
        Move move = before.normalise(attempt);
        sounds.play(Sound.of(before, move));
        change(now.play(attempt));
        board.announcement.set(MoveText.spoken(before, move));
        speech.say(Words.sentences(
                board.announcement.get(), now.standing().map(Remark::spoken).orElse("")));
    }

    private void load(Setup setup) {
        chosen.set(null);
        erasing.set(false);
        arrange(PracticeBoard.of(setup));
    }

    private void arrange(PracticeBoard next) {
        if (!next.written().equals(now.written())) {
            change(next);
            now.standing().ifPresent(standing -> speech.say(standing.spoken()));
        }
    }

    private void say(Message said) {
        message.set(said);
        speech.say(said.spoken());
    }

    private void change(PracticeBoard next) {
        earlier.push(now);
        show(next);
    }

    private void show(PracticeBoard next) {
        now = next;
        settings.set(STORED, next);
        draw();
    }

    private void draw() {
        History moves = now.moves();
        if (moves == null) {
            board.show(now.pieces());
        } else {
            board.show(moves);
        }
        board.drawings.set(List.of());
        Optional<Remark> standing = now.standing();
        board.explanation.set(standing.orElse(Remark.NONE));
        message.set(standing.map(Message::of)
                .orElseGet(() ->
                        Message.of(Tone.PLAIN, WORDS.say(now.pieces().isEmpty() ? "board.empty" : "board.help"))));
        canUndo.set(!earlier.isEmpty());
        canAnalyse.set(moves != null && Arbiter.hasBothKings(moves.position()));
    }

    @Override
    public ManualLink manualPage() {
        return ManualLink.to("practice-board");
    }
}
