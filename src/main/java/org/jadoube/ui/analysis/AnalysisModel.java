package org.jadoube.ui.analysis;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jadoube.engine.Analysis;
import org.jadoube.engine.BuiltInEngine;
import org.jadoube.engine.Engine;
import org.jadoube.engine.SearchLimits;
import org.jadoube.engine.uci.EngineSpec;
import org.jadoube.rules.History;
import org.jadoube.rules.Side;
import org.jadoube.text.EngineText;
import org.jadoube.text.Words;
import org.jspecify.annotations.Nullable;

/** Keeps an engine thinking about one position while analysis is on. Switched off, it holds no thread or process. */
final class AnalysisModel {
    static final int LINES = 3;

    /** Finite, so that a window left open does not heat the room. */
    private static final SearchLimits LIMITS =
            SearchLimits.NONE.withLines(LINES).withMoveTime(Duration.ofSeconds(20));

    /** The first few depths pass in a flash and say little. */
    private static final int FIRST_DEPTH_SHOWN = 6;

    final BooleanProperty on = new SimpleBooleanProperty();
    final ObjectProperty<@Nullable History> game = new SimpleObjectProperty<>();

    /** Null for our own engine. */
    final ObjectProperty<@Nullable EngineSpec> analyst = new SimpleObjectProperty<>();

    /** Always of the present position, or null. */
    final ObjectProperty<@Nullable Analysis> analysis = new SimpleObjectProperty<>();

    final StringProperty problem = new SimpleStringProperty("");

    private @Nullable Engine engine;
    private @Nullable CompletableFuture<Analysis> request;
    private int requests;

    AnalysisModel() {
        game.addListener((property, old, now) -> restart());
        on.addListener((property, old, now) -> changeEngine());
        analyst.addListener((property, old, now) -> changeEngine());
    }

    private void changeEngine() {
        if (engine != null) {
            engine.close();
            engine = null;
        }
        restart();
    }

    private void restart() {
        int number = ++requests;
        if (request != null) {
            request.cancel(false);
            request = null;
        }
        analysis.set(null);
        History history = game.get();
        if (!on.get() || history == null) {
            return;
        }
        if (history.position().king(Side.WHITE).isEmpty()
                || history.position().king(Side.BLACK).isEmpty()) {
            problem.set(Words.of("analysis").say("analysis.noKings"));
            return;
        }
        problem.set("");
        if (engine == null) {
            EngineSpec spec = analyst.get();
            engine = spec == null ? BuiltInEngine.fullStrength() : EnginesModel.open(spec);
        }
        var newest = new AtomicReference<@Nullable Analysis>();
        request = engine.think(history, LIMITS, progress -> {
            // However fast the engine talks, at most one update waits for the window.
            if (progress.depth() >= FIRST_DEPTH_SHOWN && newest.getAndSet(progress) == null) {
                Platform.runLater(() -> publish(number, newest.getAndSet(null), null));
            }
        });
        var unused =
                request.whenCompleteAsync((result, failure) -> publish(number, result, failure), Platform::runLater);
    }

    private void publish(int number, @Nullable Analysis result, @Nullable Throwable failure) {
        if (number != requests) {
            return;
        }
        if (failure == null) {
            analysis.set(result);
        } else {
            on.set(false);
            problem.set(EngineText.failure(failure));
        }
    }
}
