package org.jadoube.ui.analysis;

import static org.jadoube.ui.analysis.Parts.WORDS;
import static org.jadoube.ui.analysis.Parts.paragraph;
import static org.jadoube.ui.analysis.Parts.styled;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import javafx.collections.FXCollections;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jadoube.engine.uci.UciOption;

/** The engines by name on the left, and the options of the chosen one on the right. */
final class EnginesView extends VBox {
    final ListView<String> names = styled(new ListView<>(), "engines-list", Styles.DENSE);
    final Button add = new Button(WORDS.say("engines.add"));
    final Button addStockfish = styled(new Button(WORDS.say("engines.addStockfish")), Styles.ACCENT);
    final Button remove = new Button(WORDS.say("engines.remove"));
    final Button reset = new Button(WORDS.say("engines.reset"));
    final Label status = paragraph("", Styles.TEXT_MUTED);
    final Label problem = paragraph("", Styles.DANGER);

    private final GridPane options = styled(new GridPane(), "engine-options");

    EnginesView() {
        Parts.dress(this, "engines-pane");
        names.setAccessibleText(WORDS.say("engines.list"));
        names.setPlaceholder(new Label(WORDS.say("engines.none")));
        var scroll = new ScrollPane(options);
        scroll.setFitToWidth(true);
        VBox.setVgrow(scroll, Priority.ALWAYS);
        var details = styled(new VBox(status, scroll), "analysis-column");
        HBox.setHgrow(details, Priority.ALWAYS);
        var body = styled(new HBox(names, details), "analysis-row");
        VBox.setVgrow(body, Priority.ALWAYS);
        Parts.showWhile(problem, problem.textProperty().isNotEmpty());
        addStockfish.managedProperty().bind(addStockfish.visibleProperty());
        getChildren()
                .addAll(
                        paragraph(WORDS.say("engines.intro")),
                        body,
                        problem,
                        styled(new HBox(addStockfish, add, remove, reset), "analysis-row"));
    }

    void showOptions(List<UciOption> offered, Map<String, String> chosen, BiConsumer<UciOption, String> onChange) {
        options.getChildren().clear();
        for (UciOption option : offered) {
            Control editor = editor(option, chosen.getOrDefault(option.name(), option.defaultValue()), onChange);
            Label label = paragraph(
                    option.type() == UciOption.Type.SPIN
                            ? WORDS.say("engines.range", option.name(), option.min(), option.max())
                            : option.name());
            label.setLabelFor(editor);
            editor.setAccessibleText(label.getText());
            GridPane.setHgrow(label, Priority.ALWAYS);
            options.addRow(options.getRowCount(), label, styled(editor, Styles.SMALL));
        }
    }

    private static Control editor(UciOption option, String value, BiConsumer<UciOption, String> onChange) {
        return switch (option.type()) {
            case CHECK -> {
                var box = new CheckBox();
                box.setSelected(Boolean.parseBoolean(value));
                box.setOnAction(event -> onChange.accept(option, String.valueOf(box.isSelected())));
                yield box;
            }
            case COMBO -> {
                var choices = new ComboBox<>(FXCollections.observableArrayList(option.choices()));
                choices.setValue(value);
                choices.setOnAction(event -> onChange.accept(option, choices.getValue()));
                yield choices;
            }
            case SPIN, STRING -> {
                var field = new TextField(value);
                field.setMinWidth(USE_PREF_SIZE);
                field.setPrefColumnCount(9);
                field.textProperty().addListener((property, old, text) -> onChange.accept(option, text));
                yield field;
            }
        };
    }
}
