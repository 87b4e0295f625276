package org.jadoube.store;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A hidden file that lasts for one write. Its name says which process made it, so that a kill's leftovers are known. */
public final class TemporaryFile implements Closeable {
    private static final Pattern NAME = Pattern.compile("\\.jadoube-(\\d{1,18})-\\p{XDigit}+\\.(tmp|undo)");
    /** As format 1's release named them. */
    private static final Pattern OLD_NAME = Pattern.compile("\\..+\\.(pgn|json|properties)\\.\\p{XDigit}{1,16}\\.tmp");

    private static final long PROCESS = ProcessHandle.current().pid();
    private static final Set<String> IN_USE = ConcurrentHashMap.newKeySet();

    private final String stem = ".jadoube-" + PROCESS + "-"
            + Integer.toHexString(ThreadLocalRandom.current().nextInt());
    private final Path path;

    TemporaryFile(Path folder) throws IOException {
        IN_USE.add(stem);
        path = folder.resolve(stem + ".tmp");
        try {
            Files.createFile(path);
        } catch (IOException refused) {
            IN_USE.remove(stem);
            throw refused;
        }
    }

    /** Clears up after writes in a folder that were cut short. What cannot be cleared now waits for the next time. */
    public static void sweep(Path folder) {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, TemporaryFile::isAbandoned)) {
            for (Path file : files) {
                if (file.toString().endsWith(".undo")) {
                    InPlaceEdit.undo(file);
                }
                Files.deleteIfExists(file);
            }
        } catch (IOException | DirectoryIteratorException later) {
            // The folder is missing or read-only.
        }
    }

    private static boolean isAbandoned(Path file) {
        String name = file.getFileName().toString();
        Matcher ours = NAME.matcher(name);
        if (!ours.matches()) {
            return OLD_NAME.matcher(name).matches();
        }
        long process = Long.parseLong(ours.group(1));
        return process == PROCESS
                ? !IN_USE.contains(name.substring(0, ours.start(2) - 1))
                : ProcessHandle.of(process).isEmpty();
    }

    Path path() {
        return path;
    }

    /** The name to take once it holds a whole record of an {@link InPlaceEdit}. */
    Path undoPath() {
        return path.resolveSibling(stem + ".undo");
    }

    /** Returns once the content is on the disk. */
    void fill(AtomicFile.Content content) throws IOException {
        try (FileChannel channel = FileChannel.open(path, StandardOpenOption.WRITE)) {
            OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16);
            content.writeTo(out);
            out.flush();
            channel.force(true);
        }
    }

    @Override
    public void close() throws IOException {
        IN_USE.remove(stem);
        Files.deleteIfExists(path);
    }
}
