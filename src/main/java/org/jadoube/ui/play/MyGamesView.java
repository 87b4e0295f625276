package org.jadoube.ui.play;

import static org.jadoube.ui.common.ActionControls.button;
import static org.jadoube.ui.common.Controls.bound;
import static org.jadoube.ui.common.Controls.grown;
import static org.jadoube.ui.common.Controls.label;
import static org.jadoube.ui.common.Controls.named;
import static org.jadoube.ui.common.Controls.row;
import static org.jadoube.ui.common.Controls.spacer;
import static org.jadoube.ui.common.Controls.wrapping;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.collections.ListChangeListener;
import javafx.collections.transformation.SortedList;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.VBox;
import org.jadoube.pgn.file.GameArchive.ArchivedGame;
import org.jadoube.rules.Side;
import org.jadoube.text.PieceText;
import org.jadoube.text.Words;
import org.jadoube.ui.common.PageView;

/** My games, as a table with its buttons. */
public final class MyGamesView extends VBox implements PageView {
    private static final Words WORDS = Words.of("play");

    private final TableView<ArchivedGame> table = named("my-games", grown(new TableView<>()));
    private final MyGamesController controller;

    public MyGamesView(MyGamesModel model, MyGamesController controller) {
        this.controller = controller;
        SortedList<ArchivedGame> sorted = new SortedList<>(model.games);
        sorted.comparatorProperty().bind(table.comparatorProperty());
        table.setItems(sorted);
        table.setPlaceholder(bound(model.whyEmpty, wrapping("")));
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        addColumn("date", game -> game.tags().known("Date").orElse(""));
        addColumn("white", game -> game.tags().known("White").orElse(PieceText.side(Side.WHITE)));
        addColumn("black", game -> game.tags().known("Black").orElse(PieceText.side(Side.BLACK)));
        addColumn("result", game -> WORDS.name("mine", game.result()));
        addColumn("moves", game -> (game.plies() + 1) / 2);
        table.getSelectionModel().selectedItemProperty().subscribe(controller::select);
        sorted.addListener((ListChangeListener<ArchivedGame>) change -> {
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
        getStyleClass().add("page");
        getChildren()
                .addAll(
                        row(label(WORDS.say("mine.title"), "page-title"), spacer(), button(controller.back)),
                        table,
                        row(
                                button(controller.replay, Styles.ACCENT),
                                button(controller.resume),
                                spacer(),
                                button(controller.undo),
                                button(controller.delete)));
    }

    @Override
    public void focus() {
        table.requestFocus();
    }

    @Override
    public Menus menus() {
        return new Menus(
                List.of(List.of(controller.replay, controller.resume, controller.delete, controller.undo)),
                List.of(),
                List.of());
    }

    private <T> void addColumn(String key, Function<ArchivedGame, T> value) {
        TableColumn<ArchivedGame, T> column = new TableColumn<>(WORDS.say("mine." + key));
        column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(value.apply(cell.getValue())));
        table.getColumns().add(column);
    }
}
