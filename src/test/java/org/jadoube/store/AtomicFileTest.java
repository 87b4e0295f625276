package org.jadoube.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclEntryPermission;
import java.nio.file.attribute.AclEntryType;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.jadoube.store.FaultyDisk.Operation;
import org.jadoube.text.DiskText;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AtomicFileTest extends DiskTest {
    /** Stands for a kill: nothing catches it, and the disk takes nothing more. */
    private static final class Killed extends Error {}

    private Path old() throws IOException {
        return disk.wrap(Files.writeString(home.resolve("a.pgn"), "old"));
    }

    @Test
    void aFailedWriteLeavesTheOldFileAndNoLitter() throws IOException {
        Path file = old();
        disk.inject(FaultyDisk.full());
        assertThatThrownBy(() -> AtomicFile.write(file, "new"))
                .satisfies(failure -> assertThat(DiskText.cause(failure)).isEqualTo("the disk is full"));
        assertThat(file).hasContent("old");
        assertThat(home.toFile().list()).containsExactly("a.pgn");
    }

    @Test
    void theContentIsSyncedBeforeTheRenameAndTheFolderAfterIt() throws IOException {
        AtomicFile.write(old(), "new");
        assertThat(disk.log)
                .map(entry -> entry.replaceFirst("\\.jadoube.*", "temporary"))
                .containsSequence(List.of("SYNC temporary", "RENAME a.pgn", "SYNC " + home.getFileName())
                        // Windows opens no folder, so it syncs none.
                        .subList(0, OS.WINDOWS.isCurrentOs() ? 2 : 3));
    }

    @Test
    void aNameOf240CharactersIsSaved() throws IOException {
        Path file = home.resolve("x".repeat(236) + ".pgn");
        AtomicFile.write(file, "old");
        AtomicFile.write(file, "new");
        assertThat(file).hasContent("new");
    }

    @Test
    void aFileThatIsHeldForAMomentIsSaved() throws IOException {
        AtomicInteger tries = new AtomicInteger();
        disk.inject((operation, name) -> {
            if (operation == Operation.RENAME && tries.incrementAndGet() < 3) {
                FaultyDisk.held().before(operation, name);
            }
        });
        AtomicFile.write(old(), "new");
        assertThat(home.resolve("a.pgn")).hasContent("new");
    }

    @Test
    @DisabledOnOs(
            value = OS.WINDOWS,
            disabledReason = "Windows has no Unix permissions, and Java cannot count its links")
    void linksAndPermissionsAreKept() throws IOException {
        Path file = Files.setPosixFilePermissions(
                Files.writeString(home.resolve("a.pgn"), "the old text"), PosixFilePermissions.fromString("rw-r-----"));
        AtomicFile.write(Files.createSymbolicLink(home.resolve("soft.pgn"), file), "through the link");
        assertThat(file).hasContent("through the link");
        Path link = Files.createLink(home.resolve("hard.pgn"), file);
        AtomicFile.write(file, "new");
        assertThat(link).hasContent("new");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-r-----");
        assertThat(temporaryFiles()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Windows has no Unix owners and groups")
    void anotherOwnersFileStaysTheirs(boolean mayChown) throws IOException {
        Path file = old();
        Assumptions.assumeTrue(
                Files.getAttribute(file, "unix:uid").equals(0), "only root can make another owner's file");
        Files.setAttribute(file, "unix:uid", 1234);
        Files.setAttribute(file, "unix:gid", 5678);
        disk.inject(mayChown ? FaultyDisk.on("") : FaultyDisk.on("Operation not permitted", Operation.CHOWN));
        AtomicFile.write(file, "new");
        assertThat(file).hasContent("new");
        assertThat(Files.readAttributes(file, "unix:uid,gid")).isEqualTo(Map.of("uid", 1234, "gid", 5678));
    }

    @Test
    void savingGoesOnWhereChmodAndLocksAreRefused() throws IOException {
        Path file = old();
        assertThat(file.toFile().setExecutable(true)).isTrue();
        disk.inject(FaultyDisk.on("Operation not supported", Operation.CHMOD, Operation.LOCK));
        FileLocks.holding(file.resolveSibling("a.lock"), () -> {
            AtomicFile.write(file, "new");
            return true;
        });
        assertThat(file).hasContent("new");
    }

    @Test
    void anEditInPlaceThatFillsTheDiskIsRolledBack() throws IOException {
        Path file = old();
        disk.inject((operation, name) -> {
            if (name.equals("a.pgn") && Files.size(file) > 5000) {
                FaultyDisk.full().before(operation, name);
            }
        });
        assertThatThrownBy(() -> InPlaceEdit.replace(
                        file, 3, 0, out -> out.write("x".repeat(20_000).getBytes(UTF_8))))
                .isInstanceOf(IOException.class);
        assertThat(file).hasContent("old");
        assertThat(temporaryFiles()).isEmpty();
    }

    /** Appending, overwriting, shortening and lengthening. */
    @ParameterizedTest
    @CsvSource({"12000, 0, 9000", "1000, 9000, 9000", "1000, 11000, 6000", "0, 12000, 15000"})
    void aKillAtAnyStepOfAnEditInPlaceLeavesTheOldTextOrTheNew(int offset, int length, int written) throws IOException {
        String before = "o".repeat(12_000);
        String after = before.substring(0, offset) + "n".repeat(written) + before.substring(offset + length);
        Path file = home.resolve("a.pgn");
        int torn = 0;
        for (int steps = 0; steps == 0 || !Files.readString(file).equals(after); steps++) {
            Files.writeString(file, before);
            killAfter(
                    steps,
                    () -> InPlaceEdit.replace(
                            disk.wrap(file),
                            offset,
                            length,
                            out -> out.write("n".repeat(written).getBytes(UTF_8))));
            torn += List.of(before, after).contains(Files.readString(file)) ? 0 : 1;
            TemporaryFile.sweep(home);
            assertThat(Files.readString(file)).isIn(before, after);
            assertThat(temporaryFiles()).isEmpty();
        }
        assertThat(torn).as("kills that tore the file").isPositive();
    }

    @Test
    void whatAnotherProgramWroteAfterAKillIsNotRolledBack() throws IOException {
        Path file = old();
        disk.inject((operation, name) -> {
            if (operation == Operation.SYNC && name.equals("a.pgn")) {
                throw new Killed();
            }
        });
        assertThatThrownBy(() -> InPlaceEdit.replace(file, 3, 0, out -> out.write('!')))
                .isInstanceOf(Killed.class);
        Files.writeString(home.resolve("a.pgn"), " theirs", StandardOpenOption.APPEND);
        TemporaryFile.sweep(home);
        assertThat(file).hasContent("old! theirs");
    }

    @Test
    void theNextStartClearsUpAfterAKillEverywhereButLeavesAWriteInProgress(@TempDir Path elsewhere) throws IOException {
        copy().noteWriting(elsewhere.resolve("club.pgn"));
        for (Path folder : List.of(home, Files.createDirectory(home.resolve("learners")), elsewhere)) {
            killAfter(4, () -> AtomicFile.write(disk.wrap(folder.resolve("club.pgn")), "new"));
        }
        assertThat(temporaryFiles()).hasSize(2);
        assertThat(elsewhere).isNotEmptyDirectory();
        AtomicFile.write(home.resolve("b.pgn"), out -> {
            copy().sweep();
            out.write('b');
        });
        assertThat(home.resolve("b.pgn")).hasContent("b");
        assertThat(temporaryFiles()).isEmpty();
        assertThat(elsewhere).isEmptyDirectory();
    }

    @Test
    void aFileThatOnlyLooksTemporaryIsLeftAlone() throws IOException {
        Path theirs = Files.writeString(home.resolve(".notes.json.2024.tmp"), "mine");
        TemporaryFile.sweep(home);
        assertThat(theirs).hasContent("mine");
    }

    /** Leaves a torn file and its undo file under a process id, as a kill would. */
    private Path tornBy(long process) throws IOException {
        Path file = old();
        disk.inject((operation, name) -> {
            if (operation == Operation.SYNC && name.equals("a.pgn")) {
                throw new Killed();
            }
        });
        assertThatThrownBy(() -> InPlaceEdit.replace(file, 3, 0, out -> out.write('!')))
                .isInstanceOf(Killed.class);
        disk.mend();
        Files.move(home.resolve(temporaryFiles().get(0)), home.resolve(".jadoube-" + process + "-1f.undo"));
        return home.resolve("a.pgn");
    }

    @Test
    void aTornFileIsMendedThoughALivingProcessHasItsWritersId() throws IOException {
        Path file = tornBy(
                ProcessHandle.current().parent().orElse(ProcessHandle.current()).pid());
        TemporaryFile.sweep(home);
        assertThat(file).hasContent("old");
    }

    @Test
    void aWriteOnAnotherComputerIsLeftAloneWhileItHoldsItsLock() throws Exception {
        Path file = tornBy(999_999_999);
        Process other = LockHolder.start(home.resolve(".jadoube-999999999-1f.lock"));
        try {
            TemporaryFile.sweep(home);
            assertThat(file).hasContent("old!");
        } finally {
            other.destroyForcibly().waitFor();
        }
        TemporaryFile.sweep(home);
        assertThat(file).hasContent("old");
        assertThat(home.toFile().list()).containsExactly("a.pgn");
    }

    @Test
    void anAccessListIsKept() throws Exception {
        if (OS.WINDOWS.isCurrentOs()) {
            aWindowsAccessListIsKept();
        } else {
            aPosixAccessListIsKept();
        }
    }

    private void aWindowsAccessListIsKept() throws IOException {
        Path file = Files.writeString(home.resolve("a.pgn"), "old");
        AclFileAttributeView list = Files.getFileAttributeView(file, AclFileAttributeView.class);
        List<AclEntry> usual = list.getAcl();
        list.setAcl(List.of(AclEntry.newBuilder()
                .setType(AclEntryType.ALLOW)
                .setPrincipal(list.getOwner())
                .setPermissions(AclEntryPermission.values())
                .build()));
        List<AclEntry> own = list.getAcl();
        AtomicFile.write(file, "new");
        assertThat(file).hasContent("new");
        assertThat(list.getAcl()).isEqualTo(own).isNotEqualTo(usual);
    }

    private void aPosixAccessListIsKept() throws Exception {
        Path file = Files.setPosixFilePermissions(
                Files.writeString(home.resolve("a.pgn"), "old"), PosixFilePermissions.fromString("rw-------"));
        Assumptions.assumeTrue(
                Files.isExecutable(Path.of("/usr/bin/setfacl"))
                        && new ProcessBuilder("setfacl", "-m", "u:1234:rw", file.toString())
                                        .start()
                                        .waitFor()
                                == 0,
                "needs setfacl, and a disk with access lists");
        AtomicFile.write(file, "new");
        assertThat(file).hasContent("new");
        assertThat(new ProcessBuilder("getfacl", "-n", file.toString()).start().getInputStream())
                .asString(UTF_8)
                .contains("user:1234:rw-", "group::---");
    }

    private void killAfter(int steps, SaveQueue.Save work) throws IOException {
        AtomicInteger left = new AtomicInteger(steps);
        disk.inject((operation, name) -> {
            if (left.getAndDecrement() <= 0) {
                throw new Killed();
            }
        });
        try {
            work.write();
        } catch (Killed killed) {
            assertThat(left).hasNegativeValue();
        } finally {
            disk.mend();
        }
    }
}
