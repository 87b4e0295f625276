package org.jadoube.ui.learn;

import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jadoube.art.Sheet;
import org.jadoube.learn.course.Reward;
import org.jadoube.learn.course.Stop;
import org.jadoube.learn.exercise.Answer;
import org.jadoube.learn.exercise.Challenge;
import org.jadoube.learn.exercise.EveryMove;
import org.jadoube.learn.practice.Round;
import org.jadoube.learn.puzzle.PuzzleRun;
import org.jadoube.learn.puzzle.PuzzleTheme;
import org.jadoube.learn.small.SmallOpponent;
import org.jadoube.people.Person;
import org.jadoube.rules.Piece;
import org.jadoube.rules.Role;
import org.jadoube.rules.Side;
import org.jadoube.text.PieceText;
import org.jadoube.text.Words;
import org.jadoube.ui.art.Picture;
import org.jadoube.ui.common.Analyse;
import org.jadoube.ui.common.Navigator;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.common.SettingsModel;
import org.jadoube.ui.controls.Action;
import org.jadoube.ui.controls.PageView.Menus;
import org.jadoube.ui.learn.ExerciseModel.ExerciseState;
import org.jadoube.ui.learn.LearnModel.LearnPage;
import org.jadoube.ui.learn.RoundModel.RoundStep;
import org.jadoube.ui.learn.training.TrainingController;
import org.kordamp.ikonli.feather.Feather;

/** Turns what the learner does into changes of page and of the attempt in hand. */
public final class LearnController {
    private static final Words WORDS = Words.of("learn");
    private static final List<Role> TEACHING_ORDER =
            List.of(Role.ROOK, Role.BISHOP, Role.QUEEN, Role.PAWN, Role.KNIGHT, Role.KING);

    final Action hint;
    final Action retry;
    final Action next;
    final Action watch;
    final Action sayAgain;
    final Action back;
    final Action practise;
    final Action progress;
    final Action play;
    final Action placement;
    final Action everyMove;
    final Action analyse;
    final Action starHunt;
    final Action puzzles;
    final Action streak;
    final Action rush;
    final Action voice;
    final Action rewards;
    final Action layout;
    final Action train;
    final Action openHomework;
    final Action solveFound;
    final Action stopHunting;
    final Action secondCourse;
    final Action certificate;
    final Action rename;
    final DemonstrationController demonstration;
    final TrainingController training;

    final Menus menus;
    private final LearnModel model;

