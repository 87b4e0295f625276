package org.jadoube.ui.common;

/** The buttons of the dialog for the PIN. */
public record PinController(PinModel model) {
    void submit(String typed, String again) {
        model.submit(typed, again);
    }

    void closed(PinModel.Form form) {
        model.closed(form);
    }
}
