package org.jadoube.ui.moves;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jadoube.coach.Advice;
import org.jadoube.coach.Review;
import org.jadoube.game.Annotations;
import org.jadoube.game.Game;
import org.jadoube.game.Material;
import org.jadoube.game.Node;
import org.jadoube.game.NodePath;
import org.jadoube.game.Shape;
import org.jadoube.game.Tags;
import org.jadoube.game.rows.Folds;
import org.jadoube.game.rows.Walk;
import org.jadoube.language.Language;
import org.jadoube.library.edit.GameEditor;
import org.jadoube.notation.San;
import org.jadoube.notation.lenient.MoveReader;
import org.jadoube.notation.lenient.MoveReading;
import org.jadoube.pgn.Pgn;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Refusal;
import org.jadoube.rules.Role;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;
import org.jadoube.sound.Sound;
import org.jadoube.sound.Sounds;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jadoube.text.MoveText;
import org.jadoube.text.PieceText;
import org.jadoube.text.RefusalText;
import org.jadoube.text.Remark;
import org.jadoube.text.Remark.Tone;
import org.jadoube.ui.art.Picture;
import org.jadoube.ui.audio.SpeechModel;
import org.jadoube.ui.board.BoardModel;
import org.jadoube.ui.board.BoardOwner;
import org.jadoube.ui.board.LinePlayerModel;
import org.jadoube.ui.common.Message;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.common.RosterModel;
import org.jadoube.ui.common.SettingsModel;
import org.jadoube.ui.controls.Action;
import org.jspecify.annotations.Nullable;

/**
 * One game on a board, with its players and its moves. It explains illegal attempts itself, and hands legal moves and
 * wishes to step to its owner, who answers by calling {@link #show}.
 */
public final class GameModel implements BoardOwner {
    /** The screen around a game. */
    public interface GameOwner {
        /** Is asked before any attempt is judged. When it says no, it should also say why. */
        boolean mayAttempt();

        /** A legal move, in normal form. */
        void play(Move move);

        void navigate(NodePath path);

        /** The explanation has the owner's offers added to it. */
        default Action[] refused(Refusal refusal) {
            return new Action[0];
        }

        default Remark explain(Position position, Refusal refusal) {
            return RefusalText.explain(position, refusal);
        }

        default boolean isComputer(Side side) {
            return false;
        }

        default void touched(Square square) {}

        /** Is offered an attempt before it is judged, and returns whether it took it. */
        default boolean takes(Move attempt) {
            return false;
        }

        /** Is offered typed text before it is read as a move, and returns whether it took it. */
        default boolean typed(String text) {
            return false;
        }

        /** The typed text was no legal move, and the reason is being shown. */
        default void rejected(String text) {}

        default boolean drew(List<Shape> shapes) {
            return true;
        }
    }

    public record ClockFace(Duration left, boolean running, boolean low) {}

    /** What stands beside a player, apart from the clock. */
    record PlayerStrip(String name, @Nullable Picture face, List<Role> captured, int lead, boolean toMove) {}

    public final BoardModel board;
    public final LinePlayerModel lines;
    public final ObjectProperty<Game.At> shown =
            new SimpleObjectProperty<>(new Game.At(Game.from(Position.standard()), NodePath.ROOT));
    public final ObjectProperty<Message> message = new SimpleObjectProperty<>(Message.of(Tone.PLAIN, ""));

    /** The clocks of a game being played, which show in place of the times in its comments. */
    public final ObjectProperty<Map<Side, ClockFace>> clocks = new SimpleObjectProperty<>(Map.of());

    /** The players of a game being played, who show in place of the names in its tags. */
    public final ObjectProperty<Map<Side, RosterModel.Portrait>> players = new SimpleObjectProperty<>(Map.of());

    /** What a review says of the moves, by the game as far as each. It shows in the notation, and changes no file. */
    public final ObjectProperty<Map<History, Advice.Severity>> verdicts = new SimpleObjectProperty<>(Map.of());

    /** The first of some moves that are only being tried, if there are any. */
    public final ObjectProperty<Optional<History>> tried = new SimpleObjectProperty<>(Optional.empty());

    /** Whether the moves after the one on the board are kept out of sight, as for a class. */
    public final BooleanProperty hidingRest = new SimpleBooleanProperty();

    /** Which of the moves from here a step forward takes. */
    final IntegerProperty choice = new SimpleIntegerProperty();

