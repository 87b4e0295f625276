package org.jadoube.text;

import java.util.Objects;
import org.jadoube.store.DataKind;
import org.jadoube.store.StorageEvent;

/** Says what has happened to a file, and what is unsaved. */
public final class StorageText {
    private static final Words WORDS = Words.of("disk");

    private StorageText() {}

    public static String of(StorageEvent event) {
        String key = "event." + Words.id(event.happening());
        String special = key + "." + Words.id(event.kind());
        return WORDS.say(
                WORDS.has(special) ? special : key,
                WORDS.name("kind", event.kind()),
                event.file(),
                event.cause() == null ? "" : FaultText.cause(event.cause()),
                event.file().getFileName());
    }

    /** One line of the question that Quit asks. */
    public static String unsaved(StorageEvent event) {
        return WORDS.say(
                "unsaved",
                event.kind() == DataKind.USER_FILE ? event.file().getFileName() : WORDS.name("kind", event.kind()),
                FaultText.cause(Objects.requireNonNull(event.cause())));
    }
}
