package org.jadoube.pgn.parse;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jadoube.bitboard.Board;
import org.jadoube.game.Annotations;
import org.jadoube.game.Node;
import org.jadoube.game.Tags;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jspecify.annotations.Nullable;

/** Grows a game's tree from a replay, without recursion. */
final class TreeBuilder implements ReplayListener {
    private static final class GrowingNode {
        final @Nullable GrowingNode parent;
        final History history;
        final List<String> before = new ArrayList<>();
        final List<String> comments = new ArrayList<>();
        final List<Integer> glyphs = new ArrayList<>();
        final List<String> unread = new ArrayList<>();
        final Deque<Node> children = new ArrayDeque<>(1);

        GrowingNode(@Nullable GrowingNode parent, History history) {
            this.parent = parent;
            this.history = history;
        }
    }

    private record BranchPoint(GrowingNode at, boolean moved) {}

    private final List<Tags.Tag> tags = new ArrayList<>();
    private final List<GrowingNode> sprouts = new ArrayList<>();
    private final Deque<BranchPoint> outers = new ArrayDeque<>();

    // At the start of a variation and after its end, notes lead up to the next move.
    private final List<String> leadingComments = new ArrayList<>();
    private final List<Integer> leadingGlyphs = new ArrayList<>();
    private boolean leading;

    private GrowingNode at = new GrowingNode(null, History.from(Position.standard()));
    private boolean moved;

    @Override
    public boolean wantsTags() {
        return true;
    }

    @Override
    public boolean wantsText() {
        return true;
    }

    @Override
    public void begin() {
        tags.clear();
        sprouts.clear();
        outers.clear();
        leadingComments.clear();
        leadingGlyphs.clear();
        leading = true;
        moved = false;
    }

    @Override
    public void tag(String name, String value) {
        tags.add(new Tags.Tag(name, value));
    }

    @Override
    public void start(Position position) {
        at = new GrowingNode(null, History.from(position));
        sprouts.add(at);
        settleNotes();
    }

    @Override
    public boolean move(int move, Board after, int depth) {
        at = new GrowingNode(at, at.history.play(Move.ofCode(move)));
        sprouts.add(at);
        at.before.addAll(leadingComments);
        leadingComments.clear();
        settleNotes();
        moved = true;
        return true;
    }

    @Override
    public void open() {
        outers.push(new BranchPoint(at, moved));
        at = moved && at.parent != null ? at.parent : at;
        moved = false;
        leading = true;
    }

    @Override
    public void branchEarlier(int halfMoves) {
        for (int step = 0; step < halfMoves; step++) {
            at = Objects.requireNonNull(at.parent);
        }
    }

    @Override
    public void close() {
        if (moved) {
            settleNotes();
        }
        BranchPoint outer = outers.pop();
        at = outer.at;
        // A variation with no moves, such as "({a remark})", speaks of the move before it.
        if (!moved && outer.moved) {
            settleNotes();
        } else {
            leading = true;
        }
        moved = outer.moved;
    }

    @Override
    public void comment(String text) {
        String tidy = Comments.tidy(text);
        if (!tidy.isEmpty()) {
            (leading ? leadingComments : at.comments).add(tidy);
        }
    }

    @Override
    public void glyph(int number) {
        (moved ? at.glyphs : leadingGlyphs).add(number);
    }

    @Override
    public void tail(String text) {
        StringBuilder whole = new StringBuilder();
        if (!moved) {
            leadingGlyphs.forEach(glyph -> whole.append('$').append(glyph).append(' '));
            leadingComments.forEach(
                    comment -> whole.append(Comments.enclosed(comment)).append(' '));
            leadingGlyphs.clear();
            leadingComments.clear();
        }
        at.unread.add(whole + text);
    }

    private void settleNotes() {
        at.comments.addAll(leadingComments);
        at.glyphs.addAll(leadingGlyphs);
        leadingComments.clear();
        leadingGlyphs.clear();
        leading = false;
    }

    Tags tags() {
        return new Tags(tags);
    }

    /** Finishes the tree. Children come after their parents, so going backwards meets them first. */
    Node root() {
        settleNotes();
        while (true) {
            GrowingNode sprout = sprouts.remove(sprouts.size() - 1);
            boolean bare = sprout.before.isEmpty() && sprout.comments.isEmpty() && sprout.glyphs.isEmpty();
            Annotations annotations =
                    bare ? Annotations.NONE : new Annotations(sprout.before, sprout.comments, sprout.glyphs);
            Node node = new Node(sprout.history, annotations, List.copyOf(sprout.children), sprout.unread);
            if (sprout.parent == null) {
                at = new GrowingNode(null, node.history());
                return node;
            }
            sprout.parent.children.push(node);
        }
    }
}
