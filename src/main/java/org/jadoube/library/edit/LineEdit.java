package org.jadoube.library.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jadoube.game.Annotations;
import org.jadoube.game.Game;
import org.jadoube.game.Node;
import org.jadoube.game.NodePath;
import org.jadoube.game.Result;
import org.jadoube.game.Tags;
import org.jadoube.pgn.Pgn;
import org.jadoube.pgn.parse.GameReader;
import org.jadoube.pgn.parse.UnreadMove;
import org.jadoube.rules.Move;

/**
 * Inserts, replaces or removes a move in the middle of a line. The later moves, with all that is written about them, are
 * read again from there: they are kept as far as they stay legal, and the rest stays as text.
 */
public final class LineEdit {
    private LineEdit() {}

    /** Puts a move after the one at a place, or ahead of the text at which the line stops there. */
    public static Game.At insert(Game.At at, Move move) {
        Node node = at.game().node(at.path());
        boolean ends = node.children().isEmpty();
        String rest = ends
                ? text(node)
                : text(node.withChildren(node.children().subList(0, 1)).withUnread(List.of()));
        Node inserted = followed(Node.of(node.history().play(move)), rest);
        return reread(
                at.game()
                        .update(
                                at.path(),
                                old -> ends
                                        ? old.withChildren(List.of(inserted))
                                                .withUnread(old.unread().stream()
                                                        .skip(1)
                                                        .toList())
                                        : old.withChildren(Stream.concat(
                                                        Stream.of(inserted),
                                                        old.children().stream().skip(1))
                                                .toList())),
                at.path().child(0));
    }

    /** Plays another move in place of the one at a place, whose comments stay. */
    public static Game.At replace(Game.At at, Move move) {
        return reread(
                at.game()
                        .update(
                                at.path(),
                                old -> followed(
                                        Node.of(old.history()
                                                        .previous()
                                                        .orElseThrow()
                                                        .play(move))
                                                .withAnnotations(old.annotations()),
                                        text(old))),
                at.path());
    }

    /** Takes out just the move at a place. */
    public static Game.At remove(Game.At at) {
        String rest = text(at.game().node(at.path()));
        NodePath parent = at.path().parent();
        Game without = at.game().delete(at.path()).game();
        if (rest.isEmpty()) {
            return new Game.At(without, parent);
        }
        return reread(
                without.update(parent, node -> {
                    if (at.path().index() > 0) {
                        return node.withUnread(Stream.concat(node.unread().stream(), Stream.of(rest))
                                .toList());
                    }
                    // The variations on the removed move become variations on the one that moves up.
                    String rivals = Stream.concat(
                                    node.children().stream()
                                            .map(rival -> text(node.withChildren(List.of(rival))
                                                    .withUnread(List.of()))),
                                    node.unread().stream())
                            .map(line -> " (" + line + ")")
                            .collect(Collectors.joining());
                    return followed(
                            node,
                            UnreadMove.of(rest)
                                    .map(first -> first.with(first.word() + rivals))
                                    .orElse(rest + rivals));
                }),
                parent);
    }

    /** Adds a word to the text at which a line stops, or begins that text. */
    public static Game.At keepAsText(Game.At at, String word) {
        // Brackets and the like would change what the text means when it is read again.
        String plain = word.replaceAll("[^\\p{L}\\p{N}=+#!?-]", "");
        return plain.isEmpty()
                ? at
                : new Game.At(
                        at.game().update(at.path(), node -> {
                            List<String> lines = new ArrayList<>(node.unread().isEmpty() ? List.of("") : node.unread());
                            lines.set(0, (lines.get(0) + " " + plain).strip());
                            return node.withUnread(lines);
                        }),
                        at.path());
    }

    /** The game as it would be after saving and opening, which is how changed text takes effect. */
    static Game reread(Game game) {
        return new Game(game.tags(), GameReader.first(Pgn.write(game)).game().root(), game.result());
    }

    private static Game.At reread(Game game, NodePath path) {
        return new Game.At(reread(game), path);
    }

    private static Node followed(Node node, String text) {
        return node.withChildren(List.of()).withUnread(text.isEmpty() ? List.of() : List.of(text));
    }

    /** All that follows a node, as PGN. */
    private static String text(Node node) {
        String pgn = Pgn.write(new Game(Tags.NONE, node.withAnnotations(Annotations.NONE), Result.UNFINISHED));
        // A last line break may be what ends a comment.
        return pgn.substring(pgn.indexOf("\n\n") + 2, pgn.lastIndexOf('*')).replaceFirst(" $", "");
    }
}
