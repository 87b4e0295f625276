package org.jadoube.ui.club;

import static org.jadoube.ui.controls.ActionControls.button;
import static org.jadoube.ui.controls.Controls.bound;
import static org.jadoube.ui.controls.Controls.emptyPage;
import static org.jadoube.ui.controls.Controls.flow;
import static org.jadoube.ui.controls.Controls.grown;
import static org.jadoube.ui.controls.Controls.label;
import static org.jadoube.ui.controls.Controls.named;
import static org.jadoube.ui.controls.Controls.showWhile;
import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.whole;
import static org.jadoube.ui.controls.Controls.wrapping;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jadoube.club.ClassTables;
import org.jadoube.learn.exercise.Exercise;
import org.jadoube.text.Table;
import org.jadoube.text.Words;
import org.jadoube.ui.art.Picture;
import org.jadoube.ui.board.VignetteArt;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.controls.ActionControls;
import org.jadoube.ui.controls.Controls;
import org.jadoube.ui.controls.GridView;
import org.jadoube.ui.controls.NoticeSlot;
import org.jadoube.ui.controls.PageView;
import org.jspecify.annotations.Nullable;

/** One piece of homework as a grid of pupils by position, with the chosen position beside it. */
final class AssignmentsView extends VBox implements PageView {
    private static final Words WORDS = ClubModel.WORDS;

    AssignmentsView(AssignmentsModel model, ClubController controller) {
        getStyleClass().add("club-page");
        ChoiceBox<String> which = Controls.choice("homework-choice", List.of(), model::titleOf, model.chosen);
        which.setAccessibleText(WORDS.say("club.homework"));
        which.maxWidthProperty().bind(widthProperty().multiply(0.9));
        Controls.offer(model.shelf.all.map(all -> List.copyOf(all.keySet())), which);
        ObservableValue<@Nullable Table> table = model.marked.map(AssignmentsModel.Marked::table);
        GridView grid = named("homework-grid", grown(new GridView(table)));
        StackPane diagram = new StackPane();
        Label task = wrapping("", Styles.TEXT_SMALL);
        VBox position = styled(new VBox(6, diagram, task), "homework-position");
        Observables.watch(
                () -> {
                    AssignmentsModel.Marked marked = model.marked.get();
                    int index = grid.spot.get() == null
                            ? 0
                            : Math.max(0, grid.spot.get().column() - ClassTables.LEADING_COLUMNS);
                    Optional<Exercise> exercise =
                            marked == null || index >= marked.exercises().size()
                                    ? Optional.empty()
                                    : marked.exercises().get(index);
                    diagram.getChildren()
                            .setAll(exercise
                                    .map(shown -> VignetteArt.diagram(
                                            model.settings,
                                            shown.start().position().pieces()))
                                    .stream()
                                    .toList());
                    task.setText(exercise.map(shown -> WORDS.sentence("homework.position")
                                    .with("number", index + 1)
                                    .with("task", shown.task())
                                    .text())
                            .orElse(""));
                },
                grid.spot,
                model.marked);
        ObservableValue<Boolean> any = model.shelf.all.map(all -> !all.isEmpty());
        ObservableValue<String> key = table.map(Table::subtitle).orElse("");
        VBox none = grown(emptyPage(Picture.LEARN, wrapping(WORDS.say("homework.none"))));
        none.getChildren().add(named("homework-start", button(controller.setHomework, Styles.ACCENT)));
        getChildren()
                .addAll(
                        showWhile(
                                any,
                                flow(
                                        which,
                                        whole(button(controller.setHomework)),
                                        whole(ActionControls.moreButton(
                                                "homework.more",
                                                WORDS.say("homework.more"),
                                                () -> controller.moreForHomework)))),
                        showWhile(
                                any,
                                grown(new HBox(
                                        10,
                                        grid,
                                        showWhile(model.settings.largeText().map(large -> !large), position)))),
                        showWhile(
                                any,
                                named(
                                        "homework-detail",
                                        bound(
                                                Observables.derive(
                                                        () -> grid.detail
                                                                        .getValue()
                                                                        .isEmpty()
                                                                ? key.getValue()
                                                                : grid.detail.getValue(),
                                                        grid.detail,
                                                        key),
                                                wrapping("", "club-detail")))),
                        new NoticeSlot(),
                        showWhile(
                                any,
                                flow(
                                        label(WORDS.say("homework.elsewhere"), Styles.TEXT_MUTED),
                                        button(controller.send),
                                        button(controller.collect))),
                        showWhile(any.map(some -> !some), none));
    }

    @Override
    public void focus() {
        requestFocus();
    }
}
