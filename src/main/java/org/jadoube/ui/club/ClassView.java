package org.jadoube.ui.club;

import static org.jadoube.ui.controls.ActionControls.button;
import static org.jadoube.ui.controls.ActionControls.chips;
import static org.jadoube.ui.controls.ActionControls.iconButton;
import static org.jadoube.ui.controls.Controls.bound;
import static org.jadoube.ui.controls.Controls.emptyPage;
import static org.jadoube.ui.controls.Controls.field;
import static org.jadoube.ui.controls.Controls.flow;
import static org.jadoube.ui.controls.Controls.grown;
import static org.jadoube.ui.controls.Controls.label;
import static org.jadoube.ui.controls.Controls.limited;
import static org.jadoube.ui.controls.Controls.named;
import static org.jadoube.ui.controls.Controls.row;
import static org.jadoube.ui.controls.Controls.showWhile;
import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.whole;
import static org.jadoube.ui.controls.Controls.wrapping;

import atlantafx.base.theme.Styles;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.jadoube.club.Pupils;
import org.jadoube.text.Table;
import org.jadoube.text.Words;
import org.jadoube.ui.art.Picture;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.controls.GridView;
import org.jadoube.ui.controls.PageView;

/** The grid of pupils by topic, with the groups above it and the chosen pupils' tools below. */
final class ClassView extends VBox implements PageView {
    private static final Words WORDS = ClubModel.WORDS;

    ClassView(ClassModel model, ClubController controller) {
        getStyleClass().add("club-page");
        GridView grid = named("class-grid", grown(new GridView(model.table)));
        grid.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        grid.getSelectionModel().getSelectedCells().subscribe(() -> controller.choosePupils(grid.chosenRows()));
        TextField group =
                limited(Pupils.LONGEST_GROUP, field("class-new-group", WORDS.say("class.new-group"), model.newGroup));
        group.setPromptText(WORDS.say("class.new-group"));
        group.setPrefColumnCount(7);
        group.setOnAction(event -> controller.move.run());
        ObservableValue<Boolean> any = controller.printClass.enabled();
        Node start = named("class-start", button(controller.addPupils, Styles.ACCENT));
        VBox none = grown(emptyPage(Picture.TWO_PLAYERS, wrapping(WORDS.say("class.none"))));
        none.getChildren().add(start);
        ObservableValue<String> key = model.table.map(Table::subtitle).orElse("");
        Label detail = named(
                "class-detail",
                bound(
                        Observables.derive(
                                () -> grid.detail.getValue().isEmpty() ? key.getValue() : grid.detail.getValue(),
                                grid.detail,
                                key),
                        wrapping("", "club-detail")));
        Node tools = flow(
                bound(
                        model.chosen.map(chosen -> WORDS.sentence("class.chosen")
                                .with("count", chosen.size())
                                .with(
                                        "name",
                                        chosen.isEmpty()
                                                ? ""
                                                : Words.embedded(chosen.get(0).name()))
                                .asWritten()),
                        label("")),
                group,
                button(controller.move),
                button(controller.remove, Styles.FLAT));
        getChildren()
                .addAll(
                        showWhile(
                                any,
                                row(
                                        grown(styled(chips(controller.groups), "small-chips")),
                                        whole(button(controller.addPupils)),
                                        whole(iconButton(controller.printClass)),
                                        whole(iconButton(controller.classSpreadsheet)))),
                        showWhile(any, grid),
                        showWhile(any, detail),
                        showWhile(controller.move.enabled(), tools),
                        showWhile(model.table.map(table -> table.rows().isEmpty()), none));
    }

    @Override
    public void focus() {
        requestFocus();
    }
}
