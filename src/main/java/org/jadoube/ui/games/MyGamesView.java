package org.jadoube.ui.games;

import static org.jadoube.ui.common.ActionControls.button;
import static org.jadoube.ui.common.ActionControls.chips;
import static org.jadoube.ui.common.Controls.bound;
import static org.jadoube.ui.common.Controls.emptyPage;
import static org.jadoube.ui.common.Controls.flow;
import static org.jadoube.ui.common.Controls.grown;
import static org.jadoube.ui.common.Controls.label;
import static org.jadoube.ui.common.Controls.named;
import static org.jadoube.ui.common.Controls.row;
import static org.jadoube.ui.common.Controls.showWhile;
import static org.jadoube.ui.common.Controls.styled;
import static org.jadoube.ui.common.Controls.whole;
import static org.jadoube.ui.common.Controls.wrapping;

import atlantafx.base.theme.Styles;
import java.util.Comparator;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.collections.ListChangeListener;
import javafx.collections.transformation.SortedList;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jadoube.text.Words;
import org.jadoube.ui.art.Picture;
import org.jadoube.ui.art.PictureView;
import org.jadoube.ui.common.FillingScrollPane;
import org.jadoube.ui.common.PageView;
import org.jadoube.ui.common.RosterModel.Portrait;
import org.jadoube.ui.games.MyGamesModel.MyGame;
import org.jspecify.annotations.Nullable;

/** The first page of Games: one's own games as a table with its buttons, and under them the way to other files. */
final class MyGamesView extends StackPane implements PageView {
    private static final Words WORDS = Words.of("games");

    private final TableView<MyGame> table = named("my-games", grown(new TableView<>()));

    MyGamesView(MyGamesModel model, MyGamesController controller, Node files) {
        SortedList<MyGame> sorted = new SortedList<>(model.games);
        sorted.comparatorProperty().bind(table.comparatorProperty());
        table.setItems(sorted);
        table.setAccessibleText(WORDS.say("mine.title"));
        table.setPlaceholder(emptyPage(Picture.NO_GAMES, bound(model.whyEmpty, wrapping(""))));
        addPlayer("white", MyGame::white);
        addPlayer("black", MyGame::black);
        addColumn("result", 7, game -> WORDS.name("mine", game.stored().result()));
        addColumn("moves", 5.4, game -> (game.stored().plies() + 1) / 2);
        addColumn("date", 7.5, game -> game.stored().tags().known("Date").orElse(""));
        TableSizes.follow(table, this::fitColumns);
        table.getSelectionModel().selectedItemProperty().subscribe(controller::select);
        sorted.addListener((ListChangeListener<MyGame>) change -> {
            // The row that takes a deleted one's place is selected, so that several can go in turn.
            if (change.next() && !change.wasPermutated()) {
                table.getSelectionModel().clearAndSelect(Math.min(change.getFrom(), sorted.size() - 1));
            }
        });
        table.setOnKeyPressed(controller::key);
        table.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2) {
                controller.replay.run();
            }
        });

        ScrollPane page = new FillingScrollPane(styled(
                new VBox(
                        row(whole(label(WORDS.say("mine.title"), "page-title")), grown(chips(controller.filters))),
                        table,
                        flow(
                                showWhile(
                                        controller.replay.enabled().map(some -> !some),
                                        button(controller.play, Styles.ACCENT)),
                                showWhile(controller.replay.enabled(), button(controller.replay, Styles.ACCENT)),
                                showWhile(controller.resume.enabled(), button(controller.resume)),
                                showWhile(controller.delete.enabled(), button(controller.delete)),
                                showWhile(controller.undo.enabled(), button(controller.undo))),
                        files),
                "page"));

        getChildren().add(page);
    }

    @Override
    public void focus() {
        applyCss(); // Until the scroll pane has its skin, the table is not in the scene.
        table.requestFocus();
    }

    /** Each column has its least width in ems, and they share what is over. */
    private void fitColumns() {
        double ems = table.getColumns().stream()
                .mapToDouble(column -> (double) column.getUserData())
                .sum();
        double em = Math.max(TableSizes.em(table), (table.getWidth() - 1.5 * TableSizes.em(table)) / ems);
        table.getColumns().forEach(column -> column.setPrefWidth(Math.floor(em * (double) column.getUserData())));
    }

    private void addPlayer(String key, Function<MyGame, Portrait> player) {
        TableColumn<MyGame, Portrait> column = addColumn(key, 10, player);
        column.setComparator(Comparator.comparing(Portrait::name, String.CASE_INSENSITIVE_ORDER));
        column.setCellFactory(unused -> new TableCell<>() {
            @Override
            protected void updateItem(@Nullable Portrait who, boolean empty) {
                super.updateItem(who, empty);
                setText(who == null ? null : who.name());
                setGraphic(who == null ? null : new PictureView(who.picture()));
            }
        });
    }

    private <T> TableColumn<MyGame, T> addColumn(String key, double ems, Function<MyGame, T> value) {
        TableColumn<MyGame, T> column = new TableColumn<>(WORDS.say("mine." + key));
        column.setUserData(ems);
        column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(value.apply(cell.getValue())));
        table.getColumns().add(column);
        return column;
    }
}
