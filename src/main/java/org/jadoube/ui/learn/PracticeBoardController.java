package org.jadoube.ui.learn;

import org.jadoube.rules.Piece;
import org.jadoube.text.Words;
import org.jadoube.ui.board.BoardController;
import org.jadoube.ui.controls.Action;
import org.kordamp.ikonli.feather.Feather;

/** The free board's palette and buttons. */
final class PracticeBoardController {
    private static final Words WORDS = Words.of("learn");

    final BoardController board;
    final Action erase;
    final Action undo;
    final Action clear;
    final Action reset;
    final Action flip;
    private final PracticeBoardModel model;

    PracticeBoardController(PracticeBoardModel model) {
        this.model = model;
        board = new BoardController(model.board);
        erase = new Action(WORDS, "board.erase", model::toggleEraser)
                .checked(model.erasing)
                .icon(Feather.DELETE);
        undo = new Action(WORDS, "board.undo", model::undo)
                .when(model.canUndo)
                .icon(Feather.CORNER_UP_LEFT)
                .shortcut("Shortcut+Z");
        clear = new Action(WORDS, "board.clear", model::clear).icon(Feather.TRASH_2);
        reset = new Action(WORDS, "board.reset", model::reset).icon(Feather.GRID);
        flip = new Action(WORDS, "board.flip", model.board::flip)
                .icon(Feather.REFRESH_CW)
                .shortcut("Shortcut+F");
    }

    void choose(Piece piece) {
        model.choose(piece);
    }
}
