package org.jadoube.engine.uci;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jadoube.store.DataFolder;
import org.jadoube.store.DataKind;
import org.jadoube.store.FileNames;
import org.jadoube.store.JsonCodec;
import org.jadoube.store.StoredValue;
import org.jadoube.task.Subscription;

/** The outside engines that the user has added, in engines.json. No two have the same name. */
public final class EngineList {
    /** The file is text, as a path could not hold a name that the present locale cannot spell. */
    private record ListedEngine(String name, String file, List<String> arguments, Map<String, String> options) {
        ListedEngine {
            Objects.requireNonNull(name);
            Objects.requireNonNull(file);
            arguments = List.copyOf(arguments);
            options = Map.copyOf(options);
        }
    }

    private record EnginesFile(List<ListedEngine> engines) {
        EnginesFile {
            engines = List.copyOf(engines);
        }
    }

    private final StoredValue<EnginesFile> stored;

    /** Reads the file, so it blocks. */
    public EngineList(DataFolder folder) {
        stored = new StoredValue<>(
                folder.saves(),
                DataKind.ENGINES,
                folder.resolve("engines.json"),
                new JsonCodec<>(EnginesFile.class, new EnginesFile(List.of()), "version", 1));
        stored.load();
    }

    /** The listener runs after every change, on any thread. */
    public Subscription listen(Runnable changed) {
        return stored.listen(changed);
    }

    public List<EngineSpec> all() {
        return stored.get().engines.stream()
                .flatMap(engine -> FileNames.ifSpellable(engine.file)
                        .map(file -> new EngineSpec(engine.name, file, engine.arguments, engine.options))
                        .stream())
                .toList();
    }

    public Optional<EngineSpec> named(String name) {
        return all().stream().filter(spec -> spec.name().equals(name)).findFirst();
    }

    /** The same program may be added twice, with different options, so its name may gain a number. Returns the name. */
    public String add(EngineSpec spec) {
        String name = freeName(spec.name(), stored.get().engines);
        update(engines -> Stream.concat(
                engines.stream(),
                Stream.of(new ListedEngine(
                        freeName(spec.name(), engines), spec.file().toString(), spec.arguments(), spec.options()))));
        return name;
    }

    public void changeOptions(String name, Consumer<Map<String, String>> change) {
        update(engines -> engines.stream().map(engine -> {
            Map<String, String> options = new HashMap<>(engine.options);
            change.accept(options);
            return engine.name.equals(name) ? new ListedEngine(name, engine.file, engine.arguments, options) : engine;
        }));
    }

    public void remove(String name) {
        update(engines -> engines.stream().filter(engine -> !engine.name.equals(name)));
    }

    private void update(Function<List<ListedEngine>, Stream<ListedEngine>> change) {
        stored.update(old -> new EnginesFile(change.apply(old.engines).toList()));
    }

    private static String freeName(String wanted, List<ListedEngine> engines) {
        List<String> taken = engines.stream().map(ListedEngine::name).toList();
        String name = wanted;
        for (int copy = 2; taken.contains(name); copy++) {
            name = wanted + " (" + copy + ")";
        }
        return name;
    }
}
