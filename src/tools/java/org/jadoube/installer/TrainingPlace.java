package org.jadoube.installer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.jadoube.store.OperatingSystem;

/**
 * The folder in which the JVM is trained, and the jar's path from there. At each start, JDK 25 looks for the jar at that
 * path once for every class until it finds it, which can take a twentieth of a second. So the path is a relative one that
 * also leads to the installed jar, from the folder in which a user starts it.
 */
record TrainingPlace(Path folder, Path jar) {
    /** Climbing above the root stays at the root, so the path works from any folder that is no deeper than this. */
    private static final int DEPTH = 12;

    static TrainingPlace make() throws IOException {
        return switch (OperatingSystem.local()) {
            case LINUX -> underRoot(DebianPackage.INSTALLED_APP);
            case MAC -> underRoot("/Applications/Jadoube.app/Contents/app");
            // A double click starts the launcher in its own folder.
            case WINDOWS -> new TrainingPlace(Workshop.WORK, Workshop.WORK.relativize(Workshop.JAR));
        };
    }

    private static TrainingPlace underRoot(String installedApp) throws IOException {
        Path root = Workshop.WORK.resolve("root");
        Path jar =
                Files.createDirectories(root.resolve(installedApp.substring(1))).resolve(Workshop.JAR.getFileName());
        Files.copy(Workshop.JAR, jar, StandardCopyOption.COPY_ATTRIBUTES);
        Path folder = Files.createDirectories(root.resolve("below/".repeat(DEPTH)));
        return new TrainingPlace(folder, folder.relativize(jar));
    }
}
