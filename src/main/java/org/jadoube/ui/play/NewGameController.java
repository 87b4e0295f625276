package org.jadoube.ui.play;

import org.jadoube.text.Words;
import org.jadoube.ui.common.Action;
import org.jadoube.ui.common.Navigator;

/** The two buttons of New game; its fields are bound to the model. */
public final class NewGameController {
    final Action start;
    final Action cancel;

    public NewGameController(NewGameModel model, Navigator navigator) {
        start = new Action(Words.of("play"), "new.start", model::begin);
        cancel = new Action(Words.of("play"), "page.cancel", navigator::showGame);
    }
}
