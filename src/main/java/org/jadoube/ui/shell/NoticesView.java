package org.jadoube.ui.shell;

import static org.jadoube.ui.controls.ActionControls.button;
import static org.jadoube.ui.controls.ActionControls.iconButton;
import static org.jadoube.ui.controls.Controls.fitted;
import static org.jadoube.ui.controls.Controls.grown;
import static org.jadoube.ui.controls.Controls.named;
import static org.jadoube.ui.controls.Controls.revealSoon;
import static org.jadoube.ui.controls.Controls.row;
import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.whole;
import static org.jadoube.ui.controls.Controls.wrapping;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.common.PromptsModel;
import org.jadoube.ui.common.PromptsModel.Notice;
import org.jadoube.ui.controls.Action;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The window's notices, one under another: warnings until they are closed, and news for a few seconds. */
final class NoticesView extends VBox {
    private static final Duration NEWS_TIME = Duration.seconds(5);

    /** Time to read an offer, and to reach for it. */
    private static final Duration OFFER_TIME = Duration.seconds(12);

    NoticesView(WindowModel window, WindowController controller) {
        PromptsModel model = window.prompts;
        getStyleClass().add("notices");
        PauseTransition timer = new PauseTransition();
        timer.setOnFinished(event -> controller.dismissNews());
        Runnable draw = () -> {
            List<Node> strips = new ArrayList<>();
            if (window.settings.projecting.get()) {
                strips.add(button(controller.leaveFullScreen(), Styles.FLAT, Styles.SMALL));
            }
            model.warnings.forEach(notice ->
                    strips.add(strip("warning", Feather.ALERT_TRIANGLE, notice, () -> controller.dismiss(notice))));
            Optional.ofNullable(model.news.get())
                    .ifPresent(news -> strips.add(strip("news", Feather.INFO, news, controller::dismissNews)));
            getChildren().setAll(strips);
            setVisible(!strips.isEmpty());
            revealSoon(this);
        };
        controller.hold(model.warnings.subscribe(draw));
        controller.hold(Observables.watch(draw, model.news, window.settings.projecting));
        controller.hold(timer::stop);
        controller.hold(model.news.subscribe(news -> {
            timer.stop();
            if (news != null) {
                timer.setDuration(news.actions().isEmpty() ? NEWS_TIME : OFFER_TIME);
                timer.playFromStart();
            }
        }));
    }

    private static HBox strip(String kind, Feather icon, Notice notice, Runnable close) {
        VBox words = grown(new VBox(4, named(kind, wrapping(notice.text()))));
        words.setAlignment(Pos.CENTER_LEFT);
        for (Action action : notice.actions()) {
            Button button = fitted(button(action, Styles.SMALL), words);
            if (kind.equals("news")) {
                button.setOnAction(event -> {
                    close.run();
                    action.run();
                });
            }
            words.getChildren().add(new HBox(button));
        }
        return styled(
                row(
                        new FontIcon(icon),
                        words,
                        whole(iconButton(new Action(Words.of("shell"), "notice.close", close).icon(Feather.X)))),
                "notice",
                kind);
    }
}
