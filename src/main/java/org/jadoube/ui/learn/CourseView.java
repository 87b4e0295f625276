package org.jadoube.ui.learn;

import static org.jadoube.ui.controls.Controls.bound;
import static org.jadoube.ui.controls.Controls.flow;
import static org.jadoube.ui.controls.Controls.grown;
import static org.jadoube.ui.controls.Controls.named;
import static org.jadoube.ui.controls.Controls.page;
import static org.jadoube.ui.controls.Controls.revealSoon;
import static org.jadoube.ui.controls.Controls.row;
import static org.jadoube.ui.controls.Controls.showWhile;
import static org.jadoube.ui.controls.Controls.spacer;
import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.wrapping;
import static org.jadoube.ui.learn.LearnControls.lessonButton;

import atlantafx.base.theme.Styles;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jadoube.learn.course.CourseProgress;
import org.jadoube.learn.course.Lesson;
import org.jadoube.text.Words;
import org.jadoube.ui.art.Picture;
import org.jadoube.ui.art.PictureView;
import org.jadoube.ui.board.VignetteArt;
import org.jadoube.ui.common.SettingsModel;
import org.jadoube.ui.controls.Action;
import org.jadoube.ui.controls.ColumnsPane;
import org.jadoube.ui.controls.PageView;
import org.jadoube.ui.learn.LearnModel.LearnPage;
import org.kordamp.ikonli.feather.Feather;

/** The first page of Learn: what to do next, and then the path of all the lessons. */
final class CourseView extends StackPane implements PageView {
    private static final Words WORDS = Words.of("learn");

    private final LearnModel model;
    private final LearnController actions;
    private final VBox offers = new VBox(10);
    private final CoursePathView path;

    CourseView(LearnModel model, LearnController actions) {
        this.model = model;
        this.actions = actions;
        path = new CoursePathView(model, actions);
        Label guest = named("learn-guest", wrapping(WORDS.say("guest"), "inset"));
        showWhile(model.people.user.map(who -> who.id() == null), guest);
        Label title = bound(
                model.people.user.map(who -> WORDS.say("title", Words.embedded(who.name()))),
                wrapping("", "page-title"));
        getChildren().add(page(new VBox(row(title, spacer(), lessonButton(actions.progress)), guest, offers, path)));
        LearnControls.whileOpen(
                model,
                LearnPage.COURSE,
                this::draw,
                model.progress,
                model.justPlaced,
                model.demonstration.board.settings.property(SettingsModel.PIECES));
        model.page.subscribe((old, now) -> revealSoon(title));
    }

    @Override
    public void focus() {
        applyCss(); // Until the scroll pane has its skin, the button is not in the scene.
        offers.lookup("." + Styles.ACCENT).requestFocus();
    }

    private void draw() {
        boolean hadFocus = offers.isFocusWithin() || path.isFocusWithin();
        CourseProgress progress = model.progress.getValue();
        Node first = model.upNext()
                .map(lesson -> nextLesson(lesson, progress.isNewcomer()))
                .orElseGet(this::graduation);
        offers.getChildren()
                .setAll(
                        first,
                        new ColumnsPane(
                                10,
                                offer(
                                        WORDS.say("practice.title"),
                                        model.aboutPractice(),
                                        lessonButton(actions.practise)),
                                offer(
                                        WORDS.say("puzzles"),
                                        WORDS.say(
                                                "puzzles.detail",
                                                progress.learner()
                                                        .puzzles()
                                                        .total()
                                                        .tried(),
                                                progress.learner()
                                                        .puzzles()
                                                        .rating()
                                                        .value()),
                                        lessonButton(actions.puzzles),
                                        lessonButton(actions.ownPuzzles)),
                                offer(
                                        WORDS.say("extras"),
                                        WORDS.say("extras.detail"),
                                        lessonButton(actions.everyMove),
                                        lessonButton(actions.starHunt))));
        path.draw();
        if (hadFocus) {
            focus();
        }
    }

    private Node nextLesson(Lesson lesson, boolean newcomer) {
        Action start =
                new Action(WORDS, newcomer ? "start" : "continue", () -> actions.open(lesson)).icon(Feather.PLAY);
        return banner(
                VignetteArt.draw(model.demonstration.board, lesson.picture()),
                wrapping(lesson.title(), "page-title"),
                lessonButton(start, Styles.ACCENT),
                showWhile(model.justPlaced.not(), lessonButton(actions.placement)));
    }

    private Node graduation() {
        Label detail = bound(
                model.people.user.map(who -> who.id() == null
                        ? WORDS.say("course.done.guest")
                        : WORDS.say("course.done.detail", Words.embedded(who.name()))),
                wrapping(""));
        return banner(
                new PictureView(Picture.TROPHY),
                detail,
                lessonButton(actions.certificate, Styles.ACCENT),
                showWhile(actions.rename.enabled(), lessonButton(actions.rename)),
                showWhile(actions.secondCourse.enabled(), lessonButton(actions.secondCourse)),
                lessonButton(actions.play));
    }

    private Node banner(Node picture, Label words, Node... buttons) {
        Label headline = named("learn-headline", wrapping(model.headline(), Styles.TEXT_BOLD));
        return styled(new HBox(picture, grown(new VBox(4, headline, words, flow(buttons)))), "inset", "banner");
    }

    private static Node offer(String title, String detail, Node... buttons) {
        FlowPane row = flow(buttons);
        return styled(
                new VBox(wrapping(title, Styles.TITLE_4), wrapping(detail, Styles.TEXT_MUTED), spacer(), row),
                "inset",
                "offer");
    }
}
