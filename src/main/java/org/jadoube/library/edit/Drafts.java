package org.jadoube.library.edit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jadoube.library.file.GameFile;
import org.jadoube.pgn.Pgn;
import org.jadoube.store.AtomicFile;
import org.jadoube.store.DataFolder;
import org.jadoube.store.DataKind;
import org.jadoube.store.JsonCodec;
import org.jadoube.store.StoredFolder;
import org.jadoube.store.StoredValue;

/** Keeps edits that are not yet saved in a folder of our own, one stored value for each edited file of games. */
public final class Drafts {
    /** An edited game, with enough about the original to find it again if the file changes. */
    public record Draft(int index, long fingerprint, String white, String black, String pgn) {
        public Draft {
            Objects.checkIndex(index, Integer.MAX_VALUE);
            Stream.of(white, black, pgn).forEach(Objects::requireNonNull);
        }

        /** Past the last game, it replaces none. */
        public static Draft of(GameFile file, int index, String pgn) throws IOException {
            return index >= file.size()
                    ? new Draft(index, 0, "", "", pgn)
                    : new Draft(
                            index,
                            file.fingerprint(index),
                            file.row(index).white(),
                            file.row(index).black(),
                            pgn);
        }

        /** Whether it is a game that its file never had. */
        public boolean isNew() {
            return fingerprint == 0;
        }

        Draft withPgn(String changed) {
            return new Draft(index, fingerprint, white, black, changed);
        }
    }

    /** The file is named as {@link DataFolder#nameOf} does it. Version 1 named every file by its absolute path. */
    private record DraftsFile(String file, List<Draft> games) {
        DraftsFile {
            games = List.copyOf(games);
            file = games.isEmpty() ? "" : Objects.requireNonNull(file);
        }
    }

    /** The tag that only a game in My games has. */
    private static final String OWN_TAG = "[JadoubeId ";

    private static final Pattern PASTED =
            Pattern.compile("(?s)(?:.*[/\\\\])?unsaved[/\\\\](pasted-[-\\p{XDigit}]+\\.pgn)");

    private final DataFolder data;
    private final Path folder;
    private final StoredFolder<DraftsFile> stored;

    public Drafts(DataFolder data) {
        folder = data.resolve("unsaved").toAbsolutePath().normalize();
        this.data = data;
        stored = new StoredFolder<>(
                data.saves(),
                DataKind.EDITS,
                folder,
                new JsonCodec<>(DraftsFile.class, new DraftsFile("", List.of()), "version", 2));
    }

    /** Gives pasted text a file, so that it is opened, edited and recovered like any other. */
    public Path paste(String text) throws IOException {
        Path file = newPastedFile();
        AtomicFile.write(file, text);
        return file;
    }

    public Path newPastedFile() {
        return folder.resolve("pasted-" + UUID.randomUUID() + ".pgn");
    }

    public boolean isPasted(Path file) {
        return folder.equals(file.toAbsolutePath().normalize().getParent())
                && PASTED.matcher(file.toString()).matches();
    }

    /** The file that a stored name stands for. Pasted text is looked for in this data folder, wherever it was stored. */
    public Optional<Path> fileNamed(String name) {
        Matcher pasted = PASTED.matcher(name);
        return pasted.matches() ? Optional.of(folder.resolve(pasted.group(1))) : data.fileNamed(name);
    }

    /** Moves the edits of a file that cannot be opened to a pasted one. */
    public Path rescue(Path file) throws IOException {
        List<Draft> drafts = kept(file);
        Path copy = paste(drafts.stream().map(Draft::pgn).collect(Collectors.joining()));
        replace(file, drafts, List.of());
        return copy;
    }

