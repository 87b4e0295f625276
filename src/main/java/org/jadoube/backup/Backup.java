package org.jadoube.backup;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.jadoube.library.Document;
import org.jadoube.library.MyGames;
import org.jadoube.store.AtomicFile;
import org.jadoube.store.DataFolder;
import org.jadoube.store.JsonCodec;
import org.jadoube.task.Progress;
import org.jadoube.text.Words;

/** A data folder as a zip file: the people, the games, the club, the settings and the unsaved edits, but not the bin or the PIN. */
public record Backup(DataFolder folder, MyGames myGames) implements Document {
    static final long MAX_BYTES = 256 << 20;
    static final int MAX_FILES = 20_000;
    static final String MANIFEST = "jadoube-backup.json";
    static final JsonCodec<Manifest> CODEC = new JsonCodec<>(Manifest.class, new Manifest(List.of()), "format", 1);

    private static final Pattern KEPT = Pattern.compile(
            "games\\.pgn|current(-[0-9]{1,2})?\\.pgn|settings\\.properties|engines\\.json|(people|learners)/(chosen|[\\p{Print}&&[^./\\\\:]]+\\.json)|unsaved/[\\w-]+\\.(json|pgn)|(tournaments|homework)/[\\w-]+\\.json");

    /** Lists the files, so that one that has gone missing is noticed. */
    record Manifest(List<String> files) {
        Manifest {
            files = List.copyOf(files);
        }
    }

    /** Whether a file of the data folder, named from its top, belongs in a backup. */
    static boolean keeps(String name) {
        return KEPT.matcher(name).matches();
    }

    @Override
    public Optional<String> writeTo(Path target, Progress progress) throws IOException {
        // In the window this write is itself in the queue, so it must not wait for the whole of that.
        folder.saves().flushDataFolder().join();
        return myGames.exclusively(() -> {
            List<String> names = names();
            AtomicFile.write(
                    target, out -> pack(names, name -> Files.newInputStream(folder.resolve(name)), out, progress));
            return Optional.empty();
        });
    }

    private List<String> names() throws IOException {
        try (Stream<Path> files = Files.walk(folder.path(), 2, FileVisitOption.FOLLOW_LINKS)) {
            return files.filter(Files::isRegularFile)
                    .map(folder::nameOf)
                    .filter(Backup::keeps)
                    .sorted()
                    .toList();
        }
    }

    /** A backup of just one file of a data folder. */
    static Document ofOne(String name, String text) {
        return (target, progress) -> {
            AtomicFile.write(
                    target,
                    out -> pack(
                            List.of(name),
                            unused -> IOUtils.toInputStream(text, StandardCharsets.UTF_8),
                            out,
                            progress));
            return Optional.empty();
        };
    }

    private static void pack(
            List<String> names, IOFunction<String, InputStream> open, OutputStream out, Progress progress)
            throws IOException {
        try (var zip = new ZipOutputStream(CloseShieldOutputStream.wrap(out))) {
            zip.putNextEntry(new ZipEntry(MANIFEST));
            zip.write(CODEC.write(new Manifest(names)).getBytes(StandardCharsets.UTF_8));
            long bytes = 0;
            for (int done = 0; done < names.size(); done++) {
                progress.reached(done, names.size());
                progress.stopIfCancelled();
                zip.putNextEntry(new ZipEntry(names.get(done)));
                try (InputStream in = open.apply(names.get(done))) {
                    bytes += in.transferTo(zip);
                }
                if (bytes > MAX_BYTES || done >= MAX_FILES) {
                    throw new IOException(Words.of("backup").say("too-much", "megabytes", MAX_BYTES >> 20));
                }
            }
        }
    }
}
