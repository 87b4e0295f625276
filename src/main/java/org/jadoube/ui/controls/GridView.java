package org.jadoube.ui.controls;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Group;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import org.jadoube.text.Table;
import org.jadoube.text.Table.Cell;
import org.jadoube.text.Words;
import org.jspecify.annotations.Nullable;

/** Shows a {@link Table}. Choosing a cell brings up its detail. */
public final class GridView extends TableView<List<Cell>> {
    private static final double EMS_PER_LETTER = 0.58;
    private static final double WIDEST_EMS = 13;
    private static final double MOST_STRETCH = 1.8;
    private static final double SCROLL_BAR_EMS = 1;

    /** The chosen cell's row and column. */
    public record Spot(int row, int column) {}

    public final ObjectProperty<@Nullable Spot> spot = new SimpleObjectProperty<>();

    /** The chosen cell's detail, or nothing. */
    public final ObservableValue<String> detail;

    /** Has the size of the table's text, which the columns' widths follow. */
    private final Label ruler = new Label();

    private List<Table.Column> columns = List.of();

    /** @param table null while it is being worked out */
    public GridView(ObservableValue<@Nullable Table> table) {
        getStyleClass().addAll("grid", Styles.DENSE);
        setPlaceholder(new Label());
        getSelectionModel().setCellSelectionEnabled(true);
        getSelectionModel()
                .getSelectedCells()
                .subscribe(() -> spot.set(getSelectionModel().getSelectedCells().stream()
                        .reduce((earlier, later) -> later)
                        .map(at -> new Spot(at.getRow(), at.getColumn()))
                        .orElse(null)));
        detail = spot.map(at -> at.row < getItems().size() && at.column >= 0 && at.column < columns.size()
                        ? getItems().get(at.row).get(at.column).detail()
                        : "")
                .orElse("");
        ruler.setManaged(false);
        ruler.setVisible(false);
        skinProperty().subscribe((old, skin) -> getChildren().add(ruler));
        ruler.fontProperty().subscribe(this::sizeColumns);
        widthProperty().subscribe(this::sizeColumns);
        table.subscribe(shown -> Optional.ofNullable(shown).ifPresent(this::show));
    }

    /** The rows that have a chosen cell. */
    public List<Integer> chosenRows() {
        return getSelectionModel().getSelectedCells().stream()
                .map(at -> at.getRow())
                .distinct()
                .toList();
    }

    private void show(Table table) {
        if (table.columns().equals(columns) && table.rows().equals(getItems())) {
            return;
        }
        getSelectionModel().clearSelection();
        getItems().setAll(table.rows());
        setAccessibleText(table.title());
        if (!table.columns().equals(columns)) {
            columns = table.columns();
            getColumns()
                    .setAll(IntStream.range(0, columns.size())
                            .mapToObj(this::column)
                            .toList());
            pseudoClassStateChanged(
                    PseudoClass.getPseudoClass("tall-headings"),
                    columns.stream().anyMatch(GridView::isOnItsSide));
        }
        sizeColumns();
    }

    private TableColumn<List<Cell>, Cell> column(int index) {
        Table.Column described = columns.get(index);
        TableColumn<List<Cell>, Cell> column = new TableColumn<>();
        column.setSortable(false);
        column.setReorderable(false);
        column.getStyleClass().add(described.words() ? "words" : "values");
        column.setCellValueFactory(row -> new ReadOnlyObjectWrapper<>(
                index < row.getValue().size() ? row.getValue().get(index) : Cell.of("")));
        column.setCellFactory(unused -> new MarkedCell(described.heading()));
        if (isOnItsSide(described)) {
            column.setGraphic(new Group(Controls.wrapping(described.heading(), "side-heading")));
        } else {
            column.setText(described.heading().replaceAll(" (?=[0-9])", "\u00a0"));
        }
        return column;
    }

    /** Each column is as wide as its text, and they share whatever room is left. */
    private void sizeColumns() {
        double em = ruler.getFont().getSize();
        double[] widths = IntStream.range(0, columns.size())
                .mapToDouble(column -> em * (1 + Math.min(WIDEST_EMS, EMS_PER_LETTER * letters(column))))
                .toArray();
        double stretch = Math.max(
                1,
                Math.min(
                        MOST_STRETCH,
                        (getWidth() - SCROLL_BAR_EMS * em)
                                / DoubleStream.of(widths).sum()));
        IntStream.range(0, widths.length)
                .forEach(column -> getColumns().get(column).setPrefWidth(Math.floor(widths[column] * stretch)));
    }

    /** A heading can wrap, so only its longest word counts. */
    private int letters(int column) {
        Table.Column described = columns.get(column);
        int heading = isOnItsSide(described)
                ? 0
                : Stream.of(described.heading().split(" (?![0-9])", -1))
                        .mapToInt(String::length)
                        .max()
                        .orElse(0);
        return getItems().stream()
                .mapToInt(row -> row.get(column).text().length())
                .reduce(Math.max(heading, 3), Math::max);
    }

    private static boolean isOnItsSide(Table.Column column) {
        return column.kind() == Table.Column.Kind.NARROW;
    }

    private static final class MarkedCell extends TableCell<List<Cell>, Cell> {
        private final String heading;

        MarkedCell(String heading) {
            this.heading = heading;
        }

        @Override
        protected void updateItem(@Nullable Cell cell, boolean empty) {
            super.updateItem(cell, empty);
            setText(cell == null ? null : cell.text());
            setAccessibleText(cell == null ? null : Words.withStops(Stream.of(heading, cell.text(), cell.detail())));
            for (Table.Mark mark : Table.Mark.values()) {
                pseudoClassStateChanged(
                        PseudoClass.getPseudoClass(Words.id(mark)), cell != null && cell.mark() == mark);
            }
        }
    }
}
