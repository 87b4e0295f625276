package org.jadoube.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.jadoube.task.Subscription;

/** A folder of stored values of one kind, each in a JSON file of its own. Safe for any thread. */
public final class StoredFolder<T> {
    private final SaveQueue saves;
    private final DataKind kind;
    private final Path folder;
    private final Codec<T> codec;
    private final Map<String, StoredValue<T>> values = new ConcurrentSkipListMap<>();
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();

    public StoredFolder(SaveQueue saves, DataKind kind, Path folder, Codec<T> codec) {
        this.saves = saves;
        this.kind = kind;
        this.folder = folder;
        this.codec = codec;
    }

    public Subscription listen(Runnable changed) {
        return Subscription.in(listeners, changed);
    }

    /** The value in the file of that name, less its ending. The name has no dot, as files that were set aside have. */
    public StoredValue<T> value(String name) {
        return values.computeIfAbsent(name, unused -> {
            var value = new StoredValue<>(saves, kind, folder.resolve(name + ".json"), codec);
            value.listen(() -> listeners.forEach(Runnable::run));
            return value;
        });
    }

    /** The names of the values that have been read or asked for. */
    public Set<String> names() {
        return Collections.unmodifiableSet(values.keySet());
    }

    /** The values that are not empty, in order of name. */
    public List<StoredValue<T>> all() {
        return values.values().stream()
                .filter(value -> !value.get().equals(codec.empty()))
                .toList();
    }

    /** The files that made no sense when they were last read. */
    public List<Path> damaged() {
        return values.values().stream()
                .filter(StoredValue::isSenseless)
                .map(StoredValue::file)
                .toList();
    }

    /** Reads every file again, so it blocks. */
    public void load() {
        if (Files.isDirectory(folder)) {
            try (Stream<Path> files = Files.list(folder)) {
                files.map(file -> file.getFileName().toString())
                        .filter(name -> name.matches("[\\p{Print}&&[^.]]+\\.json"))
                        .forEach(name -> value(name.replace(".json", "")));
            } catch (IOException failure) {
                saves.tell(StorageEvent.Happening.UNREADABLE, kind, folder, failure);
            }
        }
        values.values().forEach(StoredValue::load);
    }
}