    final BooleanProperty autoplaying = new SimpleBooleanProperty();
    final ObjectProperty<Folds> folds = new SimpleObjectProperty<>(Folds.NONE);
    public final SpeechModel speech;

    private final GameOwner owner;
    private final Sounds sounds;
    private final BackgroundTask autoplay;

    public GameModel(
            GameOwner owner, SettingsModel settings, Sounds sounds, SpeechModel speech, Background background) {
        this.owner = owner;
        this.sounds = sounds;
        this.speech = speech;
        board = new BoardModel(this, settings);
        lines = new LinePlayerModel(board, sounds, speech, background);
        autoplay = background.task();
        Observables.watch(() -> board.badge.set(badge()), shown, verdicts);
    }

    public History history() {
        return node().history();
    }

    /** Shows a move, with the drawings in its comments. The message is left to the owner. */
    public void show(Game.At at) {
        History before = history();

        choice.set(0);
        shown.set(at);
        board.show(history());
        board.drawings.set(node().annotations().shapes());
        if (!canGoOn()) {
            stopAutoplay();
        }
        if (history().previous().equals(Optional.of(before))) {
            sounds.play(Sound.of(before.position(), node().move()));
            if (!owner.isComputer(before.position().turn())) {
                speech.stop();
            }
            board.announcement.set(MoveText.spoken(before.position(), node().move()));
            speech.add(board.announcement.get());
        }
    }

    /** Says something beside the board, and points at its squares. */
    public void say(Message said) {
        board.explanation.set(said.remark());
        speak(said);
        message.set(said);
    }

    /** A refusal is repeated as often as it is earned. Whatever else comes with a move is said after that move. */
    private void speak(Message said) {
        if (said.tone() == Tone.REFUSAL) {
            speech.say(said.spoken());
        } else if (said.tone() != Tone.PLAIN
                && !said.spoken().equals(message.get().spoken())) {
            speech.add(said.spoken());
        }
    }

    public void refuse(Remark why, Action... offers) {
        sounds.play(Sound.REFUSAL);
        say(Message.of(why, offers));
    }

    public void stopAutoplay() {
        autoplay.cancel();
        autoplaying.set(false);
    }

    @Override
    public void attempted(Move attempt) {
        stopAutoplay();
        if (!owner.takes(attempt) && owner.mayAttempt()) {
            history()
                    .refusal(attempt)
                    .ifPresentOrElse(
                            this::refuse, () -> owner.play(node().position().normalise(attempt)));
        }
    }

    @Override
    public void touched(Square square) {
        owner.touched(square);
    }

    @Override
    public boolean drew(List<Shape> shapes) {
        return owner.drew(shapes);
    }

    /** Tries a typed move, and returns whether it was one that could be played. */
    boolean type(String text) {
        if (!owner.mayAttempt()) {
            return false;
        }
        if (owner.typed(text)) {
            return true;
        }
        MoveReading reading =
                MoveReader.readTyped(history(), text, Language.current().letters());
        if (reading instanceof MoveReading.Legal legal && !legal.move().isPass()) {
            board.attempt(legal.move());
            return true;
        }
        if (reading instanceof MoveReading.NeedsPromotion unnamed) {
            board.attempt(unnamed.move().withPromotion(null));
            return true;
        }
        if (reading instanceof MoveReading.Refused refused) {
            refuse(refused.refusal());
        } else {
            refuse(RefusalText.explain(
                    node().position(), reading, Language.current().letters()));
        }
        owner.rejected(text);
        return false;
    }

    List<String> completions(String typed) {
        return MoveReader.completions(
                node().position(), typed, Language.current().letters());
    }

    boolean canGoOn() {
        return !node().children().isEmpty();
    }

    void go(UnaryOperator<NodePath> step) {
        stopAutoplay();
        owner.navigate(step.apply(shown.get().path()));
    }

    /** At a fork, picks another of the moves to come. Elsewhere, goes to another move that was possible instead of the last. */
    void changeLine(int step) {
        NodePath path = shown.get().path();
        int choices = choices().size();
        int index = path.index() + step;
        if (choices > 1) {
            choice.set(Math.floorMod(choice.get() + step, choices));
        } else if (!hidingRest.get()
                && path.depth() > 0
                && index >= 0
                && index < shown.get().game().node(path.parent()).children().size()) {
            go(at -> at.parent().child(index));
        }
    }

