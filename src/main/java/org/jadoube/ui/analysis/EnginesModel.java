package org.jadoube.ui.analysis;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jadoube.engine.Engine;
import org.jadoube.engine.RequestQueue;
import org.jadoube.engine.uci.EngineSpec;
import org.jadoube.engine.uci.EngineSpecs;
import org.jadoube.engine.uci.UciEngine;
import org.jadoube.store.AtomicFile;
import org.jadoube.text.Words;

/** The outside engines that the user has added, kept in {@code engines.json}. The disk is used off the JavaFX thread. */
public final class EnginesModel {
    private static final Words WORDS = Words.of("analysis");

    private final Path file;
    private final RequestQueue disk = new RequestQueue("engine-list");
    private final ObservableList<EngineSpec> engines = FXCollections.observableArrayList();
    private final ObservableList<EngineSpec> readOnly = FXCollections.unmodifiableObservableList(engines);
    private final StringProperty problem = new SimpleStringProperty("");
    private final CompletableFuture<?> loaded;

    /** A list that could be neither read nor put aside must not be overwritten. */
    private volatile boolean unreadable;

    public EnginesModel(Path dataFolder) {
        file = dataFolder.resolve("engines.json");
        loaded = disk.submit(stopped -> load()).thenAcceptAsync(engines::addAll, Platform::runLater);
    }

    /** No two have the same name. Empty until {@link #loaded}. */
    public ObservableList<EngineSpec> engines() {
        return readOnly;
    }

    /** Completes on the JavaFX thread, once the stored list has been read. */
    public CompletableFuture<?> loaded() {
        return loaded;
    }

    /** An engine for the caller to close. Its process starts at the first request, which is where failures show. */
    public static Engine open(EngineSpec spec) {
        return new UciEngine(spec);
    }

    StringProperty problem() {
        return problem;
    }

    /** The same program may be added twice, with different options, so its name may gain a number. */
    EngineSpec add(EngineSpec spec) {
        List<String> taken = engines.stream().map(EngineSpec::name).toList();
        String name = spec.name();
        for (int copy = 2; taken.contains(name); copy++) {
            name = spec.name() + " (" + copy + ")";
        }
        engines.add(spec.withName(name));
        save();
        return spec.withName(name);
    }

    void replace(EngineSpec changed) {
        for (int i = 0; i < engines.size(); i++) {
            if (engines.get(i).name().equals(changed.name()) && !engines.get(i).equals(changed)) {
                engines.set(i, changed);
                save();
            }
        }
    }

    void remove(EngineSpec spec) {
        engines.removeIf(known -> known.name().equals(spec.name()));
        save();
    }

    private List<EngineSpec> load() {
        try {
            try {
                return EngineSpecs.read(Files.readString(file));
            } catch (IllegalArgumentException | CharacterCodingException damaged) {
                report("engines.damaged", AtomicFile.keepAside(file));
            }
        } catch (IOException failure) {
            unreadable = !(failure instanceof NoSuchFileException);
            if (unreadable) {
                report("engines.unreadable", file);
            }
        }
        return List.of();
    }

    private void save() {
        List<EngineSpec> snapshot = List.copyOf(engines);
        var unused = disk.submit(stopped -> {
            if (unreadable || !write(snapshot)) {
                report("engines.unsaved", file);
            }
            return snapshot;
        });
    }

    private boolean write(List<EngineSpec> snapshot) {
        try {
            AtomicFile.write(file, EngineSpecs.write(snapshot));
            return true;
        } catch (IOException failure) {
            return false;
        }
    }

    private void report(String key, Path path) {
        Platform.runLater(() -> problem.set(WORDS.say(key, path)));
    }
}
