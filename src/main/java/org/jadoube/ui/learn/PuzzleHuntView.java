package org.jadoube.ui.learn;

import static org.jadoube.ui.controls.Controls.bound;
import static org.jadoube.ui.controls.Controls.emptyPage;
import static org.jadoube.ui.controls.Controls.named;
import static org.jadoube.ui.controls.Controls.problem;
import static org.jadoube.ui.controls.Controls.row;
import static org.jadoube.ui.controls.Controls.showWhile;
import static org.jadoube.ui.controls.Controls.wrapping;
import static org.jadoube.ui.learn.LearnControls.lessonButton;

import atlantafx.base.theme.Styles;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jadoube.text.Words;
import org.jadoube.ui.art.Picture;
import org.jadoube.ui.controls.PageView;

/** The search for puzzles in games: how far it has come, and what it has found. */
final class PuzzleHuntView extends StackPane implements PageView {
    private static final Words WORDS = Words.of("learn");

    private final Button back;

    PuzzleHuntView(PuzzleHuntModel model, LearnController actions) {
        var bar = new ProgressBar();
        bar.setPrefWidth(320);
        bar.progressProperty().bind(model.state.map(PuzzleHuntModel.HuntState::share));
        Label words = bound(
                model.state.map(now -> now.ended()
                        ? WORDS.say("hunting.none", "games", now.games())
                        : WORDS.say(
                                "hunting.progress",
                                "done",
                                now.gamesDone(),
                                "games",
                                now.games(),
                                "found",
                                now.found().size())),
                named("hunt-words", wrapping("")));
        back = lessonButton(actions.stopHunting);
        HBox buttons =
                row(showWhile(actions.solveFound.enabled(), lessonButton(actions.solveFound, Styles.ACCENT)), back);
        buttons.setAlignment(Pos.CENTER);
        VBox page = emptyPage(Picture.NO_MATCH, words);
        page.getChildren()
                .addAll(showWhile(model.state.map(now -> !now.ended()), bar), problem(model.problem), buttons);
        getChildren().add(page);
    }

    @Override
    public void focus() {
        back.requestFocus();
    }
}
