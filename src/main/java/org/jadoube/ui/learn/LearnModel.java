package org.jadoube.ui.learn;

import java.time.LocalDate;
import java.util.List;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jadoube.learn.Course;
import org.jadoube.learn.LearnerRecord;
import org.jadoube.learn.Learners;
import org.jadoube.learn.Learners.LearnerList;

/** The course and the learners, as the JavaFX thread sees them, and which page is open. */
final class LearnModel {
    enum Page {
        COURSE,
        EXERCISE,
        PARENT
    }

    final Learners learners;
    final Course course;
    final ObjectProperty<Page> page = new SimpleObjectProperty<>(Page.COURSE);
    final ObjectProperty<LearnerList> roll;

    LearnModel(Learners learners, Course course, LearnerList first) {
        this.learners = learners;
        this.course = course;
        roll = new SimpleObjectProperty<>(first);
        learners.listen(latest -> Platform.runLater(() -> roll.set(latest)));
    }

    LearnerRecord progress() {
        return roll.get().of(Learners.CHOSEN);
    }

    List<String> names() {
        List<String> saved =
                roll.get().records().stream().map(LearnerRecord::name).toList();
        return saved.isEmpty() ? List.of(progress().name()) : saved;
    }

    LocalDate today() {
        return learners.today();
    }

    /** Runs now if the page is open, and again whenever it is opened or a record changes while it is. */
    void whileShowing(Page shown, Runnable draw) {
        Runnable drawIfShown = () -> {
            if (page.get() == shown) {
                draw.run();
            }
        };
        page.subscribe(drawIfShown);
        roll.subscribe(drawIfShown);
        drawIfShown.run();
    }
}
