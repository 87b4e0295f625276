package org.jadoube.ui.analysis;

import static org.jadoube.ui.analysis.Parts.WORDS;
import static org.jadoube.ui.analysis.Parts.styled;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import org.jadoube.coach.Advice;
import org.jadoube.coach.Review;
import org.jadoube.rules.Side;
import org.jadoube.text.AdviceText;
import org.jadoube.text.PieceText;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A row for each habit: a tick where a side kept it, or its number of slips, which steps through them. */
final class ScorecardView extends GridPane {
    private final Review review;
    private final IntSupplier ply;
    private final IntConsumer onPly;

    ScorecardView(Review review, IntSupplier ply, IntConsumer onPly) {
        this.review = review;
        this.ply = ply;
        this.onPly = onPly;
        getStyleClass().add("review-scorecard");
        var habits = new ColumnConstraints();
        habits.setHgrow(Priority.ALWAYS);
        var sides = new ColumnConstraints(
                USE_PREF_SIZE, USE_COMPUTED_SIZE, USE_COMPUTED_SIZE, Priority.NEVER, HPos.CENTER, false);
        getColumnConstraints().addAll(habits, sides, sides);
        addRow(
                0,
                styled(new Label(WORDS.say("review.scorecard")), Styles.TEXT_BOLD),
                heading(Side.WHITE),
                heading(Side.BLACK));
        for (Advice.Habit kind : review.habits()) {
            addRow(getRowCount(), new Label(AdviceText.name(kind)), cell(Side.WHITE, kind), cell(Side.BLACK, kind));
        }
    }

    private static Label heading(Side side) {
        return styled(new Label(PieceText.side(side)), Styles.TEXT_MUTED, Styles.TEXT_SMALL);
    }

    private Node cell(Side side, Advice.Habit kind) {
        List<Advice> slips = review.slips(side, kind);
        if (slips.isEmpty()) {
            var tick = new Label("", new FontIcon(Feather.CHECK));
            tick.setAccessibleText(WORDS.say("review.kept", AdviceText.name(kind), PieceText.side(side)));
            return tick;
        }
        Button count = styled(new Button(String.valueOf(slips.size())), "review-slips", Styles.FLAT, Styles.DANGER);
        count.setAccessibleText(WORDS.say("review.slips", AdviceText.name(kind), PieceText.side(side), slips.size()));
        count.setOnAction(event -> onPly.accept(slips.stream()
                .filter(slip -> slip.ply() > ply.getAsInt())
                .findFirst()
                .orElse(slips.get(0))
                .ply()));
        return count;
    }
}
