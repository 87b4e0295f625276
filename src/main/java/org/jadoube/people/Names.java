package org.jadoube.people;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.text.Normalizer;
import java.util.Locale;
import java.util.zip.CRC32;
import org.jadoube.names.PlayerName;

/** What a person may be called, and when two names are the same. */
public final class Names {
    public static final int LONGEST = 40;

    /** Why a name cannot be given. */
    public enum Fault {
        BLANK,
        TOO_LONG,
        /** It is what someone with no record is called. */
        GUEST,
        TAKEN
    }

    private Names() {}

    /** A name as it is kept: on one line, without stray spaces, or marks that would turn a sentence round. */
    public static String tidy(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC)
                .replaceAll("[\\u200B\\u200E\\u200F\\u202A-\\u202E\\u2066-\\u2069\\uFEFF]", "")
                .replaceAll("[\\p{Cc}\\p{Z}]+", " ")
                .strip();
    }

    /** Names that differ only in capitals, or as "Smith, Chloe" does from "Chloe Smith", are the same. */
    static boolean same(String one, String other) {
        return PlayerName.spoken(tidy(one)).equalsIgnoreCase(PlayerName.spoken(tidy(other)));
    }

    /**
     * The id of the first person to have a name. As it follows from the name alone, a game that was stored with names
     * alone finds its players, and two running copies that add one name add one person.
     */
    public static PersonId firstId(String name) {
        // A seat's name could once be longer than a person's.
        String key = tidy(name)
                .toLowerCase(Locale.ROOT)
                .replaceFirst("^(.{" + LONGEST + "}).*", "$1")
                .strip();
        CRC32 sum = new CRC32();
        sum.update(key.getBytes(UTF_8));
        return new PersonId(
                key.matches("[a-z0-9]+")
                        ? key
                        : key.replaceAll("[^a-z0-9]+", "-") + "-" + Long.toHexString(sum.getValue()));
    }
}
