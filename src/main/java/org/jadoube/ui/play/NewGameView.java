package org.jadoube.ui.play;

import atlantafx.base.theme.Styles;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.HPos;
import javafx.geometry.Insets;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jadoube.play.MatchSettings;
import org.jadoube.play.Odds;
import org.jadoube.play.Player;
import org.jadoube.play.PlayerKind;
import org.jadoube.rules.Position;
import org.jadoube.rules.Side;
import org.jadoube.text.PieceText;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Action;
import org.jadoube.ui.common.Controls;
import org.jadoube.ui.common.Preferences;
import org.jadoube.ui.play.NewGameModel.Start;

/** The New game panel. It opens as it was last used, so one click starts the same game again. */
final class NewGameView extends VBox {
    private static final Words WORDS = Words.of("play");

    private final Preferences preferences;
    private final NewGameModel model;
    private final Position onBoard;
    private final BiConsumer<MatchSettings, Position> onStart;
    private final SeatView white;
    private final SeatView black;
    private final ChoiceBox<Start> start =
            Controls.choice("start", List.of(Start.values()), each -> WORDS.name("start", each));
    private final ChoiceBox<Side> giver = Controls.choice(
            "odds-giver", List.of(Side.values()), side -> WORDS.say("odds.giver", PieceText.side(side)));
    private final ChoiceBox<Odds> odds =
            Controls.choice("odds", List.of(Odds.values()), each -> WORDS.name("odds", each));
    private final Map<MatchSettings.MatchOption, CheckBox> options = new EnumMap<>(MatchSettings.MatchOption.class);
    private final Label problem = Controls.wrapping("", "error-text");
    private final Button go = new Action(WORDS, "new.start", this::start).button(Styles.ACCENT);

    NewGameView(
            Preferences preferences,
            List<PlayerKind> minds,
            Position onBoard,
            boolean fromBoard,
            BiConsumer<MatchSettings, Position> onStart,
            Action cancel) {
        this.preferences = preferences;
        this.onBoard = onBoard;
        this.onStart = onStart;
        model = new NewGameModel(preferences);
        MatchSettings terms = model.terms();
        white = new SeatView(Side.WHITE, terms, model.name(Side.WHITE), minds);
        black = new SeatView(Side.BLACK, terms, model.name(Side.BLACK), minds);
        start.setValue(fromBoard ? Start.BOARD : preferences.get(NewGameModel.START));
        giver.setValue(preferences.get(NewGameModel.GIVER));
        odds.setValue(preferences.get(NewGameModel.ODDS));
        for (MatchSettings.MatchOption option : MatchSettings.MatchOption.values()) {
            CheckBox box = new CheckBox(WORDS.name("option", option));
            box.setId(Words.id(option));
            box.setSelected(terms.options().contains(option));
            options.put(option, box);
        }
        problem.setId("problem");
        HBox.setHgrow(problem, Priority.ALWAYS);
        problem.setMaxWidth(Double.MAX_VALUE);
        go.setDefaultButton(true);
        Button leave = cancel.button();
        Stream.of(go, leave).forEach(button -> button.setMinWidth(USE_PREF_SIZE));
        getStyleClass().addAll("page", "panel");
        setMaxHeight(USE_PREF_SIZE);
        getChildren()
                .addAll(
                        Controls.label(WORDS.say("new.title"), "page-title"),
                        Controls.scrolling(form()),
                        Controls.row(problem, leave, go));
    }

    void focus() {
        go.requestFocus();
    }

    private GridPane form() {
        GridPane form = new GridPane();
        form.getStyleClass().add("form");
        form.setPadding(new Insets(3, 10, 3, 3));
        int row = 1;
        for (String key : List.of("player", "name", "time", "aids", "from", "options")) {
            Label label = new Label(WORDS.say("new." + key));
            label.setMinWidth(USE_PREF_SIZE);
            label.setPadding(new Insets(key.equals("aids") || key.equals("options") ? 0 : 8, 6, 0, 0));
            GridPane.setValignment(label, VPos.TOP);
            form.add(label, 0, row++);
        }
        form.addColumn(1, white.column());
        form.addColumn(2, black.column());
        HBox handicap = Controls.row(giver, odds);
        handicap.visibleProperty().bind(start.valueProperty().isEqualTo(Start.ODDS));
        form.add(start, 1, 5);
        form.add(handicap, 2, 5);
        VBox boxes = new VBox(6, options.values().toArray(Node[]::new));
        // Left to ask for its own width, this would make the two sides' columns unequal.
        boxes.setMinWidth(0);
        boxes.setPrefWidth(0);
        form.add(boxes, 1, 6, 2, 1);
        ColumnConstraints seat = new ColumnConstraints(0, 100, Double.MAX_VALUE, Priority.ALWAYS, HPos.LEFT, true);
        form.getColumnConstraints().addAll(new ColumnConstraints(), seat, seat);
        return form;
    }

    private void start() {
        MatchSettings terms;
        try {
            Player first = white.player(null);
            Set<MatchSettings.MatchOption> chosen = options.entrySet().stream()
                    .filter(option -> option.getValue().isSelected())
                    .map(Map.Entry::getKey)
                    .collect(Collectors.toSet());
            terms = new MatchSettings(first, black.player(first.time()), chosen, MatchSettings.SeriesScore.NONE);
        } catch (IllegalArgumentException wrongTime) {
            problem.setText(wrongTime.getMessage());
            return;
        }
        model.remember(terms);
        preferences.set(NewGameModel.GIVER, giver.getValue());
        preferences.set(NewGameModel.ODDS, odds.getValue());
        // The board will hold something else next time, perhaps a finished game.
        if (start.getValue() != Start.BOARD) {
            preferences.set(NewGameModel.START, start.getValue());
        }
        onStart.accept(
                terms,
                switch (start.getValue()) {
                    case STANDARD -> Position.standard();
                    case CHESS960 ->
                        Position.chess960(ThreadLocalRandom.current().nextInt(960));
                    case ODDS -> odds.getValue().givenBy(giver.getValue());
                    case BOARD -> onBoard;
                });
    }
}
