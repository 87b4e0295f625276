package org.jadoube.ui.learn;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.random.RandomGenerator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jadoube.coach.Review;
import org.jadoube.coach.tactics.MotifKind;
import org.jadoube.learn.course.ChapterTest;
import org.jadoube.learn.course.Course;
import org.jadoube.learn.course.CourseProgress;
import org.jadoube.learn.course.CourseProgress.Standing;
import org.jadoube.learn.course.Lesson;
import org.jadoube.learn.course.Placement;
import org.jadoube.learn.course.Reward;
import org.jadoube.learn.course.Stop;
import org.jadoube.learn.exercise.Challenge;
import org.jadoube.learn.exercise.EveryMove;
import org.jadoube.learn.practice.DailyGoal;
import org.jadoube.learn.practice.Drill;
import org.jadoube.learn.practice.GameSource;
import org.jadoube.learn.practice.Practice;
import org.jadoube.learn.practice.Retries;
import org.jadoube.learn.practice.Round;
import org.jadoube.learn.puzzle.PuzzleRun;
import org.jadoube.learn.puzzle.PuzzleSupply;
import org.jadoube.learn.puzzle.PuzzleTheme;
import org.jadoube.manual.ManualLink;
import org.jadoube.people.Hat;
import org.jadoube.people.LearnerRecord;
import org.jadoube.people.PuzzleRecord;
import org.jadoube.rules.Role;
import org.jadoube.rules.Side;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jadoube.task.Job;
import org.jadoube.text.Words;
import org.jadoube.ui.audio.SpeechModel;
import org.jadoube.ui.common.RosterModel;
import org.jadoube.ui.common.ScreenModel;
import org.jadoube.ui.common.SettingsModel;
import org.jadoube.ui.learn.RoundModel.RoundStep;
import org.jadoube.ui.learn.training.TrainingModel;
import org.jspecify.annotations.Nullable;

/** The course, the progress of whoever is using the program, and which page of Learn is open. */
public final class LearnModel implements ScreenModel {
    private static final Words WORDS = Words.of("learn");

    /** How long an answer stays on the board in a rush. */
    private static final Duration GLANCE = Duration.ofMillis(600);

    enum LearnPage {
        LOADING,
        COURSE,
        DEMONSTRATION,
        EXERCISE,
        HUNT,
        TRAINING
    }

    final ObjectProperty<LearnPage> page = new SimpleObjectProperty<>(LearnPage.LOADING);

    /** The stop that was opened last, by which the course page finds its place again. */
    final ObjectProperty<@Nullable Stop> visited = new SimpleObjectProperty<>();

    final RushModel rush;
    final SettingsModel settings;
    final RosterModel people;
    final ObservableValue<CourseProgress> progress;
    final RoundModel round;
    final ExerciseModel exercise;
    final DemonstrationModel demonstration;

    final PuzzleHuntModel hunt;
    final HomeworkModel homework;
    final TrainingModel training;
    final SpeechModel speech;
    private final CertificateModel certificate;
    private final PuzzleSupply puzzles;
    private final RandomGenerator random;
    private final BackgroundTask hurrying;
    private final BackgroundTask mining;
    private Runnable whenLoaded = this::leave;
    private Runnable afterHunt = this::leave;
    private boolean inSight;

    /** The lessons are read in the background. */
    public LearnModel(
            ExerciseModel exercise,
            DemonstrationModel demonstration,
            PuzzleHuntModel hunt,
            HomeworkModel homework,
            TrainingModel training,
            PuzzleSupply puzzles,
            CertificateModel certificate,
            SpeechModel speech,
            RandomGenerator random,
            Background background) {
        this.exercise = exercise;
        this.demonstration = demonstration;

        this.certificate = certificate;
        this.speech = speech;
        this.hunt = hunt;
        this.homework = homework;
        this.training = training;
        this.puzzles = puzzles;
        mining = background.task();
        this.random = random;
        round = exercise.round;
        settings = exercise.board.settings;
        hurrying = background.task();
        rush = new RushModel(background, this::conclude);
        // Somebody who has finished a stop has travelled on from it.
        round.celebration.subscribe((old, now) -> {
            if (now != null) {
                visited.set(null);
            }
        });
        round.verdicts.subscribe((old, now) -> hurryOn());
        exercise.state.subscribe((old, now) -> showNextMove());
        people = round.people;
        progress = people.learning.map(CourseProgress::new);
        // What was begun by one person is not for the next to finish.
        people.user
                .map(who -> Optional.ofNullable(who.id()))
                .subscribe((old, now) -> whenReady(() -> {
                    visited.set(null);
                    leave();
                }));
        speech.on.subscribe((old, on) -> announce());
        background
                .task()
                .run(
                        job -> List.of(Course.standard(), Placement.standard()),
                        loaded -> homework.reload(() -> {
                            page.set(LearnPage.COURSE);
                            whenLoaded.run();
                        }));
    }

