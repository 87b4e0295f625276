package org.jadoube.library.index;

import java.time.YearMonth;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** From one number to another, both included: ratings, or days written as 20240309. */
public record NumberRange(int least, int most) {
    public static final NumberRange ANY = new NumberRange(0, Integer.MAX_VALUE);

    private static final Pattern DATE =
            Pattern.compile("([0-9]{4})(?:[-./]([0-9]{1,2}|\\?\\?)(?:[-./]([0-9]{1,2}|\\?\\?))?)?");

    /** The days that a date such as 2024, 2024.03.?? or 2024-3-9 may mean; absent if there is no such date. */
    public static Optional<NumberRange> ofDate(String text) {
        Matcher date = DATE.matcher(text.strip());
        if (!date.matches()) {
            return Optional.empty();
        }
        int year = Integer.parseInt(date.group(1));
        int month = known(date.group(2));
        int day = known(date.group(3));
        boolean real = month != 0
                && day != 0
                && month <= 12
                && day <= (month < 0 ? 31 : YearMonth.of(year, month).lengthOfMonth());
        int start = year * 10_000 + Math.max(month, 0) * 100;
        return Optional.of(
                        month < 0
                                ? new NumberRange(start, start + 1231)
                                : day < 0
                                        ? new NumberRange(start, start + 31)
                                        : new NumberRange(start + day, start + day))
                .filter(unused -> real);
    }

    public static Optional<NumberRange> ofRating(String text) {
        return Optional.of(text.strip())
                .filter(digits -> digits.matches("[0-9]{1,4}"))
                .map(Integer::valueOf)
                .map(rating -> new NumberRange(rating, rating));
    }

    public boolean overlaps(NumberRange other) {
        return least <= other.most && other.least <= most;
    }

    /** An unknown rating, which is 0, lies only in {@link #ANY}. */
    public boolean holdsRating(int rating) {
        return equals(ANY) || (rating > 0 && rating >= least && rating <= most);
    }

    private static int known(@Nullable String part) {
        return part == null || part.equals("??") ? -1 : Integer.parseInt(part);
    }
}
