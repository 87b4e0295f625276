package org.jadoube.ui.games;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jadoube.game.Game;
import org.jadoube.game.NodePath;
import org.jadoube.pgn.file.Drafts.Draft;
import org.jadoube.pgn.parse.Fault;
import org.jadoube.pgn.parse.GameReading;
import org.jspecify.annotations.Nullable;

/** One game of the open file as it is being replayed and edited, with its undo history. */
final class GameModel {
    private static final int MOST_UNDONE = 1_000;

    private record State(Game.At at, boolean playable) {}

    private final Deque<State> done = new ArrayDeque<>();
    private final Deque<State> undone = new ArrayDeque<>();
    private final boolean editable;
    private Draft original;
    private @Nullable Game saved;
    private List<Fault> faults;
    private State now;
    private @Nullable NodePath typingAt;

    GameModel(Draft original, GameReading reading, boolean editable) {
        this.original = original;
        this.editable = editable && reading.complete();
        saved = reading.game();
        faults = reading.faults();
        now = new State(new Game.At(reading.game(), NodePath.ROOT), reading.playable());
    }

    /** An edit recovered from an earlier run. It can be undone to the file's own game, if that is known. */
    static GameModel recovered(Draft draft, GameReading edited, @Nullable GameReading inFile) {
        GameModel model = new GameModel(draft, inFile != null ? inFile : edited, true);
        if (inFile != null) {
            model.edit(edited);
        } else {
            model.saved = null;
        }
        return model;
    }

    int index() {
        return original.index();
    }

    /** What identifies the file's own version of this game. */
    Draft original() {
        return original;
    }

    Game.At at() {
        return now.at;
    }

    Game game() {
        return now.at.game();
    }

    NodePath path() {
        return now.at.path();
    }

    org.jadoube.game.Node node() {
        return game().node(path());
    }

    boolean isPlayable() {
        return now.playable;
    }

    boolean isEditable() {
        return editable;
    }

    boolean isEdited() {
        return !game().equals(saved);
    }

    /** As found in the file, where they have their lines; none once the game differs from it. */
    List<Fault> faults() {
        return isEdited() ? List.of() : faults;
    }

    void go(NodePath path) {
        now = new State(new Game.At(game(), path), now.playable);
        typingAt = null;
    }

    void edit(Game.At changed) {
        change(new State(changed, now.playable));
    }

    /** Replaces the game by one that was read afresh. */
    void edit(GameReading reading) {
        change(new State(new Game.At(reading.game(), NodePath.ROOT), reading.playable()));
    }

    /** Like {@link #edit}, but a run of typing at one move is undone as one. */
    void type(Game changed) {
        if (path().equals(typingAt)) {
            now = new State(new Game.At(changed, path()), now.playable);
        } else {
            edit(new Game.At(changed, path()));
            typingAt = path();
        }
    }

    private void change(State changed) {
        if (!changed.at.game().equals(game())) {
            done.push(now);
            undone.clear();
        }
        if (done.size() > MOST_UNDONE) {
            done.removeLast();
        }
        now = changed;
        typingAt = null;
    }

    boolean canUndo() {
        return !done.isEmpty();
    }

    boolean canRedo() {
        return !undone.isEmpty();
    }

    void undo() {
        step(done, undone);
    }

    void redo() {
        step(undone, done);
    }

    private void step(Deque<State> from, Deque<State> to) {
        to.push(now);
        now = from.pop();
        typingAt = null;
    }

    /** Notes that the file now holds the game as it stands. */
    void savedAs(Draft identity, List<Fault> found) {
        original = identity;
        saved = game();
        faults = found;
        typingAt = null;
    }
}
