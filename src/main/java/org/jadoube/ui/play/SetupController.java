package org.jadoube.ui.play;

import org.jadoube.rules.Piece;
import org.jadoube.rules.Square;
import org.jadoube.text.Words;
import org.jadoube.ui.board.BoardController;
import org.jadoube.ui.common.Action;
import org.jadoube.ui.common.Message;
import org.jadoube.ui.common.Navigator;

/** The position editor's palette and buttons. */
public final class SetupController {
    private static final Words WORDS = Words.of("play");

    final BoardController board;
    final Action clear;
    final Action reset;
    final Action play;
    final Action cancel;
    private final SetupModel model;

    public SetupController(SetupModel model, Navigator navigator) {
        this.model = model;
        board = new BoardController(model.board);
        clear = new Action(WORDS, "setup.clear", model::clear);
        reset = new Action(WORDS, "setup.reset", model::reset);
        play = new Action(WORDS, "setup.play", model::play)
                .when(model.verdict.map(verdict -> verdict.tone() == Message.Tone.SUCCESS));
        cancel = new Action(WORDS, "page.cancel", navigator::showGame);
    }

    Action choose(Piece piece) {
        return new Action(
                        "palette." + Words.id(piece.side()) + "." + Words.id(piece.role()),
                        "",
                        () -> model.chosen.set(piece.equals(model.chosen.get()) ? null : piece))
                .checked(model.chosen.map(piece::equals));
    }

    void toggleRight(Square corner) {
        model.toggleRight(corner);
    }
}
