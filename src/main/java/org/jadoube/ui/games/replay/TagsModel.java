package org.jadoube.ui.games.replay;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jadoube.game.Game;
import org.jadoube.game.Result;
import org.jadoube.game.Tags;
import org.jadoube.game.Tags.Tag;
import org.jadoube.library.search.KnownNames;
import org.jadoube.library.search.NumberRange;
import org.jadoube.text.Words;
import org.jadoube.ui.games.list.GameListModel;

/** A game's tags while they are edited: the usual ones always, and whichever others it has or is given. */
public final class TagsModel {
    private static final List<String> USUAL =
            List.of("White", "Black", "Result", "Event", "Site", "Date", "Round", "WhiteElo", "BlackElo");
    private static final int NEW = Integer.MAX_VALUE;

    /** {@code place} is the tag's place among the game's. With choices, the value is one of them. */
    record TagField(String name, int place, StringProperty value, List<String> choices) {}

    final ObservableList<TagField> fields = FXCollections.observableArrayList();
    final StringProperty newName = new SimpleStringProperty("");
    private final GameListModel list;
    private final List<Tag> tags;

    /** The tags that My games keeps for itself stay as they are, out of sight. */
    private final List<TagField> hidden = new ArrayList<>();

    private final Consumer<Tags> onAccept;
    private final Runnable onClose;

    TagsModel(Game game, GameListModel list, Consumer<Tags> onAccept, Runnable onClose) {
        this.list = list;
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
                .mapToObj(place -> field(tags.get(place).name(), place))
                .forEach(field -> (field.name.startsWith("Jadoube") ? hidden : fields).add(field));
    }

    /** What is wrong with a field, or nothing. What the file had is let be, however odd. */
    ObservableValue<String> problem(TagField field) {
        String name = field.name.toLowerCase(Locale.ROOT);
        return field.value.map(String::strip).map(value -> {
            boolean untouched = value.isEmpty()
                    || (field.place != NEW
                            && tags.get(field.place).value().strip().equals(value));
            boolean date = value.matches("[0-9?]{4}\\.[0-9?]{2}\\.[0-9?]{2}")
                    && NumberRange.ofDate(value.replace("????", "2000")).isPresent();
            boolean rating =
                    value.matches("[-?]") || NumberRange.ofRating(value).isPresent();
            return untouched
                    ? ""
                    : name.endsWith("date") && !date
                            ? Words.of("games").say("tags.bad-date")
                            : name.endsWith("elo") && !rating
                                    ? Words.of("games").say("tags.bad-rating")
                                    : "";
        });
    }

    /** The names that a field completes from, if it is for a player or an event. */
    Optional<ObservableValue<KnownNames>> names(TagField field) {
        return Optional.ofNullable(
                field.name.matches("White|Black") ? list.players : field.name.equals("Event") ? list.events : null);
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
            onAccept.accept(new Tags(Stream.concat(fields.stream(), hidden.stream())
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
