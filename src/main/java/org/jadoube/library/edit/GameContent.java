package org.jadoube.library.edit;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jadoube.game.Annotations;
import org.jadoube.game.Game;
import org.jadoube.game.Node;
import org.jadoube.game.Result;
import org.jadoube.game.Tags;

/** Compares what two games say, however each is laid out. */
public final class GameContent {
    private record Pair(Node whole, Node part) {}

    private GameContent() {}

    /** Whether one game has every tag, move, variation, comment and glyph of another, so that the other is not needed. */
    public static boolean covers(Game whole, Game part) {
        return (part.result() == Result.UNFINISHED || part.result() == whole.result())
                && part.tags().all().stream().allMatch(tag -> saysNothing(tag) || has(whole.tags(), tag))
                && whole.root().position().equals(part.root().position())
                && covers(whole.root(), part.root());
    }

    /** Whether somebody has written about a game's moves. Clock times do not count. */
    public static boolean hasNotes(Game game) {
        return game.mainLineWithRoot().stream()
                .anyMatch(node -> node.children().size() > 1
                        || !node.annotations().withCommand("clk", "").equals(Annotations.NONE));
    }

    private static boolean saysNothing(Tags.Tag tag) {
        return tag.value().matches("[-?*. ]*");
    }

    private static boolean has(Tags tags, Tags.Tag wanted) {
        return tags.all().stream()
                .anyMatch(tag -> tag.name().equalsIgnoreCase(wanted.name())
                        && tag.value().strip().equals(wanted.value().strip()));
    }

    private static boolean covers(Node wholeRoot, Node partRoot) {
        Deque<Pair> pairs = new ArrayDeque<>(List.of(new Pair(wholeRoot, partRoot)));
        while (!pairs.isEmpty()) {
            Pair pair = pairs.pop();
            if (!covers(pair.whole.annotations(), pair.part.annotations())
                    || !flat(pair.whole.unread()).containsAll(flat(pair.part.unread()))) {
                return false;
            }
            List<Node> offered = pair.whole.children();
            List<Node> needed = pair.part.children();
            for (int line = 0; line < needed.size(); line++) {
                Node wanted = needed.get(line);
                // Which move is the main one is worth keeping too, so it must match the other's main move.
                Optional<Node> match = (line == 0
                                ? offered.stream().limit(1)
                                : offered.stream().skip(1))
                        .filter(node -> node.move().equals(wanted.move()))
                        .findFirst();
                if (match.isEmpty()) {
                    return false;
                }
                pairs.push(new Pair(match.get(), wanted));
            }
        }
        return true;
    }

    private static boolean covers(Annotations whole, Annotations part) {
        return whole.glyphs().containsAll(part.glyphs())
                && flat(whole.before()).containsAll(flat(part.before()))
                && flat(whole.comments()).containsAll(flat(part.comments()));
    }

    private static List<String> flat(List<String> texts) {
        return texts.stream()
                .map(text -> text.strip().replaceAll("\\s+", " "))
                .filter(text -> !text.isEmpty())
                .toList();
    }
}