    public LearnController(LearnModel model, Navigator navigator) {
        this.model = model;
        ObservableValue<ExerciseState> shown =
                model.page.flatMap(page -> page == LearnPage.EXERCISE ? model.exercise.state : null);
        hint = new Action(WORDS, "hint", model.exercise::hint)
                .when(shown.map(now -> !now.isSolved() && !now.isOneTry()))
                .icon(Feather.HELP_CIRCLE)
                .shortcut("Shortcut+I");
        retry = new Action(WORDS, "retry", model::retry)
                .when(shown.map(now -> !now.isOneTry()))
                .text(shown.map(now -> now.isGame() ? "new-game" : "retry")
                        .orElse("retry")
                        .map(WORDS::say))
                .icon(Feather.ROTATE_CCW)
                .shortcut("Shortcut+R");
        next = new Action(WORDS, "next", model::next)
                .when(Observables.derive(
                        () -> model.page.get() == LearnPage.DEMONSTRATION
                                || (shown.getValue() != null && mayGoOn(shown.getValue())),
                        shown,
                        model.round.celebration,
                        model.page))
                .icon(Feather.ARROW_RIGHT)
                .shortcut("Page Down")
                .text(Observables.derive(
                        () -> WORDS.say(shown.getValue() == null ? "your-turn" : nextKey(shown.getValue())),
                        shown,
                        model.round.celebration,
                        model.progress));
        watch = new Action(WORDS, "watch", model::watch)
                .when(Observables.derive(this::hasDemonstration, model.page, model.round.step))
                .icon(Feather.EYE)
                .shortcut("Shortcut+D");
        sayAgain = new Action(WORDS, "say-again", model::announce)
                .when(model.speech.on)
                .icon(Feather.VOLUME_2);
        back = unless(LearnPage.COURSE, "back", model::back)
                .text(Observables.derive(
                        () -> WORDS.say(model.wayBack().isPresent() ? "back.games" : "back"),
                        model.page,
                        model.round.step))
                .icon(Feather.ARROW_LEFT)
                .shortcut("Shortcut+W");
        practise = unless(LearnPage.LOADING, "practise", model::practise)
                .picture(Guide.THINKING.picture())
                .shortcut("Shortcut+T");
        ObservableValue<Boolean> hasName = model.people.user.map(who -> who.id() != null);
        progress = new Action(
                        WORDS,
                        "progress",
                        () -> model.people.roster.get().user().map(Person::id).ifPresent(navigator::showPerson))
                .when(hasName)
                .icon(Feather.BAR_CHART_2)
                .shortcut("Shortcut+P");
        rename = new Action(
                        WORDS, "rename", () -> model.people.roster.get().user().ifPresent(navigator::editPerson))
                .when(hasName)
                .icon(Feather.EDIT_2);
        play = new Action(WORDS, "play", navigator::playComputer).icon(Feather.CPU);
        placement = unless(LearnPage.LOADING, "placement", model::openPlacement).icon(Feather.FAST_FORWARD);
        everyMove = unless(LearnPage.LOADING, "every-move", () -> model.findEveryMove(EveryMove.Stage.ALONE, null))
                .picture(Picture.PRACTICE);
        analyse = Analyse.action(
                        () -> navigator.analyse(shown.getValue().snapshot().game()))
                .when(shown.map(ExerciseState::isSolvedPuzzle));
        starHunt = unless(LearnPage.LOADING, "hunt", () -> model.openStarHunt(Role.ROOK))
                .picture(Picture.LEARN);
        puzzles = unless(LearnPage.LOADING, "puzzles", () -> model.openPuzzles(PuzzleRun.SET, null))
                .picture(Picture.PUZZLE);
        streak = unless(LearnPage.LOADING, "run.streak", () -> model.openPuzzles(PuzzleRun.STREAK, null))
                .picture(Picture.STREAK);
        rush = unless(LearnPage.LOADING, "run.rush", () -> model.openPuzzles(PuzzleRun.RUSH, null))
                .picture(Picture.RUSH);
        voice = new Action(WORDS, "voice", model.speech::toggle).picture(Picture.READ_ALOUD);
        rewards = new Action(WORDS, "rewards", navigator::showRewards)
                .text(model.people.learning.map(learner -> Words.number(learner.totalStars())))
                .icon(Feather.STAR);
        ObservableValue<Boolean> listed = model.settings.property(SettingsModel.COURSE_AS_LIST);
        layout = new Action(WORDS, "as-list", () -> model.showAsList(!listed.getValue()))
                .text(listed.map(list -> WORDS.say(list ? "as-map" : "as-list")))
                .icon(listed.map(list -> list ? Feather.MAP : Feather.LIST));
        train = unless(LearnPage.TRAINING, "training", model::openTraining).picture(Picture.PROGRESS);
        openHomework = unless(LearnPage.LOADING, "homework.open", model.homework::chooseFile)
                .picture(Picture.journey("books"));
        solveFound = new Action(WORDS, "hunting.solve", model::solveFound)
                .when(model.hunt.state.map(now -> !now.found().isEmpty()))
                .icon(Feather.PLAY);
        stopHunting = new Action(WORDS, "hunting.stop", model::back)
                .text(model.hunt.state.map(now -> WORDS.say(now.ended() ? "back.games" : "hunting.stop")));
        secondCourse = new Action(
                        WORDS,
                        "course.second.start",
                        () -> model.progress
                                .getValue()
                                .nextLesson(model.course())
                                .ifPresent(model::open))
                .when(Observables.derive(
                        () -> model.page.get() != LearnPage.LOADING
                                && !model.progress.getValue().hasPassed(model.course()),
                        model.page,
                        model.progress))
                .icon(Feather.PLAY);
        certificate = new Action(WORDS, "certificate", model::saveCertificate)
                .when(Observables.derive(
                        () -> model.page.get() != LearnPage.LOADING && model.hasCertificate(),
                        model.page,
                        model.progress))
                .icon(Feather.PRINTER);
        demonstration = new DemonstrationController(model.demonstration);

        training = new TrainingController(
                model.training, model::begin, model::openTraining, model::findOwnPuzzles, navigator);
        menus = new Menus(
                List.of(List.of(watch, hint, retry, analyse, next), List.of(back, practise, train, progress)),
                List.of(),
                List.of());
    }