    /** A newcomer with no homework goes straight to the first lesson, and anyone else to the course. */
    public void beginLearning() {
        whenReady(() -> {
            if (progress.getValue().isNewcomer() && homework.awaiting.get().isEmpty()) {
                open(course().lessons().get(0));
            } else {
                leave();
            }
        });
    }

    /** Takes homework from a teacher's file. */
    public void openHomework(Path file) {
        whenReady(() -> {
            leave();
            homework.open(file);
        });
    }

    /** Begins today's practice, or puzzles if there is none. */
    public void practise() {
        whenReady(() -> training.openings.whenRead(() -> Optional.of(practice())
                .filter(plan -> !plan.isEmpty())
                .ifPresentOrElse(
                        plan -> begin(new Round.OfPractice(plan), 0), () -> openPuzzles(PuzzleRun.SET, null))));
    }

    /** Shows the user's weak spots. If a file is given, its games are first made theirs. */
    public void showWeakSpots(@Nullable Path games) {
        whenReady(() -> {
            training.showGames(games);
            openTraining();
        });
    }

    /** Opens a lesson by its id, or the course if there is none such. */
    public void openLesson(String id) {
        whenReady(() -> course().lesson(id).ifPresentOrElse(this::open, this::leave));
    }

    /** Steps through a side's mistakes in a reviewed game, of which there must be some. */
    public void guide(Review review, Side side, Runnable onLeave) {
        whenReady(() -> begin(
                new Round.OfGames(
                        WORDS.say("guided.title"),
                        WORDS.say("guided.about"),
                        Retries.ofMistakes(review, side),
                        onLeave),
                0));
    }

    public void findPuzzles(Job<GameSource> games, Runnable onLeave) {
        whenReady(() -> {
            exercise.close();
            hurrying.cancel();
            afterHunt = onLeave;
            turnTo(LearnPage.HUNT);
            hunt.start(games, this::solveFound);
        });
    }

    public void solvePuzzles(@Nullable MotifKind motif) {
        whenReady(() -> openPuzzles(PuzzleRun.SET, motif == null ? null : new PuzzleTheme.Pattern(motif)));
    }

    /** Begins "Find every move". If no way back is given, leaving it leads to the course. */
    public void findEveryMove(EveryMove.Stage first, @Nullable Runnable onLeave) {
        whenReady(() -> begin(new Round.OfMoves(first, random.nextLong(), onLeave), 0));
    }

    @Override
    public void setInSight(boolean seen) {
        if (seen != inSight) {
            inSight = seen;
            announce();
            if (seen) {
                homework.reload(() -> {});
                training.refresh(page.get() == LearnPage.TRAINING);
            }
        }
    }

    private void whenReady(Runnable work) {
        whenLoaded = work;
        if (page.get() != LearnPage.LOADING) {
            whenLoaded.run();
        }
    }

    /** Both courses. Not to be asked while loading. */
    Course course() {
        return Course.standard();
    }

    boolean hasCertificate() {
        return progress.getValue().hasCertificate(course());
    }

    /** None between the two courses, so that the end of the first is marked. */
    Optional<Stop> upNext() {
        CourseProgress now = progress.getValue();
        boolean between = hasCertificate()
                && course().only(Course.CourseStage.SECOND).lessons().stream()
                        .allMatch(lesson -> now.standing(lesson) == Standing.NEW);
        return now.nextStop(course()).filter(stop -> !between || stop instanceof Stop.AtTest);
    }

    /** Empty for Guest. */
    Optional<DailyGoal> goal() {
        return people.roster.get().user().map(person -> DailyGoal.of(person, round.today()));
    }

    /** Whether to offer the voice, to somebody who may not be able to read. */
    boolean offersVoice() {
        RoundStep step = round.step.get();
        return !speech.on.getValue()
                && step != null
                && step.round() instanceof Round.OfLesson taught
                && taught.lesson().equals(course().lessons().get(0));
    }

