package org.jadoube.library.edit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jadoube.game.Game;
import org.jadoube.game.GameDate;
import org.jadoube.game.Result;
import org.jadoube.game.Tags;
import org.jadoube.library.index.NumberRange;

/** A game's tags as the fields of a form: the usual ones always, and whichever others it has. */
public final class TagForm {
    private static final List<String> USUAL =
            List.of("White", "Black", "Result", "Event", "Site", "Date", "Round", "WhiteElo", "BlackElo");
    private static final int NEW = Integer.MAX_VALUE;

    /**
     * One field as the form opens.
     *
     * @param place the tag's place among the game's
     * @param choices if there are any, the value must be one of them
     */
    public record Field(String name, int place, String value, List<String> choices) {
        /** The field of a tag that the game does not have. */
        public static Field named(String name) {
            return new Field(name, NEW, "", List.of());
        }

        /** What is wrong with a value, if anything. What the file had is let be, however odd. */
        public Optional<Problem> problem(String typed) {
            String text = typed.strip();
            String tag = name.toLowerCase(Locale.ROOT);
            if (text.isEmpty() || text.equals(value.strip())) {
                return Optional.empty();
            }
            if (isDate() && !text.matches("[?.]+") && GameDate.of(text).isEmpty()) {
                return Optional.of(Problem.BAD_DATE);
            }
            boolean rating = text.matches("[-?]") || NumberRange.ofRating(text).isPresent();
            return tag.endsWith("elo") && !rating ? Optional.of(Problem.BAD_RATING) : Optional.empty();
        }

        private boolean isDate() {
            return name.toLowerCase(Locale.ROOT).endsWith("date");
        }

        /** A value as it is stored. A date is put in PGN's order. */
        private String stored(String typed) {
            return isDate() ? GameDate.of(typed).map(GameDate::tag).orElse(typed.strip()) : typed.strip();
        }
    }

    public enum Problem {
        BAD_DATE,
        BAD_RATING
    }

    private final List<Tags.Tag> tags;
    private final List<Field> fields = new ArrayList<>();

    /** The tags that My games keeps for itself stay as they are, out of sight. */
    private final Map<Field, String> hidden = new LinkedHashMap<>();

    public TagForm(Game game) {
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
            fields.add(name.equals("Result") ? new Field(name, place, result, marks) : field(name, place));
        }
        Set<Integer> taken = fields.stream().map(Field::place).collect(Collectors.toSet());
        for (int place = 0; place < tags.size(); place++) {
            Field other = field(tags.get(place).name(), place);
            if (other.name.startsWith("Jadoube")) {
                hidden.put(other, other.value);
            } else if (!taken.contains(place)) {
                fields.add(other);
            }
        }
    }

    public List<Field> fields() {
        return List.copyOf(fields);
    }

    /** The tags with the values that were typed. Old ones keep their order, new ones follow, and one that was emptied goes. */
    public Tags filledIn(Map<Field, String> typed) {
        return new Tags(Stream.concat(typed.entrySet().stream(), hidden.entrySet().stream())
                .sorted(Comparator.comparingInt(field -> field.getKey().place))
                .flatMap(field -> tag(field.getKey(), field.getValue()))
                .toList());
    }

    private Stream<Tags.Tag> tag(Field field, String value) {
        Tags.Tag old = field.place == NEW ? null : tags.get(field.place);
        if (old != null && old.value().equals(value)) {
            return Stream.of(old);
        }
        return value.isBlank()
                ? Stream.empty()
                : Stream.of(new Tags.Tag(old == null ? field.name : old.name(), field.stored(value)));
    }

    private Field field(String name, int place) {
        return new Field(name, place, place == NEW ? "" : tags.get(place).value(), List.of());
    }
}
