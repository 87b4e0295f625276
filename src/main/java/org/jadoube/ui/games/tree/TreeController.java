package org.jadoube.ui.games.tree;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jadoube.library.search.GameSearch;
import org.jadoube.rules.Move;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.controls.Action;
import org.jadoube.ui.games.tabs.TabModel;
import org.jadoube.ui.games.tabs.TabsModel;
import org.kordamp.ikonli.feather.Feather;

/** Turns a click in the tree into a move, a game on the board, or the table of its games. */
public final class TreeController {
    private static final Words WORDS = Words.of("games");

    private static final int LONGEST_NAME = 20;

    final Action build;
    final Action stop;
    final Action list;
    final Action source;
    private final TreeModel model;
    private final Consumer<Move> follow;

    /** @param follow plays a move of the tree on the board */
    public TreeController(TreeModel model, Consumer<Move> follow) {
        this.model = model;
        this.follow = follow;
        build = new Action(WORDS, "tree.build", model::buildIndex);
        stop = new Action(WORDS, "games.stop", model::stop);
        source = Action.submenu(WORDS, "tree.source", model.tabs.faces.map(this::sources))
                .text(Observables.derive(this::sourceName, model.reference, model.search))
                .icon(Feather.DATABASE);
        list = new Action("tree.list", "", () -> model.current().ifPresent(model::listGames))
                .icon(Feather.LIST)
                .text(model.state
                        .map(tree ->
                                WORDS.say("tree.games", "count", tree.reaching().size()))
                        .orElse(""))
                .when(model.state.map(tree -> tree.reaching().size() > 0));
    }

    void play(int row) {
        model.current()
                .filter(tree -> row >= 0 && row < tree.moves().size())
                .ifPresent(tree -> follow.accept(tree.moves().get(row).branch().move()));
    }

    void open(int place) {
        model.current().ifPresent(tree -> model.open(tree, place));
    }

    private List<Action> sources(List<TabsModel.TabFace> tabs) {
        return Stream.concat(
                        Stream.of(source(WORDS.say("tree.source.own"), Optional.empty())),
                        tabs.stream().map(face -> source(face.name(), Optional.of(face.tab()))))
                .toList();
    }

    private Action source(String name, Optional<TabModel> tab) {
        return new Action("tree.source.file", name, () -> model.choose(tab)).checked(model.reference.map(tab::equals));
    }

    /** It says so if a search that has no field here leaves games out. */
    private String sourceName() {
        String name = StringUtils.abbreviate(
                model.reference.get().map(TabModel::name).orElse(WORDS.say("tree.source.own")), "…", LONGEST_NAME);
        GameSearch others =
                model.search.get().with(GameSearch.SearchField.PLAYER, "").with(GameSearch.PlayerColour.EITHER);
        return others.equals(GameSearch.ALL) ? name : WORDS.say("tree.filtered", "file", name);
    }
}
