package org.jadoube.ui.games.solve;

import java.time.Duration;
import java.util.List;
import java.util.random.RandomGenerator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jadoube.game.Game;
import org.jadoube.game.Node;
import org.jadoube.game.NodePath;
import org.jadoube.game.Shape;
import org.jadoube.learn.practice.GameSource;
import org.jadoube.learn.practice.PracticeLog;
import org.jadoube.learn.practice.Study;
import org.jadoube.notation.San;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.sound.Sound;
import org.jadoube.sound.Sounds;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jadoube.text.Explanation;
import org.jadoube.text.FaultText;
import org.jadoube.text.PieceText;
import org.jadoube.text.Words;
import org.jadoube.ui.audio.SpeechModel;
import org.jadoube.ui.common.Message;
import org.jadoube.ui.common.SettingsModel;
import org.jadoube.ui.controls.Action;
import org.jadoube.ui.games.tabs.TabModel;
import org.jadoube.ui.games.tabs.TabsModel;
import org.jadoube.ui.moves.GameModel;

/** Some games of a file, one after another, with their moves hidden and asked for. */
public final class SolveModel implements GameModel.GameOwner {
    private static final Words WORDS = Words.of("games");
    private static final Duration PAUSE = Duration.ofMillis(500);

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

    public final GameModel game;
    final ObjectProperty<SolveState> state =
            new SimpleObjectProperty<>(new SolveState(1, 1, "", "", false, false, false, false));

    private final TabsModel tabs;
    private final PracticeLog practice;
    private final RandomGenerator random;
    private final Sounds sounds;
    private final BackgroundTask waiting;
    private GameSource source = GameSource.of(List.of());
    private Runnable onLeave = () -> {};
    private Study study;

    private int number;
    private int asked;
    private int clean;
    private int hints;

    public SolveModel(
            TabsModel tabs,
            PracticeLog practice,
            SettingsModel settings,
            Sounds sounds,
            SpeechModel speech,
            RandomGenerator random,
            Background background) {
        this.tabs = tabs;
        this.practice = practice;
        this.random = random;
        this.sounds = sounds;
        game = new GameModel(this, settings, sounds, speech, background);
        waiting = background.task();
        study = Study.of(Game.from(Position.standard()), random);
    }

    /** Turns the tab in front to Solve, and afterwards back to the page that it shows now. */
    public void begin(GameSource games) {
        TabModel tab = tabs.current();
        TabModel.Page from = tabs.shown.get().page();
        source = games;
        onLeave = () -> tab.turnTo(from);
        study = Study.of(Game.from(Position.standard()), random);
        asked = 0;
        clean = 0;
        game.show(study.shown());
        game.say(Message.of(Message.Tone.PLAIN, ""));
        load(0);
        tab.turnTo(TabModel.Page.SOLVE);
    }

    void next() {
        load(number + 1);
    }

    void leave() {
        waiting.cancel();
        onLeave.run();
    }

    /** The first shows the piece, and the second where it goes. */
    void hint() {
        Move move = study.hint();
        game.show(study.shown());
        game.board.hints.set(List.of(
                hints++ == 0
                        ? new Shape(Shape.Colour.GREEN, move.from(), move.from())
                        : Shape.of(Shape.Colour.GREEN, game.history().position(), move)));
        game.say(Message.of(
                Message.Tone.ADVICE,
                WORDS.say("solve.hint", PieceText.at(game.history().position(), move.from()))));
    }

    void giveUp() {
        study.giveUp(practice::missed);
        advanced(WORDS.say("solve.shown", lastMove()));
    }

    void swapSides() {
        start(study.as(study.kind(), study.side().other()));
    }

    void toggleDrill() {
        start(study.as(
                study.kind() == Study.StudyKind.DRILL ? Study.StudyKind.GUESS : Study.StudyKind.DRILL, study.side()));
    }

