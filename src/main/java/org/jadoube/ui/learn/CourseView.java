package org.jadoube.ui.learn;

import static org.jadoube.ui.controls.Controls.bound;
import static org.jadoube.ui.controls.Controls.flow;
import static org.jadoube.ui.controls.Controls.grown;
import static org.jadoube.ui.controls.Controls.label;
import static org.jadoube.ui.controls.Controls.named;
import static org.jadoube.ui.controls.Controls.revealSoon;
import static org.jadoube.ui.controls.Controls.row;
import static org.jadoube.ui.controls.Controls.scrolling;
import static org.jadoube.ui.controls.Controls.showIf;
import static org.jadoube.ui.controls.Controls.showWhile;
import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.whole;
import static org.jadoube.ui.controls.Controls.wrapping;
import static org.jadoube.ui.learn.LearnControls.lessonButton;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jadoube.learn.course.Stop;
import org.jadoube.learn.practice.DailyGoal;
import org.jadoube.learn.puzzle.PuzzleRun;
import org.jadoube.people.LearnerRecord;
import org.jadoube.text.GameText;
import org.jadoube.text.Words;
import org.jadoube.ui.art.Picture;
import org.jadoube.ui.art.PictureView;
import org.jadoube.ui.common.RosterModel.Portrait;
import org.jadoube.ui.common.SettingsModel;
import org.jadoube.ui.controls.Action;
import org.jadoube.ui.controls.ColumnsPane;
import org.jadoube.ui.controls.FillingScrollPane;
import org.jadoube.ui.controls.PageView;
import org.jadoube.ui.learn.LearnModel.LearnPage;
import org.kordamp.ikonli.feather.Feather;

/** The first page of Learn: what to do next, the other things to do, and then the course as a map or a list. */
final class CourseView extends StackPane implements PageView {
    private static final Words WORDS = Words.of("learn");

    private final LearnModel model;
    private final LearnController actions;
    private final VBox offers = new VBox(8);
    private final HBox goal = named("daily-goal", styled(whole(new HBox()), "daily-goal"));
    private final VBox course = grown(new VBox());
    private final CoursePathView list;
    private final CourseMapView map;
    private final ScrollPane mapScroll;

    CourseView(LearnModel model, LearnController actions) {
        this.model = model;
        this.actions = actions;
        list = new CoursePathView(model, actions);
        map = new CourseMapView(model, actions);
        mapScroll = grown(styled(scrolling(map), "map-scroll"));
        list.setMinHeight(USE_PREF_SIZE);
        Label guest = named("learn-guest", wrapping(WORDS.say("guest"), "inset"));
        showWhile(model.people.user.map(who -> who.id() == null), guest);
        Label title = bound(
                model.people.user.map(who -> WORDS.say("title", "name", Words.embedded(who.name()))),
                wrapping("", "page-title"));
        Button stars = lessonButton(actions.rewards, Styles.FLAT, "star-count");
        stars.accessibleTextProperty()
                .bind(model.people.learning.map(learner -> WORDS.say("rewards.spoken", "stars", learner.totalStars())));
        Node tools = styled(
                flow(
                        goal,
                        stars,
                        showWhile(
                                model.settings.largeText().map(large -> !large),
                                lessonButton(actions.layout, Styles.FLAT)),
                        lessonButton(actions.progress, Styles.FLAT)),
                "course-tools");
        VBox column = styled(new VBox(row(title, grown(tools)), guest, offers, course), "page-column");
        getChildren().add(new FillingScrollPane(styled(new StackPane(column), "page", "page-centred", "course-page")));
        LearnControls.whileOpen(
                model,
                LearnPage.COURSE,
                this::draw,
                model.progress,
                model.homework.awaiting,
                model.training.openings.repertoires,
                model.people.user,
                model.settings.property(SettingsModel.PIECES),
                model.settings.property(SettingsModel.BOARD),
                model.settings.property(SettingsModel.COURSE_AS_LIST),
                model.settings.largeText());
        LearnControls.whileOpen(model, LearnPage.COURSE, this::drawGoal, model.people.roster);
    }

    @Override
    public void focus() {
        applyCss(); // Until the scroll pane has its skin, the button is not in the scene.
        offers.lookup("." + Styles.ACCENT).requestFocus();
        findPlace();
    }

