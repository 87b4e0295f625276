package org.jadoube.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Two copies on a disk that refuses locks. */
class FileLocksTest extends DiskTest {
    private Path lock;

    @BeforeEach
    void refuseLocks() {
        disk.inject(FaultyDisk.on("No locks available", FaultyDisk.Operation.LOCK));
        lock = disk.wrap(home.resolve("games.lock"));
    }

    private boolean isFree() throws IOException {
        try (Closeable held = FileLocks.tryHold(lock).orElse(null)) {
            return held != null;
        }
    }

    @Test
    void aHolderLeavesAClaimForOthersToSeeUntilItLetsGo() throws IOException {
        Path claim = LockClaim.fileOf(home.resolve("games.lock"), ProcessHandle.current());
        FileLocks.holding(lock, () -> assertThat(claim).exists());
        assertThat(claim).doesNotExist();
    }

    @Test
    @DisabledOnOs(value = OS.MAC, disabledReason = "Java cannot name the computer, so every claim counts as remote")
    void aClaimOnThisComputerLastsAsLongAsItsProcess() throws Exception {
        Process other = LockHolder.start(home.resolve("other.lock"));
        try {
            Files.createFile(LockClaim.fileOf(lock, other.toHandle()));
            assertThat(isFree()).isFalse();
        } finally {
            other.destroyForcibly().waitFor();
        }
        assertThat(isFree()).isTrue();
    }

    @Test
    void aClaimWhoseIdAnotherProcessHasTakenIsDead() throws IOException {
        String own =
                LockClaim.fileOf(lock, ProcessHandle.current()).getFileName().toString();
        Files.createFile(home.resolve(own.replaceFirst("\\d+\\.claim", "1000.claim")));
        assertThat(isFree()).isTrue();
    }

    @Test
    void aClaimFromAnotherComputerLastsWhileItIsRenewed() throws IOException {
        Path claim = Files.createFile(home.resolve("games.lock.abc-999999999-1000.claim"));
        assertThat(isFree()).isFalse();
        Files.setLastModifiedTime(claim, FileTime.from(Instant.now().minus(LockClaim.LIFE)));
        assertThat(isFree()).isTrue();
        assertThat(home.toFile().list()).containsExactly("games.lock");
    }
}
