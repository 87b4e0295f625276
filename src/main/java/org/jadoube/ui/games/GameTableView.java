package org.jadoube.ui.games;

import atlantafx.base.theme.Styles;
import java.text.NumberFormat;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import org.jadoube.pgn.file.GameColumn;
import org.jadoube.pgn.file.GameQuery;
import org.jadoube.pgn.file.GameRow;
import org.jadoube.text.Words;
import org.jadoube.ui.games.GameListModel.Listing;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The table of games. Its items are only places; each cell asks the model what stands at its place now. */
final class GameTableView extends TableView<Integer> {
    private static final Words WORDS = Words.of("games");
    private static final NumberFormat NUMBERS = NumberFormat.getIntegerInstance();

    private final RowPlaces places = new RowPlaces();
    private final GameListModel model;

    GameTableView(GameListModel model, GamesController controller) {
        this.model = model;
        setId("games-table");
        setAccessibleText(WORDS.say("table"));
        getStyleClass().addAll("game-table", Styles.STRIPED, Styles.DENSE);
        setItems(places);
        setColumnResizePolicy(UNCONSTRAINED_RESIZE_POLICY);
        for (GameColumn column : GameColumn.values()) {
            getColumns().add(column(column));
        }
        TableSizes.follow(this, this::fitColumns);
        setSortPolicy(table -> {
            TableColumn<Integer, ?> first =
                    getSortOrder().isEmpty() ? null : getSortOrder().get(0);
            GameColumn column = first == null ? GameColumn.NUMBER : (GameColumn) first.getUserData();
            boolean descending = first != null && first.getSortType() == TableColumn.SortType.DESCENDING;
            // The table cannot bear its selection changing while it believes that it is sorting.
            Platform.runLater(() -> controller.sort(column, descending));
            return true;
        });
        setRowFactory(table -> {
            TableRow<Integer> row = new TableRow<>();
            row.setOnMouseClicked(event -> {
                if (event.getButton() == MouseButton.PRIMARY && event.getClickCount() == 2 && !row.isEmpty()) {
                    controller.openPlace(row.getIndex());
                }
            });
            return row;
        });
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER && !places.isEmpty()) {
                controller.openPlace(getSelectionModel().getSelectedIndex());
                event.consume();
            }
        });
        model.listing.map(Listing::size).subscribe(size -> {
            if (getSelectionModel().getSelectedIndex() >= size) {
                getSelectionModel().clearSelection();
            }
            places.resize(size);
        });
        model.listing
                .map(shown -> NUMBERS.format(shown.rows().count()).length())
                .subscribe(digits -> fitColumns());
        model.query.subscribe((old, query) -> {
            if (query.equals(GameQuery.ALL)) {
                getSortOrder().clear();
            }
            getSelectionModel().clearSelection();
            scrollTo(0);
        });
    }

    /** Takes the focus, selects a place, and scrolls to it unless it is in view. */
    void focusAt(int wanted) {
        int place = Math.max(0, wanted);
        requestFocus();
        if (!places.isEmpty()) {
            getSelectionModel().clearAndSelect(place);
        }
        boolean inView = lookup(".virtual-flow") instanceof javafx.scene.control.skin.VirtualFlow<?> flow
                && flow.getFirstVisibleCell() != null
                && flow.getFirstVisibleCell().getIndex() <= place
                && flow.getLastVisibleCell().getIndex() > place;
        if (!inView) {
            scrollTo(Math.max(0, place - 3));
        }
    }

    /** Figures get the room that they need, and names share the rest. */
    private void fitColumns() {
        double em = TableSizes.em(this);
        double digits =
                Math.max(3, NUMBERS.format(model.listing.get().rows().count()).length());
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
        made.setCellValueFactory(cell -> model.listing.map(shown -> text(shown, column, cell.getValue())));
        if (column == GameColumn.FAULT) {
            made.setText("");
            made.setGraphic(new FontIcon(Feather.ALERT_TRIANGLE));
            made.setCellFactory(unused -> new MarkCell());
        }
        return made;
    }

    private static String text(Listing shown, GameColumn column, int place) {
        if (place >= shown.size()) {
            return "";
        }
        int index = shown.indexAt(place);
        GameRow row = shown.rows().row().apply(index);
        return switch (column) {
            case NUMBER -> NUMBERS.format(index + 1L);
            case RESULT -> row.result().replace("1/2", "½").replace('-', '–');
            case FAULT ->
                row.mark() == GameRow.Soundness.FAULTY
                        ? "mark.faulty"
                        : shown.rows().edited().contains(index) ? "mark.edited" : "";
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
