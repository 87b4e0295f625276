package org.jadoube.ui.common;

import org.jadoube.text.Words;
import org.jadoube.ui.controls.Action;
import org.kordamp.ikonli.feather.Feather;

/** The one way in which a screen offers to show its position to the engine. */
public final class Analyse {
    private Analyse() {}

    public static Action action(Runnable work) {
        return new Action(Words.of("common"), "analyse", work).icon(Feather.CPU).shortcut("Shortcut+Shift+A");
    }
}
