package org.jadoube.ui.learn;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.MenuItem;
import org.jadoube.ui.common.Action;
import org.jadoube.ui.learn.LearnModel.Page;
import org.jadoube.ui.learn.RoundModel.ExerciseState;
import org.jspecify.annotations.Nullable;

/** Learn's part of the Game menu. The window asks for it at once, so it is disabled until the lessons have loaded. */
final class LearnMenu {
    private final Action hint = action("hint", "Shortcut+I", LearnController::hint);
    private final Action retry = action("retry", "Shortcut+R", LearnController::retry);
    private final Action next = action("next", "Page Down", LearnController::next);
    private final Action back = action("back", "Shortcut+W", LearnController::leave);
    private final Action practise = action("practice.title", "Shortcut+T", LearnController::practise);
    private final Action progress = action("progress", "Shortcut+P", LearnController::showProgress);
    private @Nullable LearnController controller;

    List<List<MenuItem>> items() {
        return List.of(
                Stream.of(hint, retry, next).map(Action::menuItem).toList(),
                Stream.of(back, practise, progress).map(Action::menuItem).toList());
    }

    void serve(LearnController loaded, LearnModel learn, RoundModel round) {
        controller = loaded;
        Runnable update = () -> {
            ExerciseState step = learn.page.get() == Page.EXERCISE ? round.step.get() : null;
            hint.enabled().set(step != null && !step.isSolved());
            retry.enabled().set(step != null);
            next.enabled().set(step != null && step.isSolved());
            back.enabled().set(learn.page.get() != Page.COURSE);
            practise.enabled().set(true);
            progress.enabled().set(learn.page.get() != Page.PARENT);
        };
        learn.page.subscribe(update);
        round.step.subscribe(update);
        update.run();
    }

    private Action action(String key, String keys, Consumer<LearnController> work) {
        Action action = new Action(Parts.WORDS, key, () -> {
            if (controller != null) {
                work.accept(controller);
            }
        });
        action.enabled().set(false);
        return action.shortcut(keys);
    }
}
