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
import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.wrapping;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.text.Text;
import javafx.scene.text.TextBoundsType;
import org.jadoube.play.Match;
import org.jadoube.play.MatchSettings;
import org.jadoube.play.Player;
import org.jadoube.text.MatchText;
import org.jadoube.text.Words;
import org.jadoube.ui.common.MessageView;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.controls.PageView.Menus;
import org.jadoube.ui.moves.GameView;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The game being played, with its opening, the coach's remark and the players' buttons; or, at first, the ways to start. */
public final class PlayView extends GameView {
    private static final Words WORDS = Words.of("play");

    private final PlayController controller;

    public PlayView(PlayModel model, CoachModel coach, PlayController controller) {
        super(model.game, controller.game);
        this.controller = controller;
        Label score = named("score", wrapping("", Styles.TEXT_MUTED));
        model.match.map(MatchText::score).subscribe(text -> setOrHide(score, text));
        var title = Observables.derive(
                () -> model.undecided.get() ? WORDS.say("choice.title") : model.title(),
                model.game.shown,
                model.undecided);
        header.getChildren().addAll(named("opening", bound(title, wrapping("", "heading"))), score);
        MessageView remark = named("coach", new MessageView(coach.remark, false));
        Observables.watch(
                () -> {
                    boolean undecided = model.undecided.get();
                    showIf(!undecided, notation);
                    showIf(!undecided, actions);

                    extras.getChildren()
                            .setAll(
                                    undecided
                                            ? starts()
                                            : coach.remark.getValue() == null ? List.of() : List.of(remark));
                },
                model.undecided,
                coach.remark);
        coach.remark.subscribe(said -> revealSoon(remark));
        showWhile(coach.holding.map(held -> !held), message);
        // The buttons are made when they are first shown, which keeps them out of the launch.
        model.undecided
                .flatMap(undecided -> undecided ? null : model.match.map(Match::settings))
                .subscribe(settings -> Optional.ofNullable(settings).ifPresent(this::arrangeButtons));
    }

    @Override
    public ObservableValue<Menus> menus() {
        return new SimpleObjectProperty<>(controller.menus);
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

    private void arrangeButtons(MatchSettings settings) {
        List<Node> buttons = new ArrayList<>(List.of(tile(controller.takeBack), tile(controller.hint)));
        if (settings.white().has(Player.Aid.COACH) || settings.black().has(Player.Aid.COACH)) {
            buttons.add(tile(controller.threat, WORDS.say("coach.threat.word")));
        }
        if (settings.isTimed()) {
            buttons.add(tile(controller.pause));
        }
        if (settings.options().contains(MatchSettings.MatchOption.TOUCH_MOVE)) {
            buttons.add(tile(controller.adjust, WORDS.say("game.adjust.word")));
        }
        ButtonBase draw = tile(controller.offerDraw, WORDS.say("game.offer.word"));
        // An unseen icon keeps the word level with its neighbours.
        FontIcon blank = new FontIcon(Feather.FLAG);
        blank.setVisible(false);
        Text half = styled(new Text("½"), "half");
        half.setBoundsType(TextBoundsType.VISUAL);
        draw.setGraphic(new StackPane(blank, half));
        buttons.addAll(List.of(draw, tile(controller.resign), tile(controller.newGame)));
        actions.getChildren().setAll(buttons);
    }
}
