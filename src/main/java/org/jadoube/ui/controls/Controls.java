package org.jadoube.ui.controls;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.Property;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.geometry.Bounds;
import javafx.geometry.Pos;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.StringConverter;
import org.jadoube.ui.art.Picture;
import org.jadoube.ui.art.PictureView;
import org.jspecify.annotations.Nullable;

/** Short ways to make the plain controls that every screen needs. */
public final class Controls {

    private Controls() {}

    public static <T extends Node> T styled(T node, String... styleClasses) {
        node.getStyleClass().addAll(styleClasses);
        return node;
    }

    public static <T extends Node> T named(String id, T node) {
        node.setId(id);
        return node;
    }

    /** Takes up the spare room in a row or a column. */
    public static <T extends Node> T grown(T node) {
        HBox.setHgrow(node, Priority.ALWAYS);
        VBox.setVgrow(node, Priority.ALWAYS);
        return node;
    }

    /** Never narrower than it asks to be. */
    public static <T extends Region> T whole(T region) {
        region.setMinWidth(Region.USE_PREF_SIZE);
        return region;
    }

    public static Label label(String text, String... styleClasses) {
        return styled(new Label(text), styleClasses);
    }

    /** A label that wraps, and is never cut short. */
    public static Label wrapping(String text, String... styleClasses) {
        Label label = label(text, styleClasses);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    public static Label bound(ObservableValue<String> text, Label label) {
        label.textProperty().bind(text);
        return label;
    }

    /** Says what has gone wrong, and takes no room while nothing has. */
    public static Label problem(ObservableValue<String> text) {
        return showWhile(text.map(words -> !words.isEmpty()), bound(text, wrapping("", Styles.DANGER)));
    }

    public static void setOrHide(Label label, String text) {
        label.setText(text);
        showIf(!text.isEmpty(), label);
    }

    public static Region spacer() {
        return grown(new Region());
    }

    public static HBox row(Node... children) {
        HBox row = new HBox(8, children);
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }

    /** A row that goes on to more lines where it must. */
    public static FlowPane flow(Node... children) {
        FlowPane flow = styled(new FlowPane(children), "flow");
        flow.setRowValignment(VPos.CENTER);
        return flow;
    }

    /** Wraps its words, where they are wider than its holder. */
    public static <T extends Labeled> T fitted(T control, Region holder) {
        control.setWrapText(true);
        control.maxWidthProperty()
                .bind(holder.widthProperty().map(width -> width.doubleValue() > 0 ? width : Double.MAX_VALUE));
        return control;
    }

    /** A row of buttons that share its width. */
    public static HBox strip(Node... buttons) {
        return styled(new HBox(Stream.of(buttons).map(Controls::grown).toArray(Node[]::new)), "button-strip");
    }

    /** What a page or a list shows while it has nothing else. */
    public static VBox emptyPage(Picture picture, Label words) {
        return styled(new VBox(new PictureView(picture), styled(words, Styles.TEXT_MUTED)), "empty-page");
    }

    /** A centred column that scrolls. */
    public static ScrollPane page(Region column) {
        return scrolling(styled(new StackPane(styled(column, "page-column")), "page", "page-centred"));
    }

    /** Scrolls whatever holds this node until it is in view, from its top if it is too tall. */
    public static void reveal(Node node) {
        for (Node holder = node.getParent(); holder != null; holder = holder.getParent()) {
            if (holder instanceof ScrollPane scroll && node.isVisible()) {
                Node content = scroll.getContent();
                double view = scroll.getViewportBounds().getHeight();
                double hidden = content.getLayoutBounds().getHeight() - view;
                if (hidden > 0) {
                    Bounds box = content.sceneToLocal(node.localToScene(node.getLayoutBounds()));
                    double top = Math.min(box.getMinY(), Math.max(scroll.getVvalue() * hidden, box.getMaxY() - view));
                    scroll.setVvalue(Math.max(0, Math.min(1, top / hidden)));
                }
            }
        }
    }

    /** As {@link #reveal}, once the changes just made have been laid out. */
    public static void revealSoon(Node node) {
        Scene scene = node.getScene();
        if (scene != null) {
            scene.addPostLayoutPulseListener(new Runnable() {
                @Override
                public void run() {
                    scene.removePostLayoutPulseListener(this);
                    reveal(node);
                }
            });
            Platform.requestNextPulse();
        }
    }

    /** Scrolls up and down where the content does not fit. */
    public static ScrollPane scrolling(Node content) {
        ScrollPane pane = new ScrollPane(content);
        pane.setFitToWidth(true);
        pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        return pane;
    }

    public static <T> ChoiceBox<T> choice(String id, List<T> items, Function<T, String> name, Property<T> value) {
        ChoiceBox<T> box = named(id, new ChoiceBox<>(FXCollections.observableArrayList(items)));
        box.setMaxWidth(Double.MAX_VALUE);
        box.setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable T item) {
                return item == null ? "" : name.apply(item);
            }

            @Override
            public T fromString(String text) {
                return box.getValue();
            }
        });
        box.valueProperty().bindBidirectional(value);
        return box;
    }

    public static CheckBox checkBox(String id, String text, Property<Boolean> value) {
        CheckBox box = named(id, new CheckBox(text));
        box.setWrapText(true);
        box.setMinHeight(Region.USE_PREF_SIZE);
        box.selectedProperty().bindBidirectional(value);
        return box;
    }

    /** Keeps a box's choices as a list has them, and its value if that is still among them. */
    public static <T> void offer(ObservableValue<List<T>> choices, ChoiceBox<T> box) {
        choices.subscribe(items -> {
            if (!items.isEmpty() && !items.equals(box.getItems())) {
                T chosen = box.getValue();
                box.getItems().setAll(items);
                box.setValue(chosen != null && items.contains(chosen) ? chosen : items.get(0));
            }
        });
    }

    /** A choice among the whole numbers of a range. */
    public static ComboBox<Integer> number(String id, int least, int most, Property<Integer> value) {
        ComboBox<Integer> box = named(
                id,
                new ComboBox<>(FXCollections.observableArrayList(
                        IntStream.rangeClosed(least, most).boxed().toList())));
        box.valueProperty().bindBidirectional(value);
        return box;
    }

    /** A row of a form. The label is also what a screen reader calls the control. */
    public static Node formRow(String text, Node control) {
        Label label = wrapping(text, "form-label");
        label.setLabelFor(control);
        control.setAccessibleText(text.isEmpty() ? null : text);
        return row(label, control);
    }

    public static TextField field(String id, String spoken, Property<String> value) {
        TextField field = named(id, new TextField());
        field.setAccessibleText(spoken);
        field.textProperty().bindBidirectional(value);
        return field;
    }

    /** Refuses to grow past a length, but keeps longer text that it was given. */
    public static <T extends TextInputControl> T limited(int longest, T field) {
        field.setTextFormatter(new TextFormatter<>(change ->
                !field.isFocused() || change.getControlNewText().length() <= Math.max(longest, field.getLength())
                        ? change
                        : null));
        return field;
    }

    /** A text area would swallow Tab, and trap whoever has no mouse. */
    public static void leaveOnTab(TextArea area) {
        area.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.TAB && !event.isControlDown()) {
                event.consume();
                area.fireEvent(new KeyEvent(
                        KeyEvent.KEY_PRESSED, "", "", KeyCode.TAB, event.isShiftDown(), true, false, false));
            }
        });
    }

    /** A hidden node takes no room. */
    public static void showIf(boolean shown, Node node) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    public static <T extends Node> T showWhile(ObservableValue<Boolean> condition, T node) {
        condition.orElse(false).subscribe(shown -> showIf(shown, node));
        return node;
    }

    public static String resource(String name) {
        return Objects.requireNonNull(Controls.class.getResource("/org/jadoube/ui/" + name))
                .toExternalForm();
    }

    /** Brings a letter or digit that was typed outside any field into this one, so that no click is needed first. */
    public static void catchTyping(KeyEvent event, TextField field) {
        String typed = event.getCharacter();
        if (typed.length() == 1
                && Character.isLetterOrDigit(typed.charAt(0))
                && !event.isShortcutDown()
                && !event.isAltDown()
                && !(event.getTarget() instanceof TextInputControl)) {
            field.requestFocus();
            field.setText(typed);
            field.end();
            event.consume();
        }
    }
}
