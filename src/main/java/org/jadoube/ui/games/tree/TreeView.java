package org.jadoube.ui.games.tree;

import static org.jadoube.ui.controls.ActionControls.button;
import static org.jadoube.ui.controls.ActionControls.menuButton;
import static org.jadoube.ui.controls.Controls.choice;
import static org.jadoube.ui.controls.Controls.flow;
import static org.jadoube.ui.controls.Controls.grown;
import static org.jadoube.ui.controls.Controls.named;
import static org.jadoube.ui.controls.Controls.row;
import static org.jadoube.ui.controls.Controls.showWhile;
import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.whole;
import static org.jadoube.ui.controls.Controls.wrapping;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jadoube.library.CollectionState;
import org.jadoube.library.edit.GameCollection;
import org.jadoube.library.index.MoveTree;
import org.jadoube.library.search.GameSearch;
import org.jadoube.text.GameText;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.games.list.CompletingField;
import org.jadoube.ui.games.list.RowPlaces;
import org.jspecify.annotations.Nullable;

/** A table of the moves played from the position and, where there is room, the games that reach it. */
public final class TreeView extends VBox {
    private static final Words WORDS = Words.of("games");

    /** With fewer lines of text than this, the player's field and the games give way to the moves. */
    private static final double TALL_EMS = 19;

    /** A table this wide has room for bars of results with figures in them. */
    private static final double WIDE_EMS = 31;

    private final DoubleProperty ems = new SimpleDoubleProperty();

    public TreeView(TreeModel model, TreeController controller) {
        ObservableValue<TreeModel.@Nullable TreeState> tree = model.state;
        getStyleClass().add("move-tree");
        CompletingField player =
                grown(new CompletingField("tree-player", WORDS.say("search.player"), model.player, model.names));
        player.setPromptText(WORDS.say("search.player"));
        player.setPrefColumnCount(5);
        HBox whose = row(
                player,
                whole(choice(
                        "tree-seat",
                        List.of(GameSearch.PlayerColour.values()),
                        seat -> WORDS.name("seat", seat),
                        model.seat)));
        ListView<TreeModel.TreeMove> moves =
                named("tree-moves", grown(list(new ListView<>(), "tree.moves", controller::play)));
        moves.setCellFactory(unused -> clickable(new MoveCell(ems), controller::play));
        moves.setPlaceholder(wrapping(WORDS.say("tree.none"), Styles.TEXT_MUTED));
        RowPlaces places = new RowPlaces();
        ListView<Integer> games = named("tree-games", list(new ListView<>(places), "tree.reaching", controller::open));
        games.setCellFactory(unused -> clickable(new GameCell(model), controller::open));
        games.prefHeightProperty().bind(heightProperty().multiply(0.25));
        tree.subscribe(shown -> {
            moves.getItems().setAll(shown == null ? List.of() : shown.moves());
            moves.getSelectionModel().selectFirst();
            games.getSelectionModel().clearSelection();
            places.resize(0);
            places.resize(shown == null ? 0 : shown.reaching().size());
            Stream.of(moves, games).forEach(each -> each.scrollTo(0));
        });
        ObservableValue<Boolean> tall = Observables.derive(
                () -> getHeight() >= TALL_EMS * player.getFont().getSize(), heightProperty(), player.fontProperty());
        Observables.watch(
                () -> pseudoClassStateChanged(
                        PseudoClass.getPseudoClass("wide"),
                        getWidth() >= WIDE_EMS * player.getFont().getSize()),
                widthProperty(),
                player.fontProperty());
        TreeLineView headings = styled(new TreeLineView(ems), "tree-headings");
        Observables.watch(
                () -> ems.set(getWidth() / headings.font().getValue().getSize()), widthProperty(), headings.font());
        ObservableValue<Boolean> built = tree.map(shown -> true).orElse(false);
        getChildren()
                .addAll(
                        flow(
                                styled(menuButton(controller.source), Styles.FLAT),
                                showWhile(built, button(controller.list, Styles.FLAT))),
                        showWhile(
                                Observables.derive(
                                        () -> tall.getValue()
                                                || !model.player.get().isEmpty(),
                                        tall,
                                        model.player),
                                whose),
                        showWhile(built, grown(new VBox(headings, moves))),
                        showWhile(Observables.derive(() -> built.getValue() && tall.getValue(), built, tall), games),
                        showWhile(built.map(done -> !done), waiting(model, controller)));
    }

    private static Node waiting(TreeModel model, TreeController controller) {
        ProgressBar bar = grown(new ProgressBar());
        bar.setMaxWidth(Double.MAX_VALUE);
        ObservableValue<OptionalDouble> share = model.counted.map(CollectionState::progress);
        bar.progressProperty().bind(share.map(done -> done.orElse(0)));
        return new VBox(
                showWhile(
                        share.map(OptionalDouble::isPresent),
                        new VBox(
                                4,
                                wrapping(WORDS.say("tree.building"), Styles.TEXT_MUTED),
                                row(bar, whole(button(controller.stop, Styles.SMALL))))),
                showWhile(
                        model.counted.map(state -> state.progress().isEmpty()
                                && state.games()
                                        .filter(GameCollection::isIndexed)
                                        .isEmpty()),
                        button(controller.build)));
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
        cell.setPrefWidth(0); // No cell is wider than the list, so there is no scroll bar across.

        cell.setOnMouseClicked(event -> {
            if (!cell.isEmpty()) {
                chosen.accept(cell.getIndex());
            }
        });
        return cell;
    }

    private static final class MoveCell extends ListCell<TreeModel.TreeMove> {
        private final TreeLineView line;

        MoveCell(ObservableValue<Number> ems) {
            line = new TreeLineView(ems);
        }

        @Override
        protected void updateItem(TreeModel.@Nullable TreeMove move, boolean empty) {
            super.updateItem(move, empty);
            setGraphic(move == null ? null : line);
            if (move != null) {
                MoveTree.Branch branch = move.branch();
                String said = WORDS.sentence("tree.move")
                        .with("move", move.san())
                        .with("games", branch.games())
                        .with("white", branch.white())
                        .with("draws", branch.draws())
                        .with("black", branch.black())
                        .with("opening", move.opening())
                        .asWritten()
                        .strip();
                line.show(move);
                setAccessibleText(said);
                setOnMouseEntered(event -> setTooltip(new Tooltip(said)));
            }
        }

        /** A cell does not ask its graphic how tall it is at a given width, so a name that wraps would be cut. */
        @Override
        protected double computePrefHeight(double width) {
            double room = (width < 0 ? getWidth() : width) - snappedLeftInset() - snappedRightInset();
            return snappedTopInset() + line.prefHeight(room) + snappedBottomInset();
        }

        @Override
        protected void layoutChildren() {
            line.resizeRelocate(
                    snappedLeftInset(),
                    snappedTopInset(),
                    getWidth() - snappedLeftInset() - snappedRightInset(),
                    getHeight() - snappedTopInset() - snappedBottomInset());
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
            setText(GameText.brief(tree.reaching().rowAt(place)));
        }
    }
}
