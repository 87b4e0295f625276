package org.jadoube.ui.games.solve;

import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jadoube.ending.Tablebase;
import org.jadoube.game.Game;
import org.jadoube.game.NodePath;
import org.jadoube.learn.exercise.Answer;
import org.jadoube.learn.exercise.Attempt;
import org.jadoube.learn.exercise.AttemptRunner;
import org.jadoube.learn.exercise.AttemptSnapshot;
import org.jadoube.learn.exercise.AttemptSnapshot.AttemptState;
import org.jadoube.learn.exercise.Study;
import org.jadoube.learn.practice.GameSource;
import org.jadoube.learn.puzzle.OwnPuzzles;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.sound.Sound;
import org.jadoube.sound.Sounds;
import org.jadoube.task.Background;
import org.jadoube.task.Job;
import org.jadoube.text.FaultText;
import org.jadoube.text.Remark;
import org.jadoube.text.Remark.Tone;
import org.jadoube.text.Words;
import org.jadoube.ui.audio.SpeechModel;
import org.jadoube.ui.common.Message;
import org.jadoube.ui.common.RosterModel;
import org.jadoube.ui.common.SettingsModel;
import org.jadoube.ui.controls.Action;
import org.jadoube.ui.games.tabs.TabModel;
import org.jadoube.ui.games.tabs.TabsModel;
import org.jadoube.ui.moves.GameModel;
import org.jspecify.annotations.Nullable;

/** Some games of a file, one after another, with their moves hidden and asked for. */
public final class SolveModel implements GameModel.GameOwner {
    private static final Words WORDS = Words.of("games");

    /** {@code number} counts from 1. */
    record SolveState(
            int number,
            int total,
            String title,
            String score,
            boolean ready,
            boolean asking,
            boolean drilling,
            boolean hasVariations) {}

    /** The games that were asked for, and the page to go back to. */
    private record Visit(GameSource games, TabModel tab, TabModel.Page from) {}

    public final GameModel game;
    final ObjectProperty<SolveState> state =
            new SimpleObjectProperty<>(new SolveState(1, 1, "", "", false, false, false, false));

    private final TabsModel tabs;
    private final RosterModel people;
    private final Supplier<LocalDate> today;
    private final Sounds sounds;
    private final AttemptRunner<Study> runner;
    private Visit visit;
    private AttemptRunner.@Nullable Step<Study> step;
    private int number;
    private int asked;
    private int clean;

    public SolveModel(
            TabsModel tabs,
            RosterModel people,
            Supplier<LocalDate> today,
            SettingsModel settings,
            Sounds sounds,
            SpeechModel speech,
            RandomGenerator random,
            Background background) {
        this.tabs = tabs;
        this.people = people;
        this.today = today;
        this.sounds = sounds;
        game = new GameModel(this, settings, sounds, speech, background);
        runner = new AttemptRunner<>(Study::exercise, this::follow, random, Tablebase.THREE_MEN, background);
        visit = new Visit(GameSource.of(List.of()), tabs.home(), TabModel.Page.LIST);
    }

    /** Turns the tab in front to Solve, and afterwards back to the page that it shows now. */
    public void begin(GameSource games) {
        visit = new Visit(games, tabs.current(), tabs.shown.get().page());
        asked = 0;
        clean = 0;
        game.show(new Game.At(Game.from(Position.standard()), NodePath.ROOT));
        game.say(Message.of(Remark.NONE));
        load(0);
        visit.tab.turnTo(TabModel.Page.SOLVE);
    }

    void next() {
        load(number + 1);
    }

    void leave() {
        runner.close();
        game.board.endPreview();
        visit.tab.turnTo(visit.from);
    }

    void hint() {
        runner.act(Attempt::hint);
    }

    void giveUp() {
        runner.act(Attempt::giveUp);
    }

    void swapSides() {
        restart(study -> study.as(study.kind(), study.side().other()));
    }

    void toggleDrill() {
        restart(study ->
                study.as(study.kind() == Study.Kind.DRILL ? Study.Kind.GUESS : Study.Kind.DRILL, study.side()));
    }

    /** What Enter does in an empty field, so that a set needs no mouse. */
    void goOn() {
        if (step != null && step.now().state() == AttemptState.SOLVED) {
            game.message.get().actions().forEach(Action::run);
        }
    }

    @Override
    public boolean mayAttempt() {
        if (step == null) {
            return false;
        }
        Game.At latest = progress(step.now()).shown();
        boolean atEnd = game.shown.get().path().equals(latest.path());
        if (!atEnd) {
            game.show(latest);
        }
        return atEnd && step.now().state() == AttemptState.OPEN;
    }

