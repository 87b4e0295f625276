package org.jadoube.ui.games;

import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jadoube.pgn.file.GameQuery;
import org.jadoube.pgn.file.GameSearch;
import org.jadoube.pgn.file.NumberRange;
import org.jadoube.rules.Position;
import org.jadoube.text.Words;
import org.jspecify.annotations.Nullable;

/** The search form while it is filled in. */
final class SearchModel {
    private static final Words WORDS = Words.of("games");

    /** One end of a range, as it is typed; empty for no limit. */
    record Bound(StringProperty text, Function<String, Optional<NumberRange>> reader) {
        ObservableValue<Boolean> wrong() {
            return text.map(typed -> !typed.isBlank() && reader.apply(typed).isEmpty());
        }

        NumberRange range() {
            return reader.apply(text.get()).orElse(NumberRange.ANY);
        }
    }

    final Map<GameSearch.SearchField, StringProperty> words = new EnumMap<>(GameSearch.SearchField.class);
    final ObjectProperty<GameSearch.PlayerColour> seat;
    final ObjectProperty<GameSearch.Verdict> verdict;
    final Bound from;
    final Bound until;
    final Bound least;
    final Bound most;
    final BooleanProperty atPosition;
    final GameListModel list;

    /** The position on the board, or else the one that the table is narrowed to; there may be neither. */
    final @Nullable Position position;

    private final Consumer<Boolean> onClose;

    SearchModel(GameListModel list, @Nullable Position onBoard, Consumer<Boolean> onClose) {
        this.list = list;
        this.onClose = onClose;
        GameQuery query = list.query.get();
        GameSearch search = query.search();
        Stream.of(GameSearch.SearchField.values())
                .forEach(field -> words.put(field, new SimpleStringProperty(search.text(field))));
        seat = new SimpleObjectProperty<>(search.seat());
        verdict = new SimpleObjectProperty<>(search.verdict());
        from = new Bound(new SimpleStringProperty(date(search.dates().least())), NumberRange::ofDate);
        until = new Bound(new SimpleStringProperty(date(search.dates().most())), NumberRange::ofDate);
        least = new Bound(new SimpleStringProperty(rating(search.ratings().least())), NumberRange::ofRating);
        most = new Bound(new SimpleStringProperty(rating(search.ratings().most())), NumberRange::ofRating);
        position = onBoard != null ? onBoard : query.position();
        atPosition = new SimpleBooleanProperty(query.position() != null);
    }

    /** What a query asks for beyond the words in the filter; nothing if that is all. */
    static String summary(GameQuery query) {
        GameSearch search = query.search();
        Stream<String> fields = Stream.of(GameSearch.SearchField.values())
                .filter(field -> field != GameSearch.SearchField.ANYWHERE
                        && search.words().containsKey(field))
                .map(field -> WORDS.say("search.part", WORDS.name("search", field), Words.embedded(search.text(field)))
                        + (field == GameSearch.SearchField.PLAYER && search.seat() != GameSearch.PlayerColour.EITHER
                                ? " (" + WORDS.name("seat", search.seat()) + ")"
                                : ""));
        return Stream.concat(
                        fields,
                        Stream.of(
                                search.verdict() == GameSearch.Verdict.ANY
                                        ? ""
                                        : WORDS.name("verdict", search.verdict()),
                                range(
                                        "search.dates",
                                        date(search.dates().least()),
                                        date(search.dates().most())),
                                range(
                                        "search.ratings",
                                        rating(search.ratings().least()),
                                        rating(search.ratings().most())),
                                search.spareCopies() ? WORDS.say("search.copies") : "",
                                query.position() == null ? "" : WORDS.say("search.reaching")))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("  ·  "));
    }

    StringProperty words(GameSearch.SearchField field) {
        return Objects.requireNonNull(words.get(field));
    }

    void close(boolean accepted) {
        if (accepted) {
            list.query.set(list.query
                    .get()
                    .at(atPosition.get() ? position : null)
                    .with(new GameSearch(
                            words.entrySet().stream()
                                    .collect(Collectors.toMap(
                                            Map.Entry::getKey,
                                            field -> field.getValue().get())),
                            seat.get(),
                            verdict.get(),
                            new NumberRange(from.range().least(), until.range().most()),
                            new NumberRange(least.range().least(), most.range().most()),
                            false)));
        }
        onClose.accept(accepted);
    }

    private static String range(String key, String from, String to) {
        return from.isEmpty() && to.isEmpty()
                ? ""
                : WORDS.say(
                        "search.part",
                        WORDS.say(key),
                        WORDS.say(
                                from.isEmpty() ? "search.up-to" : to.isEmpty() ? "search.from" : "search.between",
                                from,
                                to));
    }

    private static String rating(int number) {
        return number == NumberRange.ANY.least() || number == NumberRange.ANY.most() ? "" : Integer.toString(number);
    }

    /** The shortest text that gives this end of a range again. */
    private static String date(int day) {
        return rating(day).isEmpty()
                ? ""
                : String.format(Locale.ROOT, "%04d.%02d.%02d", day / 10_000, day / 100 % 100, day % 100)
                        .replaceFirst("(\\.00\\.00|\\.12\\.31|\\.00|(?<=\\.(0[2469]|11))\\.31)$", "");
    }
}
