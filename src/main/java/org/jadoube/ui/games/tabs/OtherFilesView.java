package org.jadoube.ui.games.tabs;

import static org.jadoube.ui.controls.ActionControls.button;
import static org.jadoube.ui.controls.Controls.flow;
import static org.jadoube.ui.controls.Controls.label;
import static org.jadoube.ui.controls.Controls.showIf;
import static org.jadoube.ui.controls.Controls.showWhile;
import static org.jadoube.ui.controls.Controls.wrapping;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.controls.Action;
import org.kordamp.ikonli.feather.Feather;

/** The files to go back to that are not open: those with unsaved changes, and recent ones. */
public final class OtherFilesView extends VBox {
    private static final Words WORDS = Words.of("games");

    private final TabsModel model;
    private final FileController controller;

    public OtherFilesView(TabsModel model, FileController controller) {
        this.model = model;
        this.controller = controller;
        getChildren()
                .addAll(
                        list("files.unsaved", Feather.EDIT_3, model.unsaved),
                        list("files.recent", Feather.FILE_TEXT, model.recent),
                        showWhile(
                                model.recent.map(List::isEmpty), wrapping(WORDS.say("files.text"), Styles.TEXT_MUTED)));
    }

    private FlowPane list(String heading, Feather icon, ObservableValue<List<Path>> files) {
        FlowPane list = flow();
        Observables.derive(
                        () -> files.getValue().stream()
                                .filter(file -> !model.isOpen(file))
                                .toList(),
                        files,
                        model.faces)
                .subscribe(all -> {
                    list.getChildren().setAll(label(WORDS.say(heading), Styles.TEXT_BOLD));
                    for (Path file : all) {
                        Button button = button(
                                new Action("games.file", model.name(file), () -> controller.open(file)).icon(icon),
                                Styles.FLAT,
                                "file-link");
                        button.setTooltip(new Tooltip(file.toString()));
                        list.getChildren().add(button);
                    }
                    showIf(!all.isEmpty(), list);
                });
        return list;
    }
}
