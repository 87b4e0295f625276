package org.jadoube.installer;

import static org.jadoube.installer.Workshop.APP;
import static org.jadoube.installer.Workshop.JAR;
import static org.jadoube.installer.Workshop.RUNTIME;
import static org.jadoube.installer.Workshop.WORK;
import static org.jadoube.installer.Workshop.options;
import static org.jadoube.installer.Workshop.run;
import static org.jadoube.installer.Workshop.runIn;
import static org.jadoube.installer.Workshop.tool;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jadoube.store.OperatingSystem;
import org.jadoube.store.PackagedJar;

/** What saves the JVM from loading and linking the same classes at every start. It is made by using the program. */
enum ClassCache {
    /** JDK 25's ahead-of-time caches: a small one for {@code check}, and one for the window and all else. */
    AHEAD_OF_TIME {
        @Override
        void train(TrainingPlace place) throws IOException, InterruptedException {
            Path large = Files.writeString(
                    WORK.resolve("large.pgn"), Files.readString(GAMES).repeat(500));
            runIn(
                    place.folder(),
                    tool(RUNTIME, "java"),
                    QUIET,
                    options("aot.options"),
                    options("check.options"),
                    "-XX:AOTCacheOutput=" + APP.resolve("check.aot"),
                    "-jar",
                    place.jar(),
                    "check",
                    large);
            useWindow(
                    place,
                    Stream.concat(
                                    options("aot.options").stream(),
                                    Stream.of("-XX:AOTCacheOutput=" + APP.resolve("window.aot")))
                            .toList());
        }

        @Override
        List<String> use(Work work, String app) throws IOException {
            List<String> options = new ArrayList<>(options("aot.options"));
            if (work == Work.CHECK) {
                options.add("-XX:AOTCache=" + app + "/check.aot");
            } else {
                options.add("-XX:AOTCache=" + app + "/window.aot");
                options.addAll(options("aot-window.options"));
            }
            options.add("-D" + PackagedJar.TIME + "="
                    + Files.getLastModifiedTime(JAR).toMillis());
            return options;
        }
    },

    /** The class-data archive of earlier JDKs. One of the jar's classes holds the jar's path, so only the .deb has that. */
    CLASS_DATA {
        @Override
        void train(TrainingPlace place) throws IOException, InterruptedException {
            Path classes = APP.resolve("classes.txt");
            useWindow(place, List.of("-XX:DumpLoadedClassList=" + classes));
            if (OperatingSystem.local() != OperatingSystem.LINUX) {
                run(tool(RUNTIME, "java"), "-Xshare:dump", "-XX:SharedClassListFile=" + classes, QUIET);
            }
        }

        @Override
        List<String> use(Work work, String app) {
            return OperatingSystem.local() == OperatingSystem.LINUX
                    ? List.of("-XX:SharedArchiveFile=" + app + "/jadoube.jsa")
                    : List.of();
        }
    };

    /** What a launcher is started for. */
    enum Work {
        WINDOW,
        CHECK,
        COMMAND
    }

    /** The JVM would otherwise list on standard output each class that it leaves out, or a cache that it cannot use. */
    private static final String QUIET = "-Xlog:disable";

    private static final Path GAMES = WORK.resolve("games.pgn");

    /** The best that the building JDK has. */
    static ClassCache local() {
        return Runtime.version().feature() >= 25 ? AHEAD_OF_TIME : CLASS_DATA;
    }

    /** Makes the cache in the package's folder. */
    void make() throws IOException, InterruptedException {
        Files.writeString(GAMES, TrainingGames.pgn());
        train(TrainingPlace.make());
    }

    /** All of the JVM's options for some work, given where the package's folder will be. */
    List<String> jvmOptions(Work work, String app) throws IOException {
        List<String> options = new ArrayList<>(use(work, app));
        options.addAll(List.of(QUIET, "-Djava.library.path=" + app));
        if (work != Work.COMMAND) {
            options.addAll(options(work == Work.WINDOW ? "window.options" : "check.options"));
        }
        return options;
    }

    abstract void train(TrainingPlace place) throws IOException, InterruptedException;

    abstract List<String> use(Work work, String app) throws IOException;

    private static void useWindow(TrainingPlace place, List<String> recording)
            throws IOException, InterruptedException {
        boolean screenless = OperatingSystem.local() == OperatingSystem.LINUX && System.getenv("DISPLAY") == null;
        Path home = Files.createDirectories(WORK.resolve("training-home"));
        Files.writeString(home.resolve("settings.properties"), "format=1\nlanguage=en\n");
        runIn(
                place.folder(),
                screenless ? List.of("xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x900x24") : List.of(),
                tool(RUNTIME, "java"),
                QUIET,
                recording,
                options("window.options"),
                "-Djava.library.path=" + APP,
                "-cp",
                place.jar(),
                Training.class.getName(),
                GAMES);
        if (Files.exists(home.resolve("jadoube.log"))) {
            throw new IOException(
                    "Jadoube met an error while it was being trained; see " + home.resolve("jadoube.log"));
        }
    }
}
