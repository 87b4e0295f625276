package org.jadoube.ui.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import org.jadoube.coach.Advice;
import org.jadoube.coach.Audience;
import org.jadoube.coach.Review;
import org.jadoube.ending.Tablebase;
import org.jadoube.engine.TestGames;
import org.jadoube.engine.uci.EngineList;
import org.jadoube.engine.uci.FakeEngine;
import org.jadoube.game.Game;
import org.jadoube.game.NodePath;
import org.jadoube.ui.common.PromptsModel;
import org.junit.jupiter.api.Test;

class ReviewPaneTest extends PaneTest {
    private final List<Review> recorded = new ArrayList<>();
    private Game game = Game.of(TestGames.after("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7"));
    private int ply;
    private ReviewModel pane;
    private EngineList engines;

    @Override
    public void start(Stage stage) {
        engines = engineList();
        var analysis = new AnalysisModel(
                new EnginesModel(engines, new PromptsModel(), background),
                new ExactModel(Tablebase.THREE_MEN, background),
                background);
        pane = new ReviewModel(
                analysis,
                () -> Audience.EXPERIENCED,
                remark -> List.of(),
                chosen -> showGame(game, chosen),
                commented -> showGame(commented, ply),
                background);
        pane.review.subscribe(review -> Optional.ofNullable(review).ifPresent(recorded::add));
        showGame(game, 0);
        show(
                stage,
                new ReviewView(
                        pane, new ReviewController(pane, new AnalysisController(analysis, null, null, () -> {}), null)),
                300);
    }

    @Override
    public void stop() {
        pane.cancel();
    }

    private void showGame(Game shown, int at) {
        game = shown;
        ply = at;
        pane.show(game, ply);
    }

    @Test
    void leadsToTheMomentsAndSavesItsAdvice() {
        click("Review this game");
        awaitText("Moments that mattered");
        click(".review-moment");
        assertThat(pane.advice.getValue().map(Advice::ply)).contains(6);
        awaitText("can give checkmate on f7");
        click(".score-graph");
        assertThat(ply).isBetween(3, 4);
        int clicked = ply;
        interact(() -> lookup(".score-graph").query().requestFocus());
        type(KeyCode.LEFT);
        assertThat(ply).isEqualTo(clicked - 1);
        click("Save as comments");
        assertThat(game.node(NodePath.mainLine(6)).annotations().prose())
                .startsWith("Coach: ")
                .contains("checkmate on f7");
        awaitText("Added to the game");
        assertThat(recorded).hasSize(1);
    }

    @Test
    void anotherGameEndsTheReviewOfTheLast() {
        interact(() -> {
            pane.start();
            showGame(Game.of(TestGames.after("h4")), 1);
        });
        click("Review this game");
        awaitText("far from the centre");
        assertThat(recorded).singleElement().matches(review -> review.game().plies() == 1);
    }

    @Test
    void aReviewIsStillThereAfterAnotherGame() {
        Game first = game;
        click("Review this game");
        awaitText("Moments that mattered");
        interact(() -> showGame(Game.of(TestGames.after("h4")), 1));
        assertThat(pane.review.get()).isNull();
        interact(() -> showGame(first, 0));
        assertThat(pane.review.get()).isSameAs(recorded.get(0));
    }

    @Test
    void theChosenEngineIsAskedAndItsFailureIsTold() {
        interact(() -> engines.add(FakeEngine.spec(home.resolve("log"), "go=!exit")));
        click("Jadoube");
        click("Fake");
        click("Review this game");
        awaitText("Fake stopped unexpectedly.");
    }
}
