package org.jadoube.ui.learn;

import static org.jadoube.ui.common.Controls.wrapping;
import static org.jadoube.ui.learn.Parts.WORDS;
import static org.jadoube.ui.learn.Parts.styled;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jadoube.learn.Course;
import org.jadoube.learn.LearnerRecord;
import org.jadoube.learn.Lesson;
import org.jadoube.learn.Practice;
import org.jadoube.learn.Syllabus;
import org.jadoube.rules.Piece;
import org.jadoube.rules.Role;
import org.jadoube.rules.Side;
import org.jadoube.ui.board.PieceArt;
import org.jadoube.ui.common.Controls;
import org.jadoube.ui.common.Preferences;
import org.kordamp.ikonli.feather.Feather;

/** The first page of Learn: what to do next, then every lesson with its stars. */
final class CourseView {
    interface Actions {
        void openLesson(Lesson lesson);

        void practise();

        void play();

        void showProgress();

        void openFreeBoard(Role role);
    }

    private static final List<Role> TEACHING_ORDER =
            List.of(Role.ROOK, Role.BISHOP, Role.QUEEN, Role.KNIGHT, Role.KING, Role.PAWN);

    private static final double ICON_SIZE = 28;

    final Node root;

    private final LearnModel model;
    private final Preferences preferences;
    private final Actions actions;
    private final HBox offers = styled(new HBox(), "offers");
    private final VBox chapters = styled(new VBox(), "chapters");

    CourseView(LearnModel model, Preferences preferences, Actions actions) {
        this.preferences = preferences;
        this.model = model;
        this.actions = actions;
        LearnerView learner = new LearnerView(model);
        Button parent = Parts.button("progress", Feather.BAR_CHART_2, actions::showProgress);
        HBox heading = styled(
                new HBox(wrapping(WORDS.say("title"), Styles.TITLE_2), Controls.spacer(), parent, learner.menu),
                "line");
        root = Parts.page(new VBox(heading, learner.strip, offers, chapters));
        model.whileShowing(LearnModel.Page.COURSE, this::draw);
        preferences.property(Preferences.PIECES).subscribe(this::draw);
    }

    void focus() {
        offers.lookup("." + Styles.ACCENT).requestFocus();
    }

    private Node icon(Role role) {
        double size = ICON_SIZE * preferences.get(Preferences.TEXT_PERCENT) / 100;
        return PieceArt.icon(preferences.get(Preferences.PIECES), new Piece(Side.WHITE, role), size);
    }

    private void draw() {
        LearnerRecord progress = model.progress();
        boolean hadFocus = offers.isFocusWithin() || chapters.isFocusWithin();
        offers.getChildren().setAll(nextLesson(progress), practice(progress), freeBoard());
        chapters.getChildren().clear();
        for (Course.Chapter chapter : model.course.chapters()) {
            FlowPane tiles = styled(new FlowPane(), "tiles");
            chapter.lessons().forEach(lesson -> tiles.getChildren().add(tile(lesson, progress)));
            chapters.getChildren().add(styled(new VBox(wrapping(chapter.title(), Styles.TITLE_4), tiles), "chapter"));
        }
        if (hadFocus) {
            focus();
        }
    }

    private Node nextLesson(LearnerRecord progress) {
        Optional<Lesson> next = progress.nextLesson(model.course);
        if (next.isEmpty()) {
            return offer(
                    WORDS.say("course.done"),
                    WORDS.say("course.done.detail"),
                    styled(Parts.button("play", Feather.PLAY, actions::play), Styles.ACCENT));
        }
        boolean begun = !progress.stars().isEmpty();
        Button start = Parts.button(begun ? "continue" : "start", Feather.PLAY, () -> actions.openLesson(next.get()));
        return offer(
                WORDS.say(begun ? "course.next" : "course.first"), next.get().title(), styled(start, Styles.ACCENT));
    }

    private Node practice(LearnerRecord progress) {
        int due = Practice.due(progress, model.today()).size();
        Button start = Parts.button("practise", Feather.REPEAT, actions::practise);
        start.setDisable(Practice.plan(progress, model.course, model.today()).isEmpty());
        String detail;
        if (due > 0) {
            detail = WORDS.say("practice.due", due);
        } else if (model.today().equals(progress.practisedOn())) {
            detail = WORDS.say("practice.done");
        } else {
            detail = WORDS.say(start.isDisable() ? "practice.empty" : "practice.nothing-due");
        }
        return offer(WORDS.say("practice.title"), detail, start);
    }

    private Node freeBoard() {
        FlowPane pieces = styled(new FlowPane(), "pieces");
        for (Role role : TEACHING_ORDER) {
            String name = WORDS.say("free.title." + role.letter());
            Button button = styled(new Button(null, icon(role)), "piece-button");
            button.setId("learn-free-" + role.letter());
            button.setAccessibleText(name);
            button.setTooltip(new Tooltip(name));
            button.setOnAction(event -> actions.openFreeBoard(role));
            pieces.getChildren().add(button);
        }
        return offer(WORDS.say("free.title"), WORDS.say("free.detail"), pieces);
    }

    private static Node offer(String title, String detail, Node action) {
        Region gap = Controls.spacer();
        VBox card = styled(
                new VBox(wrapping(title, Styles.TITLE_4), wrapping(detail, Styles.TEXT_MUTED), gap, action),
                "box",
                "offer");
        HBox.setHgrow(card, Priority.ALWAYS);
        return card;
    }

    private Button tile(Lesson lesson, LearnerRecord progress) {
        boolean partly = progress.standing(lesson) == LearnerRecord.Standing.STARTED;
        String count = WORDS.say(
                "course.count", progress.solved(lesson), lesson.exercises().size());
        Node standing = partly
                ? styled(new Label(count), Styles.TEXT_SMALL, Styles.TEXT_MUTED)
                : Parts.stars(progress.stars(lesson));
        HBox face = styled(new HBox(styled(new VBox(new Label(lesson.title()), standing), "tile-words")), "tile-face");
        TEACHING_ORDER.stream()
                .filter(role -> Syllabus.lessonOn(role).equals(lesson.id()))
                .forEach(role -> face.getChildren().addAll(Controls.spacer(), icon(role)));
        Button tile = styled(new Button(null, face), "tile");
        if (progress.nextLesson(model.course).filter(lesson::equals).isPresent()) {
            styled(tile, "up-next");
        }
        tile.setId("lesson-" + lesson.id());
        tile.setAccessibleText(lesson.title() + ", " + (partly ? count : WORDS.say("stars", progress.stars(lesson))));
        tile.setOnAction(event -> actions.openLesson(lesson));
        return tile;
    }
}
