package org.jadoube.library.edit;

import java.util.Comparator;
import java.util.List;
import org.jadoube.game.Game;
import org.jadoube.game.Node;
import org.jadoube.game.NodePath;
import org.jadoube.game.Result;
import org.jadoube.game.Tags;
import org.jadoube.rules.Position;

/** The games that are begun by hand. */
public final class NewGames {
    private static final List<String> OCCASION = List.of("Event", "Site", "Date", "Round");

    private NewGames() {}

    /** A game with no moves, and with the occasion of the one before, as score sheets come in batches. */
    public static Game after(Tags before) {
        return Game.from(Position.standard()).withTags(only(OCCASION, before));
    }

    /** A game with no moves, and with these tags in their usual order. */
    public static Game tagged(Tags tags) {
        Comparator<Tags.Tag> occasionFirst = Comparator.comparingInt(
                tag -> OCCASION.contains(tag.name()) ? OCCASION.indexOf(tag.name()) : OCCASION.size());
        return Game.from(Position.standard())
                .withTags(new Tags(tags.all().stream().sorted(occasionFirst).toList()))
                .withResult(tags.get("Result").flatMap(Result::ofMark).orElse(Result.UNFINISHED));
    }

    /** A position of a game as a task, with the move that follows it as the answer. */
    public static Game task(Game.At at) {
        Node node = at.game().node(at.path());
        Game start = Game.from(node.position())
                .withTags(only(
                        List.of("White", "Black", "Event", "Date"), at.game().tags()));
        return node.children().isEmpty()
                ? start
                : start.play(NodePath.ROOT, node.children().get(0).move()).game();
    }

    private static Tags only(List<String> names, Tags tags) {
        return new Tags(names.stream()
                .flatMap(name -> tags.known(name).map(value -> new Tags.Tag(name, value)).stream())
                .toList());
    }
}
