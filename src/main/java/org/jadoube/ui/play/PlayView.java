package org.jadoube.ui.play;

import static org.jadoube.ui.controls.ActionControls.button;
import static org.jadoube.ui.controls.ActionControls.tile;
import static org.jadoube.ui.controls.Controls.bound;
import static org.jadoube.ui.controls.Controls.grown;
import static org.jadoube.ui.controls.Controls.named;
import static org.jadoube.ui.controls.Controls.revealSoon;
import static org.jadoube.ui.controls.Controls.setOrHide;
import static org.jadoube.ui.controls.Controls.showIf;
import static org.jadoube.ui.controls.Controls.showWhile;
import static org.jadoube.ui.controls.Controls.wrapping;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jadoube.play.Match;
import org.jadoube.play.MatchSettings;
import org.jadoube.play.Player;
import org.jadoube.rules.Side;
import org.jadoube.text.MatchText;
import org.jadoube.text.Words;
import org.jadoube.ui.common.MessageView;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.common.RivalView;
import org.jadoube.ui.controls.PageView.Menus;
import org.jadoube.ui.moves.GameView;

/** The game being played, with its opening, the coach's remark and the players' buttons; or, at first, the ways to start. */
public final class PlayView extends GameView {
    private static final Words WORDS = Words.of("play");
    private static final double TURNED_ROUND = 180;

    private final PlayModel model;
    private final PlayController controller;
    private final Map<Side, SeatView> seats = new EnumMap<>(Side.class);
    private final MessageView remark;

    public PlayView(PlayModel model, CoachModel coach, PlayController controller) {
        super(model.game, controller.game);
        this.model = model;
        this.controller = controller;
        Label score = named("score", wrapping("", Styles.TEXT_MUTED));
        model.match.map(MatchText::score).subscribe(text -> setOrHide(score, text));
        var title = Observables.derive(
                () -> model.undecided.get() ? WORDS.say("choice.title") : model.title(),
                model.game.shown,
                model.undecided);
        header.getChildren()
                .addAll(
                        showWhile(
                                model.faceToFace.map(on -> !on),
                                named("opening", bound(title, wrapping("", "heading")))),
                        score);
        ObservableValue<PlayModel.Rival> rival = Observables.derive(
                () -> model.undecided.get() ? null : model.rival().orElse(null), model.match, model.undecided);
        header.getChildren()
                .add(
                        0,
                        showWhile(
                                rival.map(any -> true),
                                new RivalView(
                                        rival.map(PlayModel.Rival::picture),
                                        rival.map(PlayModel.Rival::says),
                                        model.game.board.settings)));
        remark = named("coach", new MessageView(coach.remark));
        Observables.watch(
                () -> {
                    boolean undecided = model.undecided.get();
                    showIf(!undecided && !model.faceToFace.getValue(), notation);
                    showIf(!undecided, actions);
                    extras.getChildren()
                            .setAll(
                                    undecided
                                            ? starts()
                                            : coach.remark.getValue() == null ? List.of() : List.of(remark));
                },
                model.undecided,
                coach.remark,
                model.faceToFace);
        coach.remark.subscribe(said -> revealSoon(remark));
        showWhile(coach.holding.map(held -> !held), message);
        // The buttons are made when they are first shown, which keeps them out of the launch.
        ObservableValue<MatchSettings> settings =
                model.undecided.flatMap(undecided -> undecided ? null : model.match.map(Match::settings));
        settings.subscribe(now -> Optional.ofNullable(now).ifPresent(this::arrangeButtons));
        Observables.watch(
                () -> arrangeSeats(
                        settings.map(MatchSettings::hasTwoPeople).orElse(false).getValue()),
                settings,
                model.faceToFace,
                model.game.board.bottom);
        Observables.watch(this::followTurn, model.match, model.undecided, model.faceToFace, model.game.board.bottom);
        Stream.of(farSeat, nearSeat).forEach(seat -> seat.addEventFilter(ActionEvent.ACTION, event -> focus()));
    }

    @Override
    public ObservableValue<Menus> menus() {
        return new SimpleObjectProperty<>(controller.menus);
    }

    @Override
    protected boolean escaped() {
        return controller.decline();
    }

    private List<Node> starts() {
        return controller.starts.stream()
                .<Node>map(start -> {
                    Button button = grown(button(start, "start-choice"));
                    button.setMinHeight(USE_PREF_SIZE);
                    return button;
                })
                .toList();
    }

    private void arrangeSeats(boolean twoPeople) {
        boolean faceToFace = model.faceToFace.getValue();
        Side near = model.game.board.bottom.get();
        farSeat.getChildren().setAll(twoPeople ? List.of(seat(near.other())) : List.of());
        nearSeat.getChildren().setAll(twoPeople ? List.of(seat(near)) : List.of());
        farSeat.setRotate(faceToFace ? TURNED_ROUND : 0);
        Stream.of(farSeat, nearSeat)
                .forEach(seat -> VBox.setVgrow(seat, faceToFace ? Priority.ALWAYS : Priority.NEVER));
        pseudoClassStateChanged(PseudoClass.getPseudoClass("face-to-face"), faceToFace);
    }

    private Node seat(Side side) {
        return seats.computeIfAbsent(side, unused -> grown(new SeatView(model, controller, side)));
    }

    /** Face to face, what is said faces the player to move, and the coach faces the one who has just moved. */
    private void followTurn() {
        Match match = model.match.get();
        boolean faceToFace = model.faceToFace.getValue() && !match.isOver();
        boolean farToMove = match.turn() != model.game.board.bottom.get();
        message.setRotate(faceToFace && farToMove ? TURNED_ROUND : 0);
        remark.setRotate(faceToFace && !farToMove ? TURNED_ROUND : 0);
        pseudoClassStateChanged(
                PseudoClass.getPseudoClass("taking-turns"),
                match.settings().hasTwoPeople() && !match.isOver() && !model.undecided.get());
    }

    /** Two people have most of their buttons at their own seats. */
    private void arrangeButtons(MatchSettings settings) {
        List<Node> buttons = new ArrayList<>();
        if (settings.isTimed()) {
            buttons.add(tile(controller.pause));
        }
        if (settings.hasTwoPeople()) {
            buttons.add(tile(controller.faceToFace, controller.faceToFace.text()));
        } else {
            buttons.addAll(0, help(settings));
            if (settings.options().contains(MatchSettings.MatchOption.TOUCH_MOVE)) {
                buttons.add(tile(controller.adjust, WORDS.say("game.adjust.word")));
            }
            buttons.add(SeatView.withHalfPoint(tile(controller.offerDraw, WORDS.say("game.offer.word"))));
            buttons.add(tile(controller.resign));
        }
        buttons.add(tile(controller.newGame));
        actions.getChildren().setAll(buttons);
    }

    private List<Node> help(MatchSettings settings) {
        List<Node> buttons = new ArrayList<>(List.of(tile(controller.takeBack), tile(controller.hint)));
        if (settings.white().has(Player.Aid.COACH) || settings.black().has(Player.Aid.COACH)) {
            buttons.add(tile(controller.threat, WORDS.say("coach.threat.word")));
        }
        return buttons;
    }
}
