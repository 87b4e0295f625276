package org.jadoube.ui.learn;

import java.util.List;
import org.jadoube.text.Words;
import org.jadoube.ui.board.BoardController;
import org.jadoube.ui.controls.Action;
import org.kordamp.ikonli.feather.Feather;

/** The buttons that stop a demonstration, step through it and play it again. */
final class DemonstrationController {
    private static final Words WORDS = Words.of("learn");

    final BoardController board;
    final List<Action> transport;

    DemonstrationController(DemonstrationModel model) {
        board = new BoardController(model.board);
        transport = List.of(
                new Action(WORDS, "replay", model::replay).icon(Feather.ROTATE_CCW),
                new Action(WORDS, "earlier", () -> model.step(-1))
                        .when(model.showing.map(now -> now.index() > 0))
                        .icon(Feather.CHEVRON_LEFT),
                new Action(WORDS, "pause", model::toggle)
                        .text(model.running.map(on -> WORDS.say(on ? "pause" : "go-on")))
                        .icon(model.running.map(on -> on ? Feather.PAUSE : Feather.PLAY)),
                new Action(WORDS, "later", () -> model.step(1))
                        .when(model.showing.map(now -> !now.isLast()))
                        .icon(Feather.CHEVRON_RIGHT));
    }
}
