package org.jadoube.ui.bin;

import java.util.List;
import javafx.beans.value.ObservableValue;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Navigator;
import org.jadoube.ui.controls.Action;
import org.kordamp.ikonli.feather.Feather;

/** The buttons of the bin. */
public final class BinController {
    private static final Words WORDS = Words.of("library");

    final Action back;
    final Action bringBack;
    final Action erase;
    final Action empty;
    final Action stop;
    private final BinModel model;

    public BinController(BinModel model, Navigator navigator) {
        this.model = model;
        ObservableValue<Boolean> anySelected = model.selected.map(rows -> !rows.isEmpty());
        stop = new Action(WORDS, "bin.stop", model::stop);
        back = new Action(WORDS, "bin.back", navigator::back).icon(Feather.ARROW_LEFT);
        bringBack = new Action(WORDS, "bin.bring-back", model::bringBack)
                .icon(Feather.CORNER_UP_LEFT)
                .when(anySelected);
        erase = new Action(WORDS, "bin.erase", () -> model.erase(model.selected.get()))
                .icon(Feather.X)
                .when(anySelected);
        empty = new Action(WORDS, "bin.empty", () -> model.erase(model.rows.get()))
                .icon(Feather.TRASH_2)
                .when(model.rows.map(rows -> !rows.isEmpty()));
    }

    void select(List<BinModel.Row> rows) {
        model.selected.set(List.copyOf(rows));
    }
}
