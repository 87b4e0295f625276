package org.jadoube.ui.games;

import static org.jadoube.ui.common.ActionControls.button;
import static org.jadoube.ui.common.Controls.grown;
import static org.jadoube.ui.common.Controls.label;
import static org.jadoube.ui.common.Controls.row;
import static org.jadoube.ui.common.Controls.scrolling;
import static org.jadoube.ui.common.Controls.showIf;
import static org.jadoube.ui.common.Controls.styled;
import static org.jadoube.ui.common.Controls.wrapping;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Action;
import org.jadoube.ui.common.PageView;
import org.kordamp.ikonli.feather.Feather;

/** What Games shows while no file is open: the way to open one, files with unsaved changes, and recent files. */
final class WelcomeView extends StackPane implements PageView {
    private static final Words WORDS = Words.of("games");

    private final FilesModel model;
    private final GamesController controller;
    private final Button open;

    WelcomeView(FilesModel model, GamesController controller) {
        this.model = model;
        this.controller = controller;
        open = button(controller.choose, Styles.ACCENT, Styles.LARGE);
        VBox column = styled(
                new VBox(
                        14,
                        label(WORDS.say("welcome.title"), "page-title"),
                        wrapping(WORDS.say("welcome.text"), Styles.TEXT_MUTED),
                        open,
                        list("welcome.unsaved", Feather.EDIT_3, model.unsaved),
                        list("welcome.recent", Feather.FILE_TEXT, model.recent)),
                "welcome");
        StackPane centred = new StackPane(column);
        ScrollPane scroll = scrolling(centred);
        scroll.setFitToHeight(true);
        centred.setMinHeight(USE_PREF_SIZE);
        column.setMaxHeight(USE_PREF_SIZE);
        getChildren().add(scroll);
    }

    @Override
    public void focus() {
        applyCss(); // Until the scroll pane has its skin, the button is not in the scene.
        open.requestFocus();
    }

    private VBox list(String heading, Feather icon, ObservableValue<List<Path>> files) {
        VBox box = new VBox(2);
        files.subscribe(all -> {
            box.getChildren().setAll(label(WORDS.say(heading), "heading"));
            for (Path file : all) {
                Label folder = grown(label(
                        model.isPasted(file) ? "" : Objects.toString(file.getParent(), ""),
                        Styles.TEXT_MUTED,
                        Styles.TEXT_SMALL));
                folder.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
                folder.setPrefWidth(0);
                folder.setMaxWidth(Double.MAX_VALUE);
                box.getChildren()
                        .add(row(
                                button(
                                        new Action("games.file", model.name(file), () -> controller.open(file))
                                                .icon(icon),
                                        Styles.FLAT),
                                folder));
            }
            showIf(!all.isEmpty(), box);
        });
        return box;
    }
}
