package org.jadoube.ui.shell;

import static org.jadoube.ui.controls.Controls.bound;
import static org.jadoube.ui.controls.Controls.choice;
import static org.jadoube.ui.controls.Controls.flow;
import static org.jadoube.ui.controls.Controls.grown;
import static org.jadoube.ui.controls.Controls.named;
import static org.jadoube.ui.controls.Controls.page;
import static org.jadoube.ui.controls.Controls.row;
import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.whole;
import static org.jadoube.ui.controls.Controls.wrapping;

import atlantafx.base.theme.Styles;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.controlsfx.control.ToggleSwitch;
import org.jadoube.language.Language;
import org.jadoube.learn.course.Reward;
import org.jadoube.people.Hat;
import org.jadoube.rules.Piece;
import org.jadoube.rules.Position;
import org.jadoube.rules.Role;
import org.jadoube.rules.Side;
import org.jadoube.store.Setting;
import org.jadoube.text.Words;
import org.jadoube.ui.art.PictureView;
import org.jadoube.ui.board.PieceArt;
import org.jadoube.ui.board.VignetteArt;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.common.RosterModel;
import org.jadoube.ui.common.SettingsModel;
import org.jadoube.ui.controls.PageView;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The settings, each of which applies at once, beside a board that shows them. Things that stars unlock are among them. */
final class SettingsView extends StackPane implements PageView {
    private static final Words WORDS = Words.of("shell");

    private final SettingsModel settings;
    private final RosterModel people;
    private final SettingsController controller;
    /** The list of languages holds this only weakly, so it must be a field. */
    private final ObjectProperty<Language> chosen = new SimpleObjectProperty<>(Language.current());

    private final GridPane form = styled(new GridPane(), "form", "settings");

    SettingsView(SettingsModel settings, RosterModel people, SettingsController controller) {
        this.controller = controller;
        this.settings = settings;
        this.people = people;
        languages();
        pictures(SettingsModel.BOARD, SettingsModel.BoardColours.values(), VignetteArt::swatch);
        pictures(
                SettingsModel.PIECES,
                SettingsModel.PieceSet.values(),
                set -> PieceArt.icon(set, new Piece(Side.BLACK, Role.KNIGHT)));
        pictures(
                Hat.SETTING,
                Hat.values(),
                hat -> PictureView.face(people.user.map(who -> who.picture().wearing(hat))));
        segments(SettingsModel.THEME, List.of(SettingsModel.Theme.values()), theme -> WORDS.name("theme", theme));
        segments(
                SettingsModel.TEXT_PERCENT,
                List.of(90, 100, 115, 130, 150, 175, 200),
                percent -> WORDS.say("percent", "percent", percent));
        segments(SettingsModel.FIGURINES, List.of(false, true), figurines -> WORDS.say("figurines." + figurines));
        segments(
                SettingsModel.ADVICE,
                List.of(SettingsModel.AdviceDetail.values()),
                detail -> WORDS.name("advice", detail));
        segments(
                SettingsModel.MOVE_NAMES,
                List.of(SettingsModel.MoveNames.values()),
                names -> WORDS.name("move-names", names));
        Stream.of(
                        SettingsModel.COORDINATES,
                        SettingsModel.HIGHLIGHTS,
                        SettingsModel.ANIMATION,
                        SettingsModel.SOUND,
                        SettingsModel.CLUB)
                .forEach(this::addSwitch);
        StackPane sample = styled(new StackPane(), "settings-sample");
        Observables.watch(
                () -> sample.getChildren()
                        .setAll(VignetteArt.diagram(
                                settings, Position.standard().pieces())),
                settings.property(SettingsModel.BOARD),
                settings.property(SettingsModel.PIECES));
        Label title = bound(
                people.user.map(who -> WORDS.say("settings.title", "name", Words.embedded(who.name()))),
                wrapping("", "page-title"));
        Label stars = bound(
                people.learning.map(learner -> Reward.next(learner)
                        .map(next -> WORDS.say("settings.stars", "stars", learner.totalStars(), "next", next.stars))
                        .orElse(WORDS.say("settings.all-unlocked"))),
                wrapping(""));
        getChildren()
                .add(page(new VBox(
                        row(
                                grown(new VBox(
                                        6,
                                        title,
                                        wrapping(WORDS.say("settings.about"), Styles.TEXT_MUTED),
                                        named("settings-stars", stars))),
                                sample),
                        form)));
    }

    @Override
    public void focus() {
        requestFocus();
    }

    /** Each names itself, and a globe marks the row for somebody who cannot read the rest of the page. */
    private void languages() {

        chosen.subscribe((old, language) -> controller.choose(language));
        ChoiceBox<Language> list = choice("language", Language.all(), Language::name, chosen);
        list.setMaxWidth(USE_PREF_SIZE);
        addSetting(SettingsModel.LANGUAGE, list).setGraphic(new FontIcon(Feather.GLOBE));
    }

    /** What is still locked shows how many stars it takes. */
    private <T extends Enum<T>> void pictures(Setting<T> setting, T[] values, Function<T, Node> picture) {
        segments(setting, List.of(values), value -> WORDS.name(setting.key(), value))
                .forEach((value, button) -> {
                    styled(button, "picture-choice").setGraphic(picture.apply(value));
                    Reward.of(value)
                            .ifPresent(reward -> Observables.watch(
                                    () -> {
                                        boolean locked = people.user.get().id() == null
                                                || !reward.isUnlockedFor(people.learning.get());
                                        button.setDisable(locked);
                                        button.setText(
                                                locked
                                                        ? WORDS.say("settings.locked", "stars", reward.stars)
                                                        : WORDS.name(setting.key(), value));
                                    },
                                    people.learning,
                                    people.user));
                });
    }

    private <T> Map<T, ToggleButton> segments(Setting<T> setting, List<T> values, Function<T, String> name) {
        ToggleGroup group = new ToggleGroup();
        FlowPane segments = styled(flow(), "segments");
        Map<T, ToggleButton> buttons = new HashMap<>();
        for (T value : values) {
            ToggleButton button = new ToggleButton(name.apply(value));
            button.setId(setting.key() + "-" + value.toString().toLowerCase(Locale.ROOT));
            button.setToggleGroup(group);
            settings.property(setting).subscribe(now -> button.setSelected(value.equals(now)));
            // One choice is always on, and the arrow keys select without firing an action.
            button.setOnAction(event -> button.setSelected(true));
            button.selectedProperty().addListener((property, old, selected) -> {
                if (selected) {
                    controller.choose(setting, value);
                }
            });
            segments.getChildren().add(button);
            buttons.put(value, button);
        }
        GridPane.setHgrow(segments, Priority.ALWAYS);
        addSetting(setting, segments);
        return buttons;
    }

    private void addSwitch(Setting<Boolean> setting) {
        ToggleSwitch toggle = new ToggleSwitch();
        toggle.setId(setting.key());
        settings.property(setting).subscribe(toggle::setSelected);
        toggle.selectedProperty().subscribe((old, on) -> controller.choose(setting, on));
        toggle.setMaxWidth(0); // At its least width, it leaves no gap for a label of its own.
        addSetting(setting, toggle);
    }

    private Label addSetting(Setting<?> setting, Node control) {
        Label label = new Label(WORDS.say("settings." + setting.key()));
        label.setLabelFor(control);
        label.setMinHeight(30);
        control.setAccessibleText(label.getText());
        form.addRow(form.getRowCount(), whole(label), control);
        return label;
    }
}
