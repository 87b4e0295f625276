package org.jadoube.ui.learn;

import static org.jadoube.ui.common.Controls.bound;
import static org.jadoube.ui.common.Controls.named;
import static org.jadoube.ui.common.Controls.page;
import static org.jadoube.ui.common.Controls.row;
import static org.jadoube.ui.common.Controls.showWhile;
import static org.jadoube.ui.common.Controls.spacer;
import static org.jadoube.ui.common.Controls.styled;
import static org.jadoube.ui.common.Controls.wrapping;
import static org.jadoube.ui.learn.LearnControls.lessonButton;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jadoube.learn.Course;
import org.jadoube.learn.CourseProgress;
import org.jadoube.learn.CourseProgress.Standing;
import org.jadoube.learn.Lesson;
import org.jadoube.learn.Syllabus;
import org.jadoube.rules.Piece;
import org.jadoube.rules.Role;
import org.jadoube.rules.Side;
import org.jadoube.text.PieceText;
import org.jadoube.text.Words;
import org.jadoube.ui.art.Picture;
import org.jadoube.ui.art.PictureView;
import org.jadoube.ui.board.PieceArt;
import org.jadoube.ui.common.Action;
import org.jadoube.ui.common.ColumnsPane;
import org.jadoube.ui.common.PageView;
import org.jadoube.ui.common.SettingsModel;
import org.jadoube.ui.learn.LearnModel.LearnPage;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The first page of Learn: what to do next, then every lesson with its stars. */
final class CourseView extends StackPane implements PageView {
    private static final Words WORDS = Words.of("learn");
    private static final List<Role> TEACHING_ORDER =
            List.of(Role.ROOK, Role.BISHOP, Role.QUEEN, Role.KNIGHT, Role.KING, Role.PAWN);

    private final LearnModel model;
    private final SettingsModel settings;
    private final LearnController actions;
    private final ColumnsPane offers = new ColumnsPane(10);
    private final VBox chapters = styled(new VBox(), "chapters");

    CourseView(LearnModel model, LearnController actions) {
        this.model = model;
        this.actions = actions;
        settings = model.exercise.board.settings;
        Label guest = named("learn-guest", wrapping(WORDS.say("guest"), "inset"));
        showWhile(model.people.user.map(who -> who.id() == null), guest);
        Label title = bound(
                model.people.user.map(who -> WORDS.say("title", Words.embedded(who.name()))),
                wrapping("", "page-title"));
        getChildren()
                .add(page(new VBox(row(title, spacer(), lessonButton(actions.progress)), guest, offers, chapters)));
        LearnControls.whileOpen(model, LearnPage.COURSE, this::draw);
    }

    @Override
    public void focus() {
        applyCss(); // Until the scroll pane has its skin, the button is not in the scene.
        offers.lookup("." + Styles.ACCENT).requestFocus();
    }

    private Node icon(Role role) {
        return PieceArt.icon(settings.get(SettingsModel.PIECES), new Piece(Side.WHITE, role));
    }

    private void draw() {
        CourseProgress progress = model.progress.getValue();
        boolean hadFocus = offers.isFocusWithin() || chapters.isFocusWithin();
        offers.getChildren().setAll(nextLesson(progress), practice(), freeBoard());
        chapters.getChildren().clear();
        for (Course.Chapter chapter : model.course().chapters()) {
            FlowPane tiles = styled(new FlowPane(), "tiles");
            chapter.lessons().forEach(lesson -> tiles.getChildren().add(tile(lesson, progress)));
            chapters.getChildren().add(styled(new VBox(wrapping(chapter.title(), Styles.TITLE_4), tiles), "chapter"));
        }
        if (hadFocus) {
            focus();
        }
    }

    private Node nextLesson(CourseProgress progress) {
        Optional<Lesson> next = progress.nextLesson(model.course());
        if (next.isEmpty()) {
            return offer(
                    Picture.TROPHY,
                    WORDS.say("course.done"),
                    WORDS.say("course.done.detail"),
                    lessonButton(actions.play, Styles.ACCENT));
        }
        boolean begun = !progress.learner().stars().isEmpty();
        Action start =
                new Action(WORDS, begun ? "continue" : "start", () -> actions.open(next.get())).icon(Feather.PLAY);
        return offer(
                Picture.LEARN,
                WORDS.say(begun ? "course.next" : "course.first"),
                next.get().title(),
                lessonButton(start, Styles.ACCENT));
    }

    private Node practice() {
        Action start = new Action(WORDS, "practise", actions.practise::run)
                .icon(Feather.REPEAT)
                .when(new SimpleBooleanProperty(!model.practice().isEmpty()));
        return offer(Picture.PROGRESS, WORDS.say("practice.title"), model.aboutPractice(), lessonButton(start));
    }

    private Node freeBoard() {
        ColumnsPane pieces = new ColumnsPane(3);
        for (Role role : TEACHING_ORDER) {
            String name = WORDS.say("free.title." + role.letter());
            Button button = styled(new Button(Words.capitalised(PieceText.role(role)), icon(role)), "piece-button");
            button.setId("learn-free-" + role.letter());
            button.setAccessibleText(name);

            button.setOnAction(event -> actions.openFreeBoard(role));
            pieces.getChildren().add(button);
        }
        return offer(null, WORDS.say("free.title"), WORDS.say("free.detail"), pieces);
    }

    private static Node offer(@Nullable Picture picture, String title, String detail, Node action) {
        Label heading = wrapping(title, Styles.TITLE_4);
        heading.setGraphic(picture == null ? null : new PictureView(picture));
        return styled(new VBox(heading, wrapping(detail, Styles.TEXT_MUTED), spacer(), action), "inset", "offer");
    }

    private Button tile(Lesson lesson, CourseProgress progress) {
        boolean partly = progress.standing(lesson) == Standing.STARTED;
        String count = WORDS.say(
                "course.count", progress.solved(lesson), lesson.exercises().size());
        Node standing = partly
                ? styled(new Label(count), Styles.TEXT_SMALL, Styles.TEXT_MUTED)
                : LearnControls.stars(progress.stars(lesson));
        HBox face = styled(new HBox(styled(new VBox(wrapping(lesson.title()), standing), "tile-words")), "tile-face");
        TEACHING_ORDER.stream()
                .filter(role -> Syllabus.lessonOn(role).equals(lesson.id()))
                .forEach(role -> face.getChildren().addAll(spacer(), icon(role)));
        Button tile = styled(new Button(null, face), "tile");
        if (progress.nextLesson(model.course()).filter(lesson::equals).isPresent()) {
            styled(tile, "up-next");
        }
        tile.setId("lesson-" + lesson.id());
        tile.setAccessibleText(lesson.title() + ", " + (partly ? count : WORDS.say("stars", progress.stars(lesson))));
        tile.setOnAction(event -> actions.open(lesson));
        return tile;
    }
}
