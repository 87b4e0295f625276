package org.jadoube.library.search;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.jadoube.game.GameDate;
import org.jadoube.game.Result;
import org.jadoube.library.index.GameRow;
import org.jadoube.library.index.NumberRange;
import org.jadoube.rules.Side;

/**
 * What is asked of a game, apart from a position.
 *
 * @param words for each field, words that must all occur in it
 * @param ratings that of the player who is named, or else of both
 * @param spareCopies only the games that another in the file makes needless
 */
public record GameSearch(
        Map<SearchField, String> words,
        PlayerColour seat,
        Verdict verdict,
        NumberRange dates,
        NumberRange ratings,
        boolean spareCopies) {
    public static final GameSearch ALL =
            new GameSearch(Map.of(), PlayerColour.EITHER, Verdict.ANY, NumberRange.ANY, NumberRange.ANY, false);

    public static final GameSearch SPARE_COPIES =
            new GameSearch(Map.of(), PlayerColour.EITHER, Verdict.ANY, NumberRange.ANY, NumberRange.ANY, true);

    public enum SearchField {
        /** Each word may be in another column of the table. */
        ANYWHERE,
        PLAYER,
        EVENT,
        OPENING,
        COMMENTS
    }

    /** The colour of the player who is named. */
    public enum PlayerColour {
        EITHER,
        WHITE,
        BLACK
    }

    /** The last two are the named player's. */
    public enum Verdict {
        ANY,
        WHITE_WINS,
        BLACK_WINS,
        DRAW,
        UNFINISHED,
        WON,
        LOST
    }

    public GameSearch {
        words = words.entrySet().stream()
                .filter(field -> !field.getValue().isBlank())
                .collect(Collectors.toUnmodifiableMap(
                        Map.Entry::getKey, field -> field.getValue().strip()));
    }

    public String text(SearchField field) {
        return words.getOrDefault(field, "");
    }

    public GameSearch with(SearchField field, String text) {
        Map<SearchField, String> changed = new HashMap<>(words);
        changed.put(field, text);
        return new GameSearch(changed, seat, verdict, dates, ratings, spareCopies);
    }

    public GameSearch with(PlayerColour changed) {
        return new GameSearch(words, changed, verdict, dates, ratings, spareCopies);
    }

    /** Judges all that a row can tell, so neither comments nor copies. For one thread. */
    Predicate<GameRow> rowTest() {
        SearchWords anywhere = SearchWords.of(text(SearchField.ANYWHERE));
        ToIntFunction<String> met = anywhere.remembering();
        ToIntFunction<String> metByOpening = anywhere.rememberingOpenings();
        Predicate<String> player = KnownNames.startingWith(text(SearchField.PLAYER));
        Predicate<String> event = SearchWords.of(text(SearchField.EVENT)).test();
        Predicate<GameRow> opening = openingTest(text(SearchField.OPENING));
        Map<String, Boolean> dated = new HashMap<>();
        return row -> ((seat != PlayerColour.BLACK && player.test(row.white()) && suits(row, Side.WHITE))
                        || (seat != PlayerColour.WHITE && player.test(row.black()) && suits(row, Side.BLACK)))
                && event.test(row.event())
                && opening.test(row)
                && (dates.equals(NumberRange.ANY)
                        || dated.computeIfAbsent(
                                row.date(),
                                date -> GameDate.readings(date).stream()
                                        .map(NumberRange::of)
                                        .anyMatch(dates::overlaps)))
                && anywhere.areAll(met.applyAsInt(row.white())
                        | met.applyAsInt(row.black())
                        | met.applyAsInt(row.event())
                        | met.applyAsInt(row.date())
                        | met.applyAsInt(row.result())
                        | metByOpening.applyAsInt(row.opening())
                        | met.applyAsInt(row.eco())
                        | metByOpening.applyAsInt(row.play().opening())
                        | met.applyAsInt(row.play().eco())
                        | met.applyAsInt(row.chapter())
                        | met.applyAsInt(row.play().task()));
    }

    /** A game is found by the name and the code that its tags give, and by those of its position. */
    private static Predicate<GameRow> openingTest(String typed) {
        String range = typed.toUpperCase(Locale.ROOT).replace(" ", "");
        if (range.matches("[A-E][0-9]{2}[-–][A-E][0-9]{2}")) {
            Predicate<String> within = code -> code.length() >= 3
                    && code.substring(0, 3).compareTo(range.substring(0, 3)) >= 0
                    && code.substring(0, 3).compareTo(range.substring(4)) <= 0;
            return row -> within.test(row.eco()) || within.test(row.play().eco());
        }
        SearchWords words = SearchWords.ofOpening(typed);
        ToIntFunction<String> met = words.rememberingOpenings();
        return row -> words.areAll(met.applyAsInt(row.opening()) | met.applyAsInt(row.eco()))
                || words.areAll(met.applyAsInt(row.play().opening())
                        | met.applyAsInt(row.play().eco()));
    }

    /** Whether the ratings and the result are as asked, if the player had this side. */
    private boolean suits(GameRow row, Side side) {
        boolean white = ratings.holdsRating(row.whiteRating());
        boolean black = ratings.holdsRating(row.blackRating());
        boolean rated =
                (white && black) || (words.containsKey(SearchField.PLAYER) && (side == Side.WHITE ? white : black));
        return rated
                && switch (verdict) {
                    case ANY -> true;
                    case WHITE_WINS -> row.result().equals(Result.WHITE_WINS.mark());
                    case BLACK_WINS -> row.result().equals(Result.BLACK_WINS.mark());
                    case DRAW -> row.result().equals(Result.DRAW.mark());
                    case UNFINISHED -> Result.ofMark(row.result()).orElse(Result.UNFINISHED) == Result.UNFINISHED;
                    case WON -> row.result().equals(Result.winFor(side).mark());
                    case LOST -> row.result().equals(Result.winFor(side.other()).mark());
                };
    }
}
