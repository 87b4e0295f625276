package org.jadoube.ui.analysis;

import static org.jadoube.ui.controls.ActionControls.button;
import static org.jadoube.ui.controls.Controls.bound;
import static org.jadoube.ui.controls.Controls.flow;
import static org.jadoube.ui.controls.Controls.grown;
import static org.jadoube.ui.controls.Controls.label;
import static org.jadoube.ui.controls.Controls.named;
import static org.jadoube.ui.controls.Controls.problem;
import static org.jadoube.ui.controls.Controls.scrolling;
import static org.jadoube.ui.controls.Controls.showIf;
import static org.jadoube.ui.controls.Controls.showWhile;
import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.wrapping;

import atlantafx.base.theme.Styles;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.jadoube.coach.Advice;
import org.jadoube.coach.Review;
import org.jadoube.rules.Side;
import org.jadoube.text.AdviceText;
import org.jadoube.text.Words;
import org.jadoube.ui.common.MessageView;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.controls.Action;
import org.jadoube.ui.controls.PageStyles;

/** An invitation, then progress, then the review: graph, moments, the remark on the move shown, and scorecard. */
public final class ReviewView extends VBox {
    private static final Words WORDS = Words.of("analysis");

    public ReviewView(ReviewModel model, ReviewController controller) {
        PageStyles.add(this, "analysis/analysis.css");
        Label intro = bound(
                controller.start.enabled().map(moves -> WORDS.say(moves ? "review.intro" : "review.empty")),
                wrapping("", Styles.TEXT_MUTED));
        VBox invitation =
                styled(new VBox(intro, button(controller.start, Styles.ACCENT), problem(model.problem)), "review-pane");
        var bar = new ProgressBar();
        bar.setMaxWidth(Double.MAX_VALUE);
        bar.progressProperty().bind(model.progress);
        VBox waiting = styled(
                new VBox(wrapping(WORDS.say("review.working"), Styles.TEXT_MUTED), bar, button(controller.cancel)),
                "review-pane");
        Node engine = flow(
                label(WORDS.say("review.engine"), Styles.TEXT_MUTED),
                named("review-engine", AnalysisView.analysts(controller.engines)));
        Observables.watch(
                () -> {
                    if (model.review.get() != null) {
                        getChildren().setAll(results(model, controller, engine));
                    } else {
                        getChildren().setAll(engine, model.working.get() ? waiting : invitation);
                    }
                },
                model.review,
                model.working,
                model.ownSide);
    }

    private static VBox results(ReviewModel model, ReviewController controller, Node engine) {
        Review review = model.review.get();
        String whose = model.ownSide.get().isPresent() ? ".own" : "";
        var moments = new VBox(wrapping(WORDS.say("review.moments" + whose), Styles.TEXT_BOLD));
        for (Advice moment : model.moments()) {
            String text = AdviceText.heading(moment);
            Button button = wrapped(
                    new Action("review.moment", text, () -> controller.go(moment.ply())), "review-moment", Styles.FLAT);
            button.setMaxWidth(Double.MAX_VALUE);
            moments.getChildren().add(button);
        }
        if (model.moments().isEmpty()) {
            moments.getChildren().add(wrapping(WORDS.say("review.noMoments" + whose)));
        }
        ScoreGraph graph = new ScoreGraph(
                review.scores(),
                review.remarks().stream()
                        .filter(Advice::isLoss)
                        .collect(Collectors.toMap(Advice::ply, Advice::severity, (first, other) -> first)),
                controller::go);
        graph.ply.bind(model.ply);
        Node remark = named("review-remark", new MessageView(model.remark.map(model::message)));
        Side first = model.ownSide.get().orElse(Side.WHITE);
        Button save = wrapped(controller.save);
        VBox details = styled(
                new VBox(
                        remark,
                        showWhile(controller.lesson.enabled(), wrapped(controller.lesson)),
                        moments,
                        side(review, first, controller),
                        side(review, first.other(), controller),
                        new ScorecardView(review, controller),
                        wrapped(controller.puzzles),
                        save,
                        engine),
                "review-pane",
                "review-details");
        return grown(styled(new VBox(graph, grown(scrolling(details))), "review-pane"));
    }

    private static Node side(Review review, Side side, ReviewController controller) {
        OptionalDouble accuracy = review.accuracy(side);
        FlowPane line = flow(named(
                "review-accuracy-" + Words.id(side),
                label(WORDS.say("review.accuracy", "side", side, "percent", accuracy.orElse(0)), Styles.TEXT_BOLD)));
        if (!review.mistakes(side).isEmpty()) {
            line.getChildren().add(button(controller.guide(review, side), Styles.SMALL));
        }
        showIf(accuracy.isPresent(), line);
        return line;
    }

    private static Button wrapped(Action action, String... styleClasses) {
        Button button = button(action, styleClasses);
        button.setWrapText(true);
        button.setMinHeight(USE_PREF_SIZE);
        return button;
    }
}
