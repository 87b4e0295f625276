package org.jadoube.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.apache.commons.io.output.TaggedOutputStream;

/**
 * Where everything goes before it is removed or replaced. Each item is one file, which is written atomically: a line of
 * JSON that describes it, and then its content. Nothing is kept in memory, so running copies share one bin. Every method
 * that touches the disk blocks.
 */
public final class Bin {
    public static final Duration KEPT_FOR = Duration.ofDays(90);
    public static final long MAX_BYTES = 1_000_000_000;

    private static final int VERSION = 1;
    private static final int MAX_HEADER_BYTES = 64 << 10;
    private static final String ENDING = ".item";

    /** Keeps this process's items in order, even where the clock is coarse. */
    private static final AtomicLong LATEST = new AtomicLong();

    private record Header(int format, String binned, long sequence, BinItem.Label label) {}

    private record Listed(BinItem item, long sequence) {}

    /** Carries a failure of the content's source past the code that blames the bin's own disk. */
    private static final class SourceFailure extends IOException {
        private static final long serialVersionUID = 1;

        SourceFailure(IOException cause) {
            super(cause);
        }
    }

    private final Path folder;
    private final InstantSource clock;
    private final long maxBytes;

    public Bin(DataFolder data) {
        this(data, InstantSource.system(), MAX_BYTES);
    }

    public Bin(DataFolder data, InstantSource clock, long maxBytes) {
        folder = data.resolve("bin");
        this.clock = clock;
        this.maxBytes = maxBytes;
    }

    /**
     * Returns once the item is on the disk. No other item is ever pushed out to make room.
     *
     * @param bytes about how long the content is; 0 lets it in however full the bin is
     * @throws NoRoomInBinException if it does not fit, or the bin cannot be written
     */
    public BinItem put(BinItem.Label label, long bytes, AtomicFile.Content content) throws IOException {
        Instant now = clock.instant();
        String id = now.toEpochMilli() + "-" + UUID.randomUUID().toString().substring(0, 8);
        // The per cent sign makes chess programs pass over this line.
        byte[] header = ("%" + new Gson().toJson(new Header(VERSION, now.toString(), LATEST.incrementAndGet(), label))
                        + "\n")
                .getBytes(UTF_8);
        if (bytes > 0 && usedBytes() + header.length + bytes > maxBytes) {
            throw new NoRoomInBinException(null);
        }
        try {
            AtomicFile.write(fileOf(id), out -> {
                out.write(header);
                copy(content, out);
            });
            return new BinItem(id, now, Files.size(fileOf(id)), label);
        } catch (SourceFailure source) {
            throw (IOException) Objects.requireNonNull(source.getCause());
        } catch (IOException unwritable) {
            throw new NoRoomInBinException(unwritable);
        }
    }

    /** The newest come first. A file that makes no sense, or that a later release wrote, is passed over and left alone. */
    public List<BinItem> items() throws IOException {
        List<Listed> found = new ArrayList<>();
        for (Path file : files()) {
            try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
                Header header = new Gson().fromJson(firstLine(in).substring(1), Header.class);
                NewerFormatException.check(header.format, VERSION);
                String name = String.valueOf(file.getFileName());
                found.add(new Listed(
                        new BinItem(
                                name.substring(0, name.length() - ENDING.length()),
                                Instant.parse(header.binned),
                                Files.size(file),
                                Objects.requireNonNull(header.label)),
                        header.sequence));
            } catch (NoSuchFileException | NewerFormatException | RuntimeException notOurs) {
                // Another running copy has just taken it out, or it is not for this release to read.
            }
        }
        return found.stream()
                .sorted(Comparator.comparing((Listed each) -> each.item.binned())
                        .thenComparingLong(Listed::sequence)
                        .reversed())
                .map(Listed::item)
                .toList();
    }

    public boolean holds(BinItem item) {
        return Files.exists(fileOf(item.id()));
    }

    /** Opens an item's content. */
    public InputStream open(BinItem item) throws IOException {
        InputStream in = new BufferedInputStream(Files.newInputStream(fileOf(item.id())));
        try {
            var unused = firstLine(in);
            return in;
        } catch (IOException unreadable) {
            in.close();
            throw unreadable;
        }
    }

    public void erase(BinItem item) throws IOException {
        Files.deleteIfExists(fileOf(item.id()));
    }

    /** Erases the games and files whose time is up. A person has a record elsewhere, which must go with their item. */
    public void eraseExpired() throws IOException {
        for (BinItem item : items()) {
            if (hasExpired(item) && !item.kind().isPerson()) {
                erase(item);
            }
        }
    }

    public boolean hasExpired(BinItem item) {
        return clock.instant().isAfter(item.expires());
    }

    /** Reads up to a line feed, and past it. */
    public static String firstLine(InputStream in) throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        for (int next = in.read(); next >= 0 && next != '\n' && line.size() < MAX_HEADER_BYTES; next = in.read()) {
            line.write(next);
        }
        return line.toString(UTF_8);
    }

    private static void copy(AtomicFile.Content content, OutputStream out) throws IOException {
        TaggedOutputStream bin = new TaggedOutputStream(out);
        try {
            content.writeTo(bin);
        } catch (IOException failure) {
            bin.throwIfCauseOf(failure);
            throw new SourceFailure(failure);
        }
    }

    private long usedBytes() throws IOException {
        return files().stream().mapToLong(file -> file.toFile().length()).sum();
    }

    private List<Path> files() throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(ENDING)).toList();
        }
    }

    private Path fileOf(String id) {
        return folder.resolve(id + ENDING);
    }
}
