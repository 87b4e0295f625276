package org.jadoube.ui.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.stage.Stage;
import org.jadoube.ending.Tablebase;
import org.jadoube.engine.TestGames;
import org.jadoube.engine.uci.EngineList;
import org.jadoube.engine.uci.FakeEngine;
import org.jadoube.game.Shape;
import org.jadoube.learn.LessonNotation;
import org.jadoube.people.People;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Square;
import org.jadoube.store.DataFolder;
import org.jadoube.store.Settings;
import org.jadoube.ui.board.BoardModel;
import org.jadoube.ui.common.PromptsModel;
import org.jadoube.ui.common.SettingsModel;
import org.junit.jupiter.api.Test;

class AnalysisPaneTest extends PaneTest {
    private static final History MATE_IN_ONE = TestGames.after("f3 e5 g4");

    private final List<List<Move>> played = new ArrayList<>();
    private EngineList engines;
    private AnalysisModel pane;

    @Override
    public void start(Stage stage) {
        engines = engineList();
        pane = new AnalysisModel(
                new EnginesModel(engines, new PromptsModel(), background),
                new ExactModel(Tablebase.THREE_MEN, background),
                background);
        BoardModel board = new BoardModel(
                attempt -> {},
                new SettingsModel(
                        new Settings(new DataFolder(home, saves)), new People(new DataFolder(home, saves), null)));
        pane.show(MATE_IN_ONE);
        show(
                stage,
                new AnalysisView(
                        pane,
                        new AnalysisController(pane, board, (line, steps) -> played.add(line), () -> {}),
                        new SimpleBooleanProperty()),
                300);
    }

    @Override
    public void stop() {
        pane.on.set(false);
    }

    @Test
    void showsTheBestLineAndPlaysItOnAClick() {
        interact(() -> pane.on.set(true));
        awaitText("#−1");
        assertThat(pane.arrows.getValue()).contains(new Shape(Shape.Colour.BLUE, Square.D8, Square.H4));
        click("2…Qh4#");
        assertThat(played).containsExactly(List.of(new Move(Square.D8, Square.H4)));
        interact(() -> pane.on.set(false));
        assertThat(pane.arrows.getValue()).isEmpty();
    }

    @Test
    void namesTheThreatAndDrawsItInRed() {
        interact(() -> pane.show(TestGames.after("e4 e5 Bc4 Nc6 Qh5")));
        interact(() -> pane.on.set(true));
        awaitText("White threatens Qxf7#");
        assertThat(pane.arrows.getValue()).contains(new Shape(Shape.Colour.RED, Square.H5, Square.F7));
    }

    @Test
    void neverShowsTheArrowOfAnEarlierPosition() {
        interact(() -> pane.on.set(true));
        awaitText("#−1");
        interact(() -> pane.show(TestGames.play(MATE_IN_ONE, "Qh4")));
        assertThat(pane.arrows.getValue()).isEmpty();
        awaitText("No moves are left");
    }

    @Test
    void anAnalystThatCrashesIsReportedAndAnotherCanTakeOver() {
        interact(() -> engines.add(FakeEngine.spec(home.resolve("log"), "go=!exit")));
        click("Jadoube");
        click("Fake");
        interact(() -> pane.on.set(true));
        awaitText("Fake stopped unexpectedly.");
        click("Fake");
        click("Jadoube");
        awaitText("#−1");
    }

    @Test
    void anEndingOfFewMenGetsItsExactResult() {
        interact(() -> {
            pane.show(History.from(LessonNotation.position("8/8/8/1k6/8/8/K5P1/8 w - - 0 1")));
            pane.on.set(true);
        });
        awaitText("Exact: White mates in 28");
        awaitText("#28");
    }
}
