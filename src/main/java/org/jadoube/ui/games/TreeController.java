package org.jadoube.ui.games;

import org.jadoube.text.Words;
import org.jadoube.ui.controls.Action;
import org.kordamp.ikonli.feather.Feather;

/** Turns a click in the tree into a move, a game on the board, or the table of its games. */
final class TreeController {
    private static final Words WORDS = Words.of("games");

    final Action build;
    final Action list;
    private final GamesModel model;

    TreeController(GamesModel model) {
        this.model = model;
        build = new Action(WORDS, "tree.build", () -> model.wantIndexIf(true));
        list = new Action(WORDS, "tree.list", model::findShown)
                .icon(Feather.LIST)
                .text(model.tree
                        .state
                        .map(tree -> WORDS.say("tree.games", tree.reaching().size()))
                        .orElse(""))
                .when(model.tree.state.map(tree -> tree.reaching().size() > 0));
    }

    void play(int row) {
        model.tree
                .current()
                .filter(tree -> row >= 0 && row < tree.moves().size())
                .ifPresent(tree -> model.explore(tree.moves().get(row).branch().move()));
    }

    void open(int place) {
        model.tree.current().ifPresent(tree -> model.open(tree.reaching(), place, tree.position()));
    }
}
