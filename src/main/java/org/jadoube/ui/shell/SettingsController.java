package org.jadoube.ui.shell;

import org.jadoube.language.Language;
import org.jadoube.store.Setting;
import org.jadoube.ui.common.SettingsModel;

/** Makes each choice in Settings, which applies at once. */
record SettingsController(SettingsModel model) {
    <T> void choose(Setting<T> setting, T value) {
        model.set(setting, value);
    }

    void choose(Language language) {
        model.choose(language);
    }
}
