package org.jadoube.ui.games.list;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jadoube.game.GameDate;
import org.jadoube.library.index.NumberRange;
import org.jadoube.library.search.GameQuery;
import org.jadoube.library.search.GameSearch;
import org.jadoube.rules.Position;
import org.jadoube.text.GameText;
import org.jadoube.text.SearchText;
import org.jadoube.text.Words;
import org.jspecify.annotations.Nullable;

/** The search form while it is filled in. */
public final class SearchModel {

    /** One end of a range, as it is typed; empty for no limit. */
    record Bound(StringProperty text, Function<String, Optional<NumberRange>> reader, UnaryOperator<String> objection) {
        static Bound ofDate(int day) {
            return new Bound(
                    new SimpleStringProperty(SearchText.date(day)),
                    typed -> GameDate.of(typed).map(NumberRange::of),
                    GameText::dateProblem);
        }

        static Bound ofRating(int rating) {
            return new Bound(
                    new SimpleStringProperty(SearchText.rating(rating)),
                    NumberRange::ofRating,
                    typed -> Words.of("games").say("search.bad-rating"));
        }

        /** What is wrong with the text, or nothing. */
        ObservableValue<String> problem() {
            return text.map(typed -> typed.isBlank() || reader.apply(typed).isPresent() ? "" : objection.apply(typed));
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
        from = Bound.ofDate(search.dates().least());
        until = Bound.ofDate(search.dates().most());
        least = Bound.ofRating(search.ratings().least());
        most = Bound.ofRating(search.ratings().most());
        position = onBoard != null ? onBoard : query.position();
        atPosition = new SimpleBooleanProperty(query.position() != null);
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
}
