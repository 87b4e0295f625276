package org.jadoube.ui.analysis;

import java.util.List;
import java.util.stream.Stream;
import org.jadoube.engine.uci.EngineSpec;
import org.jadoube.text.Words;
import org.jadoube.ui.controls.Action;
import org.jspecify.annotations.Nullable;

/** The analysis pane's choice of engine and of line. */
public record AnalysisController(AnalysisModel model, Runnable manageEngines) {
    private static final Words WORDS = Words.of("analysis");

    static String name(@Nullable EngineSpec spec) {
        return spec == null ? WORDS.say("analysis.builtIn") : spec.name();
    }

    List<List<Action>> analysts() {
        return List.of(
                Stream.concat(Stream.of((EngineSpec) null), model.engines.getValue().stream())
                        .map(spec -> new Action("analyst", name(spec), () -> model.analyst.set(spec))
                                .checked(model.analyst.isEqualTo(spec)))
                        .toList(),
                List.of(new Action(WORDS, "analysis.manage", manageEngines)));
    }

    void playLine(int index) {
        model.playLine(index);
    }
}
