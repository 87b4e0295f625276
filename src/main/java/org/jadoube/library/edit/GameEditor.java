package org.jadoube.library.edit;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jadoube.game.Annotations;
import org.jadoube.game.Game;
import org.jadoube.game.Node;
import org.jadoube.game.NodePath;
import org.jadoube.game.Result;
import org.jadoube.game.Tags;
import org.jadoube.game.rows.Walk;
import org.jadoube.library.edit.Drafts.Draft;
import org.jadoube.library.file.GameFile;
import org.jadoube.library.index.GameRow;
import org.jadoube.pgn.Pgn;
import org.jadoube.pgn.parse.Fault;
import org.jadoube.pgn.parse.GameReader;
import org.jadoube.pgn.parse.GameReading;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jspecify.annotations.Nullable;

/** One game of a file as it is being replayed and edited, with its undo history. For one thread. */
public final class GameEditor {
    /** A move has at most one glyph from each of these two lists. */
    public static final List<Integer> MOVE_GLYPHS = List.of(3, 1, 5, 6, 2, 4);

    public static final List<Integer> POSITION_GLYPHS = List.of(18, 16, 14, 10, 13, 15, 17, 19);

    private static final int MAX_UNDONE = 1_000;

    private record Revision(Game.At at, boolean playable) {}

    /** @param first the place of the first tried move, from which all the others follow */
    private record Trial(Game.At at, NodePath first) {}

    private final Deque<Revision> done = new ArrayDeque<>();
    private final Deque<Revision> undone = new ArrayDeque<>();
    private final boolean editable;
    private final boolean decoded;
    private Draft draft;
    private @Nullable Game drafted;
    private @Nullable Game saved;
    private List<Fault> faults;
    private Revision now;
    private @Nullable NodePath typingAt;
    private boolean scratch;

    /** Moves that are being tried, which are shown but are no part of the game until they are kept. */
    private @Nullable Trial trial;

    /** The tried moves that were last discarded or replaced. Redo brings them back until the game changes. */
    private @Nullable Trial dropped;

    private GameEditor(Draft identity, GameReading reading, boolean editable) {
        this.editable = editable && reading.complete() && reading.decoded();
        decoded = reading.decoded();
        draft = identity;
        saved = reading.game();
        faults = reading.faults();
        now = start(reading);
    }

    /** Reads the game, so it blocks. */
    public static GameEditor of(GameFile file, int index) throws IOException {
        return new GameEditor(Draft.of(file, index, ""), file.read(index), file.isEditable(index));
    }

    /** A game that the file does not have: a new one to go at this index, or with a negative index one only to look at. */
    public static GameEditor unfiled(int index, Game game) {
        GameEditor editor = new GameEditor(
                new Draft(Math.max(0, index), 0, "", "", ""), new GameReading(game, List.of(), true, true, true), true);
        editor.saved = null;
        editor.scratch = index < 0;
        return editor;
    }

    /** Recovers an edit from an earlier run. It can be undone to the file's own game, if that is known. It blocks. */
    public static GameEditor recover(GameFile file, Draft draft) throws IOException {
        GameReading edited = GameReader.first(draft.pgn());
        boolean known = draft.index() < file.size();
        GameEditor editor = new GameEditor(draft, known ? file.read(draft.index()) : edited, true);
        if (known) {
            editor.change(start(edited));
        } else {
            editor.saved = null;
        }
        return editor;
    }

    public int index() {
        return scratch ? -1 : draft.index();
    }

    public boolean isScratch() {
        return scratch;
    }

    /** The game as it stands, and which of the file's games it replaces. */
    public Draft draft() {
        if (!game().equals(drafted)) {
            drafted = game();
            draft = draft.withPgn(Pgn.write(game()));
        }
        return draft;
    }

    public GameCollection.EditedGame edited() {
        return new GameCollection.EditedGame(game(), row(), draft().pgn());
    }

    private GameRow row() {
        return GameRow.of(game(), !Repair.places(game()).isEmpty());
    }

