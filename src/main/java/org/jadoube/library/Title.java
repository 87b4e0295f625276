package org.jadoube.library;

/** What a collection is called. {@code text.LibraryText} puts it into words. */
public sealed interface Title {
    record OwnGames() implements Title {}

    record Pasted() implements Title {}

    record FileName(String name) implements Title {}
}
