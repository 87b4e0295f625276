package org.jadoube.ui.games;

import static org.jadoube.ui.games.GamesPlace.WORDS;

import atlantafx.base.theme.Styles;
import java.text.NumberFormat;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;
import javafx.application.Platform;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import org.jadoube.pgn.file.GameColumn;
import org.jadoube.pgn.file.GameRow;
import org.jadoube.text.Words;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The table of games. Its items are only places; each cell asks the model what stands at its place now. */
final class GameTableView extends TableView<Integer> {
    private static final NumberFormat NUMBERS = NumberFormat.getIntegerInstance();

    private final RowPlaces places = new RowPlaces();
    private final IntegerProperty version = new SimpleIntegerProperty();
    private @Nullable FileModel file;

    GameTableView(IntConsumer open, BiConsumer<GameColumn, Boolean> sort) {
        setId("games-table");
        setAccessibleText(WORDS.say("table"));
        getStyleClass().addAll("game-table", Styles.STRIPED, Styles.DENSE);
        setItems(places);
        setColumnResizePolicy(UNCONSTRAINED_RESIZE_POLICY);
        for (GameColumn column : GameColumn.values()) {
            getColumns().add(column(column));
        }
        widthProperty().addListener(observable -> fitColumns());
        setSortPolicy(table -> {
            TableColumn<Integer, ?> first =
                    getSortOrder().isEmpty() ? null : getSortOrder().get(0);
            GameColumn column = first == null ? GameColumn.NUMBER : (GameColumn) first.getUserData();
            boolean descending = first != null && first.getSortType() == TableColumn.SortType.DESCENDING;
            // The table cannot bear its selection changing while it believes that it is sorting.
            Platform.runLater(() -> sort.accept(column, descending));
            return true;
        });
        setRowFactory(table -> {
            TableRow<Integer> row = new TableRow<>();
            row.setOnMouseClicked(event -> {
                if (event.getButton() == MouseButton.PRIMARY && event.getClickCount() == 2 && !row.isEmpty()) {
                    open.accept(row.getIndex());
                }
            });
            return row;
        });
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER && !places.isEmpty()) {
                open.accept(Math.max(0, getSelectionModel().getSelectedIndex()));
                event.consume();
            }
        });
    }

    void show(FileModel shown) {
        file = shown;
        if (getSelectionModel().getSelectedIndex() >= shown.rows().size()) {
            getSelectionModel().clearSelection();
        }
        places.resize(shown.rows().size());
        version.set(version.get() + 1);
    }

    /** Selects a place, and scrolls to it unless it is in view. */
    void choose(int place) {
        getSelectionModel().clearAndSelect(place);
        boolean inView = lookup(".virtual-flow") instanceof javafx.scene.control.skin.VirtualFlow<?> flow
                && flow.getFirstVisibleCell() != null
                && flow.getFirstVisibleCell().getIndex() <= place
                && flow.getLastVisibleCell().getIndex() > place;
        if (!inView) {
            scrollTo(Math.max(0, place - 3));
        }
    }

    /** Figures get the room that they need, and names share the rest. */
    void fitColumns() {
        double em = lookup(".column-header .label") instanceof Label label
                ? label.getFont().getSize()
                : 14;
        double digits =
                file == null ? 3 : Math.max(3, NUMBERS.format(file.size()).length());
        double spare = getWidth() - 1.5 * em;
        double shares = 0;
        for (GameColumn column : GameColumn.values()) {
            spare -= em * fixedWidth(column, digits);
            shares += share(column);
        }
        for (TableColumn<Integer, ?> each : getColumns()) {
            GameColumn column = (GameColumn) each.getUserData();
            each.setPrefWidth(Math.floor(
                    em * fixedWidth(column, digits) + Math.max(5 * em * shares, spare) * share(column) / shares));
        }
    }

    private static double fixedWidth(GameColumn column, double digits) {
        return switch (column) {
            case NUMBER -> 1.3 + 0.56 * digits;
            case WHITE_RATING, BLACK_RATING -> 3.7;
            case RESULT -> 5;
            case DATE -> 6.6;
            case FAULT -> 2.2;
            case WHITE, BLACK, EVENT, OPENING -> 0;
        };
    }

    private static double share(GameColumn column) {
        return switch (column) {
            case WHITE, BLACK, EVENT -> 1;
            case OPENING -> 1.25;
            default -> 0;
        };
    }

    private TableColumn<Integer, String> column(GameColumn column) {
        TableColumn<Integer, String> made = new TableColumn<>(WORDS.name("column", column));
        made.setId("column-" + Words.id(column));
        made.setUserData(column);
        made.setReorderable(false);
        made.setCellValueFactory(cell -> {
            int place = cell.getValue();
            return version.map(unused -> text(column, place));
        });
        if (column == GameColumn.FAULT) {
            made.setText("");
            made.setGraphic(new FontIcon(Feather.ALERT_TRIANGLE));
            made.setCellFactory(unused -> new MarkCell());
        }
        return made;
    }

    private String text(GameColumn column, int place) {
        if (file == null || place >= file.rows().size()) {
            return "";
        }
        int index = file.rows().indexAt(place);
        GameRow row = file.row(index);
        return switch (column) {
            case NUMBER -> NUMBERS.format(index + 1L);
            case RESULT -> row.result().replace("1/2", "½").replace('-', '–');
            case FAULT ->
                row.mark() == GameRow.Soundness.FAULTY ? "mark.faulty" : file.isEdited(index) ? "mark.edited" : "";
            default -> column.text(row);
        };
    }

    /** Its item is the key of the mark's wording. */
    private static final class MarkCell extends TableCell<Integer, String> {
        @Override
        protected void updateItem(@Nullable String key, boolean empty) {
            super.updateItem(key, empty);
            boolean marked = !empty && key != null && !key.isEmpty();
            FontIcon icon =
                    marked ? new FontIcon("mark.faulty".equals(key) ? Feather.ALERT_TRIANGLE : Feather.EDIT_3) : null;
            pseudoClassStateChanged(PseudoClass.getPseudoClass("faulty"), "mark.faulty".equals(key));
            setGraphic(icon);
            String words = marked && key != null ? WORDS.say(key) : null;
            setAccessibleText(words);
            setTooltip(words == null ? null : new Tooltip(words));
        }
    }
}
