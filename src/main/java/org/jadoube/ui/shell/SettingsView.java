package org.jadoube.ui.shell;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.GridPane;
import org.controlsfx.control.SegmentedButton;
import org.controlsfx.control.ToggleSwitch;
import org.jadoube.store.Setting;
import org.jadoube.text.Words;
import org.jadoube.ui.common.SettingsModel;

/** The few settings, each of which applies at once. */
final class SettingsView extends GridPane {
    private static final Words WORDS = Words.of("shell");

    private final SettingsModel settings;

    private final SettingsController controller;

    SettingsView(SettingsModel settings, SettingsController controller) {
        this.controller = controller;
        this.settings = settings;
        getStyleClass().addAll("form", "dialog-page");
        segments(SettingsModel.THEME, List.of(SettingsModel.Theme.values()), theme -> WORDS.name("theme", theme));
        segments(
                SettingsModel.BOARD,
                List.of(SettingsModel.BoardColours.values()),
                colours -> WORDS.name("board", colours));
        segments(SettingsModel.PIECES, List.of(SettingsModel.PieceSet.values()), set -> WORDS.name("pieces", set));
        segments(SettingsModel.FIGURINES, List.of(false, true), figurines -> WORDS.say("figurines." + figurines));
        segments(SettingsModel.TEXT_PERCENT, List.of(90, 100, 115, 130, 150), percent -> WORDS.say("percent", percent));
        Stream.of(SettingsModel.COORDINATES, SettingsModel.HIGHLIGHTS, SettingsModel.ANIMATION, SettingsModel.SOUND)
                .forEach(this::toggle);
    }

    private <T> void segments(Setting<T> setting, List<T> values, Function<T, String> name) {
        SegmentedButton segments = new SegmentedButton();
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
            segments.getButtons().add(button);
        }
        addSetting(setting, segments);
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
        addRow(getRowCount(), label, control);
    }
}