    /** The moves that the game has from here, unless they are hidden. */
    List<Node> choices() {
        return hidingRest.get() ? List.of() : node().children();
    }

    /** The game as the notation shows it. */
    Game.At listed() {
        return hidingRest.get() ? Walk.soFar(shown.get()) : shown.get();
    }

    /** Goes to a move of {@link #listed}. */
    void choose(NodePath listed) {
        go(at -> hidingRest.get() ? Walk.first(listed.depth(), at) : listed);
    }

    boolean isTried(History move) {
        History first = tried.get().orElse(null);
        History at = move;
        while (first != null && at.plies() > first.plies()) {
            at = at.previous().orElseThrow();
        }
        return at.equals(first);
    }

    /** The line that the board is in, from the start to its end. One from a set-up position is a whole PGN game. */
    public String lineAsText() {
        Game.At at = listed();
        History line = at.game().node(at.game().endOfLine(at.path())).history();
        return line.start().isUsualStart() ? San.line(line.start(), line.moves()) : Pgn.write(Game.of(line));
    }

    /** Folds or unfolds the variation that begins at a move. If that holds the move shown, the board steps out of it. */
    void fold(NodePath first) {
        boolean inside = Walk.first(first.depth(), shown.get().path()).equals(first);
        History variation = shown.get().game().node(first).history();
        if (inside) {
            go(at -> first.parent());
        }
        if (!inside || !folds.get().isFolded(variation)) {
            folds.set(folds.get().toggled(variation));
        }
    }

    void foldAll() {
        folds.set(new Folds(!folds.get().all(), Set.of()));
    }

    void toggleAutoplay() {
        if (autoplaying.get()) {
            stopAutoplay();
            return;
        }
        if (!canGoOn()) {
            go(at -> NodePath.ROOT);
        }
        autoplaying.set(true);
        advance();
    }

    PlayerStrip strip(Side side) {
        Tags tags = shown.get().game().tags();
        String tag = side == Side.WHITE ? "White" : "Black";
        String rating = tags.known(tag + "Elo")
                .filter(elo -> elo.matches("[1-9][0-9]{1,3}"))
                .map(elo -> " (" + elo + ")")
                .orElse("");
        RosterModel.Portrait player = players.get().get(side);
        return new PlayerStrip(
                player != null ? player.name() : tags.known(tag).orElse(PieceText.side(side)) + rating,
                player != null ? player.picture() : null,
                Material.capturedBy(side, history()),
                Material.lead(side, node().position()),
                node().position().turn() == side);
    }

    Optional<ClockFace> clock(Side side) {
        Game.At at = shown.get();
        NodePath ownMove = node().position().turn() == side ? at.path().parent() : at.path();
        return Optional.ofNullable(clocks.get().get(side))
                .or(() -> at.game().node(ownMove).annotations().clock().map(left -> new ClockFace(left, false, false)));
    }

    /** The file's own glyphs, and the review's where the file does not judge the move. */
    List<Integer> glyphs(History move, Annotations notes) {
        Advice.Severity verdict = verdicts.get().get(move);
        return verdict == null ? notes.glyphs() : Review.withGlyph(notes.glyphs(), verdict);
    }

    /** A move as the notation shows it, with its glyphs. */
    String write(History move, Annotations notes) {
        String san = San.write(
                move.previous().orElseThrow().position(), move.lastMove().orElseThrow());
        return (board.settings.get(SettingsModel.FIGURINES) ? MoveText.figurines(san) : MoveText.letters(san))
                + MoveText.glyphs(notes.withGlyphs(glyphs(move, notes))
                        .withDiagram(notes.asksForDiagram())
                        .glyphs());
    }

    private Optional<Integer> badge() {
        return glyphs(history(), node().annotations()).stream()
                .filter(GameEditor.MOVE_GLYPHS::contains)
                .findFirst();
    }

    private void advance() {
        autoplay.after(Duration.ofMillis(board.settings.get(SettingsModel.AUTOPLAY_MILLIS)), this::advance);
        owner.navigate(shown.get().path().child(0));
    }

    private void refuse(Refusal refusal) {
        refuse(owner.explain(node().position(), refusal), owner.refused(refusal));
    }

    private Node node() {
        return shown.get().game().node(shown.get().path());
    }
}
