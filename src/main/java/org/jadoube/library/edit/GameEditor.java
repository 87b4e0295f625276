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
import org.jadoube.game.opening.Opening;
import org.jadoube.game.opening.Openings;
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
        Tags tags = game().tags().with("Result", game().result().mark());
        return GameRow.of(
                name -> tags.get(name).orElse(""),
                Openings.of(game().last().history()).map(Opening::name).orElse(""),
                !Repair.places(game()).isEmpty());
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

    public void go(NodePath path) {
        edit(new Game.At(game(), path));
    }

    public void edit(Game.At changed) {
        change(new Revision(changed, now.playable));
    }

    /** Where the game breaks off at a faulty move, this one mends it. Elsewhere it starts a variation. */
    public void play(Move move) {
        repair().ifPresentOrElse(repair -> edit(repair.apply(game(), repair.mendBy(move))), () -> vary(List.of(move)));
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

    /** Adds moves that were not played. Neither a finished game nor a faulty move is changed by them. */
    public void vary(List<Move> moves) {
        Game.At at = at();
        boolean closed = !node().unread().isEmpty()
                || (path().isMainLine() && game().result() != Result.UNFINISHED && path().depth() > 0);
        if (closed && node().children().isEmpty()) {
            if (path().depth() == 0) {
                return;
            }
            at = twin();
        }
        for (Move move : moves) {
            at = at.game().play(at.path(), move);
        }
        edit(at);
    }

    /** PGN has no variation after a line's last move, so that move is repeated as a variation on itself. */
    private Game.At twin() {
        NodePath parent = path().parent();
        List<Node> rivals = game().node(parent).children();
        int known = rivals.stream().map(Node::move).toList().lastIndexOf(node().move());
        if (known > path().index()) {
            return new Game.At(game(), parent.child(known));
        }
        Node twin = Node.of(game().node(parent).history().play(node().move()));
        return new Game.At(
                game().update(
                                parent,
                                old -> old.withChildren(Stream.concat(rivals.stream(), Stream.of(twin))
                                        .toList())),
                parent.child(rivals.size()));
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
        return !undone.isEmpty();
    }

    public void undo() {
        step(done, undone);
    }

    public void redo() {
        step(undone, done);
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
        typingAt = null;
    }
}
