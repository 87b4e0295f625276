package org.jadoube.ui.games;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jadoube.game.Result;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Action;
import org.jadoube.ui.common.Navigator;
import org.jadoube.ui.common.PageView;
import org.jadoube.ui.common.RosterController;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** What can be done with the game that is selected in My games. */
final class MyGamesController {
    private static final Words WORDS = Words.of("games");

    final Action replay;
    final Action resume;
    final Action delete;
    final Action undo;
    final Action play;
    final PageView.Menus menus;
    final ObservableValue<List<Action>> filters;
    private final MyGamesModel model;

    MyGamesController(MyGamesModel model, Navigator navigator) {
        this.model = model;
        replay = onSelected("mine.replay", model::replay).icon(Feather.SEARCH);
        resume = onSelected("mine.resume", model::resume)
                .icon(Feather.PLAY)
                .when(model.selected.map(game -> game.stored().result() == Result.UNFINISHED));
        delete = onSelected("mine.delete", model::delete).icon(Feather.TRASH_2);
        undo = new Action(WORDS, "mine.undo", model::undo)
                .when(model.canUndo)
                .icon(Feather.CORNER_UP_LEFT)
                .shortcut("Shortcut+Z");
        play = new Action(WORDS, "mine.play", navigator::playComputer).icon(Feather.PLAY);
        menus = new PageView.Menus(List.of(List.of(replay, resume, delete)), List.of(List.of(undo)), List.of());
        Action everyone = new Action(WORDS, "mine.everyone", () -> model.show(null))
                .icon(Feather.USERS)
                .checked(model.whose.map(Optional::isEmpty));
        filters = model.people.portraits.map(all -> Stream.concat(
                        all.stream().map(who -> RosterController.choice("mine.of", who, model.whose, model::show)),
                        Stream.of(everyone))
                .toList());
    }

    void select(MyGamesModel.@Nullable MyGame game) {
        model.selected.set(game);
    }

    void key(KeyEvent event) {
        if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.DELETE) {
            (event.getCode() == KeyCode.ENTER ? replay : delete).run();
        }
    }

    private Action onSelected(String key, Consumer<MyGamesModel.MyGame> work) {
        return new Action(WORDS, key, () -> work.accept(model.selected.get())).when(model.selected.isNotNull());
    }
}
