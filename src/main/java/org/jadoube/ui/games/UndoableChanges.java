package org.jadoube.ui.games;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.apache.commons.io.IOUtils;
import org.jadoube.pgn.file.FileSnapshot;

/** A file's latest deletions and moves, as the bytes that it had before each. */
final class UndoableChanges {
    private static final int MAX_STEPS = 20;

    /** The latest step is kept whatever its size. */
    private static final long MAX_BYTES = 64 << 20;

    private final Deque<FileSnapshot> steps = new ArrayDeque<>();

    void push(FileSnapshot before) {
        steps.push(before);
        while (steps.size() > MAX_STEPS
                || (steps.size() > 1
                        && steps.stream().mapToLong(FileSnapshot::length).sum() > MAX_BYTES)) {
            IOUtils.closeQuietly(steps.removeLast());
        }
    }

    Optional<FileSnapshot> latest() {
        return Optional.ofNullable(steps.peek());
    }

    void dropLatest() {
        IOUtils.closeQuietly(steps.poll());
    }

    void clear() {
        while (!steps.isEmpty()) {
            dropLatest();
        }
    }
}
