package org.jadoube.ui.analysis;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jadoube.coach.Judge;
import org.jadoube.coach.Proof;
import org.jadoube.coach.tactics.Combination;
import org.jadoube.engine.Analysis;
import org.jadoube.engine.Engine;
import org.jadoube.engine.Score;
import org.jadoube.engine.ScoredLine;
import org.jadoube.engine.SearchLimits;
import org.jadoube.engine.opponent.BuiltInEngine;
import org.jadoube.engine.uci.EngineSpec;
import org.jadoube.engine.uci.UciEngine;
import org.jadoube.game.Shape;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Side;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jadoube.text.EngineText;
import org.jadoube.text.MoveText;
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

    /** More would not be read, and an engine is seldom right so far ahead. */
    private static final int LONGEST_LINE = 12;

    /** One of the engine's lines, with a word for each move, such as "14.Bxe7". */
    record Line(Score forWhite, List<Move> moves, List<String> words) {}

    public final BooleanProperty on = new SimpleBooleanProperty();

    /** Always of the present position, or null. */
    final ObjectProperty<@Nullable Analysis> analysis = new SimpleObjectProperty<>();

    /** What the other side would win if it could move again. */
    final ObjectProperty<Optional<Proof>> threat = new SimpleObjectProperty<>(Optional.empty());

    final ObservableValue<List<Line>> lines = analysis.map(found -> found.lines().stream()
                    .map(line -> line(found.position(), line))
                    .toList())
            .orElse(List.of());

    /** The best move in blue and any threat in red, for the position shown. */
    public final ObservableValue<List<Shape>> arrows = Observables.derive(this::arrows, analysis, threat);

    /** Null for our own engine. */
    final ObjectProperty<@Nullable EngineSpec> analyst = new SimpleObjectProperty<>();

    final ObservableValue<List<EngineSpec>> engines;
    final StringProperty problem = new SimpleStringProperty("");
    final ExactModel exact;

    private final BackgroundTask thinking;
    private final BackgroundTask watching;
    private @Nullable History game;
    private @Nullable Engine engine;

    public AnalysisModel(EnginesModel outside, ExactModel exact, Background background) {
        this.exact = exact;
        engines = outside.engines;
        thinking = background.task();
        watching = background.task();
        // The analyst takes on its changed options, or gives way to our own engine if it was removed.
        engines.subscribe(all -> analyst.set(all.stream()
                .filter(spec -> analyst.get() != null
                        && spec.name().equals(analyst.get().name()))
                .findFirst()
                .orElse(null)));
        Observables.watch(this::changeEngine, on, analyst);
    }

    /** The position on the board, or null while the screen is hidden, so that the engine rests. */
    public void show(@Nullable History shown) {
        if (!Objects.equals(game, shown)) {
            game = shown;
            restart();
        }
    }

    /** The game on the board after the first so many moves of a line. */
    History after(Line line, int moves) {
        return new Combination(Objects.requireNonNull(game), line.moves.subList(0, moves)).end();
    }

    private static Line line(Position start, ScoredLine found) {
        List<Move> moves = found.moves().stream().limit(LONGEST_LINE).toList();
        List<String> words = new ArrayList<>();
        Position position = start;
        for (Move move : moves) {
            words.add(MoveText.number(position, words.isEmpty()) + MoveText.written(position, move));
            position = position.play(move);
        }
        return new Line(found.score().forWhite(start.turn()), moves, words);
    }

    private List<Shape> arrows() {
        Stream<Shape> best = Stream.ofNullable(analysis.get())
                .flatMap(found ->
                        found.bestMove().stream().map(move -> Shape.of(Shape.Colour.BLUE, found.position(), move)));
        return Stream.concat(
                        threat.get().stream().map(proof -> Shape.of(Shape.Colour.RED, proof.from(), proof.first())),
                        best)
                .toList();
    }

    void changeEngine() {
        Optional.ofNullable(engine).ifPresent(Engine::close);
        engine = null;
        restart();
    }

    private void restart() {
        thinking.cancel();
        watching.cancel();
        analysis.set(null);
        threat.set(Optional.empty());
        History history = game;
        // The tables' lines take the place of our own engine's, but not of one that the user has chosen.
        exact.show(on.get() && history != null ? history.position() : null, lines -> {
            if (analyst.get() == null) {
                thinking.cancel();
                analysis.set(lines);
            }
        });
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
        watching.run(progress -> new Judge(progress::isCancelled).threat(history), threat::set);
        thinking.<Analysis>follow(
                report -> thinker.think(history, LIMITS, found -> {
                    if (found.depth() >= FIRST_DEPTH_SHOWN) {
                        report.accept(found);
                    }
                }),
                analysis::set,
                failure -> {
                    problem.set(EngineText.failure(failure));
                    analysis.set(null);
                    thinker.close();
                    engine = null;
                });
    }
}
