package org.jadoube.pgn.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jadoube.store.AtomicFile;

/** Keeps edits that are not yet saved in a folder of our own, one small file for each edited file of games. */
public final class Drafts {
    private static final int VERSION = 1;

    /** An edited game, with enough about the original to find it again if the file changes. */
    public record Draft(int index, long fingerprint, String white, String black, String pgn) {
        /** For a game that replaces none. */
        public static Draft added(int index, String pgn) {
            return new Draft(index, 0, "", "", pgn);
        }

        public static Draft of(GameFile file, int index, String pgn) throws IOException {
            return index >= file.size()
                    ? added(index, pgn)
                    : new Draft(
                            index,
                            file.fingerprint(index),
                            file.row(index).white(),
                            file.row(index).black(),
                            pgn);
        }

        public Draft withPgn(String changed) {
            return new Draft(index, fingerprint, white, black, changed);
        }
    }

    /** A draft could not be read. It has been moved aside, to the path in the message. */
    public static final class DamagedException extends IOException {
        private static final long serialVersionUID = 1;

        DamagedException(Path aside, Throwable cause) {
            super(aside.toString(), cause);
        }
    }

    private final Path folder;

    public Drafts(Path folder) {
        this.folder = folder;
    }

    /** Gives pasted text a file, so that it is opened, edited and recovered like any other. */
    public Path paste(String text) throws IOException {
        Path file = folder.resolve("pasted-" + UUID.randomUUID() + ".pgn");
        Files.createDirectories(folder);
        AtomicFile.write(file, out -> out.write(text.getBytes(UTF_8)));
        return file;
    }

    public boolean isPasted(Path file) {
        return folder.toAbsolutePath()
                .normalize()
                .equals(file.toAbsolutePath().normalize().getParent());
    }

    /** Deletes pasted text that has no edits to keep it for, and returns whether there was any. */
    public boolean release(Path file) throws IOException {
        return isPasted(file) && !Files.exists(draftOf(file)) && Files.deleteIfExists(file);
    }

    /** Moves the edits of a file that cannot be opened to a pasted one, in which they still count as unsaved. */
    public Optional<Path> rescue(Path file) throws IOException {
        List<Draft> drafts = kept(file);
        if (drafts.isEmpty()) {
            return Optional.empty();
        }
        Path copy = paste(drafts.stream().map(Draft::pgn).collect(Collectors.joining()));
        try (GameFile games = GameFile.open(copy)) {
            games.index(new Progress());
            keep(copy, List.of(Draft.of(games, 0, drafts.get(0).pgn)));
        }
        keep(file, List.of());
        return Optional.of(copy);
    }

    /** Replaces what is kept for a file. */
    public void keep(Path file, Collection<Draft> drafts) throws IOException {
        if (drafts.isEmpty()) {
            Files.deleteIfExists(draftOf(file));
            return;
        }
        JsonArray games = new JsonArray();
        for (Draft draft : drafts) {
            JsonObject game = new JsonObject();
            game.addProperty("index", draft.index);
            game.addProperty("fingerprint", draft.fingerprint);
            game.addProperty("white", draft.white);
            game.addProperty("black", draft.black);
            game.addProperty("pgn", draft.pgn);
            games.add(game);
        }
        JsonObject all = new JsonObject();
        all.addProperty("version", VERSION);
        all.addProperty("file", file.toString());
        all.add("games", games);
        Files.createDirectories(folder);
        AtomicFile.write(draftOf(file), out -> out.write(all.toString().getBytes(UTF_8)));
    }

    /** The files that have unsaved edits. */
    public List<Path> waiting() throws IOException {
        List<Path> files = new ArrayList<>();
        if (Files.isDirectory(folder)) {
            try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, "*.json")) {
                for (Path draft : drafts) {
                    files.add(load(draft).file);
                }
            }
        }
        return files;
    }

    /** What is kept for a file, whether or not the file is still there. */
    public List<Draft> kept(Path file) throws IOException {
        return Files.exists(draftOf(file)) ? load(draftOf(file)).drafts : List.of();
    }

    /**
     * Gives each draft its place in the file as it is now. One whose original has changed or gone is placed after the
     * last game, so that neither version is lost.
     */
    public static SortedMap<Integer, Draft> place(List<Draft> drafts, GameFile file) throws IOException {
        SortedMap<Integer, Draft> placed = new TreeMap<>();
        int added = file.size();
        for (Draft draft : drafts) {
            int index = draft.index;
            if (index >= file.size() || placed.containsKey(index) || file.fingerprint(index) != draft.fingerprint) {
                int[] same = draft.fingerprint == 0
                        ? new int[0]
                        : file.withFingerprint(draft.fingerprint, draft.white, draft.black);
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

    private record Kept(Path file, List<Draft> drafts) {}

    private static Kept load(Path stored) throws IOException {
        String text = new String(Files.readAllBytes(stored), UTF_8);
        try {
            JsonObject all = JsonParser.parseString(text).getAsJsonObject();
            if (all.get("version").getAsInt() != VERSION) {
                throw new IllegalStateException("Unknown version");
            }
            List<Draft> drafts = new ArrayList<>();
            for (JsonElement element : all.getAsJsonArray("games")) {
                JsonObject game = element.getAsJsonObject();
                drafts.add(new Draft(
                        Math.max(0, game.get("index").getAsInt()),
                        game.get("fingerprint").getAsLong(),
                        game.get("white").getAsString(),
                        game.get("black").getAsString(),
                        game.get("pgn").getAsString()));
            }
            return new Kept(Path.of(all.get("file").getAsString()), drafts);
        } catch (RuntimeException e) { // Gson throws several kinds for a missing or mistyped field.
            Path aside = stored.resolveSibling(stored.getFileName() + "." + System.currentTimeMillis() + ".damaged");
            throw new DamagedException(Files.move(stored, aside), e);
        }
    }

    private Path draftOf(Path file) {
        return folder.resolve(UUID.nameUUIDFromBytes(
                        file.toAbsolutePath().normalize().toString().getBytes(UTF_8)) + ".json");
    }
}