    public Game.At at() {
        return now.at;
    }

    public Game game() {
        return now.at.game();
    }

    public NodePath path() {
        return now.at.path();
    }

    public Node node() {
        return game().node(path());
    }

    public boolean isPlayable() {
        return now.playable;
    }

    public boolean isEditable() {
        return editable;
    }

    /** Whether all of its text means something in the file's encoding. If not, it cannot be edited. */
    public boolean isDecoded() {
        return decoded;
    }

    public boolean isEdited() {
        return !game().equals(saved);
    }

    /** The faults that the game has in the file, with their lines there. It has none once it differs from the file. */
    public List<Fault> faults() {
        return isEdited() ? List.of() : faults;
    }

    /** The game with any moves that are being tried, and the place that is on the board. */
    public Game.At shown() {
        return trial == null ? at() : trial.at;
    }

    /** The place in {@link #shown} of the first move that is being tried. */
    public Optional<NodePath> firstTried() {
        return Optional.ofNullable(trial).map(Trial::first);
    }

    public boolean isOnTriedMove() {
        return shown().path().depth() > path().depth();
    }

    /** Goes to a place in {@link #shown}. */
    public void go(NodePath path) {
        if (trial == null) {
            edit(new Game.At(game(), path));
        } else {
            show(new Trial(new Game.At(trial.at.game(), path), trial.first));
        }
    }

    /**
     * Tries a line from the place shown, and goes so many moves along it. It replaces any line that was tried from
     * elsewhere. A game that is only looked at simply takes the moves.
     */
    public void tryOut(List<Move> moves, int steps) {
        int depth = shown().path().depth() + steps;
        Game.At end = Variations.add(shown(), moves);
        if (trial != null && !Walk.first(trial.first.depth(), end.path()).equals(trial.first)) {
            end = Variations.add(at(), moves);
            dropped = trial;
        }
        Game.At reached = new Game.At(end.game(), Walk.first(depth, end.path()));
        int known = Walk.follow(game(), end.path().steps()).depth();
        if (scratch || known == end.path().depth()) {
            edit(reached);
        } else {
            show(new Trial(reached, Walk.first(known + 1, end.path())));
        }
    }

    public void keepTrial() {
        edit(shown());
    }

    /** From a tried move, it goes back to where the trying began. */
    public void discardTrial() {
        if (trial != null) {
            dropped = trial;
        }
        if (trial != null && isOnTriedMove()) {
            Move first = trial.at.game().node(trial.first).move();
            // A line that was tried after the game's last move begins by repeating that move.
            int repeated = node().indexOf(first);
            go(repeated < 0 ? path() : path().child(repeated));
        }
        trial = null;
    }

    /** Deletes the move shown, with all that follows it. */
    public void deleteMoves() {
        if (trial == null || !isOnTriedMove()) {
            edit(game().delete(path()));
        } else if (trial.at.path().equals(trial.first)) {
            discardTrial();
        } else {
            show(new Trial(trial.at.game().delete(trial.at.path()), trial.first));
        }
    }

    private void show(Trial tried) {
        edit(new Game.At(game(), Walk.follow(game(), tried.at.path().steps())));
        trial = tried;
    }

    public void edit(Game.At changed) {
        change(new Revision(changed, now.playable));
    }

    /** Where the game breaks off at a faulty move, this one mends it. Elsewhere it starts a variation. */
    public void play(Move move) {
        repair().ifPresentOrElse(
                        repair -> edit(repair.apply(game(), repair.mendBy(move))),
                        () -> edit(Variations.add(at(), List.of(move))));
    }

    /** Plays a move like {@link #play}, but at the end of a finished game the move lengthens it. A mate gives the result. */
    public void enter(Move move) {
        if (node().children().isEmpty() && node().unread().isEmpty()) {
            Game.At after = game().play(path(), move);
            Position position = after.game().node(after.path()).position();
            boolean decides = position.isCheckmate() && path().isMainLine() && game().result() == Result.UNFINISHED;
            edit(
                    decides
                            ? new Game.At(
                                    after.game()
                                            .withResult(Result.winFor(
                                                    position.turn().other())),
                                    after.path())
                            : after);
        } else {
            play(move);
        }
    }

