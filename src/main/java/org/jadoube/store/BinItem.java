package org.jadoube.store;

import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * One thing in the bin.
 *
 * @param id names its file in the bin
 * @param bytes the room that it takes there
 */
public record BinItem(String id, Instant binned, long bytes, Label label) {
    private static final int MAX_NAME = 200;

    /** The names of these constants are stored. */
    public enum Kind {
        DELETED_GAMES,
        /** Games as they were before edits that took something out of them were saved. */
        EARLIER_VERSIONS,
        DISCARDED_EDITS,
        /** The old contents of a file. */
        REPLACED_FILE,
        /** Pasted text whose tab was closed. */
        PASTED_GAMES,
        REMOVED_PERSON,
        MERGED_PERSON,
        DELETED_TOURNAMENT,
        /** A tournament as it was before a round was undone, or before another state of it took its place. */
        EARLIER_TOURNAMENT,
        DELETED_HOMEWORK;

        public boolean isClub() {
            return this == DELETED_TOURNAMENT || this == EARLIER_TOURNAMENT || this == DELETED_HOMEWORK;
        }

        public boolean isPerson() {
            return this == REMOVED_PERSON || this == MERGED_PERSON;
        }
    }

    /**
     * What an item is, and where it goes back to.
     *
     * @param origin a file as {@link DataFolder#nameOf} gives it, or the id of a person, a tournament or some homework
     * @param count how many games it holds, or 0 if they were not counted
     * @param names the players and the event of its first game; or the person, and then whoever they were merged into
     * @param encoding of its text, or empty if that is to be detected
     */
    public record Label(Kind kind, String origin, int count, List<String> names, String encoding) {
        public Label {
            Stream.of(kind, origin, encoding).forEach(Objects::requireNonNull);
            names = names.stream()
                    .map(name -> name.substring(0, Math.min(name.length(), MAX_NAME)))
                    .toList();
        }
    }

    public Kind kind() {
        return label.kind;
    }

    public Instant expires() {
        return binned.plus(Bin.KEPT_FOR);
    }
}
