package org.jadoube.pgn.file;

import java.util.EnumSet;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jadoube.pgn.scan.KnownTag;
import org.jadoube.pgn.scan.ResultMarks;
import org.jadoube.pgn.scan.SourceLocation;

/**
 * Where a game lies in its file, and what a table shows of it. Unknown values are empty or 0. The opening and the mark
 * for faults come later, from another thread; a reader may miss them for a moment, which does no harm.
 */
public final class GameRow {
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

    /** A place shortly before the game, which its neighbours share. Lines are counted from there on demand. */
    private final SourceLocation landmark;

    private final int distance;
    private final int length;
    private final String white;
    private final String black;
    private final String event;
    private final String date;
    private final String result;
    private final short whiteRating;
    private final short blackRating;
    private final boolean openingNamed;
    private String opening;
    private Soundness mark = Soundness.UNCHECKED;

    /** The values are those of {@link #TAGS}, by ordinal, each passed through {@link #shown}. */
    GameRow(SourceLocation landmark, int distance, int length, String[] values) {
        this.landmark = landmark;
        this.distance = distance;
        this.length = length;
        white = values[KnownTag.WHITE.ordinal()];
        black = values[KnownTag.BLACK.ordinal()];
        event = values[KnownTag.EVENT.ordinal()];
        date = values[KnownTag.DATE.ordinal()].isEmpty()
                ? values[KnownTag.UTC_DATE.ordinal()]
                : values[KnownTag.DATE.ordinal()];
        result = values[KnownTag.RESULT.ordinal()];
        whiteRating = rating(values[KnownTag.WHITE_ELO.ordinal()]);
        blackRating = rating(values[KnownTag.BLACK_ELO.ordinal()]);
        openingNamed = !values[KnownTag.OPENING.ordinal()].isEmpty();
        opening = openingNamed ? values[KnownTag.OPENING.ordinal()] : values[KnownTag.ECO.ordinal()];
    }

    /** The row of a game that is not in the file as it stands, from a way to look up its tags. */
    public static GameRow of(UnaryOperator<String> tags, String opening, boolean faulty) {
        String[] values = new String[KnownTag.values().length];
        for (KnownTag tag : TAGS) {
            values[tag.ordinal()] = shown(tags.apply(tag.spelling()));
        }
        GameRow row = new GameRow(SourceLocation.START, 0, 0, values);
        row.checked(opening, faulty);
        return row;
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

    void checked(String foundOpening, boolean faulty) {
        if (!openingNamed && !foundOpening.isEmpty()) {
            opening = foundOpening;
        }
        mark = faulty ? Soundness.FAULTY : Soundness.SOUND;
    }

    SourceLocation landmark() {
        return landmark;
    }

    int distance() {
        return distance;
    }

    long offset() {
        return landmark.offset() + distance;
    }

    int length() {
        return length;
    }

    public String white() {
        return white;
    }

    public String black() {
        return black;
    }

    public int whiteRating() {
        return whiteRating;
    }

    public int blackRating() {
        return blackRating;
    }

    public String event() {
        return event;
    }

    public String date() {
        return date;
    }

    public String result() {
        return result;
    }

    public String opening() {
        return opening;
    }

    public Soundness mark() {
        return mark;
    }
}
