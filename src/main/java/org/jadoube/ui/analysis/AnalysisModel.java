package org.jadoube.ui.analysis;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jadoube.engine.Analysis;
import org.jadoube.engine.Engine;
import org.jadoube.engine.SearchLimits;
import org.jadoube.engine.opponent.BuiltInEngine;
import org.jadoube.engine.uci.EngineSpec;
import org.jadoube.engine.uci.UciEngine;
import org.jadoube.game.Shape;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Side;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jadoube.text.EngineText;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Observables;
import org.jspecify.annotations.Nullable;

/** Keeps an engine thinking about one position while analysis is on. Switched off, it holds no engine. */
public final class AnalysisModel {
    static final int LINES = 3;

    /** Finite, so that a window left open does not heat the room. */
    private static final SearchLimits LIMITS =
            SearchLimits.NONE.withLines(LINES).withMoveTime(Duration.ofSeconds(20));

    /** The first few depths pass in a flash and say little. */
    private static final int FIRST_DEPTH_SHOWN = 6;

    public final BooleanProperty on = new SimpleBooleanProperty();

    /** Always of the present position, or null. */
    final ObjectProperty<@Nullable Analysis> analysis = new SimpleObjectProperty<>();

    /** The best move, if there is one for the position shown. */
    public final ObservableValue<List<Shape>> arrows = analysis.map(found -> found.bestMove().stream()
                    .map(move -> Shape.of(Shape.Colour.BLUE, found.position(), move))
                    .toList())
            .orElse(List.of());

    /** Null for our own engine. */
    final ObjectProperty<@Nullable EngineSpec> analyst = new SimpleObjectProperty<>();

    final ObservableValue<List<EngineSpec>> engines;
    final StringProperty problem = new SimpleStringProperty("");
    private final BackgroundTask thinking;
    private final List<Consumer<List<Move>>> lineListeners = new ArrayList<>();
    private @Nullable History game;
    private @Nullable Engine engine;

    public AnalysisModel(EnginesModel outside, Background background) {
        engines = outside.engines;
        thinking = background.task();
        // The analyst takes on its changed options, or gives way to our own engine if it was removed.
        engines.subscribe(all -> analyst.set(all.stream()
                .filter(spec -> analyst.get() != null
                        && spec.name().equals(analyst.get().name()))
                .findFirst()
                .orElse(null)));
        Observables.watch(this::changeEngine, on, analyst);
    }

    /** The listener is handed a chosen line, which starts at the position shown. */
    public void onLine(Consumer<List<Move>> listener) {
        lineListeners.add(listener);
    }

    /** The position on the board, or null while the screen is hidden, so that the engine rests. */
    public void show(@Nullable History shown) {
        if (!Objects.equals(game, shown)) {
            game = shown;
            restart();
        }
    }

    void playLine(int index) {
        Optional.ofNullable(analysis.get())
                .filter(found -> index < found.lines().size())
                .ifPresent(found -> lineListeners.forEach(
                        listener -> listener.accept(found.lines().get(index).moves())));
    }

    private void changeEngine() {
        Optional.ofNullable(engine).ifPresent(Engine::close);
        engine = null;
        restart();
    }

    private void restart() {
        thinking.cancel();
        analysis.set(null);
        History history = game;
        if (!on.get() || history == null) {
            return;
        }
        if (Stream.of(Side.values())
                .anyMatch(side -> history.position().king(side).isEmpty())) {
            problem.set(Words.of("analysis").say("analysis.noKings"));
            return;
        }
        problem.set("");
        Engine thinker = engine != null
                ? engine
                : analyst.get() == null
                        ? BuiltInEngine.fullStrength()
                        : new UciEngine(analyst.get(), UciEngine.EngineRole.ANALYST);
        engine = thinker;
        thinking.<Analysis>follow(
                report -> thinker.think(history, LIMITS, found -> {
                    if (found.depth() >= FIRST_DEPTH_SHOWN) {
                        report.accept(found);
                    }
                }),
                analysis::set,
                failure -> {
                    on.set(false);
                    problem.set(EngineText.failure(failure));
                });
    }
}
