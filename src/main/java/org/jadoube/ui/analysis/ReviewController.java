package org.jadoube.ui.analysis;

import java.util.List;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jadoube.coach.Advice;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Action;

/** The review pane's buttons, graph and scorecard. */
public final class ReviewController {
    private static final Words WORDS = Words.of("analysis");

    final Action start;
    final Action cancel;
    final Action save;
    final AnalysisController engines;
    private final ReviewModel model;

    public ReviewController(ReviewModel model, AnalysisController engines) {
        this.engines = engines;
        this.model = model;
        start = new Action(WORDS, "review.start", model::start)
                .when(model.game.map(game -> !game.root().children().isEmpty()));
        cancel = new Action(WORDS, "review.cancel", model::cancel);
        save = new Action(WORDS, "review.save", model::save)
                .when(model.saved.not())
                .text(model.saved.map(saved -> WORDS.say(saved ? "review.saved" : "review.save")));
    }

    void go(int ply) {
        model.go(ply);
    }

    void goToNext(List<Advice> slips) {
        model.goToNext(slips);
    }

    void key(KeyEvent event) {
        if (event.getCode() == KeyCode.LEFT || event.getCode() == KeyCode.RIGHT) {
            go(model.ply.get() + (event.getCode() == KeyCode.LEFT ? -1 : 1));
            event.consume();
        }
    }
}
