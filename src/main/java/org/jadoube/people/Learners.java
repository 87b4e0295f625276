package org.jadoube.people;

import java.io.IOException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jadoube.store.DataFolder;
import org.jadoube.store.DataKind;
import org.jadoube.store.JsonCodec;
import org.jadoube.store.SaveQueue;
import org.jadoube.store.StoredFolder;
import org.jadoube.store.StoredValue;

/**
 * Everyone who learns on this computer, each known by a name and kept in a file of their own. Changes are queued, and
 * each is made to the folder as it then is, so only {@link #load} waits for the disk.
 */
public final class Learners {
    public static final int LONGEST_NAME = 40;

    /** The name that stands for whoever was last chosen. */
    public static final String CHOSEN = "";

    /** All the records in order of name, and who is learning now. */
    public record LearnerList(List<LearnerRecord> records, String chosen) {
        /** That learner's record, which is empty if the name is new. */
        public LearnerRecord of(String name) {
            String tidy = tidy(name).isEmpty() ? chosen : tidy(name);
            return records.stream()
                    .filter(learner -> key(learner.name()).equals(key(tidy)))
                    .findFirst()
                    .orElse(LearnerRecord.fresh(tidy));
        }

        public boolean has(String name) {
            return records.contains(of(name));
        }
    }

    private record ChosenFile(String name) {
        ChosenFile {
            name = tidy(name);
        }
    }

    private final Path folder;
    private final String defaultName;
    private final SaveQueue.Lane edits;
    private final StoredFolder<LearnerRecord> records;
    private final StoredValue<ChosenFile> chosen;
    private volatile String learning = "";
    private volatile Runnable listener = () -> {};

    /** The default name is that of whoever learns before anyone has given one. */
    public Learners(DataFolder data, String defaultName) {
        this.defaultName = defaultName;
        folder = data.resolve("learners");
        edits = data.saves().lane(DataKind.PROGRESS);
        records = new StoredFolder<>(data.saves(), DataKind.PROGRESS, folder, new LearnerCodec());
        chosen = new StoredValue<>(
                data.saves(),
                DataKind.SETTINGS,
                folder.resolve("chosen"),
                new JsonCodec<>(ChosenFile.class, new ChosenFile(""), "format", 1));
    }

    /** A name as it is kept: on one line, without stray spaces, and cut to the longest allowed. */
    public static String tidy(String name) {
        String line = Normalizer.normalize(name, Normalizer.Form.NFC)
                .replaceAll("[\\p{Cc}\\p{Z}]+", " ")
                .strip();
        return line.substring(
                        0, line.offsetByCodePoints(0, Math.min(LONGEST_NAME, line.codePointCount(0, line.length()))))
                .strip();
    }

    /** The listener runs after every change, on any thread. */
    public void listen(Runnable changed) {
        listener = changed;
        records.listen(changed);
    }

    /** Reads the folder again. Who is learning is settled the first time, so that another copy cannot change it. */
    public synchronized LearnerList load() throws IOException {
        records.load();
        if (learning.isEmpty()) {
            learning = chosen.load().name;
        }
        if (learning.isEmpty()) {
            learning = anyone();
        }
        return list();
    }

    public LearnerList list() {
        return new LearnerList(
                records.all().stream()
                        .map(StoredValue::get)
                        .sorted(Comparator.comparing(learner -> key(learner.name())))
                        .toList(),
                learning.isEmpty() ? defaultName : learning);
    }

    /** Changes a record, making it first if the name is new. */
    public void update(String name, UnaryOperator<LearnerRecord> change) {
        edit(list -> {
            String known = list.of(name).name();
            fileOf(known).update(old -> change.apply(old.name().isEmpty() ? old.withName(known) : old));
            // Or the next start would take whoever comes first in the alphabet.
            if (chosen.get().name.isEmpty()) {
                chosen.update(old -> old.name.isEmpty() ? new ChosenFile(list.chosen) : old);
            }
        });
    }

    /** Makes this the learner of lessons and of unnamed players, adding them if the name is new. */
    public void choose(String name) {
        edit(list -> setChosen(list.of(name).name()));
        update(name, learner -> learner);
    }

    /** Does nothing if another learner has the new name. The file stays, so that renaming is one write. */
    public void rename(String name, String newName) {
        edit(list -> {
            LearnerRecord old = list.of(name);
            if (!list.has(newName) || list.of(newName).equals(old)) {
                fileOf(old.name()).update(learner -> learner.withName(tidy(newName)));
                if (old.equals(list.of(CHOSEN))) {
                    setChosen(tidy(newName));
                }
            }
        });
    }

    public void remove(String name) {
        edits.add(folder, () -> {
            LearnerList list = load();
            fileOf(list.of(name).name()).remove();
            if (list.of(name).equals(list.of(CHOSEN))) {
                setChosen(anyone());
            }
        });
    }

    private void edit(Consumer<LearnerList> change) {
        edits.add(folder, () -> change.accept(load()));
    }

    private void setChosen(String name) {
        learning = name;
        chosen.update(old -> new ChosenFile(name));
        listener.run();
    }

    private String anyone() {
        LearnerList list = list();
        return list.has(defaultName) || list.records.isEmpty()
                ? defaultName
                : list.records.get(0).name();
    }

    /** A new learner's file is named from the name alone, safely for any disk, so that two copies pick the same one. */
    private StoredValue<LearnerRecord> fileOf(String name) {
        String key = key(name);
        String stem = "learner-"
                + (key.matches("[a-z0-9]+")
                        ? key
                        : key.replaceAll("[^a-z0-9]+", "-") + "-" + Integer.toHexString(key.hashCode()));
        return records.all().stream()
                .filter(file -> key(file.get().name()).equals(key))
                .findFirst()
                .or(() -> Stream.iterate(1, number -> number + 1)
                        .map(number -> records.value(number == 1 ? stem : stem + "-" + number))
                        .filter(file -> file.get().name().isEmpty())
                        .findFirst())
                .orElseThrow();
    }

    /** Names that differ only in capitals are one learner. */
    private static String key(String name) {
        return name.toLowerCase(Locale.ROOT);
    }
}
