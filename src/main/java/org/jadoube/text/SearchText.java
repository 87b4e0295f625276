package org.jadoube.text;

import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jadoube.library.index.NumberRange;
import org.jadoube.library.search.GameQuery;
import org.jadoube.library.search.GameSearch;

/** Puts a search into words. */
public final class SearchText {
    private static final Words WORDS = Words.of("games");

    private SearchText() {}

    /** What a query asks for beyond the words in the filter; nothing if that is all. */
    public static String summary(GameQuery query) {
        GameSearch search = query.search();
        Stream<String> fields = Stream.of(GameSearch.SearchField.values())
                .filter(field -> field != GameSearch.SearchField.ANYWHERE
                        && search.words().containsKey(field))
                .map(field -> WORDS.say(
                        field == GameSearch.SearchField.PLAYER && search.seat() != GameSearch.PlayerColour.EITHER
                                ? "search.part.seated"
                                : "search.part",
                        "field",
                        WORDS.name("search", field),
                        "value",
                        Words.embedded(search.text(field)),
                        "seat",
                        WORDS.name("seat", search.seat())));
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

    /** One end of a range of ratings, or nothing if that end is open. */
    public static String rating(int number) {
        return number == NumberRange.ANY.least() || number == NumberRange.ANY.most() ? "" : Integer.toString(number);
    }

    /** The shortest text that gives this end of a range again. */
    public static String date(int day) {
        return rating(day).isEmpty()
                ? ""
                : String.format(Locale.ROOT, "%04d.%02d.%02d", day / 10_000, day / 100 % 100, day % 100)
                        .replaceFirst("(\\.00\\.00|\\.12\\.31|\\.00|(?<=\\.(0[2469]|11))\\.31)$", "");
    }

    private static String range(String key, String from, String to) {
        return from.isEmpty() && to.isEmpty()
                ? ""
                : WORDS.say(
                        "search.part",
                        "field",
                        WORDS.say(key),
                        "value",
                        WORDS.say(
                                from.isEmpty() ? "search.up-to" : to.isEmpty() ? "search.from" : "search.between",
                                "from",
                                from,
                                "to",
                                to));
    }
}
