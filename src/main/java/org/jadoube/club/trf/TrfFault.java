package org.jadoube.club.trf;

import org.jadoube.text.Words;

/**
 * Something that is wrong with a TRF file, or worth knowing about it.
 *
 * @param line counted from 1, or 0 if it concerns the whole file
 */
public record TrfFault(int line, String cause) {
    static final Words WORDS = Words.of("trf");

    /** The cause, after its line. */
    public String text() {
        return line == 0
                ? cause
                : WORDS.sentence("line")
                        .with("line", Integer.toString(line))
                        .with("cause", cause)
                        .text();
    }
}
