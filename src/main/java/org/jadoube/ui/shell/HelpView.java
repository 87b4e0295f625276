package org.jadoube.ui.shell;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javafx.geometry.Insets;
import javafx.geometry.VPos;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jadoube.text.Words;
import org.jadoube.ui.controls.Controls;
import org.jadoube.ui.shell.WindowModel.Panel;

/** Help: the manual, the rules with a link to the lesson on each, the keys, and the credits. */
final class HelpView extends TabPane {
    private static final Words WORDS = Words.of("shell");
    private static final List<String> FIXED_KEYS =
            List.of("type", "complete", "step", "ends", "lines", "read-on", "cursor", "cancel", "draw");

    HelpView(HelpModel model, HelpController controller) {
        getTabs()
                .addAll(
                        new Tab(WORDS.name("help", Panel.MANUAL), new ManualView(model.manual(), controller)),
                        tab(Panel.RULES, rules(controller::openLesson)),
                        tab(Panel.KEYS, keys(model)),
                        tab(Panel.ABOUT, about(model)));
        setTabClosingPolicy(TabClosingPolicy.UNAVAILABLE);
        getSelectionModel().select(model.page().ordinal() - Panel.MANUAL.ordinal());
        getStyleClass().add("help");
    }

    private static Tab tab(Panel page, Region content) {
        content.setPadding(new Insets(12, 16, 12, 16));
        return new Tab(WORDS.name("help", page), Controls.scrolling(content));
    }

    private static GridPane table() {
        GridPane table = new GridPane();
        table.getStyleClass().add("form");
        table.getColumnConstraints()
                .add(new ColumnConstraints(Region.USE_PREF_SIZE, Region.USE_COMPUTED_SIZE, Region.USE_PREF_SIZE));
        return table;
    }

    private static GridPane rules(Consumer<String> openLesson) {
        GridPane table = table();
        HelpModel.lessonsByRule().forEach((rule, lesson) -> {
            Hyperlink link = new Hyperlink(WORDS.say("rule." + rule));
            link.setId("rule-" + rule);
            link.setOnAction(event -> openLesson.accept(lesson));
            GridPane.setValignment(link, VPos.TOP);
            table.addRow(table.getRowCount(), link, Controls.wrapping(WORDS.say("rule." + rule + ".text")));
        });
        return table;
    }

    private static GridPane keys(HelpModel model) {
        GridPane table = table();
        BiConsumer<String, String> add = (keys, meaning) ->
                table.addRow(table.getRowCount(), Controls.label(keys, Styles.TEXT_BOLD), Controls.wrapping(meaning));
        FIXED_KEYS.forEach(key -> add.accept(WORDS.say("key." + key), WORDS.say("key." + key + ".text")));
        model.keys().forEach(add);
        return table;
    }

    private static VBox about(HelpModel model) {
        String version = Objects.toString(HelpView.class.getPackage().getImplementationVersion(), "");
        return new VBox(
                12,
                Controls.label(WORDS.say("title") + " " + version, "page-title"),
                Controls.wrapping(WORDS.say("about.name")),
                Controls.wrapping(WORDS.say("about.data", "folder", model.folder())),
                Controls.wrapping(WORDS.say("about.credits"), Styles.TEXT_MUTED));
    }
}
