package org.jadoube.ui.learn;

import static org.jadoube.ui.common.ActionControls.button;
import static org.jadoube.ui.common.Controls.named;
import static org.jadoube.ui.common.Controls.styled;
import static org.jadoube.ui.common.Controls.whole;

import javafx.scene.AccessibleRole;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jadoube.learn.Attempt;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Action;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.common.SettingsModel;
import org.jadoube.ui.learn.LearnModel.LearnPage;

/** Small pieces that the pages of Learn share. */
final class LearnControls {
    private static final Words WORDS = Words.of("learn");

    private LearnControls() {}

    static Button lessonButton(Action action, String... styleClasses) {
        Button button = whole(button(action, styleClasses));
        return named("learn-" + button.getId(), button);
    }

    /** Draws a page now, and again when the learner or the page changes while it is open. */
    static void whileOpen(LearnModel model, LearnPage page, Runnable draw) {
        Observables.watch(
                () -> {
                    if (model.page.get() == page) {
                        draw.run();
                    }
                },
                model.page,
                model.progress,
                model.exercise.board.settings.property(SettingsModel.PIECES));
    }

    /** Earned stars are filled and the others hollow, so colour is not the only sign. */
    static HBox stars(int earned) {
        HBox row = styled(new HBox(), "stars");
        for (int star = 1; star <= Attempt.MOST_STARS; star++) {
            row.getChildren().add(styled(new Region(), "rating", star <= earned ? "earned" : "hollow"));
        }
        row.setFillHeight(false);
        row.setAccessibleRole(AccessibleRole.TEXT);
        row.setAccessibleText(WORDS.say("stars", earned));
        return row;
    }
}
