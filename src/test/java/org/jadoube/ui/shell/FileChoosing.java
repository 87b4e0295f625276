package org.jadoube.ui.shell;

import java.nio.file.Path;
import java.util.List;
import javafx.beans.InvalidationListener;
import javafx.beans.Observable;

/** Stands in for the system's file chooser, which the tests' screen does not have. */
public final class FileChoosing {
    private FileChoosing() {}

    /** Answers the window's next request for a file. It must be called on the JavaFX thread. */
    public static void answerNext(WindowModel window, Path... files) {
        window.prompts.fileRequest.addListener(new InvalidationListener() {
            @Override
            public void invalidated(Observable unused) {
                window.prompts.fileRequest.removeListener(this);
                window.prompts.answer(window.prompts.fileRequest.get(), List.of(files));
            }
        });
    }
}
