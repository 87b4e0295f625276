package org.jadoube.ui.moves;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.ScrollEvent;
import org.jadoube.game.NodePath;
import org.jadoube.game.rows.Folds;
import org.jadoube.game.rows.Walk;
import org.jadoube.text.Words;
import org.jadoube.ui.board.BoardController;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.common.SettingsModel;
import org.jadoube.ui.controls.Action;
import org.kordamp.ikonli.feather.Feather;

/** Steps through a game by buttons, keys, the wheel or a click on a move, and passes on typed moves. */
public final class GameController {
    private static final Words WORDS = Words.of("common");
    private static final double WHEEL_STEP = 30;

    public final Action foldAll;
    public final Action readOn;
    public final Action mainLine;

    /** What a right-click on a move offers, once the board has gone to that move. */
    final ObjectProperty<List<List<Action>>> moveMenu = new SimpleObjectProperty<>(List.of());

    final BoardController board;
    final Action flip;
    final Action first;
    final Action back;
    final Action forward;
    final Action last;
    final Action autoplay;
    private final GameModel model;
    private double wheel;

    public GameController(GameModel model) {
        this.model = model;
        board = new BoardController(model.board);
        ObservableValue<Boolean> begun = model.shown.map(at -> at.path().depth() > 0);
        ObservableValue<Boolean> more = model.shown.map(at -> model.canGoOn());
        foldAll = new Action(WORDS, "moves.fold-all", model::foldAll)
                .checked(model.folds.map(Folds::all))
                .shortcut("Shortcut+Shift+V");
        flip = new Action(WORDS, "board.flip", model.board::flip)
                .icon(Feather.REPEAT)
                .shortcut("Shortcut+Shift+F");
        first = step("first", Feather.CHEVRONS_LEFT, path -> NodePath.ROOT).when(begun);
        back = step("back", Feather.CHEVRON_LEFT, NodePath::parent).when(begun);
        forward = step("forward", Feather.CHEVRON_RIGHT, path -> path.child(model.choice.get()))
                .when(more);
        readOn = step(
                        "read-on",
                        Feather.BOOK_OPEN,
                        path -> Walk.readOn(model.shown.get()).orElse(path))
                .when(Observables.derive(
                        () -> !model.hidingRest.get()
                                && Walk.readOn(model.shown.get()).isPresent(),
                        model.shown,
                        model.hidingRest));
        mainLine = step("main-line", Feather.CORNER_LEFT_UP, Walk::backOnMainLine)
                .when(model.shown.map(at -> !at.path().isMainLine()));
        last = step(
                        "last",
                        Feather.CHEVRONS_RIGHT,
                        path -> model.shown.get().game().endOfLine(path))
                .when(more);
        autoplay = new Action(WORDS, "replay.auto", model::toggleAutoplay)
                .text(model.autoplaying.map(on -> WORDS.say(on ? "replay.stop" : "replay.auto")))
                .icon(model.autoplaying.map(on -> on ? Feather.PAUSE : Feather.PLAY))
                .shortcut("Shortcut+Shift+P")
                .when(model.shown.map(at -> at.path().depth() > 0 || model.canGoOn()));
    }

    /** Flipping and stepping, and then a screen's own groups. */
    public List<List<Action>> viewMenu(List<List<Action>> own) {
        SettingsModel settings = model.board.settings;
        List<Action> speeds = Stream.of(3000, 2000, 1000, 400)
                .map(millis -> new Action(
                                WORDS,
                                "replay.speed." + millis,
                                () -> settings.set(SettingsModel.AUTOPLAY_MILLIS, millis))
                        .checked(
                                settings.property(SettingsModel.AUTOPLAY_MILLIS).map(millis::equals)))
                .toList();
        Action speed = Action.submenu(WORDS, "replay.speed", new SimpleObjectProperty<>(speeds));
        return Stream.concat(
                        Stream.of(List.of(
                                flip,
                                Action.submenu(
                                        WORDS,
                                        "replay.step",
                                        new SimpleObjectProperty<>(List.of(first, back, forward, last, autoplay))),
                                speed)),
                        own.stream())
                .toList();
    }

    boolean type(String text) {
        return model.type(text);
    }

    void fold(NodePath first) {
        model.fold(first);
    }

    void choose(NodePath path) {
        model.choose(path);
    }

    /** Takes one of the moves that go on from the board. */
    void take(int index) {
        model.go(at -> at.child(index));
    }

    public void offerOnMoves(List<List<Action>> groups) {
        moveMenu.set(groups);
    }

    void key(KeyEvent event) {
        switch (event.getCode()) {
            case LEFT -> back.run();
            case RIGHT -> forward.run();
            case SPACE -> (model.hidingRest.get() ? forward : readOn).run();
            case HOME -> first.run();
            case END -> last.run();
            case UP -> model.changeLine(-1);
            case DOWN -> model.changeLine(1);
            default -> {
                return;
            }
        }
        event.consume();
    }

    /** A touchpad sends many small turns, which add up to a step. */
    void scroll(ScrollEvent event) {
        if (event.isDirect() || event.isInertia()) {
            return; // A finger that drags a piece scrolls as well.
        }
        wheel += event.getDeltaY();
        if (Math.abs(wheel) >= WHEEL_STEP) {
            (wheel > 0 ? back : forward).run();
            wheel = 0;
        }
    }

    private Action step(String name, Feather icon, UnaryOperator<NodePath> step) {
        return new Action(WORDS, "replay." + name, () -> model.go(step)).icon(icon);
    }
}
