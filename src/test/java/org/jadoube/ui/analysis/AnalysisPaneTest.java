package org.jadoube.ui.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeoutException;
import javafx.stage.Stage;
import org.jadoube.engine.TestGames;
import org.jadoube.engine.uci.FakeEngine;
import org.jadoube.game.Shape;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Square;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AnalysisPaneTest extends PaneTest {
    private static final History MATE_IN_ONE = TestGames.after("f3 e5 g4");
    private static final String SWITCH = "#analysis-switch .thumb-area";

    @TempDir
    Path folder;

    private final List<List<Move>> played = new ArrayList<>();
    private EnginesModel engines;
    private AnalysisController pane;

    @Override
    public void start(Stage stage) {
        engines = new EnginesModel(folder);
        pane = new AnalysisController(engines, played::add);
        pane.show(MATE_IN_ONE);
        show(stage, pane.view(), 300);
    }

    @Override
    public void stop() {
        pane.close();
    }

    @Test
    void showsTheBestLineAndPlaysItOnAClick() throws TimeoutException {
        clickOn(SWITCH);
        awaitText("#−1");
        assertThat(pane.bestMove().getValue()).contains(new Shape(Shape.Colour.BLUE, Square.D8, Square.H4));
        clickOn("2... Qh4#");
        assertThat(played).containsExactly(List.of(new Move(Square.D8, Square.H4)));
        clickOn(SWITCH);
        assertThat(pane.bestMove().getValue()).isEmpty();
    }

    @Test
    void neverShowsTheArrowOfAnEarlierPosition() throws TimeoutException {
        clickOn(SWITCH);
        awaitText("#−1");
        interact(() -> pane.show(TestGames.play(MATE_IN_ONE, "Qh4")));
        assertThat(pane.bestMove().getValue()).isEmpty();
        awaitText("no moves left");
    }

    @Test
    void anAnalystThatCrashesIsReportedAndSwitchedOff() throws TimeoutException {
        interact(() -> engines.add(FakeEngine.spec(folder.resolve("log"), "go=!exit")));
        clickOn("Jadoube").clickOn("Fake").clickOn(SWITCH);
        awaitText("Fake stopped unexpectedly.");
        assertThat(pane.onProperty().get()).isFalse();
    }
}
