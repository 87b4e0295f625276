package org.jadoube.ui.learn;

import static org.jadoube.ui.controls.ActionControls.iconButton;
import static org.jadoube.ui.controls.Controls.bound;
import static org.jadoube.ui.controls.Controls.fitted;
import static org.jadoube.ui.controls.Controls.flow;
import static org.jadoube.ui.controls.Controls.grown;
import static org.jadoube.ui.controls.Controls.label;
import static org.jadoube.ui.controls.Controls.named;
import static org.jadoube.ui.controls.Controls.revealSoon;
import static org.jadoube.ui.controls.Controls.showWhile;
import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.wrapping;
import static org.jadoube.ui.learn.LearnControls.lessonButton;

import atlantafx.base.theme.Styles;
import java.util.Collections;
import java.util.Locale;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.jadoube.learn.course.Lesson;
import org.jadoube.learn.practice.Round;
import org.jadoube.learn.puzzle.PuzzleRun;
import org.jadoube.people.Card;
import org.jadoube.people.LearnerRecord;
import org.jadoube.people.Rating;
import org.jadoube.text.Words;
import org.jadoube.ui.art.CharacterView;
import org.jadoube.ui.art.PictureView;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.common.SettingsModel;
import org.jadoube.ui.controls.Controls;
import org.jadoube.ui.controls.FillingScrollPane;
import org.jadoube.ui.controls.NoticeSlot;
import org.jadoube.ui.learn.LearnModel.LearnPage;
import org.jadoube.ui.learn.RoundModel.RoundStep;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The column beside a lesson's board: its title and steps, a middle that scrolls if it must, and buttons that stay put. */
final class LessonColumnView extends VBox {
    private static final Words WORDS = Words.of("learn");

    private final LearnModel model;
    private final LearnController actions;
    private final LearnPage page;
    private final Label title = wrapping("", Styles.TITLE_3);
    private final Label clock = named("rush-clock", label("", "clock"));
    private final FlowPane steps = styled(new FlowPane(), "steps");
    private final VBox about = styled(new VBox(), "about");
    private final ToggleButton more =
            named("learn-more", styled(new ToggleButton(WORDS.say("more"), new FontIcon(Feather.INFO)), "aside"));

    LessonColumnView(
            LearnModel model,
            LearnController actions,
            LearnPage page,
            Node middle,
            ObservableValue<Guide> pose,
            Node buttons) {
        this.model = model;
        this.actions = actions;
        this.page = page;
        getStyleClass().add("teacher");
        Button sayAgain = showWhile(actions.sayAgain.enabled(), lessonButton(actions.sayAgain, "aside"));
        showWhile(more.selectedProperty(), about);
        more.setOnAction(event -> revealSoon(about));
        CharacterView guide = grown(named("guide", new CharacterView(pose.map(Guide::picture))));
        guide.visibleProperty().bind(model.round.celebration.isNull());
        pose.subscribe((old, now) -> {
            if (now == Guide.CHEERING && model.settings.get(SettingsModel.ANIMATION)) {
                guide.hop();
            }
        });
        Node voice = showWhile(
                Observables.derive(model::offersVoice, model.speech.on, model.round.step),
                lessonButton(actions.voice, "voice-offer"));
        ScrollPane scroll = grown(new FillingScrollPane(
                styled(new VBox(middle, flow(voice, more, sayAgain), about, guide), "lesson-words")));
        scroll.setPrefHeight(0);
        scroll.setMinHeight(80);
        steps.setMinHeight(USE_PREF_SIZE);
        steps.setMinWidth(0);
        showWhile(
                model.rush.left.map(any -> true),
                bound(
                        model.rush
                                .left
                                .map(left ->
                                        String.format(Locale.ROOT, "%d:%02d", left.toMinutes(), left.toSecondsPart()))
                                .orElse(""),
                        clock));
        getChildren().addAll(LearnControls.header(actions.back, title), steps, new NoticeSlot(), scroll, buttons);
        LearnControls.whileOpen(
                model,
                page,
                this::draw,
                model.round.step,
                model.round.stars,
                model.round.verdicts,
                model.people.learning.map(LearnerRecord::puzzles),
                model.people.learning.map(LearnerRecord::earned));
    }

    private void draw() {
        RoundStep step = model.round.step.get();
        Round round = step.round();
        title.setText(round.title());
        more.setSelected(false);
        about.getChildren()
                .setAll(round.about(step.index()).stream()
                        .map(Controls::wrapping)
                        .toList());
        steps.getChildren().clear();
        if (round.lessonAt(step.index()).isPresent()) {
            steps.getChildren()
                    .add(marked(
                            named("learn-watch", styled(iconButton(actions.watch), "step", "watch")),
                            page == LearnPage.DEMONSTRATION));
        }
        if (round instanceof Round.OfLesson taught) {
            for (int index = 0; round.has(index); index++) {
                steps.getChildren()
                        .add(marked(
                                stepButton(index, taught.play() != null),
                                page == LearnPage.EXERCISE && index == step.index()));
            }
        } else if (round instanceof Round.OfPuzzles puzzles && puzzles.isOneTry()) {
            Label score = named(
                    "learn-count",
                    label(
                            WORDS.sentence("run.so-far", puzzles.run())
                                    .with(
                                            "count",
                                            Collections.frequency(
                                                    model.round.verdicts.get().values(), true))
                                    .asWritten(),
                            "heading"));
            score.setGraphic(new PictureView(Celebration.pictureOf(puzzles.run())));
            steps.getChildren().addAll(score, clock);
        } else {
            int size = round instanceof Round.OfPuzzles
                    ? PuzzleRun.SET_SIZE
                    : round.drills().size();
            String count = WORDS.say(size == 0 ? "step.endless" : "step.of", "number", step.index() + 1, "total", size);
            steps.getChildren()
                    .add(fitted(named("learn-count", wrapping(count + source(step), Styles.TEXT_MUTED)), steps));
        }
    }

    private String source(RoundStep step) {
        if (step.round() instanceof Round.OfPuzzles) {
            Rating rating = model.people.learning.get().puzzles().rating();
            return " · " + WORDS.say("puzzles.rating", "rating", rating.value());
        } else if (step.round() instanceof Round.OfPractice practice) {
            return " · "
                    + practice.lessonAt(step.index())
                            .map(Lesson::title)
                            .orElse(WORDS.say(
                                    origin(practice.drills().get(step.index()).card())));
        } else if (step.round() instanceof Round.OfEndings endings) {
            int best = endings.kind().best(model.people.learning.get());
            return best == 0
                    ? ""
                    : " · "
                            + Words.of("endings")
                                    .sentence("best")
                                    .with("count", best)
                                    .text();
        }
        return "";
    }

    private static String origin(Card.@Nullable Subject card) {
        if (card instanceof Card.OpeningPosition) {
            return "training.openings";
        } else if (card instanceof Card.MissedEnding) {
            return "training.endings";
        }
        return card instanceof Card.MissedPuzzle ? "puzzles" : "practice.own";
    }

    private Button stepButton(int index, boolean game) {
        int stars = model.round.stars(index);
        Button button = styled(
                new Button(game ? WORDS.say("step.game") : String.valueOf(index + 1), LearnControls.stars(stars)),
                "step");
        button.setId("learn-step-" + (index + 1));
        button.setAccessibleText(WORDS.say("step.stars", "number", index + 1, "stars", stars));
        button.setOnAction(event -> actions.jumpTo(index));
        return button;
    }

    private static Button marked(Button step, boolean current) {
        step.getStyleClass().remove(Styles.FLAT);
        return current ? styled(step, "current") : step;
    }
}
