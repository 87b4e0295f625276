package org.jadoube.ui.games.print;

import org.jadoube.text.Words;
import org.jadoube.ui.controls.Action;
import org.kordamp.ikonli.feather.Feather;

/** The print dialog's buttons. */
public final class PrintController {
    private static final Words WORDS = Words.of("print");

    private final PrintModel model;

    public PrintController(PrintModel model) {
        this.model = model;
    }

    Action back() {
        return turn("preview.back", Feather.CHEVRON_LEFT, -1);
    }

    Action next() {
        return turn("preview.next", Feather.CHEVRON_RIGHT, 1);
    }

    void previewResized(double pixels) {
        model.fitTo(pixels);
    }

    void close(boolean accepted) {
        model.close(accepted);
    }

    private Action turn(String key, Feather icon, int by) {
        return new Action(WORDS, key, () -> model.turn(by))
                .icon(icon)
                .when(model.shown.map(shown -> model.canTurn(by)).orElse(false));
    }
}
