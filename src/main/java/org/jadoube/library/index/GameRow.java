package org.jadoube.library.index;

import java.util.EnumSet;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jadoube.pgn.scan.KnownTag;
import org.jadoube.pgn.scan.ResultMarks;
import org.jadoube.pgn.scan.SourceLocation;

/**
 * Where a game lies in its file, and what a table shows of it. Unknown values are empty or 0.
 *
 * @param landmark a place shortly before the game, which its neighbours share; lines are counted from there on demand
 * @param openingNamed whether a tag names the opening, which the moves then do not overrule
 */
public record GameRow(
        SourceLocation landmark,
        int distance,
        int length,
        String white,
        String black,
        short whiteRating,
        short blackRating,
        String event,
        String date,
        String result,
        String opening,
        boolean openingNamed,
        Soundness mark) {
    /** Stands in for a row that cannot be read just now. */
    public static final GameRow BLANK = new GameRow(
            SourceLocation.START, 0, 0, "", "", (short) 0, (short) 0, "", "", "", "", false, Soundness.UNCHECKED);

    /** The tags that a row is made from. */
    static final Set<KnownTag> TAGS = EnumSet.complementOf(
            EnumSet.of(KnownTag.SITE, KnownTag.ROUND, KnownTag.FEN, KnownTag.SET_UP, KnownTag.VARIANT, KnownTag.OTHER));

    private static final int LONGEST = 120;

    /** What replaying the game showed. */
    public enum Soundness {
        UNCHECKED,
        SOUND,
        FAULTY
    }

    /** The values are those of {@link #TAGS}, by ordinal, each passed through {@link #shown}. */
    static GameRow of(SourceLocation landmark, int distance, int length, String[] values) {
        String date = values[KnownTag.DATE.ordinal()];
        String opening = values[KnownTag.OPENING.ordinal()];
        return new GameRow(
                landmark,
                distance,
                length,
                values[KnownTag.WHITE.ordinal()],
                values[KnownTag.BLACK.ordinal()],
                rating(values[KnownTag.WHITE_ELO.ordinal()]),
                rating(values[KnownTag.BLACK_ELO.ordinal()]),
                values[KnownTag.EVENT.ordinal()],
                date.isEmpty() ? values[KnownTag.UTC_DATE.ordinal()] : date,
                values[KnownTag.RESULT.ordinal()],
                opening.isEmpty() ? values[KnownTag.ECO.ordinal()] : opening,
                !opening.isEmpty(),
                Soundness.UNCHECKED);
    }

    /** The row of a game that is not in the file as it stands, from a way to look up its tags. */
    public static GameRow of(UnaryOperator<String> tags, String opening, boolean faulty) {
        String[] values = new String[KnownTag.values().length];
        for (KnownTag tag : TAGS) {
            values[tag.ordinal()] = shown(tags.apply(tag.spelling()));
        }
        return of(SourceLocation.START, 0, 0, values).indexed(opening, faulty);
    }

    /** A tag's value without its placeholders: "1999.??.??" is "1999", and "?" is nothing. */
    static String shown(String value) {
        String text = value.strip();
        if (text.length() > LONGEST) {
            return text.substring(0, text.offsetByCodePoints(LONGEST, -1)) + "…";
        }
        while (text.endsWith(".??")) {
            text = text.substring(0, text.length() - 3);
        }
        String result = text.length() < 10 ? ResultMarks.standard(text) : null;
        return text.equals("?") || text.equals("????") ? "" : result != null && text.length() > 2 ? result : text;
    }

    private static short rating(String text) {
        int value = 0;
        for (int i = 0; i < text.length(); i++) {
            char digit = text.charAt(i);
            if (digit < '0' || digit > '9' || i > 3) {
                return 0;
            }
            value = value * 10 + digit - '0';
        }
        return (short) value;
    }

    /** Returns this row with what replaying the game has shown. */
    GameRow indexed(String foundOpening, boolean faulty) {
        return new GameRow(
                landmark,
                distance,
                length,
                white,
                black,
                whiteRating,
                blackRating,
                event,
                date,
                result,
                openingNamed || foundOpening.isEmpty() ? opening : foundOpening,
                openingNamed,
                faulty ? Soundness.FAULTY : Soundness.SOUND);
    }

    public long offset() {
        return landmark.offset() + distance;
    }
}