    /** What can be chosen within a round: its stage, its piece, its motif, or a small game's opponent and side. */
    List<Action> choices(RoundStep step) {
        Round round = step.round();
        if (round instanceof Round.OfMoves moves) {
            return Stream.of(EveryMove.Stage.values())
                    .map(stage -> choice(
                            "every-move." + Words.id(stage),
                            WORDS.name("every-move", stage),
                            stage == moves.first().at(step.index()),
                            () -> model.findEveryMove(stage, moves.onLeave())))
                    .toList();
        }
        if (round instanceof Round.OfStars hunt) {
            return TEACHING_ORDER.stream()
                    .map(role -> choice(
                                    "hunt." + role.letter(),
                                    Words.capitalised(PieceText.role(role)),
                                    role == hunt.role(),
                                    () -> model.openStarHunt(role))
                            .picture(Picture.of(Sheet.STAUNTON, new Piece(Side.WHITE, role))))
                    .toList();
        }
        if (round instanceof Round.OfPuzzles chosen && chosen.run() == PuzzleRun.SET) {
            List<Action> motifs = Stream.concat(
                            Stream.of(choice(
                                    "motif.mixed",
                                    WORDS.say("puzzles.mixed"),
                                    chosen.theme() == null,
                                    () -> model.openPuzzles(PuzzleRun.SET, null))),
                            PuzzleTheme.all().stream()
                                    .map(theme -> choice(
                                            "motif." + theme.id(),
                                            theme.title(),
                                            theme.equals(chosen.theme()),
                                            () -> model.openPuzzles(PuzzleRun.SET, theme))))
                    .toList();
            return List.of(Action.submenu(WORDS, "puzzles.motif", new SimpleObjectProperty<>(motifs)));
        }
        Challenge.PlaySmall now = round instanceof Round.OfLesson taught ? taught.play() : null;
        if (now == null) {
            return List.of();
        }
        return Stream.concat(
                        Stream.of(SmallOpponent.values())
                                .map(opponent -> choice(
                                                "opponent." + Words.id(opponent),
                                                WORDS.name("opponent", opponent),
                                                opponent == now.opponent(),
                                                () -> model.playAs(
                                                        new Challenge.PlaySmall(now.game(), opponent, now.side())))
                                        .picture(SmallGameModel.face(opponent))),
                        Stream.of(new Action(
                                        WORDS,
                                        "swap-sides",
                                        () -> model.playAs(new Challenge.PlaySmall(
                                                now.game(),
                                                now.opponent(),
                                                now.side().other())))
                                .icon(Feather.REFRESH_CW)))
                .toList();
    }

    Action begin(HomeworkModel.Awaiting homework) {
        return new Action(
                        "homework.start",
                        WORDS.say(homework.solved() == 0 ? "start" : "continue"),
                        () -> model.begin(homework))
                .icon(Feather.PLAY);
    }

    Action saveResults(HomeworkModel.Awaiting homework) {
        return new Action(
                        "homework.results",
                        Words.of("club").say("learn.save-results"),
                        () -> model.homework.saveResults(homework))
                .icon(Feather.SEND);
    }

    Action use(Reward reward) {
        return new Action("reward", WORDS.name("reward.use", reward.kind), () -> model.use(reward));
    }

    void open(Stop stop) {
        model.open(stop);
    }

    void answer(Answer answer) {
        model.exercise.answer(answer);
    }

    void jumpTo(int index) {
        model.jumpTo(index);
    }

    private static Action choice(String key, String text, boolean chosen, Runnable work) {
        return new Action(key, text, work).checked(new SimpleBooleanProperty(chosen));
    }

    private boolean hasDemonstration() {
        RoundStep step = model.round.step.get();
        return (model.page.get() == LearnPage.EXERCISE || model.page.get() == LearnPage.DEMONSTRATION)
                && step.round().lessonAt(step.index()).isPresent();
    }

    /** A question in a test can be skipped. A streak or a rush goes on only by an answer. */
    private boolean mayGoOn(ExerciseState now) {
        boolean run = now.step().round() instanceof Round.OfPuzzles;
        return now.isSolved()
                || model.round.hasResult()
                || (now.isOneTry() && (!run || !now.snapshot().faultless()));
    }

    private String nextKey(ExerciseState now) {
        RoundModel round = model.round;
        if (now.isOneTry()
                && !round.hasResult()
                && !now.isSolved()
                && now.snapshot().faultless()) {
            return "placement.skip";
        }
        if (round.following() >= 0) {
            return "next";
        }
        if (round.isScored() && !round.hasResult()) {
            return "see-result";
        }
        if (now.step().round() instanceof Round.OfPuzzles puzzles) {
            return puzzles.run() == PuzzleRun.SET ? "ten-more" : "again";
        }
        return round.stopAfter()
                .map(stop -> stop instanceof Stop.AtTest ? "next-test" : "next-lesson")
                .orElse("finish");
    }

    private Action unless(LearnPage open, String key, Runnable work) {
        return new Action(WORDS, key, work).when(model.page.map(page -> page != open && page != LearnPage.LOADING));
    }
}
