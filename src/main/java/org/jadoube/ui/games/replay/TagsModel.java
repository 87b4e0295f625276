package org.jadoube.ui.games.replay;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jadoube.game.Game;
import org.jadoube.game.Tags;
import org.jadoube.library.edit.TagForm;
import org.jadoube.library.search.KnownNames;
import org.jadoube.text.GameText;
import org.jadoube.text.Words;
import org.jadoube.ui.games.list.GameListModel;

/** A game's details while they are edited. */
public final class TagsModel {
    record TagField(TagForm.Field field, StringProperty value) {
        TagField(TagForm.Field field) {
            this(field, new SimpleStringProperty(field.value()));
        }

        /** What is wrong with the value, or nothing. */
        ObservableValue<String> problem() {
            return value.map(typed -> field.problem(typed)
                    .map(found -> found == TagForm.Problem.BAD_DATE
                            ? GameText.dateProblem(typed)
                            : Words.of("games").name("tags", found))
                    .orElse(""));
        }
    }

    final ObservableList<TagField> fields = FXCollections.observableArrayList();
    final StringProperty newName = new SimpleStringProperty("");

    private final TagForm form;
    private final GameListModel list;
    private final Consumer<Tags> onAccept;
    private final Runnable onClose;

    TagsModel(Game game, GameListModel list, Consumer<Tags> onAccept, Runnable onClose) {
        this.list = list;
        this.onAccept = onAccept;
        this.onClose = onClose;
        form = new TagForm(game);
        form.fields().forEach(field -> fields.add(new TagField(field)));
    }

    /** The names that a field completes from, if it is for a player or an event. */
    Optional<ObservableValue<KnownNames>> names(TagField tag) {
        return switch (tag.field.name()) {
            case "White", "Black" -> Optional.of(list.players.map(names -> names.after(list.people())));
            case "Event" -> Optional.of(list.events);
            default -> Optional.empty();
        };
    }

    /** Adds the tag that has been named, unless it is there. Returns its row. */
    int addNamed() {
        String name = Words.capitalised(newName.get());
        newName.set("");
        return IntStream.range(0, fields.size())
                .filter(row -> fields.get(row).field.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseGet(() -> {
                    fields.add(new TagField(TagForm.Field.named(name)));
                    return fields.size() - 1;
                });
    }

    void close(boolean accepted) {
        onClose.run();
        if (accepted) {
            Map<TagForm.Field, String> typed = new LinkedHashMap<>();
            fields.forEach(tag -> typed.put(tag.field, tag.value.get()));
            onAccept.accept(form.filledIn(typed));
        }
    }
}
