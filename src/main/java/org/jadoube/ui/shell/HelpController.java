package org.jadoube.ui.shell;

import org.jadoube.ui.common.Navigator;

/** Follows a rule's link to its lesson. */
record HelpController(Navigator navigator) {
    void openLesson(String id) {
        navigator.openLesson(id);
    }
}
