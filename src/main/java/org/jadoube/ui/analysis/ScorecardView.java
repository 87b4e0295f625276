package org.jadoube.ui.analysis;

import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.wrapping;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import org.jadoube.art.Sheet;
import org.jadoube.coach.Advice;
import org.jadoube.coach.Review;
import org.jadoube.rules.Piece;
import org.jadoube.rules.Role;
import org.jadoube.rules.Side;
import org.jadoube.text.AdviceText;
import org.jadoube.text.PieceText;
import org.jadoube.text.Words;
import org.jadoube.ui.art.Picture;
import org.jadoube.ui.art.PictureView;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A row for each habit: a tick where a side showed it, a dash where it never came up, or its number of slips, which steps through them. */
final class ScorecardView extends GridPane {
    private static final Words WORDS = Words.of("analysis");

    private final Review review;
    private final ReviewController controller;

    ScorecardView(Review review, ReviewController controller) {
        this.review = review;
        this.controller = controller;
        getStyleClass().add("review-scorecard");
        var habits = new ColumnConstraints();
        habits.setHgrow(Priority.ALWAYS);
        var sides = new ColumnConstraints(
                USE_PREF_SIZE, USE_COMPUTED_SIZE, USE_COMPUTED_SIZE, Priority.NEVER, HPos.CENTER, false);
        getColumnConstraints().addAll(habits, sides, sides);
        addRow(0, wrapping(WORDS.say("review.scorecard"), Styles.TEXT_BOLD), heading(Side.WHITE), heading(Side.BLACK));
        for (Advice.Habit kind : review.habits()) {
            addRow(getRowCount(), wrapping(AdviceText.name(kind)), cell(Side.WHITE, kind), cell(Side.BLACK, kind));
        }
    }

    private static Label heading(Side side) {
        // A king is narrower than a word, which leaves the habits their room.
        Label king = styled(
                new Label("", new PictureView(Picture.of(Sheet.STAUNTON, new Piece(side, Role.KING)))), "review-side");
        king.setAccessibleText(PieceText.side(side));
        king.setTooltip(new Tooltip(PieceText.side(side)));
        return king;
    }

    private Node cell(Side side, Advice.Habit kind) {
        List<Advice> slips = review.slips(side, kind);
        if (slips.isEmpty() && !review.kept(side, kind)) {
            Label dash = styled(new Label("–"), Styles.TEXT_MUTED);
            dash.setAccessibleText(WORDS.say("review.untested", "habit", AdviceText.name(kind), "side", side));
            return dash;
        } else if (slips.isEmpty()) {
            var tick = new Label("", new FontIcon(Feather.CHECK));
            tick.setAccessibleText(WORDS.say("review.kept", "habit", AdviceText.name(kind), "side", side));
            return tick;
        }
        Button count = styled(new Button(String.valueOf(slips.size())), "review-slips", Styles.FLAT, Styles.DANGER);
        count.setAccessibleText(
                WORDS.say("review.slips", "habit", AdviceText.name(kind), "side", side, "count", slips.size()));
        count.setOnAction(event -> controller.goToNext(slips));
        return count;
    }
}
