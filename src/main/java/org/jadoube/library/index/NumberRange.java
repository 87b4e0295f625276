package org.jadoube.library.index;

import java.util.Optional;
import org.jadoube.game.GameDate;

/** From one number to another, both included: ratings, or days written as 20240309. */
public record NumberRange(int least, int most) {
    public static final NumberRange ANY = new NumberRange(0, Integer.MAX_VALUE);

    /** The days that a date may mean. */
    public static NumberRange of(GameDate date) {
        return new NumberRange(date.first(), date.last());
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
}
