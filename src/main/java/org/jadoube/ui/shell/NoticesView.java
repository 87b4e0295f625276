package org.jadoube.ui.shell;

import static org.jadoube.ui.common.ActionControls.button;
import static org.jadoube.ui.common.ActionControls.iconButton;
import static org.jadoube.ui.common.Controls.named;
import static org.jadoube.ui.common.Controls.row;
import static org.jadoube.ui.common.Controls.spacer;
import static org.jadoube.ui.common.Controls.styled;
import static org.jadoube.ui.common.Controls.whole;
import static org.jadoube.ui.common.Controls.wrapping;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.controlsfx.control.NotificationPane;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Action;
import org.jadoube.ui.common.PromptsModel;
import org.jadoube.ui.common.PromptsModel.Notice;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Shows notices over the screens: news slides in and out, and a warning takes a strip of its own until it is closed. */
final class NoticesView extends BorderPane {
    private final StackPane layers;
    private final PauseTransition timer = new PauseTransition(javafx.util.Duration.seconds(5));

    /** Slow to make, and most launches have no news. */
    private final Lazy<NotificationPane> overlay = new Lazy<>(this::makeOverlay);

    NoticesView(PromptsModel model, WindowController controller, Node screens) {
        VBox warnings = new VBox();
        layers = new StackPane(screens);
        layers.setMinSize(0, 0);
        setTop(warnings);
        setCenter(layers);
        model.warnings.subscribe(() -> warnings.getChildren()
                .setAll(model.warnings.stream()
                        .map(notice -> warning(notice, controller))
                        .toList()));
        model.news.subscribe(news -> Optional.ofNullable(news).ifPresent(this::show));
    }

    private NotificationPane makeOverlay() {
        NotificationPane pane = new NotificationPane();
        pane.setFocusTraversable(false);
        pane.setPickOnBounds(false);
        pane.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE); // With no content, it would have no size.
        layers.getChildren().add(pane);
        pane.applyCss();
        timer.setOnFinished(event -> pane.hide());
        return pane;
    }

    private void show(Notice notice) {
        NotificationPane news = overlay.get();
        news.getActions()
                .setAll(notice.actions().stream()
                        .map(action -> new org.controlsfx.control.action.Action(action.text(), event -> {
                            news.hide();
                            action.run();
                        }))
                        .toList());
        news.setText(notice.text());
        news.show();
        timer.playFromStart();
    }

    private static HBox warning(Notice notice, WindowController controller) {
        HBox strip = styled(
                row(new FontIcon(Feather.ALERT_TRIANGLE), named("warning", wrapping(notice.text())), spacer()),
                "notice");
        notice.actions().forEach(action -> strip.getChildren().add(whole(button(action, Styles.SMALL))));
        strip.getChildren()
                .add(iconButton(new Action(Words.of("shell"), "notice.close", () -> controller.dismiss(notice))
                        .icon(Feather.X)));
        return strip;
    }
}
