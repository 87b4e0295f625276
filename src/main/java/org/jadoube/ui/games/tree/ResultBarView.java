package org.jadoube.ui.games.tree;

import static org.jadoube.ui.controls.Controls.label;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import org.jadoube.library.index.MoveTree;

/** White's wins, draws and Black's wins as shares of one bar, each with its percentage where that fits. */
final class ResultBarView extends Region {
    private final List<Label> parts =
            Stream.of("white", "draws", "black").map(name -> label("", name)).toList();
    private List<Integer> counts = List.of(0, 0, 0);

    ResultBarView() {
        getStyleClass().add("result-bar");
        getChildren().addAll(parts);
    }

    void show(MoveTree.Branch branch) {
        counts = List.of(branch.white(), branch.draws(), branch.black());
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        double total = Math.max(1, counts.stream().mapToInt(count -> count).sum());
        double left = 0;
        for (int part = 0; part < parts.size(); part++) {
            Label label = parts.get(part);
            double share = counts.get(part) / total;
            double width = share * getWidth();
            label.setVisible(share > 0);
            label.setText(
                    Math.min(width / 1.45, getHeight()) > label.getFont().getSize()
                            ? Long.toString(Math.round(100 * share))
                            : "");
            label.resizeRelocate(Math.rint(left), 0, Math.rint(left + width) - Math.rint(left), getHeight());
            left += width;
        }
    }
}