    @Override
    public boolean mayAttempt() {
        boolean atEnd = game.shown.get().path().equals(study.shown().path());
        if (!atEnd) {
            game.show(study.shown());
        }
        return atEnd && study.isAsking() && !waiting.isRunning();
    }

    @Override
    public void play(Move move) {
        String san = San.write(game.history().position(), move);
        String remark = study.remarkOn(move);
        switch (study.answer(move, practice::missed)) {
            case RIGHT -> advanced(WORDS.say("solve.right", san));
            case SIDELINE -> game.say(Message.of(Message.Tone.ADVICE, WORDS.say("solve.sideline", san)));
            case WRONG ->
                game.refuse(Explanation.of(WORDS.say(
                                "solve.wrong", san, remark.substring(0, Math.min(remark.length(), 300)))
                        .strip()));
        }
    }

    @Override
    public void navigate(NodePath path) {
        game.show(new Game.At(game.shown.get().game(), path));
    }

    private void load(int wanted) {
        number = wanted;
        publish(false);
        waiting.run(
                progress -> Study.of(source.reader().apply(wanted), random),
                this::start,
                problem -> game.say(
                        Message.of(Message.Tone.REFUSAL, WORDS.say("solve.unreadable", FaultText.cause(problem)))));
    }

    private void start(Study fresh) {
        asked += study.asked();
        clean += study.clean();
        study = fresh;
        game.board.bottom.set(study.side());
        advanced("");
    }

    private void advanced(String verdict) {
        hints = 0;
        waiting.cancel();
        game.board.hints.set(List.of());
        game.show(study.shown());
        if (study.isLineOver()) {
            finishLine(verdict);
        } else {
            String task = study.isAsking() ? WORDS.name("solve.task", study.kind(), PieceText.side(study.side())) : "";
            game.say(Message.of(
                    verdict.isEmpty() ? Message.Tone.PLAIN : Message.Tone.SUCCESS, (verdict + " " + task).strip()));
            if (!study.isAsking()) {
                waiting.after(PAUSE, () -> {
                    study.reply();
                    advanced(verdict);
                });
            }
        }
        publish(true);
    }

    /** Until the next game has been read, nothing can be asked of the last. */
    private void publish(boolean ready) {
        int all = asked + study.asked();
        state.set(new SolveState(
                number + 1,
                source.count(),
                WORDS.name("solve.title", study.kind()),
                all == 0 ? "" : WORDS.say("solve.score", clean + study.clean(), all),
                ready,
                ready && study.isAsking(),
                study.kind() == Study.StudyKind.DRILL,
                ready && study.hasVariations()));
    }

    private void finishLine(String verdict) {
        boolean last = study.isOver() && number + 1 == source.count();
        Action onwards = !study.isOver()
                ? new Action(WORDS, "solve.next-line", this::nextLine)
                : last ? new Action(WORDS, "solve.done", this::leave) : new Action(WORDS, "solve.onwards", this::next);
        String sentence = study.hasMoves() ? verdict : WORDS.say("solve.no-moves");
        game.say(Message.of(study.hasMoves() ? Message.Tone.SUCCESS : Message.Tone.PLAIN, sentence, onwards)
                .headed(
                        !study.hasMoves()
                                ? ""
                                : WORDS.say(
                                        !study.isOver()
                                                ? "solve.line-over"
                                                : last && source.count() > 1 ? "solve.all-over" : "solve.over")));
        if (last && study.hasMoves() && asked + study.asked() == clean + study.clean()) {
            sounds.play(Sound.VICTORY);
            game.board.celebrate();
        }
    }

    /** What Enter does in an empty field, so that a set needs no mouse. */
    void goOn() {
        if (study.isLineOver() && !waiting.isRunning()) {
            game.message.get().actions().forEach(Action::run);
        }
    }

    private void nextLine() {
        study.nextLine();
        advanced("");
    }

    private String lastMove() {
        Node node = study.shown().game().last();
        return San.write(node.positionBefore(), node.move());
    }
}
