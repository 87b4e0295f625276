package org.jadoube.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;

/** Another process, which holds a lock until it is ended. */
final class LockHolder {
    private LockHolder() {}

    /** Returns once the lock is held. */
    static Process start(Path lock) throws IOException {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        LockHolder.class.getName(),
                        lock.toString())
                .start();
        assertThat(process.getInputStream().read()).isEqualTo('+');
        return process;
    }

    public static void main(String[] arguments) throws IOException {
        try (Closeable unused = FileLocks.tryHold(Path.of(arguments[0])).orElseThrow()) {
            System.out.print('+');
            System.out.flush();
            System.in.readAllBytes();
        }
    }
}
