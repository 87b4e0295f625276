package org.jadoube.ui.shell;

import com.sun.glass.ui.Application;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jadoube.store.FileNames;

/**
 * macOS names the files to open in an event, never as arguments. JavaFX has no public way to hear it, and takes it
 * from AWT's, so this uses its toolkit's own handler.
 */
final class Finder {
    private Finder() {}

    /** Also passes on the files with which the program was started. For the JavaFX thread. */
    static void onOpen(Consumer<Path> open) {
        Application toolkit = Application.GetApplication();
        Application.EventHandler usual = toolkit.getEventHandler();
        toolkit.setEventHandler(new Application.EventHandler() {
            @Override
            public void handleOpenFilesAction(Application source, long time, String[] names) {
                // Started from a terminal, macOS offers Java's own arguments as files too.
                Stream.of(names)
                        .filter(name -> !name.endsWith(".jar"))
                        .flatMap(name -> FileNames.ifSpellable(name).stream())
                        .filter(Path::isAbsolute)
                        .forEach(open);
            }

            @Override
            public void handleQuitAction(Application source, long time) {
                usual.handleQuitAction(source, time);
            }

            @Override
            public void handlePreferencesChanged(Map<String, Object> preferences) {
                usual.handlePreferencesChanged(preferences);
            }
        });
    }
}
