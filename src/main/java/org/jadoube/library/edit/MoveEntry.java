package org.jadoube.library.edit;

import java.util.Optional;
import java.util.function.Consumer;
import org.jadoube.game.Game;
import org.jadoube.game.NodePath;
import org.jadoube.game.Result;
import org.jadoube.pgn.scan.ResultMarks;
import org.jadoube.rules.Move;

/** Typing a game in from paper, and putting a move in or in place of another in the middle of one. For one thread. */
public final class MoveEntry {
    /** What the next move is taken for. */
    public enum Expecting {
        NOTHING,
        INSERTION,
        REPLACEMENT,
        /** The paper has a fault, and the rest of it is being typed all the same. */
        TEXT
    }

    private Expecting expecting = Expecting.NOTHING;
    private NodePath replaced = NodePath.ROOT;
    private String refused = "";

    public Expecting expecting() {
        return expecting;
    }

    /** The place of the move that is to be replaced, while that is expected. */
    public NodePath replaced() {
        return replaced;
    }

    public void expectInsertion() {
        expecting = Expecting.INSERTION;
    }

    public void expectReplacement(NodePath move) {
        replaced = move;
        expecting = Expecting.REPLACEMENT;
    }

    /** Returns whether anything was expected. */
    public boolean cancel() {
        boolean expected = expecting != Expecting.NOTHING;
        expecting = Expecting.NOTHING;
        refused = "";
        return expected;
    }

    /** The edit that a move stands for, if it is one to insert or to replace another. */
    public Optional<Consumer<GameEditor>> editFor(Move move) {
        Expecting was = expecting;
        cancel();
        return switch (was) {
            case REPLACEMENT ->
                Optional.of(game -> game.edit(LineEdit.replace(new Game.At(game.game(), replaced), move)));
            case INSERTION -> Optional.of(game -> insert(game, move));
            case NOTHING, TEXT -> Optional.empty();
        };
    }

    /** The edit that typed text stands for, if it is a result or is to be kept as text. */
    public Optional<Consumer<GameEditor>> editFor(String text) {
        Optional<Result> result =
                Optional.ofNullable(ResultMarks.standard(text)).flatMap(Result::ofMark);
        if (result.isPresent()) {
            cancel();
            return Optional.of(game -> game.edit(new Game.At(game.game().withResult(result.get()), game.path())));
        }
        if (expecting != Expecting.TEXT && !text.equals(refused)) {
            return Optional.empty();
        }
        refused = "";
        expecting = Expecting.TEXT;
        return Optional.of(game -> game.edit(LineEdit.keepAsText(game.at(), text)));
    }

    /** Notes a move that the board has refused. Returns whether typing it again would keep it as the paper has it. */
    public boolean refused(String text, Game.At at) {
        boolean keepable = expecting == Expecting.NOTHING
                && at.game().node(at.path()).children().isEmpty();
        if (keepable) {
            refused = text;
        }
        return keepable;
    }

    /** Whether a game that is being entered stands at its end, and can go on. */
    public static boolean awaitsMove(GameEditor game) {
        return game.isPlayable()
                && game.node().children().isEmpty()
                && game.node().unread().isEmpty()
                && !game.node().position().legalMoves().isEmpty()
                && game.game().result() == Result.UNFINISHED;
    }

    private void insert(GameEditor game, Move move) {
        Game.At after = LineEdit.insert(game.at(), move);
        // While the rest does not read on, the other side's move is likely to be missing too.
        boolean stuck = !after.game()
                .node(after.game().endOfLine(after.path()))
                .unread()
                .isEmpty();
        expecting = stuck ? Expecting.INSERTION : Expecting.NOTHING;
        game.edit(after);
    }
}
