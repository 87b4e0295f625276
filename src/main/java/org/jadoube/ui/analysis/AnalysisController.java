package org.jadoube.ui.analysis;

import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.stream.Stream;
import org.jadoube.engine.uci.EngineSpec;
import org.jadoube.rules.Move;
import org.jadoube.text.Words;
import org.jadoube.ui.board.BoardModel;
import org.jadoube.ui.controls.Action;
import org.jspecify.annotations.Nullable;

/**
 * The analysis pane's choice of engine, and what is done with its lines.
 *
 * @param tryOut is given a line to try from the board, and how many of its moves to step through
 */
public record AnalysisController(
        AnalysisModel model, BoardModel board, ObjIntConsumer<List<Move>> tryOut, Runnable manageEngines) {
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

    Action retry() {
        return new Action(WORDS, "analysis.retry", model::changeEngine);
    }

    void preview(AnalysisModel.Line line, int moves) {
        board.preview(model.after(line, moves), List.of());
    }

    void endPreview() {
        board.endPreview();
    }

    void follow(AnalysisModel.Line line, int moves) {
        board.endPreview();
        tryOut.accept(line.moves(), moves);
    }
}
