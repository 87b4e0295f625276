package org.jadoube.installer;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.jadoube.bench.TranslationCheck;
import org.jadoube.language.Language;
import org.jadoube.store.OperatingSystem;

/**
 * Builds this platform's packages from target/jadoube.jar with jlink and jpackage. The installer profile runs it from
 * the project's root, with the version and, to build only one package, its ending.
 */
public final class Installer {
    private static final String MODULES =
            "java.base,java.desktop,java.logging,jdk.charsets,jdk.jfr,jdk.localedata,jdk.unsupported";
    private static final Path SOURCES = Path.of("src", "installer");
    private static final Path WINDOW_OPTIONS = SOURCES.resolve("window.options");
    private static final Path TARGET = Path.of("target");
    private static final Path WORK = TARGET.resolve("installer");
    private static final Path APP = WORK.resolve("app");
    private static final Path JAR = APP.resolve("jadoube.jar");
    private static final Path CLASSES = WORK.resolve("classes.txt");
    private static final Path RUNTIME = WORK.resolve("runtime");
    private static final Path JDK = Path.of(System.getProperty("java.home"));

    private enum Kind {
        DEB(OperatingSystem.LINUX),
        ZIP(OperatingSystem.WINDOWS),
        MSI(OperatingSystem.WINDOWS),
        DMG(OperatingSystem.MAC);

        final OperatingSystem system;

        Kind(OperatingSystem system) {
            this.system = system;
        }
    }

    private final String version;

    private Installer(String version) {
        this.version = version;
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        List<Kind> kinds = Stream.of(Kind.values())
                .filter(kind -> kind.system == OperatingSystem.local())
                .filter(kind -> args.length == 1 || kind.name().equalsIgnoreCase(args[1]))
                .toList();
        if (kinds.isEmpty()) {
            throw new IOException("This system cannot build a package of the kind " + args[1]);
        }
        prepare();
        Installer installer = new Installer(args[0]);
        for (Kind kind : kinds) {
            switch (kind) {
                case DEB -> installer.deb();
                case ZIP -> installer.zip();
                case MSI -> installer.msi();
                case DMG -> installer.dmg();
            }
        }
    }

    /** What every package holds: the jar, its licences and libraries, and a Java runtime. */
    private static void prepare() throws IOException, InterruptedException {
        FileUtils.deleteDirectory(WORK.toFile());
        Files.createDirectories(APP);
        Files.copy(TARGET.resolve("jadoube.jar"), JAR);
        JarContents.copyLicences(JAR, APP.resolve("licences"));
        JarContents.copyLibraries(JAR, APP);
        run(
                JDK,
                "jlink",
                "--add-modules=" + MODULES,
                "--include-locales="
                        + TranslationCheck.shipped().stream()
                                .map(Language::code)
                                .collect(Collectors.joining(",")),
                "--strip-debug",
                "--no-header-files",
                "--no-man-pages",
                "--output=" + RUNTIME);
        // Training borrows the tests' headless screen.
        run(
                RUNTIME,
                "java",
                "-XX:DumpLoadedClassList=" + CLASSES,
                "-Dglass.platform=Monocle",
                "-Dmonocle.platform=Headless",
                "-Dprism.order=sw",
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                JAR + File.pathSeparator + System.getProperty("java.class.path"),
                Training.class.getName(),
                WORK.resolve("training.pgn"));
        if (OperatingSystem.local() != OperatingSystem.LINUX) {
            // An archive of the jar's classes holds its path, so without an install script only Java's own are shared.
            run(RUNTIME, "java", "-Xshare:dump", "-XX:SharedClassListFile=" + CLASSES, "-Xlog:disable");
        }
    }

