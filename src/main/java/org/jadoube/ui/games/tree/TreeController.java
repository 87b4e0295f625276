package org.jadoube.ui.games.tree;

import java.util.function.Consumer;
import org.jadoube.rules.Move;
import org.jadoube.text.Words;
import org.jadoube.ui.controls.Action;
import org.kordamp.ikonli.feather.Feather;

/** Turns a click in the tree into a move, a game on the board, or the table of its games. */
public final class TreeController {
    private static final Words WORDS = Words.of("games");

    final Action build;
    final Action stop;
    final Action list;
    private final TreeModel model;
    private final Consumer<Move> follow;

    /** @param follow plays a move of the tree on the board */
    public TreeController(TreeModel model, Consumer<Move> follow) {
        this.model = model;
        this.follow = follow;
        build = new Action(WORDS, "tree.build", model::buildIndex);
        stop = new Action(WORDS, "games.stop", model.list::stop);
        list = new Action(
                        WORDS,
                        "tree.list",
                        () -> model.current().ifPresent(tree -> model.list.showReaching(tree.position())))
                .icon(Feather.LIST)
                .text(model.state
                        .map(tree -> WORDS.say("tree.games", tree.reaching().size()))
                        .orElse(""))
                .when(model.state.map(tree -> tree.reaching().size() > 0));
    }

    void play(int row) {
        model.current()
                .filter(tree -> row >= 0 && row < tree.moves().size())
                .ifPresent(tree -> follow.accept(tree.moves().get(row).branch().move()));
    }

    void open(int place) {
        model.current().ifPresent(tree -> model.list.open(tree.reaching(), place, tree.position()));
    }
}
