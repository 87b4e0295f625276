package org.jadoube.ui.learn;

import static org.jadoube.ui.controls.Controls.label;
import static org.jadoube.ui.controls.Controls.named;
import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.whole;
import static org.jadoube.ui.controls.Controls.wrapping;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.control.Button;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jadoube.learn.course.Course;
import org.jadoube.learn.course.CourseProgress;
import org.jadoube.learn.course.Stop;
import org.jadoube.text.Words;
import org.jadoube.ui.art.PictureView;

/** The course as a map: a land for each chapter, a stop for each lesson and test, and the learner's face at the next one. */
final class CourseMapView extends VBox {
    private static final Words WORDS = Words.of("learn");

    private final LearnModel model;
    private final LearnController actions;

    CourseMapView(LearnModel model, LearnController actions) {
        this.model = model;
        this.actions = actions;
        getStyleClass().add("course-map");
    }

    void draw() {
        CourseProgress progress = model.progress.getValue();
        Optional<Stop> next = progress.nextStop(model.course());
        List<Course.Chapter> chapters = model.course().chapters();
        getChildren()
                .setAll(IntStream.range(0, chapters.size())
                        .mapToObj(index -> new LandView(
                                chapters.get(index),
                                index % 2 == 0,
                                Stop.in(chapters.get(index)).stream()
                                        .map(stop -> stop(
                                                stop,
                                                progress,
                                                next.filter(stop::equals).isPresent()))
                                        .toList()))
                        .toList());
    }

    private Region stop(Stop stop, CourseProgress progress, boolean next) {
        StopLook look = StopLook.of(stop, progress, model.demonstration.board);
        StackPane badge = styled(new StackPane(look.picture()), "stop-badge");
        if (next) {
            badge.getChildren()
                    .add(named(
                            "map-face",
                            styled(
                                    new StackPane(new PictureView(
                                            model.people.user.get().picture())),
                                    "map-face")));
        }
        VBox plate = styled(new VBox(wrapping(look.name(), "stop-name")), "stop-plate");
        if (look.begun() && !next) {
            plate.getChildren().add(look.earned());
        }
        if (next) {
            plate.getChildren().add(whole(label(WORDS.say("course.here"), "badge", "here")));
        }
        Button button =
                named(stop.id(), styled(new Button(null, styled(new VBox(badge, plate), "stop-face")), "map-stop"));
        // The graphic is as wide as the button, so that a long name wraps.
        ((Region) button.getGraphic()).prefWidthProperty().bind(button.widthProperty());
        button.setAccessibleText(stop.title() + ", " + look.said());
        button.setAccessibleHelp(next ? WORDS.say("course.next") : null);
        button.setOnAction(event -> actions.open(stop));
        return styled(button, next ? "up-next" : look.passed() ? "passed" : "ahead");
    }
}