    private void deb() throws IOException, InterruptedException {
        for (String file : List.of("jadoube", "jadoube.desktop")) {
            Files.copy(SOURCES.resolve("linux").resolve(file), APP.resolve(file));
        }
        Files.setPosixFilePermissions(APP.resolve("jadoube"), PosixFilePermissions.fromString("rwxr-xr-x"));
        Files.copy(IconFiles.PNG, APP.resolve("jadoube.png"));
        Files.copy(CLASSES, APP.resolve("classes.txt"));
        Files.copy(WINDOW_OPTIONS, APP.resolve(WINDOW_OPTIONS.getFileName()));
        installer(
                "deb",
                "--resource-dir",
                SOURCES.resolve("deb"),
                "--linux-app-category",
                "games",
                "--linux-package-deps",
                "libgtk-3-0, libxtst6, shared-mime-info, desktop-file-utils");
    }

    private void zip() throws IOException, InterruptedException {
        Path portable = WORK.resolve("portable");
        jpackage(
                "--type",
                "app-image",
                "--dest",
                portable,
                "--icon",
                IconFiles.windows(WORK),
                "--java-options",
                "-Djadoube.windowed=true -Djadoube.portable=$APPDIR/../data",
                "--add-launcher",
                "jadoube-console=" + SOURCES.resolve("windows/console.properties"));
        Files.copy(SOURCES.resolve("windows/README.txt"), portable.resolve("Jadoube/README.txt"));
        Path zip = TARGET.resolve("Jadoube-" + version + "-portable.zip");
        run(JDK, "jar", "--create", "--no-manifest", "--file", zip, "-C", portable, "Jadoube");
    }

    private void msi() throws IOException, InterruptedException {
        installer(
                "msi",
                "--icon",
                IconFiles.windows(WORK),
                "--file-associations",
                SOURCES.resolve("pgn.properties"),
                "--java-options",
                "-Djadoube.windowed=true",
                "--win-menu",
                "--win-menu-group",
                "Jadoube",
                "--win-per-user-install");
    }

    private void dmg() throws IOException, InterruptedException {
        installer(
                "dmg",
                "--icon",
                IconFiles.mac(WORK),
                "--file-associations",
                SOURCES.resolve("pgn.properties"),
                "--mac-package-identifier",
                "org.jadoube",
                "--mac-app-category",
                "board-games");
    }

    private void installer(String type, Object... more) throws IOException, InterruptedException {
        jpackage(with(more, "--type", type, "--dest", TARGET, "--license-file", "LICENSE"));
    }

    private void jpackage(Object... more) throws IOException, InterruptedException {
        String options = Files.readAllLines(WINDOW_OPTIONS).stream()
                .filter(line -> !line.startsWith("#"))
                .collect(Collectors.joining(" "));
        run(
                JDK,
                "jpackage",
                with(
                        more,
                        "--name",
                        "Jadoube",
                        "--app-version",
                        version,
                        "--vendor",
                        "The Jadoube authors",
                        "--description",
                        "Play, learn and replay chess",
                        "--input",
                        APP,
                        "--main-jar",
                        JAR.getFileName(),
                        "--runtime-image",
                        RUNTIME,
                        "--java-options",
                        "-Djava.library.path=$APPDIR " + options));
    }

    private static Object[] with(Object[] some, Object... more) {
        return Stream.concat(Stream.of(more), Stream.of(some)).toArray();
    }

    private static void run(Path javaHome, String tool, Object... arguments) throws IOException, InterruptedException {
        ProcessBuilder builder =
                new ProcessBuilder(javaHome.resolve("bin").resolve(tool).toString()).inheritIO();
        Stream.of(arguments).forEach(argument -> builder.command().add(argument.toString()));
        builder.environment()
                .put(
                        "JADOUBE_HOME",
                        WORK.resolve("training-home").toAbsolutePath().toString());
        Process process = builder.start();
        if (!process.waitFor(15, TimeUnit.MINUTES) || process.exitValue() != 0) {
            process.destroyForcibly();
            throw new IOException(tool + " failed: " + builder.command());
        }
    }
}
