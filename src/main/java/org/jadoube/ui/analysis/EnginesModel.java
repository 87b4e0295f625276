package org.jadoube.ui.analysis;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jadoube.engine.uci.EngineList;
import org.jadoube.engine.uci.EngineProfile;
import org.jadoube.engine.uci.EngineSpec;
import org.jadoube.engine.uci.UciEngine;
import org.jadoube.engine.uci.UciOption;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jadoube.text.EngineText;
import org.jadoube.text.Words;
import org.jadoube.ui.common.PromptsModel;
import org.jadoube.ui.common.PromptsModel.FileKind;
import org.jadoube.ui.common.PromptsModel.FileRequest;
import org.jspecify.annotations.Nullable;

/** The outside engines, the one that is being set up, and its options. */
public final class EnginesModel {
    private static final Words WORDS = Words.of("analysis");

    final ObjectProperty<List<EngineSpec>> engines = new SimpleObjectProperty<>();
    final ObjectProperty<@Nullable String> selected = new SimpleObjectProperty<>();
    final ObjectProperty<List<UciOption>> options = new SimpleObjectProperty<>(List.of());
    final ObjectProperty<@Nullable Path> stockfish = new SimpleObjectProperty<>();
    final BooleanProperty starting = new SimpleBooleanProperty();
    final StringProperty status = new SimpleStringProperty("");
    final StringProperty problem = new SimpleStringProperty("");
    private final EngineList list;
    private final PromptsModel prompts;
    private final Background background;
    private final BackgroundTask asking;

    public EnginesModel(EngineList list, PromptsModel prompts, Background background) {
        this.list = list;
        this.prompts = prompts;
        this.background = background;
        asking = background.task();
        engines.set(list.all());
        background.hold(list.listen(() -> background.post(() -> engines.set(list.all()))));
    }

    public void open() {
        problem.set("");
        background.task().run(progress -> EngineSpec.findStockfish(), found -> stockfish.set(found.orElse(null)));
        select(engines.get().isEmpty() ? null : engines.get().get(0).name());
    }

    boolean offersStockfish() {
        return stockfish.get() != null
                && engines.get().stream().noneMatch(spec -> spec.file().equals(stockfish.get()));
    }

    void chooseFile() {
        prompts.fileRequest.set(FileRequest.forOne(
                WORDS.say("engines.choose"), FileKind.PROGRAM, null, "", file -> add(EngineSpec.of(file))));
    }

    void addStockfish() {
        add(EngineSpec.of(stockfish.get()));
    }

    /** Only a program that answers as an engine joins the list. */
    void add(EngineSpec spec) {
        ask(spec, profile -> {
            String name = list.add(spec.withName(profile.name()));
            engines.set(list.all());
            select(name);
        });
    }

    void select(@Nullable String name) {
        selected.set(name);
        options.set(List.of());
        stopWaiting();
        // Without its options, in case one of them is what stops it from starting.
        chosen().ifPresent(spec -> ask(spec.withOptions(Map.of()), profile -> {
            options.set(profile.options().stream().filter(UciOption::isForUser).toList());
            status.set(
                    options.get().isEmpty()
                            ? WORDS.say("engines.noOptions")
                            : spec.file().toString());
        }));
    }

    /** Ends an engine that is still starting. */
    void stopWaiting() {
        asking.cancel();
        starting.set(false);
        status.set("");
    }

    String value(UciOption option) {
        return chosen().map(spec -> spec.options().get(option.name())).orElse(option.defaultValue());
    }

    void change(UciOption option, String value) {
        problem.set(
                option.accepts(value)
                        ? ""
                        : WORDS.say(
                                "engines.outOfRange",
                                "option",
                                option.name(),
                                "least",
                                option.min(),
                                "most",
                                option.max()));
        chosen().filter(spec -> option.accepts(value))
                .ifPresent(spec -> list.changeOptions(spec.name(), all -> {
                    all.put(option.name(), value);
                    all.remove(option.name(), option.defaultValue());
                }));
    }

    void reset() {
        chosen().ifPresent(spec -> list.changeOptions(spec.name(), Map::clear));
        select(selected.get());
    }

    void remove() {
        chosen().ifPresent(spec -> list.remove(spec.name()));
        engines.set(list.all());
        open();
    }

    private Optional<EngineSpec> chosen() {
        return Optional.ofNullable(selected.get()).flatMap(list::named);
    }

    private void ask(EngineSpec spec, Consumer<EngineProfile> then) {
        var engine = new UciEngine(spec);
        CompletableFuture<EngineProfile> profile = engine.profile();
        var unused = profile.whenComplete((answer, failure) -> engine.close());
        problem.set("");
        status.set(WORDS.say("engines.starting", "engine", spec.name()));
        starting.set(true);
        asking.await(
                profile,
                answer -> {
                    starting.set(false);
                    then.accept(answer);
                },
                failure -> {
                    stopWaiting();
                    problem.set(EngineText.failure(failure));
                });
    }
}
