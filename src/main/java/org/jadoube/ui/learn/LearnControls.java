package org.jadoube.ui.learn;

import static org.jadoube.ui.controls.ActionControls.button;
import static org.jadoube.ui.controls.Controls.named;
import static org.jadoube.ui.controls.Controls.row;
import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.whole;

import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jadoube.learn.exercise.Attempt;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.controls.Action;
import org.jadoube.ui.controls.ActionControls;
import org.jadoube.ui.learn.LearnModel.LearnPage;

/** Small pieces that the pages of Learn share. */
final class LearnControls {
    private static final Words WORDS = Words.of("learn");

    private LearnControls() {}

    static Button lessonButton(Action action, String... styleClasses) {
        Button button = whole(button(action, styleClasses));
        return named("learn-" + button.getId(), button);
    }

    /** A page's title, behind the way back to the course. */
    static HBox header(Action back, Label title) {
        HBox header = row(whole(named("learn-back", ActionControls.iconButton(back))), title);
        header.setMinHeight(Region.USE_PREF_SIZE);
        return header;
    }

    /** Draws a page as it opens, and again when a source changes while it is open. */
    static void whileOpen(LearnModel model, LearnPage page, Runnable draw, ObservableValue<?>... sources) {
        Observables.watch(
                () -> {
                    if (model.page.get() == page) {
                        draw.run();
                    }
                },
                Stream.concat(Stream.of(model.page), Stream.of(sources)).toArray(ObservableValue<?>[]::new));
    }

    /** Earned stars are filled and the others hollow, so colour is not the only sign. */
    static HBox stars(int earned) {
        HBox row = styled(new HBox(), "stars");
        for (int star = 1; star <= Attempt.MAX_STARS; star++) {
            row.getChildren().add(styled(new Region(), "rating", star <= earned ? "earned" : "hollow"));
        }
        row.setFillHeight(false);
        row.setAccessibleRole(AccessibleRole.TEXT);
        row.setAccessibleText(WORDS.say("stars", "stars", earned));
        return row;
    }
}
