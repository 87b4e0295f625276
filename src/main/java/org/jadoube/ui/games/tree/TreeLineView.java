package org.jadoube.ui.games.tree;

import static org.jadoube.ui.controls.Controls.grown;
import static org.jadoube.ui.controls.Controls.label;
import static org.jadoube.ui.controls.Controls.showIf;
import static org.jadoube.ui.controls.Controls.styled;

import java.util.List;
import java.util.OptionalInt;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jadoube.library.index.MoveTree;
import org.jadoube.text.Words;

/** One line of the tree's table: its headings, or a move with its figures and its opening's name. */
final class TreeLineView extends HBox {
    private static final Words WORDS = Words.of("games");

    private final Label san = heading("move");
    private final Label games = heading("games");
    private final Label score = heading("score");
    private final ResultBarView results = new ResultBarView();
    private final ResultBarView underline = styled(new ResultBarView(), "thin");
    private final Label rating = heading("rating");
    private final Label last = heading("last");
    private final Label name = grown(heading("name"));

    /** Until it is given a move, it shows the headings. */
    TreeLineView() {
        getStyleClass().add("tree-line");
        setFillHeight(false);
        name.setWrapText(true);
        name.setMinHeight(USE_PREF_SIZE);
        results.setVisible(false);
        showIf(false, underline);
        getChildren().addAll(san, games, new VBox(score, underline), results, rating, last, name);
    }

    void show(TreeModel.TreeMove move) {
        MoveTree.Branch branch = move.branch();
        OptionalInt percent = branch.score(move.side());
        san.setText(move.san());
        games.setText(Words.number(branch.games()));
        score.setText(percent.isPresent() ? WORDS.say("tree.percent", percent.getAsInt()) : "");
        for (ResultBarView bar : List.of(results, underline)) {
            showIf(true, bar);
            bar.show(branch);
        }
        rating.setText(branch.rating() == 0 ? "" : Integer.toString(branch.rating()));
        last.setText(branch.lastDay() == 0 ? "" : Integer.toString(branch.lastDay() / 10_000));
        name.setText(move.opening().replaceFirst(".*: ", ""));
    }

    private static Label heading(String column) {
        return label(WORDS.say("tree.column." + column), "tree-" + column);
    }
}