    void showAsList(boolean list) {
        settings.set(SettingsModel.COURSE_AS_LIST, list);
    }

    /** Puts on the hat, or takes up the board or the pieces. */
    void use(Reward reward) {
        switch (reward.kind) {
            case HAT -> settings.set(Hat.SETTING, Hat.valueOf(reward.name()));
            case BOARD -> settings.set(SettingsModel.BOARD, SettingsModel.BoardColours.valueOf(reward.name()));
            case PIECES -> settings.set(SettingsModel.PIECES, SettingsModel.PieceSet.valueOf(reward.name()));
        }
    }

    List<Drill> practice() {
        return Practice.plan(people.learning.get(), course(), training.openings.repertoires.get(), round.today());
    }

    String aboutPractice() {
        LearnerRecord learner = people.learning.get();
        long due = Practice.due(learner, round.today()).stream()
                .filter(training.openings.repertoires.get()::allows)
                .count();
        return due > 0
                ? WORDS.say("practice.due", "count", due)
                : WORDS.say(round.today().equals(learner.practisedOn()) ? "practice.done" : "practice.nothing-due");
    }

    /** What the course page says first. */
    String headline() {
        return WORDS.say(upNext().map(stop -> stop instanceof Stop.AtTest
                        ? "course.test"
                        : progress.getValue().isNewcomer() ? "course.first" : "course.next")
                .orElse("course.done"));
    }

    void open(Stop stop) {
        if (stop instanceof Stop.AtTest at) {
            visited.set(stop);
            begin(new Round.OfTest(new ChapterTest(at.chapter()), random.nextLong()), 0);
        } else {
            open(((Stop.AtLesson) stop).lesson());
        }
    }

    /** It begins with its demonstration, unless the learner is part of the way through it. */
    void open(Lesson lesson) {
        CourseProgress now = progress.getValue();
        Challenge.PlaySmall game = lesson.smallGame()
                .map(usual -> exercise.small.resume(usual, random.nextLong()))
                .orElse(null);
        visited.set(new Stop.AtLesson(lesson));
        start(new Round.OfLesson(lesson, game), now.nextExercise(lesson));
        if (now.standing(lesson) == Standing.STARTED
                || (game != null && !game.played().isEmpty())) {
            tryIt();
        } else {
            watch();
        }
    }

    void begin(HomeworkModel.Awaiting chosen) {
        homework.deal(chosen, dealt -> begin(dealt, dealt.firstUnsolved()));
    }

    void openPlacement() {
        visited.set(null);
        begin(new Round.OfPlacement(Placement.standard()), 0);
    }

    void openStarHunt(Role role) {
        begin(new Round.OfStars(role, random.nextLong()), 0);
    }

    void openPuzzles(PuzzleRun run, @Nullable PuzzleTheme theme) {
        begin(new Round.OfPuzzles(puzzles, run, theme, random.nextLong()), 0);
        if (run == PuzzleRun.SET && !mining.isRunning()) {
            PuzzleRecord solver = people.learning.get().puzzles();
            var dice = new Random(random.nextLong());
            mining.run(progress -> puzzles.topUp(solver, theme, dice, progress), made -> {});
        }
    }

    void openTraining() {
        hurrying.cancel();
        exercise.close();
        training.refresh(true);
        turnTo(LearnPage.TRAINING);
    }

    void begin(Round begun) {
        begin(begun, 0);
    }

    void findOwnPuzzles() {
        findPuzzles(hunt.ownGames(people.roster.get()), this::openTraining);
    }

    void solveFound() {
        begin(new Round.OfGames(WORDS.say("found.title"), WORDS.say("found.about"), hunt.drills(), afterHunt), 0);
    }

    /** To the course, or to wherever the page was asked for. */
    void back() {
        Optional<Runnable> then = wayBack();
        leave();
        then.ifPresent(Runnable::run);
    }

    /** Present on the pages that were asked for from another screen. */
    Optional<Runnable> wayBack() {
        if (page.get() == LearnPage.HUNT) {
            return Optional.of(afterHunt);
        }
        return page.get() == LearnPage.EXERCISE
                ? Optional.ofNullable(round.step.get().round().onLeave())
                : Optional.empty();
    }

    /** Starts the small game in hand again, with other players. */
    void playAs(Challenge.PlaySmall play) {
        if (round.step.get().round() instanceof Round.OfLesson taught) {
            round.begin(new Round.OfLesson(taught.lesson(), play.dealtAnew(random.nextLong())), 0);
            exercise.open();
        }
    }

