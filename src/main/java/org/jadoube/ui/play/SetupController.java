package org.jadoube.ui.play;

import org.jadoube.rules.Piece;
import org.jadoube.rules.Square;
import org.jadoube.text.Remark.Tone;
import org.jadoube.text.Words;
import org.jadoube.ui.board.BoardController;
import org.jadoube.ui.common.Navigator;
import org.jadoube.ui.controls.Action;
import org.kordamp.ikonli.feather.Feather;

/** The position editor's palette and buttons. */
public final class SetupController {
    private static final Words WORDS = Words.of("play");

    final BoardController board;
    final Action clear;
    final Action reset;
    final Action play;
    final Action analyse;
    final Action add;
    final Action cancel;
    private final SetupModel model;

    public SetupController(SetupModel model, Navigator navigator) {
        this.model = model;
        board = new BoardController(model.board);
        clear = new Action(WORDS, "setup.clear", model::clear).icon(Feather.TRASH_2);
        reset = new Action(WORDS, "setup.reset", model::reset).icon(Feather.ROTATE_CCW);
        play = new Action(WORDS, "setup.play", model::play)
                .icon(Feather.PLAY)
                .when(model.verdict.map(verdict -> verdict.tone() == Tone.SUCCESS));
        add = new Action("setup.add", "", model::addToFile)
                .icon(Feather.PLUS)
                .when(play.enabled())
                .text(model.file.map(name -> WORDS.say("setup.add", "file", name)));
        analyse = new Action(WORDS, "setup.analyse", model::analyse)
                .icon(Feather.CPU)
                .when(play.enabled());
        cancel = new Action(WORDS, "page.cancel", navigator::back).icon(Feather.X);
    }

    void choose(Piece piece) {
        model.chosen.set(piece.equals(model.chosen.get()) ? null : piece);
    }

    void toggleRight(Square corner) {
        model.toggleRight(corner);
    }
}