    /** Whether the line breaks off at the place shown, so that a move played here mends it. */
    public boolean awaitsRepair() {
        return !isOnTriedMove() && repair().isPresent();
    }

    private Optional<Repair> repair() {
        return node().children().isEmpty() ? Repair.at(at()) : Optional.empty();
    }

    public void annotate(UnaryOperator<Annotations> change) {
        if (!change.apply(node().annotations()).equals(node().annotations())) {
            edit(new Game.At(game().annotate(path(), change), path()));
        }
    }

    /** Annotates like {@link #annotate}, but a run of typing at one move is undone as one. */
    public void type(UnaryOperator<Annotations> change) {
        Game.At changed = new Game.At(game().annotate(path(), change), path());
        if (path().equals(typingAt)) {
            now = new Revision(changed, now.playable);
            forgetTrials();
        } else {
            edit(changed);
        }
        typingAt = path();
    }

    public void toggleGlyph(int glyph) {
        List<Integer> rivals = MOVE_GLYPHS.contains(glyph) ? MOVE_GLYPHS : POSITION_GLYPHS;
        annotate(notes -> notes.withGlyphs(Stream.concat(
                        notes.glyphs().stream().filter(other -> !rivals.contains(other)),
                        Stream.of(glyph).filter(added -> !notes.glyphs().contains(added)))
                .sorted()
                .toList()));
    }

    public void deleteUnread() {
        edit(new Game.At(
                game().update(
                                path(),
                                node -> node.withUnread(
                                        node.unread().stream().skip(1).toList())),
                path()));
    }

    /** Another start or variant changes what the moves mean, so then they are read again. */
    public void retag(Tags tags) {
        Game game = new Game(
                tags, game().root(), tags.get("Result").flatMap(Result::ofMark).orElse(Result.UNFINISHED));
        boolean sameStart = Stream.of("FEN", "Variant")
                .allMatch(name -> tags.get(name).equals(game().tags().get(name)));
        change(sameStart ? new Revision(new Game.At(game, path()), now.playable) : start(Repair.restart(game)));
    }

    public boolean canUndo() {
        return !done.isEmpty();
    }

    public boolean canRedo() {
        return dropped != null || !undone.isEmpty();
    }

    public void undo() {
        step(done, undone);
    }

    public void redo() {
        if (dropped == null) {
            step(undone, done);
        } else {
            Trial replaced = trial;
            show(dropped);
            dropped = replaced;
        }
    }

    /** Goes on, with its undo history, as the same game in a later reading of the file. */
    public void continueAs(GameEditor reread) {
        if (!reread.isEdited()) {
            saved = game();
        } else if (reread.draft.isNew()) {
            saved = null;
        }
        draft = reread.draft;
        drafted = null;
        faults = reread.faults;
        typingAt = null;
    }

    private static Revision start(GameReading reading) {
        return new Revision(new Game.At(reading.game(), NodePath.ROOT), reading.playable());
    }

    private void change(Revision changed) {
        if (!changed.at.game().equals(game())) {
            done.push(now);
            undone.clear();
            forgetTrials();
        } else if (trial != null) {
            trial = new Trial(new Game.At(trial.at.game(), changed.at.path()), trial.first);
        }
        if (done.size() > MAX_UNDONE) {
            done.removeLast();
        }
        now = changed;
        typingAt = null;
    }

    private void step(Deque<Revision> from, Deque<Revision> to) {
        to.push(now);
        now = from.pop();
        forgetTrials();
        typingAt = null;
    }

    /** Tried moves hold a copy of the game, which is out of date once the game changes. */
    private void forgetTrials() {
        trial = null;
        dropped = null;
    }
}
