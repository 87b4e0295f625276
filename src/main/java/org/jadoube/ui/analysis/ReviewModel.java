package org.jadoube.ui.analysis;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jadoube.coach.Advice;
import org.jadoube.coach.Coach;
import org.jadoube.coach.Review;
import org.jadoube.game.Game;
import org.jadoube.game.Shape;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jadoube.text.AdviceText;
import org.jadoube.ui.common.Observables;
import org.jspecify.annotations.Nullable;

/** A game's review, which lasts until its main line changes. Plies count along that line, from 0 at its start. */
public final class ReviewModel {
    public final ObjectProperty<@Nullable Review> review = new SimpleObjectProperty<>();

    /** Where the board stands in the main line, or -1 in a variation. */
    final IntegerProperty ply = new SimpleIntegerProperty();

    final ObservableValue<Optional<Advice>> advice = Observables.derive(
            () -> Optional.ofNullable(review.get()).flatMap(found -> found.remarkAt(ply.get())), review, ply);

    /** Of the remark on the move shown. */
    public final ObservableValue<List<Shape>> arrows =
            advice.map(remark -> remark.map(Advice::arrows).orElse(List.of()));

    final ObjectProperty<@Nullable Game> game = new SimpleObjectProperty<>();
    final BooleanProperty working = new SimpleBooleanProperty();
    final DoubleProperty progress = new SimpleDoubleProperty();
    final BooleanProperty saved = new SimpleBooleanProperty();
    private final BackgroundTask reviewing;
    private IntConsumer onPly = shown -> {};
    private Consumer<Game> onSave = commented -> {};

    public ReviewModel(Background background) {
        reviewing = background.task(this::publish);
    }

    /** The first is asked to show the position after so many plies; the second is handed the game with comments added. */
    public void serve(IntConsumer showPly, Consumer<Game> keep) {
        onPly = showPly;
        onSave = keep;
    }

    public void show(@Nullable Game shown, int at) {
        if (game.get() == null || shown == null || !Review.isSamePlay(game.get(), shown)) {
            cancel();
        }
        game.set(shown);
        ply.set(at);
    }

    public void start() {
        cancel();
        Optional.ofNullable(game.get())
                .ifPresent(reviewed -> reviewing.run(
                        job -> new Coach()
                                .review(reviewed, done -> job.reached(Math.round(100 * done), 100), job::isCancelled),
                        review::set));
        publish();
    }

    void cancel() {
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
