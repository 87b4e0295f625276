package org.jadoube.ui.play;

import java.util.function.Consumer;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jadoube.game.Result;
import org.jadoube.pgn.file.GameArchive.ArchivedGame;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Action;
import org.jadoube.ui.common.Navigator;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** What can be done with the game that is selected in My games. */
public final class MyGamesController {
    private static final Words WORDS = Words.of("play");

    final Action replay;
    final Action resume;
    final Action delete;
    final Action undo;
    final Action back;
    private final MyGamesModel model;

    public MyGamesController(MyGamesModel model, Navigator navigator) {
        this.model = model;
        replay = onSelected("mine.replay", model::replay).icon(Feather.PLAY);
        resume = onSelected("mine.resume", model::resume)
                .when(model.selected.map(game -> game.result() == Result.UNFINISHED));
        delete = onSelected("mine.delete", model::delete).icon(Feather.TRASH_2);
        undo = new Action(WORDS, "mine.undo", model::undo)
                .when(model.canUndo)
                .icon(Feather.CORNER_UP_LEFT)
                .shortcut("Shortcut+Z");
        back = new Action(WORDS, "game.return", navigator::showGame);
    }

    void select(@Nullable ArchivedGame game) {
        model.selected.set(game);
    }

    void key(KeyEvent event) {
        if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.DELETE) {
            (event.getCode() == KeyCode.ENTER ? replay : delete).run();
        }
    }

    private Action onSelected(String key, Consumer<ArchivedGame> work) {
        return new Action(WORDS, key, () -> work.accept(model.selected.get())).when(model.selected.isNotNull());
    }
}
