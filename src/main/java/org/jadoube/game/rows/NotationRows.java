package org.jadoube.game.rows;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jadoube.game.Game;
import org.jadoube.game.Node;
import org.jadoube.game.NodePath;
import org.jadoube.game.Result;
import org.jadoube.rules.History;
import org.jadoube.rules.Side;
import org.jspecify.annotations.Nullable;

/** A game's tree as rows. Moves are not written out here, so that only the rows in view cost anything. */
public final class NotationRows {
    private static final int MOVES_IN_A_ROW = 16;

    /** A row ends after so much comment, so that it is low enough to be seen whole. */
    private static final int LETTERS_IN_A_ROW = 200;

    private record TreePlace(Node node, NodePath path) {
        NotationRow.ListedMove step() {
            return new NotationRow.ListedMove(node.history(), node.annotations());
        }
    }

    /** A variation still to be listed, from one move on. Only a move that is not its first has its rivals listed. */
    private record PendingLine(@Nullable Node parent, TreePlace first, int depth) {}

    private final List<NotationRow> rows = new ArrayList<>();
    private final Map<History, Integer> rowOfMove = new HashMap<>();
    private final Map<History, NodePath> pathOfMove = new HashMap<>();

    private final Predicate<History> folded;

    public NotationRows(Game game) {
        this(new Game.At(game, NodePath.ROOT), Folds.NONE);
    }

    /** The variations that hold the move shown are open, whatever the folds say. */
    public NotationRows(Game.At shown, Folds folds) {
        Game game = shown.game();
        Set<History> open = new HashSet<>();
        Node along = game.root();
        for (int step : folds.equals(Folds.NONE) ? new int[0] : shown.path().steps()) {
            along = along.children().get(step);
            open.add(along.history());
        }
        folded = variation -> folds.isFolded(variation) && !open.contains(variation);
        TreePlace at = new TreePlace(game.root(), NodePath.ROOT);
        NotationRow.ListedMove white = null;
        addProse(at.node().annotations().prose());
        while (!at.node().children().isEmpty()) {
            TreePlace next = child(at, 0);
            addProse(next.node().annotations().proseBefore());
            String prose = next.node().annotations().prose();
            boolean interrupted = !prose.isEmpty()
                    || at.node().children().size() > 1
                    || !at.node().unread().isEmpty();
            boolean byWhite = at.node().position().turn() == Side.WHITE;
            list(next);
            if (!byWhite
                    || interrupted
                    || next.node().children().isEmpty()
                    || !child(next, 0).node().annotations().before().isEmpty()) {
                rows.add(new NotationRow.Pair(
                        at.node().position().moveNumber(),
                        byWhite ? next.step() : white,
                        byWhite ? null : next.step()));
                white = null;
            } else {
                white = next.step();
            }
            if (interrupted) {
                addProse(prose);
                addUnread(at, 1);
                addVariations(at);
            }
            at = next;
        }
        addUnread(at, 0);
        if (game.result() != Result.UNFINISHED) {
            rows.add(new NotationRow.Ending(game.result()));
        }
    }

    public List<NotationRow> rows() {
        return rows;
    }

    public boolean hasVariations() {
        return rows.stream().anyMatch(NotationRow.Variation.class::isInstance);
    }

    /** The root counts as the first row. */
    public int rowOf(Node node) {
        return rowOfMove.getOrDefault(node.history(), 0);
    }

    /** The last row that belongs with a move: its comment, unread text after it, and after the last move the result. */
    public int lastRowOf(Node node) {
        int row = rowOf(node);
        if (rowOfMove.containsKey(node.history())
                && rows.get(row) instanceof NotationRow.Pair
                && !node.annotations().prose().isEmpty()) {
            row++;
        }
        while (node.children().isEmpty()
                && row + 1 < rows.size()
                && (rows.get(row + 1) instanceof NotationRow.Unread
                        || rows.get(row + 1) instanceof NotationRow.Ending)) {
            row++;
        }
        return row;
    }

    public NodePath pathOf(NotationRow.ListedMove step) {
        return pathOfMove.getOrDefault(step.history(), NodePath.ROOT);
    }

    /** Notes that a move belongs to the next row. */
    private void list(TreePlace place) {
        rowOfMove.put(place.node().history(), rows.size());
        pathOfMove.put(place.node().history(), place.path());
    }

    private static TreePlace child(TreePlace parent, int index) {
        return new TreePlace(parent.node().children().get(index), parent.path().child(index));
    }

    private void addProse(String prose) {
        if (!prose.isEmpty()) {
            rows.add(new NotationRow.Prose(prose));
        }
    }

    private void addUnread(TreePlace at, int depth) {
        at.node().unread().forEach(text -> rows.add(new NotationRow.Unread(depth, text, at.path())));
    }

    // With a stack of its own, as files nest variations deeper than the call stack goes.
    private void addVariations(TreePlace parent) {
        Deque<PendingLine> stack = new ArrayDeque<>();
        pushRivals(stack, parent, 1);
        while (!stack.isEmpty()) {
            addRow(stack, stack.pop());
        }
    }

    private static void pushRivals(Deque<PendingLine> stack, TreePlace parent, int depth) {
        for (int index = parent.node().children().size() - 1; index > 0; index--) {
            stack.push(new PendingLine(null, child(parent, index), depth));
        }
    }

    private void addRow(Deque<PendingLine> stack, PendingLine pending) {
        List<NotationRow.ListedMove> steps = new ArrayList<>();
        TreePlace parent = pending.parent() == null
                ? null
                : new TreePlace(pending.parent(), pending.first().path().parent());
        TreePlace at = pending.first();
        boolean foldable = parent == null
                && !(at.node().children().isEmpty()
                        && at.node().annotations().prose().isEmpty());
        if (foldable && folded.test(at.node().history())) {
            list(at);
            rows.add(new NotationRow.Variation(pending.depth(), List.of(at.step()), NotationRow.Fold.FOLDED));
            return;
        }
        int letters = 0;
        while (true) {
            letters += at.node().annotations().prose().length();
            steps.add(at.step());
            list(at);
            boolean forks = parent != null && parent.node().children().size() > 1;
            if (forks
                    || at.node().children().isEmpty()
                    || !at.node().unread().isEmpty()
                    || steps.size() == MOVES_IN_A_ROW
                    || letters > LETTERS_IN_A_ROW) {
                break;
            }
            parent = at;
            at = child(at, 0);
        }
        NotationRow.Fold unfoldable = pending.parent() == null ? NotationRow.Fold.SINGLE : NotationRow.Fold.NONE;
        rows.add(new NotationRow.Variation(pending.depth(), steps, foldable ? NotationRow.Fold.OPEN : unfoldable));
        addUnread(at, pending.depth());
        if (!at.node().children().isEmpty()) {
            stack.push(new PendingLine(at.node(), child(at, 0), pending.depth()));
        }
        if (parent != null) {
            pushRivals(stack, parent, pending.depth() + 1);
        }
    }
}
