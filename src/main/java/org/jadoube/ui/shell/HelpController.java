package org.jadoube.ui.shell;

import org.jadoube.manual.ManualLink;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Navigator;
import org.jadoube.ui.controls.Action;
import org.kordamp.ikonli.feather.Feather;

/** Turns the manual's pages, and follows a rule's link to its lesson. */
final class HelpController {
    private static final Words WORDS = Words.of("shell");

    final Action back;
    final Action contents;
    private final ManualModel manual;
    private final Navigator navigator;

    HelpController(ManualModel manual, Navigator navigator) {
        this.manual = manual;
        this.navigator = navigator;
        back = new Action(WORDS, "manual.back", manual::back)
                .icon(Feather.ARROW_LEFT)
                .when(manual.canGoBack);
        contents = new Action(WORDS, "manual.contents", () -> follow(ManualLink.CONTENTS)).icon(Feather.LIST);
    }

    void follow(ManualLink place) {
        manual.open(place);
    }

    void openLesson(String id) {
        navigator.openLesson(id);
    }
}
