package org.jadoube.ui.learn.training;

import static org.jadoube.ui.controls.ActionControls.button;
import static org.jadoube.ui.controls.Controls.choice;
import static org.jadoube.ui.controls.Controls.flow;
import static org.jadoube.ui.controls.Controls.grown;
import static org.jadoube.ui.controls.Controls.label;
import static org.jadoube.ui.controls.Controls.named;
import static org.jadoube.ui.controls.Controls.problem;
import static org.jadoube.ui.controls.Controls.showWhile;
import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.whole;
import static org.jadoube.ui.controls.Controls.wrapping;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.ProgressBar;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jadoube.art.Sheet;
import org.jadoube.learn.opening.OpeningPlan;
import org.jadoube.people.LearnerRecord;
import org.jadoube.rules.Piece;
import org.jadoube.rules.Role;
import org.jadoube.rules.Side;
import org.jadoube.text.Words;
import org.jadoube.ui.art.Picture;
import org.jadoube.ui.art.PictureView;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.common.SettingsModel;
import org.jadoube.ui.controls.ActionControls;
import org.jadoube.ui.controls.ColumnsPane;
import org.jadoube.ui.controls.FillingScrollPane;
import org.jadoube.ui.controls.PageView;

/** Each side's openings and how well they are known, and where the user's games left them. */
final class OpeningsView extends StackPane implements PageView {
    private static final Words WORDS = Words.of("openings");

    private final OpeningsModel model;
    private final TrainingController actions;
    private final VBox sides = new VBox();

    OpeningsView(OpeningsModel model, TrainingController actions) {
        this.model = model;
        this.actions = actions;
        var depth = new SimpleObjectProperty<Integer>();
        model.settings.property(SettingsModel.OPENING_DEPTH).subscribe(moves -> depth.set(moves));
        depth.subscribe((old, moves) -> actions.setDepth(moves));
        ChoiceBox<Integer> depths = choice("opening-depth", OpeningsModel.DEPTHS, moves -> Words.number(moves), depth);
        Label depthLabel = label(WORDS.say("depth"));
        depthLabel.setLabelFor(depths);
        VBox column = styled(new VBox(sides, flow(depthLabel, depths), games()), "page-column");
        getChildren().add(new FillingScrollPane(styled(new StackPane(column), "page", "page-centred")));
        Observables.watch(
                this::draw, model.repertoires, model.problems, model.people.learning.map(LearnerRecord::cards));
    }

    @Override
    public void focus() {
        applyCss(); // Until the scroll pane has its skin, the buttons are not in the scene.
        sides.lookup(".first-choice").requestFocus();
    }

    private void draw() {
        boolean hadFocus = sides.isFocusWithin();
        sides.getChildren().setAll(new ColumnsPane(10, card(Side.WHITE), card(Side.BLACK)));
        if (hadFocus) {
            focus();
        }
    }

    private Node card(Side side) {
        OpeningPlan.Standing standing = model.standing(side);
        String problem = model.problems.get().getOrDefault(side, "");
        Label title = wrapping(WORDS.sentence("side").with("side", side).text(), Styles.TITLE_4);
        title.setGraphic(styled(
                new HBox(new PictureView(Picture.of(Sheet.STAUNTON, new Piece(side, Role.KING)))), "pieces"));
        VBox card = styled(new VBox(title), "inset", "chart", "half");
        FlowPane buttons =
                flow(named("change-" + Words.id(side), whole(ActionControls.menuButton(actions.change(side)))));
        if (problem.isEmpty()) {
            var bar = styled(
                    new ProgressBar(standing.total() == 0 ? 0 : (double) standing.learnt() / standing.total()),
                    Styles.SMALL);
            bar.setMaxWidth(Double.MAX_VALUE);
            card.getChildren()
                    .addAll(
                            wrapping(
                                    model.file(side)
                                            .map(file -> WORDS.sentence("own")
                                                    .with("file", OpeningsModel.name(file))
                                                    .text())
                                            .orElse(WORDS.sentence("standard")
                                                    .with("side", side)
                                                    .text()),
                                    Styles.TEXT_MUTED),
                            bar,
                            named(
                                    "standing-" + Words.id(side),
                                    wrapping(WORDS.sentence("standing")
                                            .with("learnt", standing.learnt())
                                            .with("total", standing.total())
                                            .with("due", standing.due())
                                            .text())));
        } else {
            card.getChildren().add(named("problem-" + Words.id(side), problem(new SimpleStringProperty(problem))));
        }
        if (standing.total() > 0) {
            buttons.getChildren().add(0, whole(button(actions.train(side, standing), Styles.ACCENT)));
        }
        styled(buttons.getChildren().get(0), "first-choice");
        card.getChildren().add(buttons);
        return card;
    }

    private Node games() {
        ListView<OpeningsModel.GameLine> list = grown(named("departures", new ListView<>()));
        list.setAccessibleText(WORDS.say("games"));
        list.setPlaceholder(wrapping(WORDS.say("games.none"), Styles.TEXT_MUTED));
        list.setCellFactory(unused -> {
            var cell = new TwoPartCell<OpeningsModel.GameLine>(
                    line -> line.departure().sentence(), OpeningsModel.GameLine::title);
            cell.setOnMouseClicked(event -> Optional.ofNullable(cell.getItem()).ifPresent(actions::show));
            return cell;
        });
        list.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) {
                Optional.ofNullable(list.getSelectionModel().getSelectedItem()).ifPresent(actions::show);
            }
        });
        model.departures.subscribe(lines -> list.getItems().setAll(lines));
        Node heading = flow(
                label(WORDS.say("games"), Styles.TEXT_BOLD),
                showWhile(actions.practiseMissed.enabled(), whole(button(actions.practiseMissed, Styles.SMALL))));
        return grown(styled(new VBox(heading, list), "chart"));
    }
}
