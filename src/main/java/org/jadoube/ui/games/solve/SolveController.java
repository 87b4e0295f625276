package org.jadoube.ui.games.solve;

import java.util.List;
import javafx.beans.value.ObservableValue;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Analyse;
import org.jadoube.ui.common.Navigator;
import org.jadoube.ui.controls.Action;
import org.jadoube.ui.controls.PageView;
import org.jadoube.ui.moves.GameController;
import org.kordamp.ikonli.feather.Feather;

/** The buttons beside a study. */
public final class SolveController {
    private static final Words WORDS = Words.of("games");

    final GameController game;
    final Action hint;
    final Action giveUp;
    final Action swap;
    final Action drill;
    final Action next;
    final Action leave;
    final Action analyse;
    public final PageView.Menus menus;

    private final SolveModel model;

    public SolveController(SolveModel model, Navigator navigator) {
        this.model = model;
        game = new GameController(model.game);
        ObservableValue<Boolean> asking = model.state.map(SolveModel.SolveState::asking);
        hint = new Action(WORDS, "solve.ask-hint", model::hint)
                .when(asking)
                .icon(Feather.HELP_CIRCLE)
                .shortcut("Shortcut+T");
        giveUp = new Action(WORDS, "solve.give-up", model::giveUp)
                .when(asking)
                .icon(Feather.EYE)
                .shortcut("Shortcut+J");
        swap = new Action(WORDS, "solve.swap", model::swapSides)
                .when(model.state.map(SolveModel.SolveState::ready))
                .icon(Feather.REFRESH_CW);
        drill = new Action(WORDS, "solve.drill", model::toggleDrill)
                .when(model.state.map(SolveModel.SolveState::hasVariations))
                .checked(model.state.map(SolveModel.SolveState::drilling))
                .icon(Feather.GIT_BRANCH);
        next = new Action(WORDS, "solve.next", model::next)
                .when(model.state.map(state -> state.number() < state.total()))
                .icon(Feather.SKIP_FORWARD)
                .shortcut("Page Down");
        leave = new Action(WORDS, "solve.leave", model::leave)
                .icon(Feather.ARROW_LEFT)
                .shortcut("Shortcut+G");
        analyse = Analyse.action(() -> navigator.analyse(model.game.history()))
                .when(model.state.map(state -> state.ready() && !state.asking()));
        menus = new PageView.Menus(
                List.of(List.of(hint, giveUp, swap, drill, analyse, next, leave)), List.of(), game.viewMenu(List.of()));
    }

    void goOn() {
        model.goOn();
    }
}
