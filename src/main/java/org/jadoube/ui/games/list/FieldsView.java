package org.jadoube.ui.games.list;

import static org.jadoube.ui.controls.Controls.grown;
import static org.jadoube.ui.controls.Controls.named;
import static org.jadoube.ui.controls.Controls.resource;
import static org.jadoube.ui.controls.Controls.scrolling;
import static org.jadoube.ui.controls.Controls.setOrHide;
import static org.jadoube.ui.controls.Controls.showIf;
import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.whole;
import static org.jadoube.ui.controls.Controls.wrapping;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jadoube.ui.controls.Dialogs;
import org.jspecify.annotations.Nullable;

/** A dialog of labelled fields, which cannot be accepted while one of them is wrong. */
public abstract class FieldsView extends Dialog<ButtonType> {
    private static final PseudoClass DANGER = PseudoClass.getPseudoClass("danger");

    final GridPane form = styled(new GridPane(), "form", "tags-form");
    protected final ScrollPane scroll = grown(styled(scrolling(form), "tags-scroll"));
    protected final List<Node> controls = new ArrayList<>();

    private final Map<Node, String> problems = new LinkedHashMap<>();
    private final Label problem = named("form-problem", wrapping("", Styles.DANGER));
    private final VBox content = styled(new VBox(10, scroll, problem), "tags");
    private final Node accept;

    // The handlers that are given this dialog run only once it is shown, long after its subclass has been built.
    @SuppressWarnings("this-escape")
    protected FieldsView(String title, ButtonType accepting, Consumer<@Nullable ButtonType> closed) {
        setTitle(title);
        setResizable(true);
        content.getStylesheets().add(resource("games/games.css"));
        Dialogs.closeOnEscape(this, content);
        showIf(false, problem);
        getDialogPane().setContent(content);
        getDialogPane().getButtonTypes().addAll(Dialogs.cancel(), accepting);
        accept = named("form-accept", getDialogPane().lookupButton(accepting));
        setOnShown(event -> controls.get(0).requestFocus());
        setOnHidden(event -> closed.accept(getResult()));
    }

    protected final void addRow(String name, Node control) {
        Label label = new Label(name);
        label.setLabelFor(control);
        GridPane.setHgrow(control, Priority.ALWAYS);
        form.addRow(form.getRowCount(), whole(label), control);
        controls.add(control);
    }

    protected final void addBelow(Node... nodes) {
        content.getChildren().addAll(nodes);
    }

    /** Marks a field, and says why, while there is something to say. */
    protected final <T extends Node> T checked(T field, ObservableValue<String> why) {
        why.subscribe(text -> {
            field.pseudoClassStateChanged(DANGER, !text.isEmpty());
            problems.compute(field, (unused, old) -> text.isEmpty() ? null : text);
            setOrHide(problem, problems.values().stream().distinct().collect(Collectors.joining(" ")));
            accept.setDisable(!problems.isEmpty());
        });
        return field;
    }
}
