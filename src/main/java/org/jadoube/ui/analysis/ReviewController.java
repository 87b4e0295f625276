package org.jadoube.ui.analysis;

import java.util.List;
import java.util.Optional;
import org.jadoube.coach.Advice;
import org.jadoube.coach.Review;
import org.jadoube.learn.Syllabus;
import org.jadoube.learn.practice.GameSource;
import org.jadoube.rules.Side;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Navigator;
import org.jadoube.ui.controls.Action;
import org.kordamp.ikonli.feather.Feather;

/** The review pane's buttons, graph and scorecard. */
public final class ReviewController {
    private static final Words WORDS = Words.of("analysis");

    final Action start;
    final Action cancel;
    final Action save;
    final Action puzzles;
    final Action lesson;
    final AnalysisController engines;
    private final ReviewModel model;
    private final Navigator navigator;

    public ReviewController(ReviewModel model, AnalysisController engines, Navigator navigator) {
        this.navigator = navigator;
        this.engines = engines;
        this.model = model;
        start = new Action(WORDS, "review.start", model::start)
                .when(model.game.map(game -> !game.root().children().isEmpty()));
        puzzles = new Action(
                        WORDS, "review.puzzles", () -> navigator.findPuzzles(GameSource.of(List.of(model.game.get()))))
                .icon(Feather.TARGET);
        lesson = new Action(
                        WORDS,
                        "review.lesson",
                        () -> model.advice.getValue().map(Syllabus::lessonOn).ifPresent(navigator::openLesson))
                .when(model.advice.map(Optional::isPresent))
                .icon(Feather.BOOK_OPEN);
        cancel = new Action(WORDS, "review.cancel", model::cancel);
        save = new Action(WORDS, "review.save", model::save)
                .when(model.saved.not())
                .text(model.saved.map(saved -> WORDS.say(saved ? "review.saved" : "review.save")));
    }

    Action guide(Review review, Side side) {
        return new Action(
                        "review.guide." + Words.id(side),
                        WORDS.say("review.guide", "count", review.mistakes(side).size()),
                        () -> navigator.guide(review, side))
                .icon(Feather.REPEAT);
    }

    void go(int ply) {
        model.go(ply);
    }

    void goToNext(List<Advice> slips) {
        model.goToNext(slips);
    }
}
