package org.jadoube.ui.learn;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jadoube.learn.Course;
import org.jadoube.learn.CourseProgress;
import org.jadoube.learn.Drill;
import org.jadoube.learn.Lesson;
import org.jadoube.learn.Practice;
import org.jadoube.learn.PracticeLog;
import org.jadoube.people.LearnerRecord;
import org.jadoube.rules.Role;
import org.jadoube.task.Background;
import org.jadoube.text.Words;
import org.jadoube.ui.common.RosterModel;
import org.jadoube.ui.learn.ExerciseModel.ExerciseState;

/** The course, the progress of whoever is using the program, and which page of Learn is open. */
public final class LearnModel {
    private static final Words WORDS = Words.of("learn");

    enum LearnPage {
        LOADING,
        COURSE,
        EXERCISE
    }

    final ObjectProperty<LearnPage> page = new SimpleObjectProperty<>(LearnPage.LOADING);
    final RosterModel people;
    final ObservableValue<CourseProgress> progress;
    final ExerciseModel exercise;
    private final PracticeLog log;
    private final RandomGenerator random;
    private Runnable whenLoaded = this::leave;

    /** The lessons are read in the background. */
    public LearnModel(
            PracticeLog log,
            RosterModel people,
            ExerciseModel exercise,
            RandomGenerator random,
            Background background) {
        this.log = log;
        this.people = people;
        this.exercise = exercise;
        this.random = random;
        progress = people.roster.map(all -> new CourseProgress(people.learning()));
        // What was begun by one person is not for the next to finish.
        people.user.map(who -> Optional.ofNullable(who.id())).subscribe((old, now) -> showCourse());
        background.task().run(job -> Course.standard(), loaded -> {
            page.set(LearnPage.COURSE);
            whenLoaded.run();
        });
    }

    public void showCourse() {
        whenReady(this::leave);
    }

    /** Begins today's practice, or shows the course if there is none. */
    public void practise() {
        whenReady(() -> Optional.of(practice())
                .filter(plan -> !plan.isEmpty())
                .ifPresentOrElse(plan -> begin(new Round.OfPractice(plan), 0), this::leave));
    }

    /** Opens a lesson by its id, or the course if there is none such. */
    public void openLesson(String id) {
        whenReady(() -> course().lesson(id).ifPresentOrElse(this::open, this::leave));
    }

    private void whenReady(Runnable work) {
        whenLoaded = work;
        if (page.get() != LearnPage.LOADING) {
            whenLoaded.run();
        }
    }

    /** Not to be asked while loading. */
    Course course() {
        return Course.standard();
    }

    LearnerRecord learner() {
        return progress.getValue().learner();
    }

    LocalDate today() {
        return log.today().get();
    }

    List<Drill> practice() {
        return Practice.plan(learner(), course(), today());
    }

    String aboutPractice() {
        int due = Practice.due(learner(), today()).size();
        return due > 0
                ? WORDS.say("practice.due", due)
                : WORDS.say(
                        today().equals(learner().practisedOn())
                                ? "practice.done"
                                : practice().isEmpty() ? "practice.empty" : "practice.nothing-due");
    }

    void open(Lesson lesson) {
        begin(new Round.OfLesson(lesson), progress.getValue().nextExercise(lesson));
    }

    void openFreeBoard(Role role) {
        begin(new Round.Free(role, random.nextLong()), 0);
    }

    void next() {
        ExerciseState now = exercise.state.get();
        if (exercise.following(now) >= 0) {
            exercise.jumpTo(exercise.following(now));
        } else {
            lessonAfter(now).ifPresentOrElse(this::open, this::leave);
        }
    }

    Optional<Lesson> lessonAfter(ExerciseState now) {
        return now.round() instanceof Round.OfLesson taught ? course().after(taught.lesson()) : Optional.empty();
    }

    void leave() {
        exercise.stop();
        page.set(LearnPage.COURSE);
    }

    private void begin(Round round, int index) {
        exercise.begin(round, index);
        page.set(LearnPage.EXERCISE);
    }
}
