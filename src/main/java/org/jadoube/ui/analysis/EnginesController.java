package org.jadoube.ui.analysis;

import java.util.List;
import org.jadoube.engine.uci.UciOption;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.controls.Action;
import org.jspecify.annotations.Nullable;

/** Adds, sets up and removes outside engines. Changes are kept as they are made. */
public record EnginesController(EnginesModel model) {
    private static final Words WORDS = Words.of("analysis");

    Action addStockfish() {
        return new Action(WORDS, "engines.addStockfish", model::addStockfish)
                .when(Observables.derive(model::offersStockfish, model.stockfish, model.engines));
    }

    Action cancel() {
        return new Action(WORDS, "engines.cancel", model::stopWaiting).when(model.starting);
    }

    List<Action> buttons() {
        return List.of(
                new Action(WORDS, "engines.add", model::chooseFile),
                new Action(WORDS, "engines.remove", model::remove).when(model.selected.isNotNull()),
                new Action(WORDS, "engines.reset", model::reset).when(model.selected.isNotNull()));
    }

    void select(@Nullable String name) {
        if (name != null && !name.equals(model.selected.get())) {
            model.select(name);
        }
    }

    void change(UciOption option, String value) {
        model.change(option, value);
    }
}