    /** Goes back to the start of the exercise in hand. A small game is dealt anew. */
    void retry() {
        if (round.step.get().round() instanceof Round.OfLesson taught && taught.play() != null) {
            playAs(taught.play());
        } else {
            exercise.retry();
        }
    }

    void watch() {
        RoundStep step = round.step.get();
        step.round().lessonAt(step.index()).ifPresent(lesson -> {
            demonstration.setInSight(false);
            demonstration.start(lesson.demonstration(), this::tryIt);
            turnTo(LearnPage.DEMONSTRATION);
        });
    }

    /** From the demonstration to the exercise, as it was left. */
    void tryIt() {
        if (!exercise.isUnderWay()) {
            exercise.open();
        }
        turnTo(LearnPage.EXERCISE);
    }

    void jumpTo(int index) {
        round.jumpTo(index);
        exercise.open();
        turnTo(LearnPage.EXERCISE);
    }

    void next() {
        if (page.get() == LearnPage.DEMONSTRATION) {
            tryIt();
        } else if (exercise.isCurrent() && round.following() >= 0) {
            round.jumpTo(round.following());
            showOrAsk();
        } else if (exercise.isCurrent() && round.isScored() && !round.hasResult()) {
            conclude();
        } else if (exercise.isCurrent() || round.hasResult()) {
            if (round.step.get().round() instanceof Round.OfPuzzles done) {
                openPuzzles(done.run(), done.theme());
            } else {
                round.stopAfter().ifPresentOrElse(this::open, this::back);
            }
        }
    }

    private void conclude() {
        hurrying.cancel();
        round.conclude();
    }

    /** In a rush, each answer leads to the next puzzle by itself. */
    private void hurryOn() {
        RoundStep step = round.step.get();
        if (rush.left.get() != null && step != null && round.verdicts.get().containsKey(step.index())) {
            hurrying.after(GLANCE, () -> {
                if (step.equals(round.step.get()) && !round.hasResult()) {
                    jumpTo(step.index() + 1);
                }
            });
        }
    }

    /** The idea of a move that is shown has been read before it is played, so the line goes on by itself. */
    private void showNextMove() {
        ExerciseModel.ExerciseState now = exercise.state.get();
        if (now != null && now.isSolved() && now.isShownMove()) {
            hurrying.after(GLANCE, () -> {
                if (now.step().equals(round.step.get())) {
                    next();
                }
            });
        }
    }

    void saveCertificate() {
        certificate.save(people.user.get(), people.learning.get(), round.today());
    }

    void leave() {
        hurrying.cancel();
        mining.cancel();
        exercise.close();
        turnTo(LearnPage.COURSE);
    }

    /** Lets the open page play and speak, and silences the others. */
    void announce() {
        LearnPage heard = inSight ? page.get() : LearnPage.LOADING;
        demonstration.setInSight(heard == LearnPage.DEMONSTRATION);
        exercise.setInSight(heard == LearnPage.EXERCISE);
        rush.setRunning(heard == LearnPage.EXERCISE);
        if (heard == LearnPage.COURSE) {
            speech.say(homework.awaiting.get().stream()
                    .filter(set -> !set.isDone())
                    .findFirst()
                    .map(set -> Words.of("club")
                            .sentence("learn.title")
                            .with("title", set.homework().title())
                            .text())
                    .orElseGet(() -> headline()
                            + upNext().map(stop -> ": " + stop.title()).orElse("")));
        }
    }

    private void start(Round begun, int index) {
        hurrying.cancel();
        exercise.close();
        rush.setFor(begun);
        round.begin(begun, index);
    }

    private void begin(Round begun, int index) {
        start(begun, index);
        showOrAsk();
    }

    /** Practice can lead into a lesson that is new to the learner. */
    private void showOrAsk() {
        RoundStep step = round.step.get();
        if (step.round()
                .lessonAt(step.index())
                .filter(lesson -> progress.getValue().standing(lesson) == Standing.NEW)
                .isPresent()) {
            watch();
        } else {
            jumpTo(step.index());
        }
    }

    private void turnTo(LearnPage next) {
        hunt.cancel();
        page.set(next);
        announce();
    }

    @Override
    public ManualLink manualPage() {
        return ManualLink.to(page.get() == LearnPage.TRAINING ? "improving" : "learning");
    }
}
