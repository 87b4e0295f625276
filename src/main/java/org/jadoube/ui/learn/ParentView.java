package org.jadoube.ui.learn;

import static org.jadoube.ui.common.ActionControls.iconButton;
import static org.jadoube.ui.common.Controls.named;
import static org.jadoube.ui.common.Controls.spacer;
import static org.jadoube.ui.common.Controls.styled;
import static org.jadoube.ui.common.Controls.wrapping;

import atlantafx.base.theme.Styles;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jadoube.learn.Course;
import org.jadoube.learn.CourseProgress;
import org.jadoube.learn.CourseProgress.Standing;
import org.jadoube.learn.Lesson;
import org.jadoube.people.Card;
import org.jadoube.text.Words;
import org.jadoube.ui.common.PageView;
import org.jadoube.ui.learn.LearnModel.LearnPage;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** One page for a parent: what is mastered, what goes wrong in games, and what is next. */
final class ParentView extends StackPane implements PageView {
    private static final Words WORDS = Words.of("learn");
    private static final int LESSONS_AHEAD = 3;

    private final LearnModel model;
    private final LearnController controller;
    private final Node back;
    private final VBox column = new VBox();

    ParentView(LearnModel model, LearnController controller) {
        this.model = model;
        this.controller = controller;
        back = named("learn-back", iconButton(controller.back));
        getChildren().add(LearnControls.page(column));
        LearnControls.whileOpen(model, LearnPage.PROGRESS, this::draw);
    }

    @Override
    public void focus() {
        applyCss(); // Until the scroll pane has its skin, the button is not in the scene.

        back.requestFocus();
    }

    private void draw() {
        CourseProgress progress = model.progress.getValue();
        boolean hadFocus = column.isFocusWithin();
        column.getChildren()
                .setAll(
                        styled(
                                new HBox(
                                        back,
                                        wrapping(
                                                WORDS.say(
                                                        "parent.title",
                                                        progress.learner().name()),
                                                Styles.TITLE_2)),
                                "line"),
                        figures(progress),
                        styled(
                                new HBox(panel("parent.next", next(progress)), panel("parent.slips", slips(progress))),
                                "offers"),
                        panel("parent.mastered", mastered(progress)));
        if (hadFocus) {
            focus();
        }
    }

    private Node figures(CourseProgress progress) {
        List<Lesson> lessons = model.course().lessons();
        List<Card> mistakes = progress.learner().cards().stream()
                .filter(card -> card.subject() instanceof Card.Mistake)
                .toList();
        long mended = mistakes.stream().filter(card -> card.streak() > 0).count();
        int refused = progress.learner().refusals().values().stream()
                .mapToInt(Integer::intValue)
                .sum();
        LocalDate last = progress.learner().practisedOn();
        String practised = last == null
                ? WORDS.say("parent.never")
                : WORDS.say("parent.days-ago", Math.max(0, ChronoUnit.DAYS.between(last, model.today())));
        return styled(
                new HBox(
                        figure(
                                WORDS.say(
                                        "course.count",
                                        progress.withStanding(Standing.MASTERED, lessons)
                                                .size(),
                                        lessons.size()),
                                "parent.lessons"),
                        figure(WORDS.say("course.count", mended, mistakes.size()), "parent.mended"),
                        figure(WORDS.say("parent.number", refused), "parent.refused"),
                        figure(practised, "parent.practised")),
                "offers");
    }

    private static Node figure(String value, String key) {
        VBox box = styled(
                new VBox(wrapping(value, Styles.TITLE_3), wrapping(WORDS.say(key), Styles.TEXT_MUTED)), "box", "offer");
        HBox.setHgrow(box, Priority.ALWAYS);
        return box;
    }

    private List<Node> next(CourseProgress progress) {
        List<Node> rows = new ArrayList<>();
        progress.withStanding(Standing.SHAKY, model.course().lessons())
                .forEach(lesson -> rows.add(row(lesson, WORDS.say("parent.again"))));
        model.course().lessons().stream()
                .filter(lesson -> !progress.hasFinished(lesson))
                .limit(LESSONS_AHEAD)
                .forEach(lesson -> rows.add(row(
                        lesson,
                        progress.solved(lesson) == 0
                                ? WORDS.say("parent.new")
                                : WORDS.say(
                                        "course.count",
                                        progress.solved(lesson),
                                        lesson.exercises().size()))));
        return rows;
    }

    private List<Node> slips(CourseProgress progress) {
        List<Node> rows = new ArrayList<>();
        for (Card card : progress.learner().cards().stream()
                .sorted(Comparator.comparing(Card::times).reversed())
                .toList()) {
            if (card.subject() instanceof Card.LessonTopic topic && !card.isSettled()) {
                long days = Math.max(0, ChronoUnit.DAYS.between(model.today(), card.due()));
                model.course()
                        .lesson(topic.lesson())
                        .ifPresent(lesson -> rows.add(row(lesson, WORDS.say("parent.slip", card.times(), days))));
            }
        }
        return rows;
    }

    private List<Node> mastered(CourseProgress progress) {
        List<Node> rows = new ArrayList<>();
        for (Course.Chapter chapter : model.course().chapters()) {
            List<Lesson> mastered = progress.withStanding(Standing.MASTERED, chapter.lessons());
            String count =
                    WORDS.say("course.count", mastered.size(), chapter.lessons().size());
            ProgressBar bar =
                    new ProgressBar(mastered.size() / (double) chapter.lessons().size());
            bar.setAccessibleText(chapter.title() + ", " + count);
            rows.add(styled(
                    new HBox(wrapping(chapter.title()), spacer(), wrapping(count, Styles.TEXT_MUTED), bar), "line"));
            if (!mastered.isEmpty()) {
                FlowPane names = styled(new FlowPane(), "mastered");
                mastered.forEach(
                        lesson -> names.getChildren().add(new Label(lesson.title(), new FontIcon(Feather.CHECK))));
                rows.add(names);
            }
        }
        return rows;
    }

    private Node row(Lesson lesson, String note) {
        Hyperlink link = new Hyperlink(lesson.title());
        link.setWrapText(true);
        link.setOnAction(event -> controller.open(lesson));
        return styled(new HBox(link, spacer(), wrapping(note, Styles.TEXT_MUTED)), "line");
    }

    private static Node panel(String key, List<Node> rows) {
        VBox panel = styled(new VBox(wrapping(WORDS.say(key), Styles.TITLE_4)), "box", "offer");
        panel.setId("learn-" + key.replace('.', '-'));
        panel.getChildren()
                .addAll(rows.isEmpty() ? List.of(wrapping(WORDS.say(key + ".none"), Styles.TEXT_MUTED)) : rows);
        HBox.setHgrow(panel, Priority.ALWAYS);
        return panel;
    }
}
