package org.jadoube.ui.people;

import javafx.beans.value.ObservableValue;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Navigator;
import org.jadoube.ui.controls.Action;
import org.kordamp.ikonli.feather.Feather;

/** The buttons on the page for grown-ups. */
public final class WeekController {
    private static final Words WORDS = Words.of("week");

    final Action back;
    final Action print;
    final Action backUp;
    final Action restore;
    final Action cancel;
    final Action pin;

    public WeekController(WeekModel model, Navigator navigator) {
        Words backup = Words.of("backup");
        ObservableValue<Boolean> idle = model.backups.doing.map(String::isEmpty);
        back = new Action("week.back", WORDS.say("back"), navigator::back).icon(Feather.ARROW_LEFT);
        print = new Action("week.print", WORDS.say("print"), model::print)
                .when(model.weeks.map(weeks -> !weeks.isEmpty()))
                .icon(Feather.PRINTER)
                .shortcut("Shortcut+P");
        backUp = new Action(backup, "back-up", model.backups::backUp).when(idle).icon(Feather.DOWNLOAD);
        restore =
                new Action(backup, "restore", model.backups::restore).when(idle).icon(Feather.UPLOAD);
        cancel =
                new Action("restore.cancel", backup.say("cancel"), model.backups::cancel).when(model.backups.canCancel);
        pin = new Action(WORDS, "pin.set", model.pins::change)
                .text(model.pins.isSet.map(set -> WORDS.say(set ? "pin.change" : "pin.set")))
                .icon(Feather.LOCK);
    }
}
