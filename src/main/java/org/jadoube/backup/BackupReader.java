package org.jadoube.backup;

import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.io.IOUtils;
import org.jadoube.backup.BackupException.Fault;
import org.jadoube.store.AtomicFile;
import org.jadoube.store.NewerFormatException;
import org.jadoube.task.Progress;

/** Unpacks a backup into an empty folder, and refuses one whose names, size or checksums are wrong. */
final class BackupReader {
    private static final Pattern OUTSIDE = Pattern.compile("^[/\\\\]|^[A-Za-z]:|(^|[/\\\\])\\.\\.([/\\\\]|$)");
    private static final int LARGEST_MANIFEST = 4 << 20;

    private BackupReader() {}

    static void unpack(Path backup, Path into, Progress progress) throws IOException {
        if (Files.size(backup) > Backup.MAX_BYTES) {
            throw new BackupException(Fault.TOO_LARGE, "", null);
        }
        try (ZipFile zip = new ZipFile(backup.toFile())) {
            List<? extends ZipEntry> entries =
                    zip.stream().limit(Backup.MAX_FILES + 2).toList();
            check(entries);
            List<String> listed = manifest(zip).files();
            for (String name : listed) {
                if (zip.getEntry(name) == null) {
                    throw new BackupException(Fault.DAMAGED_FILE, name, null);
                }
            }
            for (int done = 0; done < entries.size(); done++) {
                progress.reached(done, entries.size());
                progress.stopIfCancelled();
                ZipEntry entry = entries.get(done);
                if (Backup.keeps(entry.getName())) {
                    Path file = into.resolve(entry.getName());
                    Files.createDirectories(file.getParent());
                    AtomicFile.write(file, out -> copy(zip, entry, out));
                }
            }
        } catch (ZipException | EOFException | IllegalArgumentException broken) {
            throw new BackupException(beginsAsZip(backup) ? Fault.DAMAGED : Fault.NOT_A_BACKUP, "", broken);
        }
    }

    private static void check(List<? extends ZipEntry> entries) throws BackupException {
        long bytes = 0;
        for (ZipEntry entry : entries) {
            if (OUTSIDE.matcher(entry.getName()).find()) {
                throw new BackupException(Fault.OUTSIDE, entry.getName(), null);
            }
            bytes += Math.max(0, Math.min(entry.getSize(), 2 * Backup.MAX_BYTES));
        }
        if (bytes > Backup.MAX_BYTES + LARGEST_MANIFEST || entries.size() > Backup.MAX_FILES + 1) {
            throw new BackupException(Fault.TOO_LARGE, "", null);
        }
    }

    private static Backup.Manifest manifest(ZipFile zip) throws IOException {
        ZipEntry entry = zip.getEntry(Backup.MANIFEST);
        if (entry == null || entry.getSize() > LARGEST_MANIFEST) {
            throw new BackupException(Fault.NOT_A_BACKUP, "", null);
        }
        var text = new ByteArrayOutputStream();
        copy(zip, entry, text);
        try {
            return Backup.CODEC.read(text.toString(StandardCharsets.UTF_8));
        } catch (NewerFormatException newer) {
            throw new BackupException(Fault.NEWER, "", newer);
        } catch (RuntimeException senseless) {
            throw new BackupException(Fault.DAMAGED_FILE, Backup.MANIFEST, senseless);
        }
    }

    /** Reads no more than the entry says that it holds. */
    private static void copy(ZipFile zip, ZipEntry entry, OutputStream out) throws IOException {
        try (var in = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
            long copied = IOUtils.copyLarge(in, out, 0, Math.max(0, entry.getSize()) + 1);
            if (copied != entry.getSize() || in.getChecksum().getValue() != entry.getCrc()) {
                throw new BackupException(Fault.DAMAGED_FILE, entry.getName(), null);
            }
        }
    }

    private static boolean beginsAsZip(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return Arrays.equals(in.readNBytes(2), new byte[] {'P', 'K'});
        }
    }
}