    @Override
    public void play(Move move) {
        runner.act(attempt -> attempt.answer(new Answer.Played(move)));
    }

    @Override
    public void navigate(NodePath path) {
        game.show(new Game.At(game.shown.get().game(), path));
    }

    private void load(int wanted) {
        GameSource games = visit.games;
        number = wanted;
        open(progress -> Study.of(games.reader().apply(wanted)));
    }

    private void restart(UnaryOperator<Study> change) {
        if (step != null) {
            Study changed = change.apply(step.task());
            open(progress -> changed);
        }
    }

    /** Until the next game has been read, nothing can be asked of the last. */
    private void open(Job<Study> study) {
        step = null;
        SolveState last = state.get();
        state.set(new SolveState(
                number + 1, visit.games.count(), last.title, score(), false, false, last.drilling, false));
        runner.open(
                study,
                people.audience(),
                problem -> game.say(
                        Message.of(Tone.REFUSAL, WORDS.say("solve.unreadable", "cause", FaultText.cause(problem)))));
    }

    private void follow(AttemptRunner.Step<Study> next) {
        step = next;
        Study study = next.task();
        AttemptSnapshot now = next.now();
        if (next.before() == null) {
            game.board.bottom.set(study.side());
        } else {
            record(next, progress(next.before()), progress(now));
        }
        game.show(progress(now).shown());
        game.board.hints.set(now.shapes());
        if (now.state() == AttemptState.SOLVED) {
            finishLine(study, now);
        } else {
            say(study, now);
        }
        state.set(new SolveState(
                number + 1,
                visit.games.count(),
                WORDS.name("solve.title", study.kind()),
                score(),
                true,
                now.state() == AttemptState.OPEN,
                study.kind() == Study.Kind.DRILL,
                study.hasVariations()));
    }

    /** A missed move comes back in practice, and a puzzle counts as any other does. */
    private void record(AttemptRunner.Step<Study> next, Study.Progress before, Study.Progress now) {
        asked += now.asked() - before.asked();
        clean += now.clean() - before.clean();
        LocalDate day = today.get();
        now.missed().stream()
                .skip(before.missed().size())
                .forEach(move -> people.learn(learner -> learner.withSlip(move, day)));
        boolean solved = next.now().faultless();
        if (next.isFirstSlip() || (next.isJustSolved() && solved)) {
            next.task()
                    .puzzle()
                    .ifPresent(puzzle -> people.learn(
                            learner -> learner.withPuzzles(OwnPuzzles.tried(learner.puzzles(), puzzle, solved))));
        }
    }

    private void say(Study study, AttemptSnapshot now) {
        Remark verdict = Objects.requireNonNullElse(now.remark(), Remark.NONE);
        Remark help = now.help();
        if (help != null) {
            verdict = (now.remark() == null ? help : verdict.then(help)).pointing(List.of(), List.of());
        } else if (now.state() == AttemptState.OPEN
                && verdict.tone() != Tone.REFUSAL
                && verdict.tone() != Tone.ADVICE) {
            verdict = verdict.then(study.exercise().task());
        }
        if (verdict.tone() == Tone.REFUSAL) {
            sounds.play(Sound.REFUSAL);
        }
        game.say(Message.of(verdict, game.lines.actionsFor(verdict)));
    }

    private void finishLine(Study study, AttemptSnapshot now) {
        Study nextLine = progress(now).next();
        boolean last = number + 1 == visit.games.count();
        Action onwards =
                last ? new Action(WORDS, "solve.done", this::leave) : new Action(WORDS, "solve.onwards", this::next);
        if (!study.hasMoves()) {
            game.say(Message.of(Tone.PLAIN, WORDS.say("solve.no-moves"), onwards));
            return;
        }
        Remark verdict = Objects.requireNonNullElse(now.remark(), Remark.NONE).in(Tone.SUCCESS);
        if (nextLine != null) {
            Action again = new Action(WORDS, "solve.next-line", () -> restart(done -> nextLine));
            game.say(Message.of(verdict, again).headed(WORDS.say("solve.line-over")));
            return;
        }
        game.say(Message.of(verdict, onwards).headed(WORDS.say(last && number > 0 ? "solve.all-over" : "solve.over")));
        if (last && asked == clean) {
            sounds.play(Sound.VICTORY);
            game.board.celebrate();
        }
    }

    private String score() {
        return asked == 0 ? "" : WORDS.say("solve.score", "found", clean, "total", asked);
    }

    private static Study.Progress progress(AttemptSnapshot snapshot) {
        return Objects.requireNonNull(snapshot.study());
    }
}
