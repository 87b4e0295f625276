package org.jadoube.ui.games.tree;

import static org.jadoube.ui.controls.Controls.grown;
import static org.jadoube.ui.controls.Controls.label;
import static org.jadoube.ui.controls.Controls.showIf;
import static org.jadoube.ui.controls.Controls.showWhile;
import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.wrapping;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.text.Font;
import org.jadoube.library.index.MoveTree;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Observables;

/** One line of the tree's table: its headings, or a move with its figures and its opening's name. */
final class TreeLineView extends VBox {
    private static final Words WORDS = Words.of("games");

    private static final double FIGURES_EMS = 19.4;
    private static final double LETTER_EMS = 0.6;
    private static final int USUAL_WORD = 11;

    private final Label san = heading("move");
    private final Label games = heading("games");
    private final Label score = heading("score");
    private final ResultBarView results = new ResultBarView();
    private final ResultBarView underline = styled(new ResultBarView(), "thin");
    private final Label rating = heading("rating");
    private final Label last = heading("last");
    private final Label name = grown(heading("name"));

    private final Label nameBelow = wrapping("", "tree-name-below");

    /** Until it is given a move, it shows the headings. The opening's name has a line of its own if its longest word would not fit beside the figures. */
    TreeLineView(ObservableValue<Number> ems) {
        ObservableValue<Boolean> narrow = Observables.derive(
                () -> ems.getValue().doubleValue() < FIGURES_EMS + LETTER_EMS * longestWord(name.getText()),
                ems,
                name.textProperty());

        name.setWrapText(true);
        name.setMinHeight(USE_PREF_SIZE);
        results.setVisible(false);
        showIf(false, underline);
        HBox figures = styled(
                new HBox(
                        san,
                        games,
                        new VBox(score, underline),
                        results,
                        rating,
                        last,
                        showWhile(narrow.map(on -> !on), name)),
                "tree-line");
        figures.setFillHeight(false);
        nameBelow.textProperty().bind(name.textProperty());
        getChildren()
                .addAll(
                        figures,
                        showWhile(
                                Observables.derive(
                                        () -> narrow.getValue()
                                                && results.isVisible()
                                                && !name.getText().isEmpty(),
                                        narrow,
                                        name.textProperty()),
                                nameBelow));
    }

    void show(TreeModel.TreeMove move) {
        MoveTree.Branch branch = move.branch();
        OptionalInt percent = branch.score(move.side());
        san.setText(move.san());
        games.setText(Words.number(branch.games()));
        score.setText(percent.isPresent() ? WORDS.say("tree.percent", "percent", percent.getAsInt()) : "");
        for (ResultBarView bar : List.of(results, underline)) {
            showIf(true, bar);
            bar.show(branch);
        }
        rating.setText(branch.rating() == 0 ? "" : Integer.toString(branch.rating()));
        last.setText(branch.lastDay() == 0 ? "" : Integer.toString(branch.lastDay() / 10_000));
        name.setText(move.opening().replaceFirst(".*:\\h", ""));
    }

    private static int longestWord(String text) {
        return Stream.of(text.split("[ -]", -1)).mapToInt(String::length).reduce(USUAL_WORD, Math::max);
    }

    private static Label heading(String column) {
        return label(WORDS.say("tree.column." + column), "tree-" + column);
    }

    ObservableValue<Font> font() {
        return san.fontProperty();
    }
}
