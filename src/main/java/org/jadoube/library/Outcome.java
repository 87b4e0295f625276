package org.jadoube.library;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import org.jadoube.store.BinItem;
import org.jspecify.annotations.Nullable;

/** How a {@link Command} ended. After anything but {@link Done}, every file is as it was. */
public sealed interface Outcome {
    /**
     * The change is on the disk.
     *
     * @param binned what it put in the bin
     * @param places where the games that it moved or brought back now stand; not to be changed
     * @param remark something that the user should know of the file that was written, or nothing
     */
    record Done(Path file, List<BinItem> binned, BitSet places, String remark) implements Outcome {
        Done(Path file, List<BinItem> binned) {
            this(file, binned, new BitSet(), "");
        }
    }

    /** The user stopped it. */
    record Cancelled() implements Outcome {}

    /** The collection is being read or written, or has been read again since the games were chosen. */
    record Busy() implements Outcome {}

    /** The games are pasted text or an archive, so they can be saved only under a new name. */
    record NeedsName() implements Outcome {}

    /**
     * The file is no longer as it was read.
     *
     * @param canOverwrite whether {@link Consent#REPLACE} would write our version in place of theirs
     */
    record ChangedOnDisk(Path file, boolean canOverwrite) implements Outcome {}

    /**
     * The file has been moved or deleted.
     *
     * @param canRewrite whether we still hold all its games, so that saving with {@link Consent#REPLACE} brings it back
     */
    record FileGone(Path file, boolean canRewrite) implements Outcome {}

    /**
     * The target holds something already, and needs {@link Consent#REPLACE} or {@link Consent#ADD}.
     *
     * @param games how many it holds; 0 if it is a file of another kind
     */
    record Occupied(Path file, int games, boolean canAdd) implements Outcome {}

    /** The file's encoding lacks a character, so it needs {@link Consent#CONVERT_TO_UTF8}. */
    record NeedsUtf8(Path file, Charset encoding, String character) implements Outcome {}

    /**
     * What would be removed cannot go to the bin, so it needs {@link Consent#SKIP_BIN}.
     *
     * @param cause why the bin cannot be written, or null if it would pass its limit
     */
    record NoRoomInBin(Path file, @Nullable IOException cause) implements Outcome {}

    record Unreadable(Path file, IOException cause) implements Outcome {}

    /** Pasted text could not be given its file in the data folder. */
    record NotKept(Throwable cause) implements Outcome {}

    /** It cannot be done, whatever the user agrees to. */
    record Refused(Path file, Reason reason) implements Outcome {}

    enum Reason {
        ARCHIVE,
        PARTLY_READ,
        SAME_FILE,
        TOO_MANY_TO_ADD,
        /** A game that was added has no place in the file until it is saved. */
        UNSAVED_GAME,
        /** An edited game holds its text as it was decoded, and saving would write that back. */
        EDITS_IN_OLD_ENCODING,
        SOURCE_CLOSED,
        NOT_IN_BIN
    }
}
