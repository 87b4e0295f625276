package org.jadoube.print;

import com.ibm.icu.text.ArabicShaping;
import com.ibm.icu.text.ArabicShapingException;
import com.ibm.icu.text.Bidi;
import java.util.regex.Pattern;

/** A PDF draws letters one by one from the left, so Arabic must be joined for it, and Arabic and Hebrew turned round. */
final class Scripts {
    private static final ArabicShaping JOINING = new ArabicShaping(ArabicShaping.LETTERS_SHAPE);
    private static final Pattern OVERRIDES = Pattern.compile("[\\u202a-\\u202e]");

    private Scripts() {}

    static boolean hasRightToLeft(String text) {
        return Bidi.requiresBidi(text.toCharArray(), 0, text.length());
    }

    static boolean beginsRightToLeft(String text) {
        return Bidi.getBaseDirection(text) == Bidi.RTL;
    }

    /** Gives each Arabic letter the form that it takes beside its neighbours. */
    static String joined(String text) {
        try {
            return hasRightToLeft(text) ? JOINING.shape(text) : text;
        } catch (ArabicShapingException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** One line, in the order in which its letters stand on the page. */
    static String asSeen(String line, boolean rightToLeft) {
        if (!hasRightToLeft(line)) {
            return line;
        }
        int direction = rightToLeft ? Bidi.DIRECTION_RIGHT_TO_LEFT : Bidi.DIRECTION_LEFT_TO_RIGHT;
        return new Bidi(joined(OVERRIDES.matcher(line).replaceAll("")), direction)
                .writeReordered(Bidi.DO_MIRRORING | Bidi.KEEP_BASE_COMBINING);
    }
}
