package org.jadoube.ui.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import javafx.stage.Stage;
import org.jadoube.engine.TestGames;
import org.jadoube.engine.uci.EngineList;
import org.jadoube.engine.uci.FakeEngine;
import org.jadoube.game.Shape;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Square;
import org.jadoube.ui.common.PromptsModel;
import org.junit.jupiter.api.Test;

class AnalysisPaneTest extends PaneTest {
    private static final History MATE_IN_ONE = TestGames.after("f3 e5 g4");
    private static final String SWITCH = "#analysis-switch .thumb-area";

    private final List<List<Move>> played = new ArrayList<>();
    private EngineList engines;
    private AnalysisModel pane;

    @Override
    public void start(Stage stage) {
        engines = engineList();
        pane = new AnalysisModel(new EnginesModel(engines, new PromptsModel(), background), background);
        pane.onLine(played::add);
        pane.show(MATE_IN_ONE);
        show(stage, new AnalysisView(pane, new AnalysisController(pane, () -> {})), 300);
    }

    @Override
    public void stop() {
        pane.on.set(false);
    }

    @Test
    void showsTheBestLineAndPlaysItOnAClick() {
        click(SWITCH);
        awaitText("#−1");
        assertThat(pane.arrows.getValue()).contains(new Shape(Shape.Colour.BLUE, Square.D8, Square.H4));
        click("2... Qh4#");
        assertThat(played).containsExactly(List.of(new Move(Square.D8, Square.H4)));
        click(SWITCH);
        assertThat(pane.arrows.getValue()).isEmpty();
    }

    @Test
    void neverShowsTheArrowOfAnEarlierPosition() {
        click(SWITCH);
        awaitText("#−1");
        interact(() -> pane.show(TestGames.play(MATE_IN_ONE, "Qh4")));
        assertThat(pane.arrows.getValue()).isEmpty();
        awaitText("no moves left");
    }

    @Test
    void anAnalystThatCrashesIsReportedAndSwitchedOff() {
        interact(() -> engines.add(FakeEngine.spec(home.resolve("log"), "go=!exit")));
        click("Jadoube");
        click("Fake");
        click(SWITCH);
        awaitText("Fake stopped unexpectedly.");
        assertThat(pane.on.get()).isFalse();
    }
}