    /** Swaps the drafts that this copy had for those that it has now, and leaves another copy's alone. */
    public void replace(Path file, List<Draft> before, List<Draft> now) {
        List<Draft> gone = before.stream().filter(draft -> !now.contains(draft)).toList();
        List<Draft> added =
                now.stream().filter(draft -> !before.contains(draft)).toList();
        if (gone.isEmpty() && added.isEmpty()) {
            return;
        }
        String name = data.nameOf(file);
        List<StoredValue<DraftsFile>> values = valuesOf(file);
        for (StoredValue<DraftsFile> value : values) {
            List<Draft> joining = value.equals(values.get(0)) ? added : List.of();
            value.update(old -> new DraftsFile(
                    name,
                    Stream.concat(old.games.stream().filter(draft -> !gone.contains(draft)), joining.stream())
                            .distinct()
                            .toList()));
        }
    }

    /** The files that have unsaved edits, and all pasted text. It blocks. */
    public List<Path> waiting() throws IOException {
        load();
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return Stream.concat(
                            stored.all().stream().flatMap(value -> fileNamed(value.get().file).stream()),
                            files.filter(this::isPasted).sorted())
                    .distinct()
                    .toList();
        }
    }

    /** What is kept for a file, whether or not the file is still there. It blocks. */
    public List<Draft> kept(Path file) {
        load();
        return valuesOf(file).stream()
                .flatMap(value -> value.get().games.stream())
                .distinct()
                .toList();
    }

    /** Reads the drafts, and makes the names that version 1 gave to files in the data folder relative. */
    public void load() {
        stored.load();
        for (StoredValue<DraftsFile> value : stored.all()) {
            DraftsFile found = value.get();
            String name = fileNamed(found.file)
                    .map(file -> wasMyGames(file, found) ? "games.pgn" : data.nameOf(file))
                    .orElse(found.file);
            if (!name.equals(found.file)
                    && data.fileNamed(name)
                            .filter(file -> file.startsWith(folder.getParent()))
                            .isPresent()) {
                value.update(old -> new DraftsFile(name, old.games));
            }
        }
    }

    /** Whether these are version 1's drafts of My games, in a data folder that has moved since. */
    private static boolean wasMyGames(Path file, DraftsFile found) {
        return file.endsWith("games.pgn")
                && found.games.stream().anyMatch(draft -> draft.pgn.contains(OWN_TAG))
                && Files.notExists(file);
    }

    /**
     * Gives each draft its place in the file as it is now. One whose original has changed or gone is placed after the
     * last game, so that neither version is lost, unless the change was the saving of that very draft.
     */
    public static SortedMap<Integer, Draft> place(List<Draft> drafts, GameFile file) throws IOException {
        SortedMap<Integer, Draft> placed = new TreeMap<>();
        int added = file.size();
        for (Draft draft :
                drafts.stream().sorted(Comparator.comparingInt(Draft::index)).toList()) {
            int index = draft.index;
            if (index >= file.size() || placed.containsKey(index) || file.fingerprint(index) != draft.fingerprint) {
                if (index < file.size() && Pgn.write(file.read(index).game()).equals(draft.pgn)) {
                    continue;
                }
                int[] same =
                        draft.isNew() ? new int[0] : file.withFingerprint(draft.fingerprint, draft.white, draft.black);
                index = Arrays.stream(same)
                        .filter(free -> !placed.containsKey(free))
                        .findFirst()
                        .orElse(-1);
            }
            index = index < 0 ? added++ : index;
            placed.put(index, Draft.of(file, index, draft.pgn));
        }
        return placed;
    }

    /** The values that hold a file's drafts, or else the one that will. There are two only after a migration. */
    private List<StoredValue<DraftsFile>> valuesOf(Path file) {
        Optional<Path> wanted = Optional.of(file.toAbsolutePath().normalize());
        List<StoredValue<DraftsFile>> found = stored.all().stream()
                .filter(value -> fileNamed(value.get().file).equals(wanted))
                .toList();
        return found.isEmpty()
                ? List.of(stored.value(UUID.nameUUIDFromBytes(data.nameOf(file).getBytes(UTF_8))
                        .toString()))
                : found;
    }
}
