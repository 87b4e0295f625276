package org.jadoube.ui.bin;

import static org.jadoube.ui.controls.ActionControls.button;
import static org.jadoube.ui.controls.Controls.bound;
import static org.jadoube.ui.controls.Controls.emptyPage;
import static org.jadoube.ui.controls.Controls.flow;
import static org.jadoube.ui.controls.Controls.grown;
import static org.jadoube.ui.controls.Controls.label;
import static org.jadoube.ui.controls.Controls.named;
import static org.jadoube.ui.controls.Controls.row;
import static org.jadoube.ui.controls.Controls.showWhile;
import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.whole;
import static org.jadoube.ui.controls.Controls.wrapping;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.text.TextAlignment;
import org.jadoube.store.Bin;
import org.jadoube.text.LibraryText;
import org.jadoube.text.Words;
import org.jadoube.ui.art.Picture;
import org.jadoube.ui.controls.Action;
import org.jadoube.ui.controls.FillingScrollPane;
import org.jadoube.ui.controls.PageView;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The list of all that has been removed or replaced, and under it what can be done with that. */
public final class BinView extends StackPane implements PageView {
    private static final Words WORDS = Words.of("library");

    private final ListView<BinModel.Row> list = named("bin-list", grown(new ListView<>()));

    public BinView(BinModel model, BinController controller) {
        list.setAccessibleText(WORDS.say("bin.title"));
        list.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        list.getSelectionModel()
                .getSelectedItems()
                .subscribe(() -> controller.select(list.getSelectionModel().getSelectedItems()));
        list.setCellFactory(unused -> new ItemCell());
        list.setPlaceholder(
                showWhile(model.rows.map(List::isEmpty), emptyPage(Picture.NO_GAMES, wrapping(WORDS.say("bin.none")))));
        list.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.ESCAPE) {
                (event.getCode() == KeyCode.ENTER ? controller.bringBack : controller.back).run();
                event.consume();
            }
        });
        // Nothing is selected in an item's place, so that a double click cannot bring back two.
        model.rows.orElse(List.of()).subscribe(rows -> list.getItems().setAll(rows));
        Action selectAll = new Action(WORDS, "bin.select-all", () -> {
                    list.getSelectionModel().selectAll();
                    list.requestFocus();
                })
                .when(controller.empty.enabled());
        ObservableValue<String> room = model.rows
                .map(rows -> WORDS.sentence("bin.room")
                        .with("days", Bin.KEPT_FOR.toDays())
                        .with(
                                "size",
                                LibraryText.size(rows.stream()
                                        .mapToLong(row -> row.item().bytes())
                                        .sum()))
                        .with("room", LibraryText.size(Bin.MAX_BYTES))
                        .with("items", rows.size())
                        .asWritten())
                .orElse("");
        ProgressBar bar = new ProgressBar();
        bar.setMaxWidth(Double.MAX_VALUE);
        bar.progressProperty().bind(model.share);
        VBox column = styled(
                new VBox(
                        row(whole(button(controller.back, Styles.FLAT)), label(WORDS.say("bin.title"), "page-title")),
                        named("bin-room", bound(room, wrapping("", Styles.TEXT_MUTED))),
                        list,
                        showWhile(
                                model.share.map(share -> share.doubleValue() >= 0),
                                row(
                                        whole(label(WORDS.say("bin.working"))),
                                        grown(bar),
                                        whole(button(controller.stop, Styles.SMALL)))),
                        flow(
                                button(controller.bringBack, Styles.ACCENT),
                                button(selectAll),
                                button(controller.erase),
                                button(controller.empty))),
                "page",
                "bin-page");
        getChildren().add(new FillingScrollPane(column));
    }

    @Override
    public void focus() {
        applyCss(); // Until the scroll pane has its skin, the list is not in the scene.
        list.requestFocus();
    }

    private static final class ItemCell extends ListCell<BinModel.Row> {
        private final FontIcon icon = new FontIcon();
        private final Label heading = label("", Styles.TEXT_BOLD);
        private final Label story = label("", Styles.TEXT_MUTED);
        private final Label dates = label("", Styles.TEXT_MUTED, Styles.TEXT_SMALL);
        private final HBox line =
                styled(row(icon, grown(styled(new VBox(heading, story), "bin-words")), whole(dates)), "bin-row");

        ItemCell() {
            setPrefWidth(0); // A long name is cut short, and needs no scroll bar.
            dates.setTextAlignment(TextAlignment.RIGHT);
        }

        @Override
        protected void updateItem(BinModel.@Nullable Row row, boolean empty) {
            super.updateItem(row, empty);
            setGraphic(row == null ? null : line);
            setTooltip(
                    row == null || row.origin() == null
                            ? null
                            : new Tooltip(row.origin().toString()));
            if (row != null) {
                icon.setIconCode(
                        switch (row.item().kind()) {
                            case DELETED_GAMES -> Feather.GRID;
                            case EARLIER_VERSIONS, DISCARDED_EDITS -> Feather.EDIT_3;
                            case REPLACED_FILE -> Feather.FILE_TEXT;
                            case PASTED_GAMES -> Feather.CLIPBOARD;
                            case REMOVED_PERSON -> Feather.USER_MINUS;
                            case MERGED_PERSON -> Feather.GIT_MERGE;
                            case DELETED_TOURNAMENT, EARLIER_TOURNAMENT -> Feather.AWARD;
                            case DELETED_HOMEWORK -> Feather.BOOK_OPEN;
                        });
                heading.setText(row.heading());
                story.setText(row.story());
                dates.setText(row.dates());
                setAccessibleText(row.heading() + ". " + row.story() + " " + row.dates());
            }
        }
    }
}
