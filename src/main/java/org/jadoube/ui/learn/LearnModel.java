package org.jadoube.ui.learn;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jadoube.learn.Course;
import org.jadoube.learn.CourseProgress;
import org.jadoube.learn.Drill;
import org.jadoube.learn.Lesson;
import org.jadoube.learn.Practice;
import org.jadoube.learn.PracticeLog;
import org.jadoube.people.LearnerRecord;
import org.jadoube.people.Learners;
import org.jadoube.people.Learners.LearnerList;
import org.jadoube.rules.Role;
import org.jadoube.task.Background;
import org.jadoube.text.DiskText;
import org.jadoube.text.Words;
import org.jadoube.ui.common.PromptsModel;
import org.jadoube.ui.learn.ExerciseModel.ExerciseState;

/** The course and the learners, and which page of Learn is open. */
public final class LearnModel {
    private static final Words WORDS = Words.of("learn");

    enum LearnPage {
        LOADING,
        COURSE,
        EXERCISE,
        PROGRESS
    }

    /** What is being asked about a learner, in the strip under the heading. */
    enum LearnerForm {
        NONE,
        ADD,
        RENAME,
        REMOVE
    }

    final ObjectProperty<LearnPage> page = new SimpleObjectProperty<>(LearnPage.LOADING);
    final ObjectProperty<LearnerList> learners = new SimpleObjectProperty<>();
    final ObservableValue<CourseProgress> progress = learners.map(all -> new CourseProgress(all.of(Learners.CHOSEN)));
    final ObjectProperty<LearnerForm> form = new SimpleObjectProperty<>(LearnerForm.NONE);
    final StringProperty nameFault = new SimpleStringProperty("");
    final ExerciseModel exercise;
    private final PracticeLog log;
    private final RandomGenerator random;
    private Runnable whenLoaded = this::leave;

    /** The lessons and records are read in the background. */
    public LearnModel(
            PracticeLog log,
            ExerciseModel exercise,
            RandomGenerator random,
            PromptsModel prompts,
            Background background) {
        this.log = log;
        this.exercise = exercise;
        this.random = random;
        Runnable follow = () -> learners.set(log.learners().list());
        follow.run();
        log.learners().listen(() -> background.post(follow));
        background
                .task()
                .run(
                        job -> {
                            Course.standard();
                            return log.learners().load();
                        },
                        loaded -> {
                            follow.run();
                            whenLoaded.run();
                        },
                        problem -> {
                            prompts.warn(WORDS.say("unreadable", DiskText.cause(problem)));
                            whenLoaded.run();
                        });
    }

    /** Opens a lesson by its id, or the course if there is none such. */
    public void openLesson(String id) {
        whenLoaded = () -> course().lesson(id).ifPresentOrElse(this::open, this::leave);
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

    List<String> names() {
        return Stream.concat(learners.get().records().stream(), Stream.of(learner()))
                .map(LearnerRecord::name)
                .distinct()
                .toList();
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

    void practise() {
        Optional.of(practice()).filter(plan -> !plan.isEmpty()).ifPresent(plan -> begin(new Round.OfPractice(plan), 0));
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
        turnTo(LearnPage.COURSE);
    }

    void turnTo(LearnPage other) {
        exercise.stop();
        page.set(other);
    }

    void ask(LearnerForm asked) {
        nameFault.set("");
        form.set(asked);
    }

    void choose(String name) {
        ask(LearnerForm.NONE);
        log.learners().choose(name);
    }

    void remove() {
        log.learners().remove(learner().name());
        ask(LearnerForm.NONE);
    }

    /** Adds or renames a learner, whichever the form is for. */
    void name(String name) {
        boolean renaming = form.get() == LearnerForm.RENAME;
        if (Learners.tidy(name).isEmpty()) {
            nameFault.set(WORDS.say("learner.blank"));
        } else if (learners.get().has(name)
                && !(renaming && learners.get().of(name).equals(learner()))) {
            nameFault.set(WORDS.say("learner.taken"));
        } else if (renaming) {
            log.learners().rename(learner().name(), name);
            ask(LearnerForm.NONE);
        } else {
            choose(name);
        }
    }

    private void begin(Round round, int index) {
        exercise.begin(round, index);
        page.set(LearnPage.EXERCISE);
    }
}
