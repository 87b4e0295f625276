package org.jadoube.text;

import java.util.Optional;
import org.jadoube.people.PeopleBin;

/** Says what has happened to a person. */
public final class PeopleText {
    private static final Words WORDS = Words.of("people");

    private PeopleText() {}

    /** Gives nothing if they are back. */
    public static Optional<String> whyNotBack(PeopleBin.Return result) {
        if (result instanceof PeopleBin.Return.NameTaken taken) {
            return Optional.of(WORDS.say("restore.taken", Words.embedded(taken.name())));
        }
        if (result instanceof PeopleBin.Return.After after) {
            return Optional.of(WORDS.say("restore.after", Words.embedded(after.name()), Words.embedded(after.first())));
        }
        return result instanceof PeopleBin.Return.Erased ? Optional.of(WORDS.say("restore.erased")) : Optional.empty();
    }
}
