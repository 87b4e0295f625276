package org.jadoube.library.index;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.io.StreamCorruptedException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.zip.CRC32C;
import org.apache.commons.io.function.IOSupplier;
import org.jadoube.pgn.input.Encoding;
import org.jadoube.pgn.input.UnreadableException;
import org.jadoube.store.AtomicFile;
import org.jadoube.store.DataFolder;
import org.jadoube.store.TemporaryFile;
import org.jspecify.annotations.Nullable;

/**
 * The indexes of large files, in the cache folder. Each is a row of segments with a length and a checksum apiece, and
 * then its file's encoding and checksum in the same frame. Its name is made of its file's path and version, so a stale one is never found; one that is damaged is passed over.
 */
public final class IndexCache {
    /** Raise it when the layout changes, or when the reader or the opening names would make something else of a file. */
    private static final int VERSION = 5;

    /** A smaller file is indexed in less time than it takes to write the index. */
    private static final long SMALLEST_FILE = 256 << 10;

    private static final long MAX_BYTES = 2L << 30;
    private static final int FRAME = 2 * Integer.BYTES;

    private static final int MAX_TRAILER = 128;

    private record Frame(long start, int length) {}

    private final Path folder;
    private final long maxBytes;

    public IndexCache(Path dataFolder) {
        this(dataFolder, MAX_BYTES);
    }

    IndexCache(Path dataFolder, long maxBytes) {
        folder = DataFolder.cacheOf(dataFolder).resolve("indexes");
        this.maxBytes = maxBytes;
    }

    public Optional<GameIndex> find(Path file, FileVersion version, @Nullable Charset chosen) {
        try {
            return isWorthKeeping(file, version) ? Optional.of(read(placeOf(file, version, chosen))) : Optional.empty();
        } catch (IOException missingOrDamaged) {
            return Optional.empty();
        }
    }

    /**
     * Builds an index and keeps it. Where the cache cannot be written, the index is held in memory.
     *
     * @param checksum gives the checksum of the file, and is asked once the builder has read it
     */
    public GameIndex build(
            Path file,
            FileVersion version,
            @Nullable Charset chosen,
            GameIndex.Builder builder,
            IOSupplier<Long> checksum)
            throws IOException {
        if (isWorthKeeping(file, version)) {
            try {
                Path place = placeOf(file, version, chosen);
                TemporaryFile.sweep(folder);
                AtomicFile.write(place, out -> {
                    DataOutputStream frames = new DataOutputStream(out);
                    GameIndex.SegmentSink framing = bytes -> {
                        frames.writeInt(bytes.length);
                        frames.writeInt(checksum(ByteBuffer.wrap(bytes)));
                        frames.write(bytes);
                    };
                    Charset charset = builder.build(framing).charset();
                    framing.accept((charset.name() + " " + checksum.get()).getBytes(UTF_8));
                    version.verify(file);
                });
                makeRoomFor(place);
                return read(place);
            } catch (UnreadableException faultOfTheGames) {
                throw faultOfTheGames;
            } catch (IOException uncached) {
                // If the games' own file was to blame, reading it fails again below.
            }
        }
        return GameIndex.inMemory(builder);
    }

    private static boolean isWorthKeeping(Path file, FileVersion version) {
        return version.size() >= SMALLEST_FILE && Files.isRegularFile(file);
    }

    private Path placeOf(Path file, FileVersion version, @Nullable Charset chosen) throws IOException {
        // A program that edits a file may put its time of modification back, but not this one.
        Object changed = file.getFileSystem().supportedFileAttributeViews().contains("unix")
                ? Files.getAttribute(file, "unix:ctime")
                : "";
        return folder.resolve(digest(file.toRealPath().toUri().toString()) + "."
                + digest(VERSION + " " + version.size() + " " + version.modified() + " " + version.key() + " "
                        + version.mark() + " " + changed + " " + chosen)
                + ".index");
    }

    private static String digest(String text) {
        return UUID.nameUUIDFromBytes(text.getBytes(UTF_8)).toString();
    }

    /** The segments are mapped, so they take none of the heap. */
    private static GameIndex read(Path place) throws IOException {
        List<IndexSegment> segments = new ArrayList<>();
        String[] trailer;
        long length;
        try (FileChannel channel = FileChannel.open(place)) {
            List<Frame> frames = verifiedFrames(channel);
            ByteBuffer last = ByteBuffer.allocate(MAX_TRAILER);
            if (frames.size() > 1) {
                channel.read(last, frames.get(frames.size() - 1).start);
            }
            trailer = UTF_8.decode(last.flip()).toString().split(" ", -1);
            // An index that was cut between two frames ends in a segment.
            if (trailer.length != 2 || !trailer[1].matches("\\d+") || last.limit() == MAX_TRAILER) {
                throw new EOFException();
            }
            for (Frame frame : frames.subList(0, frames.size() - 1)) {
                segments.add(new IndexSegment(channel.map(FileChannel.MapMode.READ_ONLY, frame.start, frame.length)));
            }
            length = channel.size();
        }
        var unused = place.toFile().setLastModified(System.currentTimeMillis());
        Object key = Files.readAttributes(place, BasicFileAttributes.class).fileKey();
        return new GameIndex(
                segments,
                Encoding.of(Charset.forName(trailer[0])),
                Long.parseLong(trailer[1]),
                () -> isWhole(place, key, length));
    }

    /** A file that has been deleted or replaced stays whole for whoever has it mapped. */
    private static boolean isWhole(Path place, @Nullable Object key, long length) {
        try {
            BasicFileAttributes now = Files.readAttributes(place, BasicFileAttributes.class);
            return now.size() >= length || !Objects.equals(key, now.fileKey());
        } catch (IOException deleted) {
            return true;
        }
    }

    /** Nothing is mapped until every frame has proved whole, as Windows could not replace a damaged index that is. */
    private static List<Frame> verifiedFrames(FileChannel channel) throws IOException {
        List<Frame> frames = new ArrayList<>();
        ByteBuffer piece = ByteBuffer.allocateDirect(256 << 10);
        while (channel.position() < channel.size()) {
            ByteBuffer head = ByteBuffer.allocate(FRAME);
            channel.read(head);
            var frame = new Frame(channel.position(), head.getInt(0));
            CRC32C sum = new CRC32C();
            for (int left = frame.length; left > 0; left -= piece.limit()) {
                if (channel.read(piece.clear().limit(Math.min(left, piece.capacity()))) < 0) {
                    throw new EOFException();
                }
                sum.update(piece.flip());
            }
            if (frame.length <= 0 || (int) sum.getValue() != head.getInt(Integer.BYTES)) {
                throw new StreamCorruptedException();
            }
            frames.add(frame);
        }
        return frames;
    }

    private static int checksum(ByteBuffer bytes) {
        CRC32C sum = new CRC32C();
        sum.update(bytes);
        return (int) sum.getValue();
    }

    /** Deletes the same file's earlier indexes, and then those that were used longest ago. One in use may stay. */
    private void makeRoomFor(Path place) {
        File newest = place.toFile();
        String sameFile = newest.getName().substring(0, newest.getName().indexOf('.'));
        File[] others = Objects.requireNonNullElse(
                folder.toFile().listFiles(other -> other.getName().endsWith(".index") && !other.equals(newest)),
                new File[0]);
        Arrays.sort(others, Comparator.comparingLong(File::lastModified).reversed());
        long used = newest.length();
        for (File other : others) {
            if (other.getName().startsWith(sameFile) || used + other.length() > maxBytes) {
                var unused = other.delete();
            } else {
                used += other.length();
            }
        }
    }
}
