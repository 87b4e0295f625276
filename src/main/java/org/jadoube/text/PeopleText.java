package org.jadoube.text;

import org.jadoube.people.Names;
import org.jadoube.people.PeopleBin;

/** Says what has happened to a person. */
public final class PeopleText {
    private static final Words WORDS = Words.of("people");

    private PeopleText() {}

    public static String of(PeopleBin.Return result) {
        if (result instanceof PeopleBin.Return.Back back) {
            return WORDS.say("restore.done", "name", Words.embedded(back.name()));
        }
        if (result instanceof PeopleBin.Return.NameTaken taken) {
            return WORDS.say("restore.taken", "name", Words.embedded(taken.name()));
        }
        if (result instanceof PeopleBin.Return.After after) {
            return WORDS.say(
                    "restore.after", "name", Words.embedded(after.name()), "other", Words.embedded(after.first()));
        }
        return WORDS.say("restore.erased");
    }

    /** Why a name cannot be given. */
    public static String of(Names.Fault fault, String name) {
        return WORDS.sentence("fault", fault)
                .with("name", Words.embedded(name))
                .with("most", Names.LONGEST)
                .asWritten();
    }
}
