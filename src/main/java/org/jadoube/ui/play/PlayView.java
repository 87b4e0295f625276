package org.jadoube.ui.play;

import static org.jadoube.ui.common.ActionControls.button;
import static org.jadoube.ui.common.ActionControls.iconButton;
import static org.jadoube.ui.common.Controls.bound;
import static org.jadoube.ui.common.Controls.label;
import static org.jadoube.ui.common.Controls.named;
import static org.jadoube.ui.common.Controls.setOrHide;
import static org.jadoube.ui.common.Controls.whole;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import org.jadoube.play.Match;
import org.jadoube.play.MatchSettings;
import org.jadoube.play.Player;
import org.jadoube.text.MatchText;
import org.jadoube.ui.common.Controls;
import org.jadoube.ui.common.MessageView;
import org.jadoube.ui.moves.GameView;

/** The game being played, with its opening, the coach's remark and the players' buttons. */
public final class PlayView extends GameView {
    private final PlayController controller;

    public PlayView(PlayModel model, CoachModel coach, PlayController controller) {
        super(model.game, controller.game);
        this.controller = controller;
        Label score = named("score", label("", Styles.TEXT_MUTED));
        model.match.map(MatchText::score).subscribe(text -> setOrHide(score, text));
        header.getChildren()
                .addAll(
                        named("opening", bound(model.game.shown.map(at -> model.title()), label("", "heading"))),
                        score);
        MessageView remark = named("coach", new MessageView(coach.remark));
        coach.remark.subscribe(said -> extras.getChildren().setAll(said == null ? List.of() : List.of(remark)));
        model.match.map(Match::settings).subscribe(this::arrangeButtons);
    }

    @Override
    public Menus menus() {
        return controller.menus;
    }

    private void arrangeButtons(MatchSettings settings) {
        List<Node> buttons = new ArrayList<>(List.of(
                whole(button(controller.newGame)), iconButton(controller.takeBack), iconButton(controller.hint)));
        if (settings.white().has(Player.Aid.COACH) || settings.black().has(Player.Aid.COACH)) {
            buttons.add(iconButton(controller.threat));
        }
        if (settings.isTimed()) {
            buttons.add(iconButton(controller.pause));
        }
        if (settings.options().contains(MatchSettings.MatchOption.TOUCH_MOVE)) {
            buttons.add(iconButton(controller.adjust));
        }
        Button draw = iconButton(controller.offerDraw);
        draw.setGraphic(label("½", "heading"));
        buttons.addAll(List.of(draw, iconButton(controller.resign)));
        actions.getChildren().setAll(buttons.stream().map(Controls::grown).toList());
    }
}
