package org.jadoube.task;

import java.io.IOException;

/** Slow work, which looks at its progress to see whether it is still wanted. */
public interface Job<T> {
    T run(Progress progress) throws IOException;
}
