package org.jadoube.ui.analysis;

import static org.jadoube.ui.controls.ActionControls.button;
import static org.jadoube.ui.controls.Controls.bound;
import static org.jadoube.ui.controls.Controls.choice;
import static org.jadoube.ui.controls.Controls.emptyPage;
import static org.jadoube.ui.controls.Controls.field;
import static org.jadoube.ui.controls.Controls.flow;
import static org.jadoube.ui.controls.Controls.grown;
import static org.jadoube.ui.controls.Controls.problem;
import static org.jadoube.ui.controls.Controls.row;
import static org.jadoube.ui.controls.Controls.scrolling;
import static org.jadoube.ui.controls.Controls.showWhile;
import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.whole;
import static org.jadoube.ui.controls.Controls.wrapping;

import atlantafx.base.theme.Styles;
import java.util.function.Consumer;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.jadoube.engine.uci.EngineSpec;
import org.jadoube.engine.uci.UciOption;
import org.jadoube.text.Words;
import org.jadoube.ui.art.Picture;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.controls.Action;
import org.jadoube.ui.controls.ColumnsPane;
import org.jadoube.ui.controls.PageStyles;

/** The engines by name on the left, and the options of the chosen one on the right. */
public final class EnginesView extends VBox {
    private static final Words WORDS = Words.of("analysis");

    public EnginesView(EnginesModel model, EnginesController controller) {
        getStyleClass().add("engines-pane");
        PageStyles.add(this, "analysis/analysis.css");
        ListView<String> names = styled(new ListView<>(), "engines-list", Styles.DENSE);
        names.setAccessibleText(WORDS.say("engines.list"));
        names.setPlaceholder(emptyPage(Picture.ENGINE, wrapping(WORDS.say("engines.none"))));
        model.engines
                .map(all -> all.stream().map(EngineSpec::name).toList())
                .subscribe(all -> names.getItems().setAll(all));
        Observables.watch(() -> names.getSelectionModel().select(model.selected.get()), model.selected, model.engines);
        names.getSelectionModel().selectedItemProperty().subscribe((old, name) -> controller.select(name));

        VBox options = styled(new VBox(), "engine-options");
        model.options.subscribe(offered -> {
            options.getChildren().clear();
            for (UciOption option : offered) {
                Control editor = styled(
                        editor(option, model.value(option), value -> controller.change(option, value)), Styles.SMALL);
                Label label = wrapping(
                        option.type() == UciOption.Type.SPIN
                                ? WORDS.say(
                                        "engines.range",
                                        "option",
                                        option.name(),
                                        "least",
                                        option.min(),
                                        "most",
                                        option.max())
                                : option.name());
                label.setLabelFor(editor);
                editor.setAccessibleText(label.getText());
                // Engines name their options in one long word, so where room is short the editor goes below it.
                options.getChildren().add(new ColumnsPane(4, label, editor));
            }
        });
        VBox details = grown(styled(
                new VBox(
                        bound(model.status, wrapping("", Styles.TEXT_MUTED)),
                        showWhile(model.starting, button(controller.cancel())),
                        grown(scrolling(options))),
                "analysis-column"));
        Action stockfish = controller.addStockfish();
        FlowPane buttons = flow(showWhile(stockfish.enabled(), button(stockfish, Styles.ACCENT)));
        controller.buttons().forEach(action -> buttons.getChildren().add(button(action)));
        getChildren()
                .addAll(
                        wrapping(WORDS.say("engines.intro")),
                        grown(row(names, details)),
                        problem(model.problem),
                        buttons);
    }

    private static Control editor(UciOption option, String value, Consumer<String> onChange) {
        var text = new SimpleStringProperty(value);
        text.subscribe((old, typed) -> onChange.accept(typed));
        Control editor = switch (option.type()) {
            case CHECK -> {
                var box = new CheckBox();
                box.setSelected(Boolean.parseBoolean(value));
                box.setOnAction(event -> text.set(String.valueOf(box.isSelected())));
                yield box;
            }
            case COMBO -> choice("option", option.choices(), name -> name, text);
            case SPIN, STRING -> {
                TextField field = whole(field("option", option.name(), text));
                field.setPrefColumnCount(9);
                yield field;
            }
        };
        editor.setUserData(text); // A binding alone would not keep it alive.
        return editor;
    }
}
