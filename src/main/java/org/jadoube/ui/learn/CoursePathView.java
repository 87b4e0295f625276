package org.jadoube.ui.learn;

import static org.jadoube.ui.controls.Controls.flow;
import static org.jadoube.ui.controls.Controls.grown;
import static org.jadoube.ui.controls.Controls.label;
import static org.jadoube.ui.controls.Controls.named;
import static org.jadoube.ui.controls.Controls.row;
import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.whole;
import static org.jadoube.ui.controls.Controls.wrapping;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jadoube.learn.course.Course;
import org.jadoube.learn.course.CourseProgress;
import org.jadoube.learn.course.Stop;
import org.jadoube.text.Words;
import org.jadoube.ui.art.Picture;
import org.jadoube.ui.art.PictureView;
import org.jadoube.ui.controls.ActionControls;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The course as a plain list: a medal for each chapter, a card for each lesson, and the next step marked. */
final class CoursePathView extends VBox {
    private static final Words WORDS = Words.of("learn");

    private final LearnModel model;
    private final LearnController actions;

    CoursePathView(LearnModel model, LearnController actions) {
        this.model = model;
        this.actions = actions;
    }

    void draw() {
        getChildren().clear();
        draw(Course.CourseStage.FIRST);
        Node buttons = flow(Stream.of(actions.certificate, actions.play)
                .map(ActionControls::button)
                .toArray(Node[]::new));
        getChildren()
                .addAll(
                        stop(new VBox(new PictureView(Picture.TROPHY)), WORDS.say("course.end"), buttons),
                        wrapping(WORDS.say("course.second"), "page-title", "course-title"));
        draw(Course.CourseStage.SECOND);
        getChildren()
                .add(stop(
                        new VBox(new PictureView(Picture.TROPHY)),
                        WORDS.say("course.second.end"),
                        flow(ActionControls.button(actions.puzzles))));
    }

    private void draw(Course.CourseStage stage) {
        CourseProgress progress = model.progress.getValue();
        Optional<Stop> next = progress.nextStop(model.course());
        List<Course.Chapter> chapters = model.course().only(stage).chapters();
        for (Course.Chapter chapter : chapters) {
            FlowPane tiles = styled(new FlowPane(), "tiles");
            Stop.in(chapter)
                    .forEach(stop -> tiles.getChildren()
                            .add(tile(stop, progress, next.filter(stop::equals).isPresent())));
            boolean passed = progress.isPassed(chapter);
            Label medal = passed
                    ? new Label(null, new FontIcon(Feather.CHECK))
                    : new Label(String.valueOf(chapters.indexOf(chapter) + 1));
            medal.setAccessibleText(WORDS.say(
                    "course.count",
                    "done",
                    progress.finished(chapter.lessons()),
                    "total",
                    chapter.lessons().size()));
            String state =
                    passed ? "passed" : next.filter(Stop.in(chapter)::contains).isPresent() ? "reached" : "ahead";
            getChildren()
                    .add(styled(
                            stop(
                                    new VBox(styled(medal, "medal"), grown(styled(new Region(), "road"))),
                                    chapter.title(),
                                    tiles),
                            state));
        }
    }

    private static Node stop(VBox marker, String title, Node content) {
        return styled(
                new HBox(
                        whole(styled(marker, "marker")),
                        grown(styled(new VBox(wrapping(title, Styles.TITLE_4), content), "chapter"))),
                "stop");
    }

    private Button tile(Stop stop, CourseProgress progress, boolean next) {
        StopLook look = StopLook.of(stop, progress, model.demonstration.board);
        HBox status = row(look.earned());
        boolean game =
                stop instanceof Stop.AtLesson at && at.lesson().smallGame().isPresent();
        if (next || game) {
            status.getChildren()
                    .add(whole(
                            label(WORDS.say(next ? "course.here" : "course.game"), "badge", next ? "here" : "game")));
        }
        HBox face = styled(
                new HBox(look.picture(), styled(new VBox(wrapping(look.name()), status), "tile-words")), "tile-face");
        Button tile = named(stop.id(), styled(new Button(null, face), "tile"));
        tile.setAccessibleText(stop.title() + ", " + look.said());
        tile.setAccessibleHelp(next ? WORDS.say("course.next") : null);
        tile.setOnAction(event -> actions.open(stop));
        return next ? styled(tile, "up-next") : tile;
    }
}
