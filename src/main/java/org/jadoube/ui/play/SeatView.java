package org.jadoube.ui.play;

import atlantafx.base.theme.Styles;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jadoube.engine.Level;
import org.jadoube.play.MatchSettings;
import org.jadoube.play.Player;
import org.jadoube.play.PlayerKind;
import org.jadoube.play.TimeControl;
import org.jadoube.rules.Side;
import org.jadoube.text.EngineText;
import org.jadoube.text.PieceText;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Controls;
import org.jspecify.annotations.Nullable;

/** The controls for one side in the New game panel. */
final class SeatView {
    private static final Words WORDS = Words.of("play");
    private static final int LONGEST_NAME = 60;

    private final Side side;
    private final ChoiceBox<PlayerKind> mind;
    private final TextField name = new TextField();
    private final Label about = Controls.wrapping("", Styles.TEXT_MUTED, Styles.TEXT_SMALL);
    private final TimeView time;
    private final Map<Player.Aid, CheckBox> aids = new EnumMap<>(Player.Aid.class);

    SeatView(Side side, MatchSettings terms, String personsName, List<PlayerKind> minds) {
        this.side = side;
        Player player = terms.player(side);
        mind = Controls.choice(
                Words.id(side) + "-mind",
                minds,
                each -> each instanceof PlayerKind.Computer
                        ? WORDS.say("mind.computer", PlayText.name(each))
                        : PlayText.name(each));
        mind.setValue(minds.contains(player.mind()) ? player.mind() : PlayerKind.PERSON);
        mind.setAccessibleText(WORDS.say("new.player") + ", " + PieceText.side(side));
        name.setId(Words.id(side) + "-name");
        name.setText(personsName);
        name.setPromptText(WORDS.say("new.no-name"));
        name.setAccessibleText(WORDS.say("new.name") + ", " + PieceText.side(side));
        name.setTextFormatter(new TextFormatter<>(
                change -> change.getControlNewText().length() > LONGEST_NAME && change.isAdded() ? null : change));
        name.disableProperty().bind(mind.valueProperty().isNotEqualTo(PlayerKind.PERSON));
        about.setId(Words.id(side) + "-about");
        about.textProperty().bind(mind.valueProperty().map(SeatView::describe));
        name.visibleProperty().bind(about.textProperty().isEmpty());
        about.visibleProperty().bind(name.visibleProperty().not());
        time = new TimeView(side, terms);
        for (Player.Aid aid : Player.Aid.values()) {
            CheckBox box = new CheckBox(WORDS.name("aid", aid));
            box.setId(Words.id(side) + "-" + Words.id(aid));
            box.setSelected(player.aids().contains(aid));
            box.disableProperty().bind(name.disableProperty());
            aids.put(aid, box);
        }
    }

    /** A level has its name already, so a word on how it plays takes that field's place. */
    private static String describe(PlayerKind mind) {
        return mind instanceof PlayerKind.Computer computer ? EngineText.description(Level.of(computer.level())) : "";
    }

    /** From top to bottom. */
    Node[] column() {
        StackPane.setAlignment(about, Pos.CENTER_LEFT);
        return new Node[] {
            Controls.label(PieceText.side(side), "heading"),
            mind,
            new StackPane(name, about),
            time,
            new VBox(6, aids.values().toArray(Node[]::new))
        };
    }

    /** Throws IllegalArgumentException, with a sentence for the user, if the time makes no sense. */
    Player player(@Nullable TimeControl whitesTime) {
        Set<Player.Aid> given = aids.entrySet().stream()
                .filter(aid -> aid.getValue().isSelected())
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
        return new Player(
                mind.getValue().equals(PlayerKind.PERSON) ? name.getText() : PlayText.name(mind.getValue()),
                mind.getValue(),
                time.time(whitesTime),
                given);
    }
}
