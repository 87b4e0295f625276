package org.jadoube.game;

import java.time.Month;
import java.time.YearMonth;
import java.time.format.TextStyle;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A date, as much of it as is known. A month or a day that is not known is 0. */
public record GameDate(int year, int month, int day) {
    private static final String PART = "([0-9]{1,2}|\\?\\??)";
    private static final String YEAR = "([0-9]{4})";
    private static final String GAP = " ?[-./ ] ?";
    private static final Pattern TIME = Pattern.compile("[T ,]+[0-9]{1,2}:[0-9]{2}[0-9:.+Z-]*");
    private static final Pattern YEAR_FIRST =
            Pattern.compile(YEAR + "(?:" + GAP + PART + "(?:" + GAP + PART + ")?)?\\.?");
    private static final Pattern PACKED = Pattern.compile(YEAR + "([0-9]{2})([0-9]{2})");
    private static final Pattern YEAR_LAST = Pattern.compile("(?:" + PART + GAP + ")?" + PART + GAP + YEAR + "\\.?");
    private static final Pattern WORD = Pattern.compile("\\p{L}{3,}+");
    private static final Pattern NUMBER = Pattern.compile("[0-9]++");
    private static final int LONGEST = 60;

    /**
     * What a date may mean, however it is written: 2024.03.09, 2024.??.??, 9.3.2024, 3/29/2024 or 9 March 2024.
     * Text that is no real date has no reading. One such as 03/04/2024 has two, of which the first has the day first.
     */
    public static List<GameDate> readings(String text) {
        String date = text.length() > LONGEST
                ? ""
                : TIME.matcher(text.strip()).replaceAll(" ").strip();
        for (Pattern order : List.of(YEAR_FIRST, PACKED)) {
            Matcher parts = order.matcher(date);
            if (parts.matches()) {
                return real(new GameDate(number(parts.group(1)), number(parts.group(2)), number(parts.group(3))));
            }
        }
        Matcher parts = YEAR_LAST.matcher(date);
        if (!parts.matches()) {
            return withMonthName(date);
        }
        var dayFirst = new GameDate(number(parts.group(3)), number(parts.group(2)), number(parts.group(1)));
        // Those who put the month first seldom use dots, so dots mean the day first wherever they can.
        return dayFirst.day == 0 || (date.contains(".") && dayFirst.isReal())
                ? real(dayFirst)
                : real(dayFirst, new GameDate(dayFirst.year, /* month= */ dayFirst.day, /* day= */ dayFirst.month));
    }

    /** The date that a text means, if it can mean only one. */
    public static Optional<GameDate> of(String text) {
        List<GameDate> readings = readings(text);
        return readings.size() == 1 ? Optional.of(readings.get(0)) : Optional.empty();
    }

    /** The date as a number such as 20240309, which sorts. */
    public int first() {
        return year * 10_000 + month * 100 + day;
    }

    /** The last day that it may mean, as such a number. */
    public int last() {
        return first() + (month == 0 ? 1200 : 0) + (day == 0 ? 31 : 0);
    }

    /** As PGN writes it: 2024.03.09, or 2024.??.??. */
    public String tag() {
        return String.format(Locale.ROOT, "%04d.%02d.%02d", year, month, day).replace(".00", ".??");
    }

    private static List<GameDate> withMonthName(String date) {
        int month = WORD.matcher(date)
                .results()
                .mapToInt(word -> monthNamed(word.group()))
                .filter(found -> found > 0)
                .reduce(0, (earlier, later) -> later);
        List<String> numbers = NUMBER.matcher(date)
                .results()
                .map(MatchResult::group)
                .sorted(Comparator.comparing(String::length).reversed())
                .toList();
        if (month == 0
                || numbers.isEmpty()
                || numbers.size() > 2
                || numbers.get(0).length() != 4) {
            return List.of();
        }
        return real(new GameDate(number(numbers.get(0)), month, numbers.size() == 1 ? 0 : number(numbers.get(1))));
    }

    /** The month whose name begins with a word, in English or another language that Jadoube speaks; else 0. */
    private static int monthNamed(String word) {
        String start = word.toLowerCase(Locale.ROOT);
        return Stream.of("en", "de", "fr", "es", Locale.getDefault().getLanguage())
                .map(Locale::forLanguageTag)
                .flatMap(language -> Stream.of(Month.values())
                        .filter(month -> month.getDisplayName(TextStyle.FULL, language)
                                .toLowerCase(Locale.ROOT)
                                .startsWith(start)))
                .mapToInt(Month::getValue)
                .findFirst()
                .orElse(0);
    }

    private static List<GameDate> real(GameDate... dates) {
        return Stream.of(dates).filter(GameDate::isReal).distinct().toList();
    }

    private boolean isReal() {
        return year > 0
                && month <= 12
                && (month == 0 ? day == 0 : day <= YearMonth.of(year, month).lengthOfMonth());
    }

    private static int number(@Nullable String part) {
        return part == null || part.startsWith("?") ? 0 : Integer.parseInt(part);
    }
}
