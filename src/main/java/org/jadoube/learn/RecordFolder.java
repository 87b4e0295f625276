package org.jadoube.learn;

import com.google.gson.JsonParseException;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jadoube.store.AtomicFile;
import org.jadoube.text.DiskText;

/**
 * The learners' files, one each. A file that cannot be understood is never overwritten: a damaged one is moved aside,
 * and one from a newer Jadoube is left where it is. For one thread only.
 */
final class RecordFolder {
    private static final long LARGEST_FILE = 4 << 20;
    private static final String CHOSEN_FILE = "chosen";

    private final Path folder;
    private final Consumer<String> notices;
    private final Map<String, Path> files = new HashMap<>();
    private final Set<String> unsaved = new HashSet<>();

    RecordFolder(Path folder, Consumer<String> notices) {
        this.folder = folder;
        this.notices = notices;
    }

    /** Names that differ only in capitals are one learner. */
    static String key(String name) {
        return name.toLowerCase(Locale.ROOT);
    }

    List<LearnerRecord> readAll() {
        List<Path> found = new ArrayList<>();
        if (Files.isDirectory(folder)) {
            try (DirectoryStream<Path> stream = Files.newDirectoryStream(folder, "*.json")) {
                stream.forEach(found::add);
            } catch (IOException e) {
                tell("record.unreadable", folder, DiskText.cause(e));
            }
        }
        found.sort(null);
        List<LearnerRecord> records = new ArrayList<>();
        for (Path file : found) {
            read(file)
                    .filter(progress -> files.putIfAbsent(key(progress.name()), file) == null)
                    .ifPresent(records::add);
        }
        return records;
    }

    void write(LearnerRecord progress) {
        String key = key(progress.name());
        Path file = files.computeIfAbsent(key, unused -> unusedFile(stem(key), ".json"));
        save(file, ProgressJson.write(progress), progress.name());
    }

    /** Empty if the choice is missing or unreadable, which loses nothing that a click cannot restore. */
    Optional<String> readChosen() {
        try {
            return Optional.of(ProgressJson.readChosen(Files.readString(folder.resolve(CHOSEN_FILE))));
        } catch (IOException | JsonParseException e) {
            return Optional.empty();
        }
    }

    void writeChosen(String name) {
        save(folder.resolve(CHOSEN_FILE), ProgressJson.writeChosen(name), name);
    }

    /** A failure is told once, and not again until a write has worked. */
    private void save(Path file, String json, String name) {
        try {
            Files.createDirectories(folder);
            AtomicFile.write(file, json);
            unsaved.remove(name);
        } catch (IOException e) {
            if (unsaved.add(name)) {
                tell("record.unsaved", name, file, DiskText.cause(e));
            }
        }
    }

    /** Renaming keeps the file, so that it is one atomic write. */
    void rename(String oldName, LearnerRecord renamed) {
        Path file = files.remove(key(oldName));
        if (file != null) {
            files.put(key(renamed.name()), file);
        }
        write(renamed);
    }

    /** The file is kept under another name, in case the learner was removed by accident. */
    void remove(String name) {
        Path file = files.remove(key(name));
        if (file != null && Files.exists(file)) {
            try {
                tell(
                        "record.removed",
                        name,
                        Files.move(file, unusedFile(file.getFileName().toString(), ".removed")));
            } catch (IOException e) {
                tell("record.stuck", file, DiskText.cause(e));
            }
        }
    }

    private Optional<LearnerRecord> read(Path file) {
        try {
            if (Files.size(file) > LARGEST_FILE) {
                throw new JsonParseException("Too large");
            }
            String json = Files.readString(file);
            if (ProgressJson.format(json) == ProgressJson.FORMAT) {
                return Optional.of(ProgressJson.read(json));
            }
            tell("record.newer", file);
        } catch (JsonParseException | CharacterCodingException e) {
            keepAside(file);
        } catch (IOException e) {
            tell("record.unreadable", file, DiskText.cause(e));
        }
        return Optional.empty();
    }

    /** The new name must not end in .json, or it would be found damaged again at every start. */
    private void keepAside(Path file) {
        try {
            tell(
                    "record.damaged",
                    Files.move(file, unusedFile(file.getFileName().toString(), ".damaged")));
        } catch (IOException e) {
            tell("record.stuck", file, DiskText.cause(e));
        }
    }

    private Path unusedFile(String stem, String ending) {
        Path file = folder.resolve(stem + ending);
        for (int n = 2; Files.exists(file) || files.containsValue(file); n++) {
            file = folder.resolve(stem + "-" + n + ending);
        }
        return file;
    }

    /** Safe on every file system, whatever the name. The prefix avoids Windows' reserved names. */
    private static String stem(String key) {
        return ("learner-" + key).replaceAll("[^a-z0-9]+", "-").replaceAll("-$", "");
    }

    private void tell(String key, Object... arguments) {
        notices.accept(Attempt.WORDS.say(key, arguments));
    }
}
