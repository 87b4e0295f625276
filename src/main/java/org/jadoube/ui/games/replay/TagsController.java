package org.jadoube.ui.games.replay;

import java.util.function.IntConsumer;
import javafx.scene.control.ButtonType;
import org.jadoube.text.Words;
import org.jadoube.ui.controls.Action;
import org.jadoube.ui.controls.Dialogs;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The buttons of the game's details; its fields are bound to the model. */
public record TagsController(TagsModel model) {
    /** {@code reveal} is told the row of the tag. */
    Action add(IntConsumer reveal) {
        return new Action(Words.of("games"), "tags.add", () -> reveal.accept(model.addNamed()))
                .icon(Feather.PLUS)
                .when(model.newName.isNotEmpty());
    }

    void closed(@Nullable ButtonType button) {
        model.close(Dialogs.accepts(button));
    }
}
