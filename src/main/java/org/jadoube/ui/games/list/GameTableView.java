package org.jadoube.ui.games.list;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import org.jadoube.game.Result;
import org.jadoube.library.index.GameRow;
import org.jadoube.library.search.GameColumn;
import org.jadoube.library.search.GameQuery;
import org.jadoube.library.search.Listing;
import org.jadoube.rules.Position;
import org.jadoube.rules.Setup;
import org.jadoube.rules.Side;
import org.jadoube.text.GameText;
import org.jadoube.text.MoveText;
import org.jadoube.text.Words;
import org.jadoube.ui.art.PictureView;
import org.jadoube.ui.board.VignetteArt;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.common.RosterModel;
import org.jadoube.ui.controls.ActionControls;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The table of games. Its items are only places; each cell asks the model what stands at its place now. */
final class GameTableView extends TableView<Integer> {
    private static final Words WORDS = Words.of("games");

    private final RowPlaces places = new RowPlaces();
    /** Past this, selecting all would hold the window up; the menu for all the games shown has no such limit. */
    private static final int MAX_SELECTED = 50_000;

    private final GameListModel model;

    /** True at first, because giving a table its sort policy makes it sort, which would undo the order that was restored. */
    private boolean showingOrder = true;

    GameTableView(GameListModel model, GameListController controller) {
        this.model = model;
        setId("games-table");
        setAccessibleText(WORDS.say("table"));
        getStyleClass().addAll("game-table", Styles.STRIPED, Styles.DENSE);
        setItems(places);
        setColumnResizePolicy(UNCONSTRAINED_RESIZE_POLICY);
        for (GameColumn column : GameColumn.values()) {
            getColumns().add(column(column));
        }
        getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        getSelectionModel()
                .getSelectedIndices()
                .subscribe(() -> controller.select(getSelectionModel().getSelectedIndices()));
        setContextMenu(new ContextMenu(ActionControls.subItems(controller.onSelected)));
        model.columns.subscribe(columns ->
                pseudoClassStateChanged(PseudoClass.getPseudoClass("diagrams"), columns.contains(GameColumn.DIAGRAM)));
        Observables.watch(this::fitColumns, widthProperty(), fixedCellSizeProperty(), model.columns);
        model.played.people.portraits.subscribe((old, now) -> refresh());

        setSortPolicy(table -> {
            TableColumn<Integer, ?> first =
                    getSortOrder().isEmpty() ? null : getSortOrder().get(0);
            boolean descending = first != null && first.getSortType() == TableColumn.SortType.DESCENDING;
            if (!showingOrder) {
                // The table cannot bear its selection changing while it believes that it is sorting.
                Platform.runLater(
                        first == null
                                ? controller::unsort
                                : () -> controller.sort((GameColumn) first.getUserData(), descending));
            }
            return true;
        });
        setRowFactory(table -> {
            TableRow<Integer> row = new TableRow<>();
            row.setOnMouseClicked(event -> {
                if (event.getButton() == MouseButton.PRIMARY && event.getClickCount() == 2 && !row.isEmpty()) {
                    controller.open(row.getIndex());
                }
            });
            return row;
        });
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.isShortcutDown() && event.getCode() == KeyCode.A && places.size() > MAX_SELECTED) {
                event.consume();
            }
            controller.pressed(event);
        });
        addEventFilter(KeyEvent.KEY_RELEASED, event -> {
            if (event.getCode() == KeyCode.DELETE) {
                controller.released();
            }
        });
        focusedProperty().subscribe((old, focused) -> controller.released());
        model.listing.subscribe(shown -> {
            int selected = getSelectionModel().getSelectedIndex();
            if (shown.size() < places.size() || shown.size() == 0) {
                getSelectionModel().clearSelection();
            }
            places.resize(shown.size());
            // The row that takes a deleted one's place is selected, so that several can go in turn.
            if (getSelectionModel().isEmpty() && shown.size() > 0) {
                getSelectionModel().select(Math.max(0, Math.min(selected, shown.size() - 1)));
            }
        });
        model.listing.map(shown -> Words.number(shown.total()).length()).subscribe(digits -> fitColumns());
        model.toSelect.subscribe(wanted -> Optional.ofNullable(wanted)
                .filter(some -> !some.isEmpty())
                .ifPresent(some -> {
                    focusAt(some.get(0));
                    getSelectionModel()
                            .selectIndices(
                                    some.get(0),
                                    some.stream().mapToInt(place -> place).toArray());
                }));
        model.query.subscribe(query -> {
            showOrder(query);
            getSelectionModel().clearSelection();
            scrollTo(0);
        });
    }

    private void showOrder(GameQuery query) {
        boolean unsorted = query.equals(model.unsorted(query));
        TableColumn<Integer, ?> column = getColumns().get(query.column().ordinal());
        showingOrder = true;
        column.setSortType(query.descending() ? TableColumn.SortType.DESCENDING : TableColumn.SortType.ASCENDING);
        if (unsorted && !getSortOrder().contains(column)) {
            getSortOrder().clear();
        } else if (!unsorted && !getSortOrder().equals(List.of(column))) {
            getSortOrder().setAll(List.of(column));
        }
        showingOrder = false;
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

    private void fitColumns() {
        ColumnWidths.fit(
                this,
                model.columns.get(),
                Words.number(model.listing.get().total()).length());
    }

    private TableColumn<Integer, String> column(GameColumn column) {
        TableColumn<Integer, String> made = new TableColumn<>(WORDS.name("column", column));
        made.setId("column-" + Words.id(column));
        made.setUserData(column);
        made.setReorderable(false);
        made.setCellValueFactory(cell -> model.listing.map(shown -> text(shown, column, cell.getValue())));
        if (column == GameColumn.FAULT || column == GameColumn.NOTES) {
            FontIcon icon = new FontIcon(column == GameColumn.FAULT ? Feather.ALERT_TRIANGLE : Feather.MESSAGE_SQUARE);
            icon.setAccessibleText(made.getText());
            made.setText("");
            made.setGraphic(icon);
            made.setCellFactory(unused -> new MarkCell());
        } else if (column == GameColumn.DIAGRAM) {
            made.setCellFactory(unused -> new DiagramCell());
        } else if (column == GameColumn.WHITE || column == GameColumn.BLACK) {
            made.setCellFactory(unused -> new PlayerCell(column));
        }
        return made;
    }

    private String text(Listing shown, GameColumn column, int place) {
        if (place >= shown.size()) {
            return "";
        }
        int index = shown.indexAt(place);
        GameRow row = shown.rowAt(place);
        return switch (column) {
            case NUMBER -> Words.number(index + 1L);
            case WHITE, BLACK ->
                portrait(shown, column, place).map(RosterModel.Portrait::name).orElse(column.text(row));
            case RESULT ->
                Result.ofMark(row.result())
                        .filter(unused -> knowsPlayers())
                        .map(result -> ownResult(shown, place, result))
                        .orElse(MoveText.result(row.result()));
            case DIAGRAM -> row.fen();
            case CAPTION -> GameText.caption(row);
            case CHAPTER ->
                model.columns.get().contains(GameColumn.DIAGRAM)
                        ? (column.text(row) + "\n" + GameText.task(row)).strip()
                        : column.text(row);
            case NOTES -> row.play().annotated() ? "mark.notes" : "";
            case FAULT ->
                row.mark() == GameRow.Soundness.FAULTY
                        ? "mark.faulty"
                        : Objects.requireNonNull(shown.games()).edited().containsKey(index) ? "mark.edited" : "";
            default -> column.text(row);
        };
    }

    /** Names the winner, unless that was Guest. */
    private String ownResult(Listing shown, int place, Result result) {
        GameColumn winner = result == Result.WHITE_WINS ? GameColumn.WHITE : GameColumn.BLACK;
        return portrait(shown, winner, place)
                .filter(who -> result != Result.DRAW
                        && result != Result.UNFINISHED
                        && !who.equals(RosterModel.Portrait.guest()))
                .map(who -> WORDS.say("mine.won", "name", Words.embedded(who.name())))
                .orElse(WORDS.name("mine", result));
    }

    private Optional<RosterModel.Portrait> portrait(Listing shown, GameColumn column, int place) {
        return Optional.ofNullable(model.played
                .portraits(shown.playedAt(place))
                .get(column == GameColumn.WHITE ? Side.WHITE : Side.BLACK));
    }

    private boolean knowsPlayers() {
        return model.tabs.current().collection.knowsPlayers();
    }

    /** A name has its face, where the game was played here. */
    private final class PlayerCell extends TableCell<Integer, String> {
        private final GameColumn column;

        PlayerCell(GameColumn column) {
            this.column = column;
        }

        @Override
        protected boolean isItemChanged(@Nullable String old, @Nullable String name) {
            return true; // The same name may come with another face, or with none.
        }

        @Override
        protected void updateItem(@Nullable String name, boolean empty) {
            super.updateItem(name, empty);
            setText(name);
            setGraphic(portrait(model.listing.get(), column, empty ? -1 : getIndex())
                    .map(who -> new PictureView(who.picture()))
                    .orElse(null));
        }
    }

    /** Its item is the position's FEN. */
    private final class DiagramCell extends TableCell<Integer, String> {
        @Override
        protected void updateItem(@Nullable String fen, boolean empty) {
            super.updateItem(fen, empty);
            Listing shown = model.listing.get();
            boolean filled = !empty && getIndex() >= 0 && getIndex() < shown.size();
            setGraphic(
                    filled
                            ? VignetteArt.diagram(
                                    model.tabs.settings,
                                    shown.rowAt(getIndex())
                                            .start()
                                            .map(Setup::pieces)
                                            .orElseGet(Position.standard()::pieces))
                            : null);
        }
    }

    /** Its item is the key of the mark's wording. */
    private static final class MarkCell extends TableCell<Integer, String> {
        @Override
        protected void updateItem(@Nullable String key, boolean empty) {
            super.updateItem(key, empty);
            boolean marked = !empty && key != null && !key.isEmpty();
            FontIcon icon = marked && key != null ? new FontIcon(icon(key)) : null;
            pseudoClassStateChanged(PseudoClass.getPseudoClass("faulty"), "mark.faulty".equals(key));
            setGraphic(icon);
            String words = marked && key != null ? WORDS.say(key) : null;
            setAccessibleText(words);
            setTooltip(words == null ? null : new Tooltip(words));
        }

        private static Feather icon(String key) {
            return switch (key) {
                case "mark.faulty" -> Feather.ALERT_TRIANGLE;
                case "mark.notes" -> Feather.MESSAGE_SQUARE;
                default -> Feather.EDIT_3;
            };
        }
    }
}
