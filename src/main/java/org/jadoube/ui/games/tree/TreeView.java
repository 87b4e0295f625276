package org.jadoube.ui.games.tree;

import static org.jadoube.ui.controls.ActionControls.button;
import static org.jadoube.ui.controls.Controls.bound;
import static org.jadoube.ui.controls.Controls.choice;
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
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jadoube.library.index.GameRow;
import org.jadoube.library.index.MoveTree;
import org.jadoube.library.search.GameSearch;
import org.jadoube.text.MoveText;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.games.list.CompletingField;
import org.jadoube.ui.games.list.GameListModel;
import org.jadoube.ui.games.list.RowPlaces;
import org.jspecify.annotations.Nullable;

/** The moves played from the position, each with its count, results and opening; and under them the games. */
public final class TreeView extends VBox {
    private static final Words WORDS = Words.of("games");

    public TreeView(TreeModel model, TreeController controller) {
        ObservableValue<TreeModel.@Nullable TreeState> tree = model.state;
        getStyleClass().add("move-tree");
        CompletingField player = grown(
                new CompletingField("tree-player", WORDS.say("search.player"), model.list.player, model.list.players));
        player.setPromptText(WORDS.say("search.player"));
        player.setPrefColumnCount(5);
        HBox whose = row(
                player,
                whole(choice(
                        "tree-seat",
                        List.of(GameSearch.PlayerColour.values()),
                        seat -> WORDS.name("seat", seat),
                        model.list.seat)));

        ListView<TreeModel.TreeMove> moves =
                named("tree-moves", grown(list(new ListView<>(), "tree.moves", controller::play)));
        moves.setCellFactory(unused -> clickable(new MoveCell(), controller::play));
        moves.setPlaceholder(wrapping(WORDS.say("tree.none"), Styles.TEXT_MUTED));
        RowPlaces places = new RowPlaces();
        ListView<Integer> games =
                named("tree-games", grown(list(new ListView<>(places), "tree.reaching", controller::open)));
        games.setCellFactory(unused -> clickable(new GameCell(model), controller::open));
        tree.subscribe(shown -> {
            moves.getItems().setAll(shown == null ? List.of() : shown.moves());
            moves.getSelectionModel().selectFirst();
            games.getSelectionModel().clearSelection();
            places.resize(0);
            places.resize(shown == null ? 0 : shown.reaching().size());
            Stream.of(moves, games).forEach(each -> each.scrollTo(0));
        });
        ObservableValue<String> others = model.list.query.map(query -> query.search()
                        .with(GameSearch.SearchField.PLAYER, "")
                        .with(GameSearch.PlayerColour.EITHER)
                        .equals(GameSearch.ALL)
                ? ""
                : WORDS.say("tree.filtered"));
        VBox built = grown(styled(
                new VBox(
                        moves,
                        flow(
                                button(controller.list, Styles.FLAT, Styles.SMALL),
                                bound(others, label("", Styles.TEXT_MUTED, Styles.TEXT_SMALL))),
                        games),
                "tree-lists"));

        ProgressBar bar = new ProgressBar();
        bar.setMaxWidth(Double.MAX_VALUE);
        bar.progressProperty().bind(model.list.work.map(GameListModel.Work::share));
        ObservableValue<Boolean> working =
                model.list.work.map(work -> !work.text().isEmpty());
        VBox waiting = new VBox(
                6,
                showWhile(
                        working,
                        new VBox(
                                6,
                                wrapping(WORDS.say("tree.building"), Styles.TEXT_MUTED),
                                bar,
                                button(controller.stop))),
                showWhile(
                        Observables.derive(
                                () -> model.list.work.getValue().text().isEmpty()
                                        && (model.list.finder.get() == null
                                                || !model.list
                                                        .finder
                                                        .get()
                                                        .games()
                                                        .isIndexed()),
                                model.list.work,
                                model.list.finder),
                        button(controller.build)));
        getChildren()
                .addAll(
                        whose,
                        showWhile(tree.map(shown -> true), built),
                        showWhile(tree.map(shown -> false).orElse(true), waiting));
    }

    private static <T> ListView<T> list(ListView<T> list, String key, IntConsumer chosen) {
        list.setAccessibleText(WORDS.say(key));
        list.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) {
                chosen.accept(list.getSelectionModel().getSelectedIndex());
            }
        });
        return list;
    }

    private <T> ListCell<T> clickable(ListCell<T> cell, IntConsumer chosen) {
        cell.setPrefWidth(0); // A long name is cut short, and needs no scroll bar.
        cell.setOnMouseClicked(event -> {
            if (!cell.isEmpty()) {
                chosen.accept(cell.getIndex());
            }
        });
        return cell;
    }

    private static final class MoveCell extends ListCell<TreeModel.TreeMove> {
        private final Label san = label("", "tree-san");
        private final Label count = label("", "tree-count");
        private final ResultBarView results = new ResultBarView();
        private final Label opening = grown(label("", "tree-opening"));
        /** Large text leaves no room for the name beside the bar. */
        private final Label openingBelow = label("", "tree-opening", "below");

        private final VBox line = styled(
                new VBox(styled(new HBox(san, count, results, opening), "tree-line"), openingBelow), "tree-move");

        @Override
        protected void updateItem(TreeModel.@Nullable TreeMove move, boolean empty) {
            super.updateItem(move, empty);
            setGraphic(move == null ? null : line);
            if (move != null) {
                MoveTree.Branch branch = move.branch();
                String said = WORDS.say(
                                "tree.move",
                                move.san(),
                                branch.games(),
                                branch.white(),
                                branch.draws(),
                                branch.black(),
                                move.opening())
                        .strip();
                san.setText(move.san());
                count.setText(Words.number(branch.games()));
                results.show(branch);
                opening.setText(move.opening().replaceFirst(".*: ", ""));
                openingBelow.setText(opening.getText());
                setAccessibleText(said);
                setOnMouseEntered(event -> setTooltip(new Tooltip(said)));
            }
        }
    }

    private static final class GameCell extends ListCell<Integer> {
        private final TreeModel model;

        GameCell(TreeModel model) {
            this.model = model;
        }

        @Override
        protected boolean isItemChanged(@Nullable Integer old, @Nullable Integer place) {
            return true; // Another game may stand at the same place.
        }

        @Override
        protected void updateItem(@Nullable Integer place, boolean empty) {
            super.updateItem(place, empty);
            TreeModel.TreeState tree = model.state.get();
            if (place == null || tree == null || place >= tree.reaching().size()) {
                setText(null);
                return;
            }
            GameRow row = tree.reaching().rowAt(place);
            setText(WORDS.say(
                            "tree.game",
                            MoveText.result(row.result()),
                            name(row.white()),
                            name(row.black()),
                            row.date().replaceFirst("\\..*", ""))
                    .strip());
        }

        private static String name(String tag) {
            return tag.isEmpty() ? "?" : Words.embedded(tag.replaceFirst(",.*", ""));
        }
    }
}
