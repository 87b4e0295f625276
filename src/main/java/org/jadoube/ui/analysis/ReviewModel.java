package org.jadoube.ui.analysis;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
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
import org.jadoube.coach.Advice.Severity;
import org.jadoube.coach.Audience;
import org.jadoube.coach.GameTooLongException;
import org.jadoube.coach.Judge;
import org.jadoube.coach.Review;
import org.jadoube.coach.Reviewer;
import org.jadoube.engine.Engine;
import org.jadoube.engine.uci.EngineSpec;
import org.jadoube.engine.uci.UciEngine;
import org.jadoube.game.Game;
import org.jadoube.game.Node;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Side;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jadoube.task.Progress;
import org.jadoube.text.AdviceText;
import org.jadoube.text.EngineText;
import org.jadoube.text.Remark;
import org.jadoube.text.Remark.Tone;
import org.jadoube.text.ReviewText;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Message;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.controls.Action;
import org.jspecify.annotations.Nullable;

/** A game's review, by the engine that is chosen for analysis. The latest are kept. Plies count along that line, from 0 at its start. */
public final class ReviewModel {
    private static final Words WORDS = Words.of("analysis");
    private static final int MAX_KEPT = 500;

    /** A review lasts until its game's main line changes. The engine is null for our own. */
    private record ReviewKey(
            Position start, List<Move> moves, @Nullable EngineSpec engine) {}

    public final ObjectProperty<@Nullable Review> review = new SimpleObjectProperty<>();

    /** Where the board stands in the main line, or -1 in a variation. */
    final IntegerProperty ply = new SimpleIntegerProperty();

    /** The side of whoever is using the program, if they played in the game. */
    public final ObjectProperty<Optional<Side>> ownSide = new SimpleObjectProperty<>(Optional.empty());

    final ObservableValue<Optional<Advice>> advice = Observables.derive(
            () -> Optional.ofNullable(review.get()).flatMap(found -> found.remarkAt(ply.get())), review, ply);

    /** What is said of the move shown. */
    public final ObservableValue<Remark> remark;

    final ObjectProperty<@Nullable Game> game = new SimpleObjectProperty<>();
    final BooleanProperty working = new SimpleBooleanProperty();
    final DoubleProperty progress = new SimpleDoubleProperty();
    final BooleanProperty saved = new SimpleBooleanProperty();
    final ObjectProperty<@Nullable EngineSpec> analyst;
    final StringProperty problem = new SimpleStringProperty("");

    private final Map<ReviewKey, Review> kept = new LinkedHashMap<>();
    private final Supplier<Audience> audience;
    private final Function<Remark, List<Action>> showMe;
    private final IntConsumer showPly;
    private final Consumer<Game> keep;
    private final BackgroundTask reviewing;

    /**
     * @param showMe gives the button that plays a remark's proof
     * @param showPly is asked to show the position after so many plies
     * @param keep is handed the game with comments added
     */
    public ReviewModel(
            AnalysisModel analysis,
            Supplier<Audience> audience,
            Function<Remark, List<Action>> showMe,
            IntConsumer showPly,
            Consumer<Game> keep,
            Background background) {
        this.audience = audience;
        this.showMe = showMe;
        this.showPly = showPly;
        this.keep = keep;
        analyst = analysis.analyst;
        reviewing = background.task(this::publish);
        remark = Observables.derive(this::remark, review, ply, ownSide);
        analyst.subscribe((old, now) -> recall());
    }

    public void show(@Nullable Game shown, int at) {
        boolean same = game.get() != null && shown != null && Review.isSamePlay(game.get(), shown);
        game.set(shown);
        ply.set(at);
        if (!same) {
            recall();
        }
    }

    /** The mistakes and blunders, by the game on the board as far as each. */
    public Map<History, Severity> verdicts() {
        if (review.get() == null || game.get() == null) {
            return Map.of();
        }
        List<Node> moves = game.get().mainLine();
        return review.get().remarks().stream()
                .filter(said -> said.isLoss() && said.ply() <= moves.size())
                .collect(Collectors.toMap(said -> moves.get(said.ply() - 1).history(), Advice::severity));
    }

    /** The person's own costliest mistakes, or both sides' in a game between others. */
    List<Advice> moments() {
        return ownSide.get().map(side -> review.get().moments(Set.of(side))).orElseGet(review.get()::moments);
    }

    /** The remark with its heading, and the way to see it played out. */
    Message message(Remark said) {
        String heading = said.tone() == Tone.SUCCESS ? AdviceText.praiseHeading() : "";
        return Message.of(said, showMe.apply(said))
                .headed(advice.getValue().map(AdviceText::heading).orElse(heading));
    }

    private Remark remark() {
        Review done = review.get();
        int at = ply.get();
        if (done == null || at < 1 || at >= done.scores().size()) {
            return Remark.of(Tone.PLAIN, WORDS.say("review.pick"));
        }
        var text = new AdviceText(audience.get(), ownSide.get().orElse(null));
        return done.remarkAt(at)
                .map(text::explain)
                .or(() -> done.praiseAt(at)
                        .filter(praise -> ownSide.get().orElse(praise.side()) == praise.side())
                        .map(praise -> text.approve(praise.purpose())))
                .orElseGet(() -> Remark.of(
                        Tone.PLAIN,
                        WORDS.say(
                                "review.noRemark",
                                "score",
                                EngineText.scoreInWords(done.scores().get(at)))));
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
            int startedAt = ply.get();
            reviewing.run(
                    job -> review(reviewed, key.engine, job),
                    done -> {
                        kept.put(key, done);
                        kept.keySet().stream()
                                .findFirst()
                                .filter(unused -> kept.size() > MAX_KEPT)
                                .ifPresent(kept::remove);
                        review.set(done);
                        if (ownSide.get().isPresent()
                                && ply.get() == startedAt
                                && !moments().isEmpty()) {
                            go(moments().get(0).ply());
                        }
                    },
                    failure -> problem.set(
                            failure instanceof GameTooLongException
                                    ? ReviewText.tooLong()
                                    : EngineText.failure(failure)));
        });
        publish();
    }

    private static Review review(Game game, @Nullable EngineSpec spec, Progress job) {
        DoubleConsumer progress = done -> job.reached(Math.round(100 * done), 100);
        if (spec == null) {
            return Reviewer.review(game, new Judge(job::isCancelled), progress);
        }
        try (Engine engine = new UciEngine(spec, UciEngine.EngineRole.ANALYST)) {
            return Reviewer.review(game, new Judge(engine, job::isCancelled), progress);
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
            showPly.accept(bounded);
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
        keep.accept(review.get().annotate(game.get(), AdviceText::comment));
    }

    private void publish() {
        working.set(reviewing.isRunning());
        progress.set(reviewing.share());
    }
}
