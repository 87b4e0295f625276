package org.jadoube.text;

import org.jadoube.store.StorageEvent;

/** Says what has happened to a file, and what is unsaved. */
public final class StorageText {
    private static final Words WORDS = Words.of("disk");

    private StorageText() {}

    public static String of(StorageEvent event) {
        String key = "event." + Words.id(event.happening());
        String special = key + "." + Words.id(event.kind());
        return about(WORDS.has(special) ? special : key, event);
    }

    /** One line of the question that Quit asks. */
    public static String unsaved(StorageEvent event) {
        return about("unsaved", event);
    }

    private static String about(String key, StorageEvent event) {
        return WORDS.sentence(key)
                .with("kind", event.kind())
                .with("file", event.file())
                .with("name", event.file().getFileName())
                .with("cause", event.cause() == null ? "" : FaultText.cause(event.cause()))
                .asWritten();
    }
}
