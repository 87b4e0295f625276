package org.jadoube.library;

/** What the user has agreed to, in answer to an earlier {@link Outcome} of the same command. */
public enum Consent {
    /** The games are added to those that the target holds. */
    ADD,
    /** Whatever the target holds now goes to the bin, and is replaced. */
    REPLACE,
    CONVERT_TO_UTF8,
    /** What does not fit in the bin is lost for good. */
    SKIP_BIN
}
