package org.jadoube.ui.learn;

import static org.jadoube.ui.controls.Controls.flow;
import static org.jadoube.ui.controls.Controls.grown;
import static org.jadoube.ui.controls.Controls.named;
import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.wrapping;
import static org.jadoube.ui.learn.LearnControls.lessonButton;

import atlantafx.base.theme.Styles;
import javafx.animation.FadeTransition;
import javafx.beans.property.SimpleObjectProperty;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.transform.Scale;
import javafx.util.Duration;
import org.jadoube.learn.course.Reward;
import org.jadoube.people.Hat;
import org.jadoube.rules.Piece;
import org.jadoube.rules.Role;
import org.jadoube.rules.Side;
import org.jadoube.text.Words;
import org.jadoube.ui.art.CharacterView;
import org.jadoube.ui.art.PictureView;
import org.jadoube.ui.board.Confetti;
import org.jadoube.ui.board.PieceArt;
import org.jadoube.ui.board.VignetteArt;
import org.jadoube.ui.common.SettingsModel;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Covers the board when a round ends. It waits a moment, so that the last move is seen, and a click takes it away. */
final class CelebrationView extends StackPane {
    private static final Words WORDS = Words.of("learn");

    private final LearnModel model;
    private final LearnController actions;
    private final Confetti confetti = new Confetti();
    private final Scale confettiScale = new Scale();
    private final FadeTransition fade = new FadeTransition(Duration.millis(250), this);

    CelebrationView(LearnModel model, LearnController actions) {
        this.model = model;
        this.actions = actions;
        setId("celebration");
        getStyleClass().add("celebration");
        setMinSize(0, 0);
        confetti.setManaged(false);
        confetti.setMouseTransparent(true);
        confetti.getTransforms().add(confettiScale);
        confettiScale.xProperty().bind(widthProperty().divide(800));
        confettiScale.yProperty().bind(confettiScale.xProperty());
        fade.setToValue(1);
        setOnMouseClicked(event -> setVisible(getOpacity() < 1));
        model.round.celebration.subscribe(this::show);
    }

    private void show(@Nullable Celebration now) {
        fade.stop();
        setVisible(now != null);
        if (now == null) {
            getChildren().clear();
            return;
        }
        CharacterView picture = grown(new CharacterView(new SimpleObjectProperty<>(now.picture())));
        VBox card = styled(
                new VBox(picture, named("celebration-title", wrapping(now.title(), "celebration-title"))),
                "celebration-card");
        if (now.stars() > 0) {
            card.getChildren().add(LearnControls.stars(now.stars()));
        }
        if (!now.marks().isEmpty()) {
            card.getChildren()
                    .add(styled(
                            flow(now.marks().stream().map(CelebrationView::mark).toArray(Node[]::new)), "centred"));
        }
        if (!now.text().isEmpty()) {
            card.getChildren().add(named("celebration-text", wrapping(now.text(), "celebration-text")));
        }
        Reward reward = now.reward();
        if (reward != null) {
            card.getChildren().add(offer(reward));
        }
        getChildren().setAll(card, confetti);
        boolean moving = model.settings.get(SettingsModel.ANIMATION);
        setOpacity(moving ? 0 : 1);
        if (moving) {
            fade.setDelay(Duration.millis(model.round.isScored() ? 0 : 700));
            fade.setOnFinished(event -> {
                if (now.joyful()) {
                    confetti.shower();
                    picture.hop();
                }
            });
            fade.playFromStart();
        }
    }

    private Node offer(Reward reward) {
        Button use = lessonButton(actions.use(reward), "reward-offer");
        use.setGraphic(
                switch (reward.kind) {
                    case HAT ->
                        new PictureView(model.people.user.get().picture().wearing(Hat.valueOf(reward.name())));
                    case BOARD -> VignetteArt.swatch(SettingsModel.BoardColours.valueOf(reward.name()));
                    case PIECES ->
                        PieceArt.icon(
                                SettingsModel.PieceSet.valueOf(reward.name()), new Piece(Side.BLACK, Role.KNIGHT));
                });
        use.addEventHandler(ActionEvent.ACTION, event -> setVisible(false));
        return styled(new VBox(wrapping(WORDS.name("reward", reward.kind), Styles.TEXT_BOLD), use), "reward");
    }

    /** A tick or a dash, so that colour is not the only sign. */
    private static Node mark(boolean right) {
        Label mark = styled(
                new Label(null, new FontIcon(right ? Feather.CHECK : Feather.MINUS)),
                "mark",
                right ? "right" : "wrong");
        mark.setAccessibleText(WORDS.say("mark." + right));
        return mark;
    }
}