    private void draw() {
        boolean hadFocus = offers.isFocusWithin() || course.isFocusWithin();
        LearnerRecord learner = model.people.learning.get();
        offers.getChildren()
                .setAll(
                        model.upNext().map(this::nextStop).orElseGet(this::graduation),
                        new ColumnsPane(
                                6,
                                activity(actions.practise, model.aboutPractice()),
                                activity(
                                        actions.puzzles,
                                        WORDS.say(
                                                "puzzles.detail",
                                                "tried",
                                                learner.puzzles().total().tried(),
                                                "rating",
                                                learner.puzzles().rating().value())),
                                activity(
                                        actions.streak,
                                        WORDS.say("run.best.short", "best", PuzzleRun.STREAK.best(learner))),
                                activity(
                                        actions.rush,
                                        WORDS.say("run.best.short", "best", PuzzleRun.RUSH.best(learner))),
                                activity(actions.starHunt, ""),
                                activity(actions.everyMove, ""),
                                activity(actions.train, WORDS.say("training.detail")),
                                activity(actions.openHomework, "")));
        offers.getChildren()
                .addAll(
                        0,
                        model.homework.awaiting.get().stream()
                                .map(this::homework)
                                .toList());
        // The map has no room for names in large text.
        boolean listed = model.settings.get(SettingsModel.COURSE_AS_LIST)
                || model.settings.largeText().getValue();
        if (listed) {
            list.draw();
        } else {
            map.draw();
        }
        Node shown = listed ? list : mapScroll;
        if (!course.getChildren().contains(shown)) {
            course.getChildren().setAll(shown);
        }
        if (hadFocus) {
            focus();
        } else {
            findPlace();
        }
    }

    /** Brings the land where the learner last was into view, or else the one that comes next. The list stays where it was. */
    private void findPlace() {
        if (getScene() != null && course.getChildren().contains(mapScroll)) {
            applyCss();
            Optional<Stop> next = model.progress.getValue().nextStop(model.course());
            Optional.ofNullable(model.visited.get())
                    .or(() -> next)
                    .map(stop -> map.lookup("#" + stop.id()))
                    .ifPresent(stop -> {
                        revealSoon(stop.getParent());
                        revealSoon(stop);
                    });
            if (!model.homework.awaiting.get().isEmpty()) {
                revealSoon(offers.getParent());
            }
        }
    }

    private void drawGoal() {
        Optional<DailyGoal> today = model.goal();
        showIf(today.isPresent(), goal);
        today.ifPresent(now -> {
            goal.getChildren()
                    .setAll(label(
                            WORDS.say(now.isMet() ? "goal.met" : "goal", "target", DailyGoal.TARGET),
                            now.isMet() ? Styles.TEXT_BOLD : Styles.TEXT_MUTED));
            IntStream.range(0, DailyGoal.TARGET)
                    .forEach(index -> goal.getChildren()
                            .add(styled(new Region(), "goal-dot", index < now.solved() ? "done" : "to-do")));
            goal.setAccessibleRole(AccessibleRole.TEXT);
            goal.setAccessibleText(WORDS.say("goal.spoken", "solved", now.solved(), "target", DailyGoal.TARGET));
        });
    }

    private Node nextStop(Stop stop) {
        Action start = new Action(
                        WORDS, model.progress.getValue().isNewcomer() ? "start" : "continue", () -> actions.open(stop))
                .icon(Feather.PLAY);
        return banner(
                model.headline(),
                Guide.SHOWING.picture(),
                wrapping(stop.title(), "page-title"),
                lessonButton(start, Styles.ACCENT, "go"),
                lessonButton(actions.placement));
    }

    private Node graduation() {
        Portrait who = model.people.user.get();
        return banner(
                model.headline(),
                Picture.TROPHY,
                wrapping(
                        who.id() == null
                                ? WORDS.say("course.done.guest")
                                : WORDS.say("course.done.detail", "name", Words.embedded(who.name()))),
                lessonButton(actions.certificate, Styles.ACCENT),
                showWhile(actions.rename.enabled(), lessonButton(actions.rename)),
                showWhile(actions.secondCourse.enabled(), lessonButton(actions.secondCourse)),
                lessonButton(actions.play));
    }

    private Node homework(HomeworkModel.Awaiting set) {
        Words club = Words.of("club");
        List<Node> buttons = new ArrayList<>();
        if (!set.isDone()) {
            buttons.add(lessonButton(actions.begin(set), Styles.ACCENT, "go"));
        }
        if (set.homework().sent() && set.solved() > 0) {
            buttons.add(
                    set.isDone()
                            ? lessonButton(actions.saveResults(set), Styles.ACCENT)
                            : lessonButton(actions.saveResults(set)));
        }
        String state = club.sentence(set.isDone() ? "learn.done" : "learn.due")
                .with("date", GameText.date(set.homework().due()))
                .with("solved", set.solved())
                .with("count", set.homework().tasks().size())
                .text();
        String title = club.sentence("learn.title")
                .with("title", Words.embedded(set.homework().title()))
                .text();
        return styled(
                banner(title, Picture.journey("books"), wrapping(state), buttons.toArray(Node[]::new)), "homework");
    }

    private static Node banner(String heading, Picture picture, Label words, Node... buttons) {
        Label headline = named("learn-headline", wrapping(heading, Styles.TEXT_BOLD));
        ColumnsPane beside = grown(new ColumnsPane(
                6, styled(new VBox(headline, words), "banner-words"), styled(flow(buttons), "banner-buttons")));
        beside.setMaxHeight(USE_PREF_SIZE);
        return styled(new HBox(new PictureView(picture), beside), "inset", "banner");
    }

    private static Node activity(Action action, String detail) {
        Button button = lessonButton(action, "activity");
        button.textProperty().unbind();
        button.setText((action.text() + "\n" + detail).strip());
        return button;
    }
}
