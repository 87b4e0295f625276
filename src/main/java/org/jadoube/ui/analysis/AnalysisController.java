package org.jadoube.ui.analysis;

import static org.jadoube.ui.analysis.Parts.WORDS;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.InvalidationListener;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.Region;
import org.jadoube.engine.uci.EngineSpec;
import org.jadoube.game.Shape;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jspecify.annotations.Nullable;

/** The analysis pane, for any screen with a board to embed. */
public final class AnalysisController implements AutoCloseable {
    private final AnalysisModel model = new AnalysisModel();
    private final EnginesModel engines;
    private final AnalysisView view;
    private final ObservableValue<Optional<Shape>> bestMove = Bindings.createObjectBinding(this::arrow, model.analysis);

    /** Makes a pane that hands a chosen line, which starts at the position shown, to {@code onLine}. */
    public AnalysisController(EnginesModel engines, Consumer<List<Move>> onLine) {
        this.engines = engines;
        view = new AnalysisView(model, onLine);
        engines.engines().addListener((InvalidationListener) changed -> followEngines());
        followEngines();
    }

    public Region view() {
        return view;
    }

    /** The position on the board, or null while the screen is hidden, so that the engine rests. */
    public void show(@Nullable History game) {
        model.game.set(game);
    }

    /** The pane's switch. */
    public BooleanProperty onProperty() {
        return model.on;
    }

    /** The arrow to draw; empty whenever there is no best move for the position shown. */
    public ObservableValue<Optional<Shape>> bestMove() {
        return bestMove;
    }

    @Override
    public void close() {
        model.on.set(false);
    }

    private Optional<Shape> arrow() {
        return Optional.ofNullable(model.analysis.get())
                .flatMap(analysis ->
                        analysis.bestMove().map(move -> Shape.of(Shape.Colour.BLUE, analysis.position(), move)));
    }

    /** The analyst takes on its changed options, or gives way to our own engine if it was removed. */
    private void followEngines() {
        EngineSpec was = model.analyst.get();
        choose(engines.engines().stream()
                .filter(spec -> was != null && spec.name().equals(was.name()))
                .findFirst()
                .orElse(null));
    }

    private void choose(@Nullable EngineSpec chosen) {
        model.analyst.set(chosen);
        view.analysts.setText(name(chosen));
        var manage = new MenuItem(WORDS.say("analysis.manage"));
        manage.setOnAction(event -> EnginesController.show(view.getScene().getWindow(), engines));
        view.analysts.getItems().setAll(item(null));
        engines.engines().forEach(spec -> view.analysts.getItems().add(item(spec)));
        view.analysts.getItems().addAll(new SeparatorMenuItem(), manage);
    }

    private MenuItem item(@Nullable EngineSpec spec) {
        var item = new RadioMenuItem(name(spec));
        item.setMnemonicParsing(false);
        item.setSelected(Objects.equals(spec, model.analyst.get()));
        item.setOnAction(event -> choose(spec));
        return item;
    }

    private static String name(@Nullable EngineSpec spec) {
        return spec == null ? WORDS.say("analysis.builtIn") : spec.name();
    }
}
