package org.jadoube.ui.practice;

import java.util.List;
import org.jadoube.rules.Piece;
import org.jadoube.text.Words;
import org.jadoube.ui.board.BoardController;
import org.jadoube.ui.common.Analyse;
import org.jadoube.ui.common.Navigator;
import org.jadoube.ui.controls.Action;
import org.jadoube.ui.controls.PageView;
import org.kordamp.ikonli.feather.Feather;

/** The practice board's palette and buttons. */
public final class PracticeBoardController {
    private static final Words WORDS = Words.of("learn");

    final BoardController board;
    final Action erase;
    final Action undo;
    final Action clear;
    final Action reset;
    final Action flip;
    final Action analyse;
    final Action everyMove;
    final Action back;
    final PageView.Menus menus;
    private final PracticeBoardModel model;

    public PracticeBoardController(PracticeBoardModel model, Navigator navigator) {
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
                .shortcut("Shortcut+Shift+F");
        analyse = Analyse.action(model::analyse).when(model.canAnalyse);
        everyMove = new Action(WORDS, "every-move", navigator::findEveryMove)
                .icon(Feather.TARGET)
                .shortcut("Shortcut+T");
        back = new Action(WORDS, "board.back", model::goBack)
                .when(model.wayBack.isNotNull())
                .icon(Feather.ARROW_LEFT)
                .shortcut("Shortcut+G");
        menus = new PageView.Menus(
                List.of(List.of(everyMove, analyse, back)),
                List.of(List.of(undo, clear, reset)),
                List.of(List.of(flip)));
    }

    void choose(Piece piece) {
        model.choose(piece);
    }
}
