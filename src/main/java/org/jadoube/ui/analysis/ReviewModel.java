package org.jadoube.ui.analysis;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jadoube.coach.Advice;
import org.jadoube.coach.Coach;
import org.jadoube.coach.Review;
import org.jadoube.engine.Engine;
import org.jadoube.engine.uci.EngineSpec;
import org.jadoube.engine.uci.UciEngine;
import org.jadoube.game.Game;
import org.jadoube.game.Shape;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jadoube.task.Progress;
import org.jadoube.text.AdviceText;
import org.jadoube.text.EngineText;
import org.jadoube.text.MoveStyle;
import org.jadoube.ui.common.Observables;
import org.jspecify.annotations.Nullable;

/** A game's review, by the engine that is chosen for analysis. The latest are kept. Plies count along that line, from 0 at its start. */
public final class ReviewModel {
    private static final int MAX_KEPT = 500;

    /** A review lasts until its game's main line changes. The engine is null for our own. */
    private record ReviewKey(
            Position start, List<Move> moves, @Nullable EngineSpec engine) {}

    public final ObjectProperty<@Nullable Review> review = new SimpleObjectProperty<>();

    /** Where the board stands in the main line, or -1 in a variation. */
    final IntegerProperty ply = new SimpleIntegerProperty();

    public final ObservableValue<Optional<Advice>> advice = Observables.derive(
            () -> Optional.ofNullable(review.get()).flatMap(found -> found.remarkAt(ply.get())), review, ply);

    /** Of the remark on the move shown. */
    public final ObservableValue<List<Shape>> arrows =
            advice.map(remark -> remark.map(Advice::arrows).orElse(List.of()));

    final ObjectProperty<@Nullable Game> game = new SimpleObjectProperty<>();
    final BooleanProperty working = new SimpleBooleanProperty();
    final DoubleProperty progress = new SimpleDoubleProperty();
    final BooleanProperty saved = new SimpleBooleanProperty();
    final ObjectProperty<@Nullable EngineSpec> analyst;
    final StringProperty problem = new SimpleStringProperty("");

    private final Map<ReviewKey, Review> kept = new LinkedHashMap<>();
    private final Supplier<MoveStyle> style;
    private final BackgroundTask reviewing;
    private IntConsumer onPly = shown -> {};
    private Consumer<Game> onSave = commented -> {};

    public ReviewModel(AnalysisModel analysis, Supplier<MoveStyle> style, Background background) {
        this.style = style;
        analyst = analysis.analyst;
        reviewing = background.task(this::publish);
        analyst.subscribe((old, now) -> recall());
    }

    /** The first is asked to show the position after so many plies; the second is handed the game with comments added. */
    public void serve(IntConsumer showPly, Consumer<Game> keep) {
        onPly = showPly;
        onSave = keep;
    }

    public void show(@Nullable Game shown, int at) {
        boolean same = game.get() != null && shown != null && Review.isSamePlay(game.get(), shown);
        game.set(shown);
        ply.set(at);
        if (!same) {
            recall();
        }
    }

    /** Advice, in words that whoever is using the program can read. */
    public String words(Advice remark) {
        return AdviceText.of(remark, style.get());
    }

    public void startIfNeeded() {
        if (review.get() == null && !working.get()) {
            start();
        }
    }

    public void start() {
        cancel();
        Optional.ofNullable(game.get()).ifPresent(reviewed -> {
            ReviewKey key = keyOf(reviewed);
            reviewing.run(
                    job -> review(reviewed, key.engine, job),
                    done -> {
                        kept.put(key, done);
                        kept.keySet().stream()
                                .findFirst()
                                .filter(unused -> kept.size() > MAX_KEPT)
                                .ifPresent(kept::remove);
                        review.set(done);
                    },
                    failure -> problem.set(EngineText.failure(failure)));
        });
        publish();
    }

    private static Review review(Game game, @Nullable EngineSpec spec, Progress job) {
        DoubleConsumer progress = done -> job.reached(Math.round(100 * done), 100);
        if (spec == null) {
            return new Coach().review(game, progress, job::isCancelled);
        }
        try (Engine engine = new UciEngine(spec, UciEngine.EngineRole.ANALYST)) {
            return Coach.review(game, engine, progress, job::isCancelled);
        }
    }

    private ReviewKey keyOf(Game shown) {
        return new ReviewKey(shown.root().position(), shown.last().history().moves(), analyst.get());
    }

    private void recall() {
        cancel();
        Optional.ofNullable(game.get())
                .filter(unused -> !kept.isEmpty())
                .ifPresent(shown -> review.set(kept.get(keyOf(shown))));
    }

    void cancel() {
        problem.set("");
        reviewing.cancel();
        saved.set(false);
        review.set(null);
        publish();
    }

    void go(int wanted) {
        int bounded = Math.max(0, Math.min(review.get().game().plies(), wanted));
        if (bounded != ply.get()) {
            onPly.accept(bounded);
        }
    }

    /** To the next of these slips, or round to the first. */
    void goToNext(List<Advice> slips) {
        go(slips.stream()
                .filter(slip -> slip.ply() > ply.get())
                .findFirst()
                .orElse(slips.get(0))
                .ply());
    }

    void save() {
        saved.set(true);
        onSave.accept(review.get().annotate(game.get(), AdviceText::comment));
    }

    private void publish() {
        working.set(reviewing.isRunning());
        progress.set(reviewing.share());
    }
}
