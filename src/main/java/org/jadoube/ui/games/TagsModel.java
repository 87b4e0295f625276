package org.jadoube.ui.games;

import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jadoube.game.Game;
import org.jadoube.game.Result;
import org.jadoube.game.Tags;
import org.jadoube.game.Tags.Tag;
import org.jadoube.text.Words;

/** A game's tags while they are edited: the usual ones always, and whichever others it has or is given. */
final class TagsModel {
    private static final List<String> USUAL =
            List.of("White", "Black", "Result", "Event", "Site", "Date", "Round", "WhiteElo", "BlackElo");
    private static final int NEW = Integer.MAX_VALUE;

    /** {@code place} is the tag's place among the game's. With choices, the value is one of them. */
    record TagField(String name, int place, StringProperty value, List<String> choices) {}

    final ObservableList<TagField> fields = FXCollections.observableArrayList();
    final StringProperty newName = new SimpleStringProperty("");
    private final List<Tag> tags;
    private final Consumer<Tags> onAccept;
    private final Runnable onClose;

    TagsModel(Game game, Consumer<Tags> onAccept, Runnable onClose) {
        this.onAccept = onAccept;
        this.onClose = onClose;
        tags = game.tags().all();
        String result = game.tags()
                .known("Result")
                .filter(value -> game.result() == Result.UNFINISHED)
                .orElse(game.result().mark());
        List<String> marks = Stream.concat(Stream.of(Result.values()).map(Result::mark), Stream.of(result))
                .distinct()
                .toList();
        for (String name : USUAL) {
            int place = IntStream.range(0, tags.size())
                    .filter(i -> tags.get(i).name().equalsIgnoreCase(name))
                    .findFirst()
                    .orElse(NEW);
            fields.add(
                    name.equals("Result")
                            ? new TagField(name, place, new SimpleStringProperty(result), marks)
                            : field(name, place));
        }
        IntStream.range(0, tags.size())
                .filter(place -> fields.stream().noneMatch(field -> field.place == place))
                .forEach(place -> fields.add(field(tags.get(place).name(), place)));
    }

    /** Adds the tag that has been named, unless it is there. Returns its row. */
    int addNamed() {
        String name = Words.capitalised(newName.get());
        newName.set("");
        return IntStream.range(0, fields.size())
                .filter(row -> fields.get(row).name.equalsIgnoreCase(name))
                .findFirst()
                .orElseGet(() -> {
                    fields.add(field(name, NEW));
                    return fields.size() - 1;
                });
    }

    /** Old tags keep their order, and new ones follow. One that was emptied goes. */
    void close(boolean accepted) {
        onClose.run();
        if (accepted) {
            onAccept.accept(new Tags(fields.stream()
                    .sorted(Comparator.comparingInt(TagField::place))
                    .flatMap(this::edited)
                    .toList()));
        }
    }

    private Stream<Tag> edited(TagField field) {
        String value = field.value.get();
        Tag old = field.place == NEW ? null : tags.get(field.place);
        return old != null && old.value().equals(value)
                ? Stream.of(old)
                : value.isBlank()
                        ? Stream.empty()
                        : Stream.of(new Tag(old == null ? field.name : old.name(), value.strip()));
    }

    private TagField field(String name, int place) {
        return new TagField(
                name,
                place,
                new SimpleStringProperty(place == NEW ? "" : tags.get(place).value()),
                List.of());
    }
}
