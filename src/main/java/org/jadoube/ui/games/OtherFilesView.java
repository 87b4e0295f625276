package org.jadoube.ui.games;

import static org.jadoube.ui.common.ActionControls.button;
import static org.jadoube.ui.common.Controls.flow;
import static org.jadoube.ui.common.Controls.label;
import static org.jadoube.ui.common.Controls.showIf;
import static org.jadoube.ui.common.Controls.showWhile;
import static org.jadoube.ui.common.Controls.wrapping;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Action;
import org.kordamp.ikonli.feather.Feather;

/** The way to open a file, and the files to go back to: the open one, those with unsaved changes, and recent ones. */
final class OtherFilesView extends VBox {
    private static final Words WORDS = Words.of("games");

    private final FilesModel model;
    private final GamesController controller;

    OtherFilesView(GamesModel games, GamesController controller) {
        model = games.files;
        this.controller = controller;
        getStyleClass().addAll("inset", "other-files");
        getChildren()
                .addAll(
                        flow(
                                label(WORDS.say("files.title"), "heading"),
                                button(controller.choose),
                                showWhile(controller.toFile.enabled(), button(controller.toFile))),
                        wrapping(WORDS.say("files.text"), Styles.TEXT_MUTED),
                        list("files.unsaved", Feather.EDIT_3, model.unsaved),
                        list("files.recent", Feather.FILE_TEXT, model.recent));
    }

    private FlowPane list(String heading, Feather icon, ObservableValue<List<Path>> files) {
        FlowPane list = flow();
        files.subscribe(all -> {
            list.getChildren().setAll(label(WORDS.say(heading), Styles.TEXT_BOLD));
            for (Path file : all) {
                Button button = button(
                        new Action("games.file", model.name(file), () -> controller.open(file)).icon(icon),
                        Styles.FLAT,
                        "file-link");
                button.setTooltip(model.isPasted(file) ? null : new Tooltip(file.toString()));
                list.getChildren().add(button);
            }
            showIf(!all.isEmpty(), list);
        });
        return list;
    }
}
