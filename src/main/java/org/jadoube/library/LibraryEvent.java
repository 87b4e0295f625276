package org.jadoube.library;

import org.jspecify.annotations.Nullable;

/** Something that has happened in the library, other than the outcome of a command. */
public sealed interface LibraryEvent {
    /** A collection has been opened or closed, or has gone on with another file. */
    record ListChanged() implements LibraryEvent {}

    /** The file has proved to hold games. */
    record Opened(OpenCollection collection) implements LibraryEvent {}

    /**
     * The file could not be read, so its collection is closed.
     *
     * @param hasDrafts whether edits are kept for the file, which {@link Library#rescue} can show
     */
    record NotOpened(OpenCollection collection, Throwable cause, boolean hasDrafts) implements LibraryEvent {}

    /**
     * Only the first games of the file were read.
     *
     * @param cause null if the user stopped the reading
     */
    record PartlyRead(
            OpenCollection collection, int games, @Nullable Throwable cause) implements LibraryEvent {}

    record DraftsRecovered(OpenCollection collection, int games) implements LibraryEvent {}

    /** Some edited games have lost their originals, and now stand after the last game. */
    record DraftsDisplaced(OpenCollection collection, int games) implements LibraryEvent {}

    record ChangedOnDisk(OpenCollection collection) implements LibraryEvent {}

    /** The file has gone. The games that were read from it are still shown. */
    record FileGone(OpenCollection collection, boolean canRewrite) implements LibraryEvent {}

    record ReadFailed(OpenCollection collection, Throwable cause) implements LibraryEvent {}
}
