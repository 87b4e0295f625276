package org.jadoube.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jadoube.rules.Side;

/** A game's tags, in their order. A name may come twice, as it does in real files; the first one counts. */
public record Tags(List<Tag> all) {
    public static final Tags NONE = new Tags(List.of());

    public record Tag(String name, String value) {}

    public Tags {
        all = List.copyOf(all);
    }

    public Optional<String> get(String name) {
        return all.stream()
                .filter(tag -> tag.name().equalsIgnoreCase(name))
                .map(Tag::value)
                .findFirst();
    }

    /** The value, unless it is empty or only the question marks that stand for "unknown". */
    public Optional<String> known(String name) {
        return get(name).filter(value -> !value.matches("[-?. ]*"));
    }

    /** The side from which a Lichess study, or a file like it, asks to be seen. */
    public Optional<Side> orientation() {
        return get("Orientation")
                .flatMap(value -> Stream.of(Side.values())
                        .filter(side -> side.name().equalsIgnoreCase(value.strip()))
                        .findFirst());
    }

    /** With a tag changed in place, or added at the end. */
    public Tags with(String name, String value) {
        List<Tag> changed = new ArrayList<>(all);
        for (int i = 0; i < changed.size(); i++) {
            if (changed.get(i).name().equalsIgnoreCase(name)) {
                changed.set(i, new Tag(name, value));
                return new Tags(changed);
            }
        }
        changed.add(new Tag(name, value));
        return new Tags(changed);
    }

    public Tags without(String name) {
        return new Tags(
                all.stream().filter(tag -> !tag.name().equalsIgnoreCase(name)).toList());
    }
}
