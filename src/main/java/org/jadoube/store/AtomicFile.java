package org.jadoube.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;

/** Replaces a file so that a kill, a power cut or a full disk leaves either the old one or the new one, whole. */
public final class AtomicFile {
    private static final int RENAMES = 6;

    /** Writes a file's new content. It must not close the stream. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private AtomicFile() {}

    public static void write(Path file, String text) throws IOException {
        write(file, out -> out.write(text.getBytes(UTF_8)));
    }

    /** Keeps the file's links, owner, group, permissions and access list. The old file can be read while the content is written. */
    public static void write(Path file, Content content) throws IOException {
        boolean exists = Files.exists(file);
        Path target = exists ? file.toRealPath() : file.toAbsolutePath();
        if (exists && !Files.isWritable(target)) {
            throw new AccessDeniedException(file.toString());
        }
        Path folder = Objects.requireNonNull(target.getParent());
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        try (TemporaryFile temporary = TemporaryFile.in(folder)) {
            if (exists && !canStandIn(temporary.path(), target)) {
                InPlaceEdit.replace(target, 0, Files.size(target), content);
            } else {
                temporary.fill(content);
                rename(temporary.path(), target);
            }
        }
    }

    /** Moves a file to a free name beside it, such as current.damaged-1.pgn, and returns that. */
    public static Path moveAside(Path file, String why) throws IOException {
        return Files.move(file, freeName(file, why));
    }

    static Path freeName(Path file, String why) {
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> file.resolveSibling(
                        file.getFileName().toString().replaceFirst("(\\.[^.]*)?$", "." + why + "-" + number + "$1")))
                .filter(name -> !Files.exists(name))
                .findFirst()
                .orElseThrow();
    }

    /** On Windows, a virus scanner or an indexer may hold either file for a moment. */
    static void rename(Path from, Path to) throws IOException {
        for (int tries = 1; ; tries++) {
            try {
                Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
                syncFolderOf(to);
                return;
            } catch (FileSystemException held) {
                if (tries == RENAMES) {
                    throw held;
                }
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(5L << tries));
            }
        }
    }

    /** A file's name survives a power cut only once its folder is on the disk. */
    static void syncFolderOf(Path file) {
        try (FileChannel folder = FileChannel.open(Objects.requireNonNull(file.getParent()))) {
            folder.force(true);
        } catch (IOException unsupported) {
            // Windows opens no folder, and some network disks sync none.
        }
    }

    /** Gives the new file the old one's attributes; false if a rename would lose a hard link, the owner or the group. */
    private static boolean canStandIn(Path fresh, Path old) throws IOException {
        if (!Files.isRegularFile(old)) {
            return true;
        }
        boolean unix = old.getFileSystem().supportedFileAttributeViews().contains("unix");
        if (unix && !Files.getAttribute(old, "unix:nlink").equals(1)) {
            return false;
        }
        // Java cannot read a POSIX access list, and copying the file is its only way to carry one over.
        Files.copy(old, fresh, StandardCopyOption.COPY_ATTRIBUTES);
        if (!unix) {
            return true;
        }
        copyAttribute("mode", old, fresh);
        return copyAttribute("gid", old, fresh) && copyAttribute("uid", old, fresh);
    }

    /** False if the disk has no such attribute, or refuses to change it. */
    static boolean copyAttribute(String name, Path from, Path to) {
        try {
            Object value = Files.getAttribute(from, "unix:" + name);
            if (!Files.getAttribute(to, "unix:" + name).equals(value)) {
                Files.setAttribute(to, "unix:" + name, value);
            }
            return true;
        } catch (IOException | UnsupportedOperationException refused) {
            return false;
        }
    }
}
