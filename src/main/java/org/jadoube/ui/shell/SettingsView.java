package org.jadoube.ui.shell;

import static org.jadoube.ui.controls.Controls.flow;
import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.whole;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import org.controlsfx.control.ToggleSwitch;
import org.jadoube.rules.Piece;
import org.jadoube.rules.Role;
import org.jadoube.rules.Side;
import org.jadoube.store.Setting;
import org.jadoube.text.Words;
import org.jadoube.ui.board.PieceArt;
import org.jadoube.ui.common.SettingsModel;

/** The few settings, each of which applies at once. */
final class SettingsView extends GridPane {
    private static final Words WORDS = Words.of("shell");

    private final SettingsModel settings;

    private final SettingsController controller;

    SettingsView(SettingsModel settings, SettingsController controller) {
        this.controller = controller;
        this.settings = settings;
        getStyleClass().addAll("form", "dialog-page", "settings");
        segments(SettingsModel.THEME, List.of(SettingsModel.Theme.values()), theme -> WORDS.name("theme", theme));
        segments(
                SettingsModel.BOARD,
                List.of(SettingsModel.BoardColours.values()),
                colours -> WORDS.name("board", colours));
        segments(SettingsModel.PIECES, List.of(SettingsModel.PieceSet.values()), set -> WORDS.name("pieces", set))
                .forEach((set, button) ->
                        styled(button, "piece-set").setGraphic(PieceArt.icon(set, new Piece(Side.WHITE, Role.KNIGHT))));
        segments(SettingsModel.FIGURINES, List.of(false, true), figurines -> WORDS.say("figurines." + figurines));
        segments(
                SettingsModel.ADVICE,
                List.of(SettingsModel.AdviceDetail.values()),
                detail -> WORDS.name("advice", detail));
        segments(
                SettingsModel.MOVE_NAMES,
                List.of(SettingsModel.MoveNames.values()),
                names -> WORDS.name("move-names", names));
        segments(
                SettingsModel.TEXT_PERCENT,
                List.of(90, 100, 115, 130, 150, 175, 200),
                percent -> WORDS.say("percent", percent));
        Stream.of(SettingsModel.COORDINATES, SettingsModel.HIGHLIGHTS, SettingsModel.ANIMATION, SettingsModel.SOUND)
                .forEach(this::toggle);
    }

    private <T> Map<T, ToggleButton> segments(Setting<T> setting, List<T> values, Function<T, String> name) {
        ToggleGroup group = new ToggleGroup();
        FlowPane segments = styled(flow(), "segments");
        Map<T, ToggleButton> buttons = new HashMap<>();
        for (T value : values) {
            ToggleButton button = new ToggleButton(name.apply(value));
            button.setId(setting.key() + "-" + value.toString().toLowerCase(Locale.ROOT));
            button.setSelected(value.equals(settings.get(setting)));
            // One choice is always on, and the arrow keys select without firing an action.
            button.setOnAction(event -> button.setSelected(true));
            button.selectedProperty().addListener((property, old, selected) -> {
                if (selected) {
                    controller.choose(setting, value);
                }
            });
            button.setToggleGroup(group);
            segments.getChildren().add(button);
            buttons.put(value, button);
        }
        GridPane.setHgrow(segments, Priority.ALWAYS);
        addSetting(setting, segments);
        return buttons;
    }

    private void toggle(Setting<Boolean> setting) {
        ToggleSwitch toggle = new ToggleSwitch();
        toggle.setId(setting.key());
        toggle.setSelected(settings.get(setting));
        toggle.selectedProperty().subscribe((old, on) -> controller.choose(setting, on));
        toggle.setMaxWidth(0); // At its least width, it leaves no gap for a label of its own.
        addSetting(setting, toggle);
    }

    private void addSetting(Setting<?> setting, Node control) {
        Label label = new Label(WORDS.say("settings." + setting.key()));
        label.setLabelFor(control);
        label.setMinHeight(30);
        control.setAccessibleText(label.getText());
        addRow(getRowCount(), whole(label), control);
    }
}
