package org.jadoube.ui.learn;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.StackPane;
import org.jadoube.learn.Course;
import org.jadoube.learn.Learners;
import org.jadoube.ui.common.Desk;
import org.jadoube.ui.common.Place;
import org.jadoube.ui.common.Threads;
import org.jspecify.annotations.Nullable;

/** The window's Learn place. The lessons and records are read in the background when it is made. */
public final class LearnPlace implements Place {
    private final StackPane root = Parts.styled(new StackPane(new Label(Parts.WORDS.say("loading"))), "learn");
    private final ExecutorService worker = Threads.single("lessons");
    private final LearnMenu menu = new LearnMenu();
    private @Nullable LearnController controller;
    private @Nullable String wanted;

    /** The learners are shared with Play, which adds to their records; closing them is the caller's job. */
    public LearnPlace(Desk desk, Learners learners) {
        root.getStylesheets()
                .add(Objects.requireNonNull(LearnPlace.class.getResource("learn.css"))
                        .toExternalForm());
        CompletableFuture<Learners.LearnerList> roll = learners.roll();
        Threads.then(worker, () -> new LearnModel(learners, Course.standard(), roll.join()), model -> {
            RoundModel round = new RoundModel(model, worker);
            controller = new LearnController(desk, model, round, root);
            menu.serve(controller, model, round);
            if (wanted != null) {
                controller.openLesson(wanted);
            }
        });
    }

    /** Opens a lesson by the id that {@link org.jadoube.learn.Syllabus} gives, or the course if there is none such. */
    public void openLesson(String id) {
        wanted = id;
        if (controller != null) {
            controller.openLesson(id);
        }
    }

    @Override
    public Parent view() {
        return root;
    }

    @Override
    public List<List<MenuItem>> gameMenu() {
        return menu.items();
    }

    @Override
    public void enter() {
        if (controller != null) {
            controller.focus();
        }
    }

    @Override
    public void close() {
        worker.shutdown();
    }
}
