package org.jadoube.installer;

import static org.jadoube.installer.Workshop.APP;
import static org.jadoube.installer.Workshop.JAR;
import static org.jadoube.installer.Workshop.JDK;
import static org.jadoube.installer.Workshop.RUNTIME;
import static org.jadoube.installer.Workshop.SOURCES;
import static org.jadoube.installer.Workshop.TARGET;
import static org.jadoube.installer.Workshop.WORK;
import static org.jadoube.installer.Workshop.run;
import static org.jadoube.installer.Workshop.tool;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.jadoube.bench.TranslationCheck;
import org.jadoube.language.Language;
import org.jadoube.store.OperatingSystem;

/**
 * Builds this platform's packages from target/jadoube.jar. The installer profile runs it from the project's root, with
 * the version and, to build only one package, its ending.
 */
public final class Installer {
    // The benchmarks need java.management to run on an installed package.
    private static final String MODULES =
            "java.base,java.desktop,java.logging,java.management,jdk.charsets,jdk.jfr,jdk.localedata,jdk.unsupported";
    private static final String PORTABLE = "-Djadoube.portable=$APPDIR/../data";
    private static final String WINDOWED = "-Djadoube.windowed=true";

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
    private final ClassCache cache = ClassCache.local();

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
        Installer installer = new Installer(args[0]);
        installer.prepare();
        for (Kind kind : kinds) {
            switch (kind) {
                case DEB -> DebianPackage.build(installer.version, installer.cache);
                case ZIP -> installer.zip();
                case MSI -> installer.msi();
                case DMG -> installer.dmg();
            }
        }
    }

    /** What every package holds: the jar, its licences and libraries, a Java runtime, and the cache of their classes. */
    private void prepare() throws IOException, InterruptedException {
        FileUtils.deleteDirectory(WORK.toFile());
        Files.createDirectories(APP);
        Files.copy(TARGET.resolve("jadoube.jar"), JAR);
        JarContents.copyLicences(JAR, APP.resolve("licences"));
        JarContents.copyLibraries(JAR, APP);
        // A cache is used only with the class path that it was trained on, so the trainer joins the jar.
        JarContents.add(JAR, Training.class, Tour.class);
        // A zip or a memory stick keeps only even seconds.
        Files.setLastModifiedTime(JAR, FileTime.from(Instant.now().truncatedTo(ChronoUnit.MINUTES)));
        run(
                tool(JDK, "jlink"),
                "--add-modules=" + MODULES,
                "--include-locales="
                        + TranslationCheck.shipped().stream()
                                .map(Language::code)
                                .collect(Collectors.joining(",")),
                "--strip-debug",
                "--no-header-files",
                "--no-man-pages",
                "--output=" + RUNTIME);
        cache.make();
    }

    private void zip() throws IOException, InterruptedException {
        Path portable = WORK.resolve("portable");
        Path console = Files.writeString(
                WORK.resolve("console.properties"),
                "win-console=true\njava-options=" + PORTABLE + " " + jvmOptions(ClassCache.Work.COMMAND));
        jpackage(List.of(
                "--type",
                "app-image",
                "--dest",
                portable,
                "--icon",
                IconFiles.windows(WORK),
                "--java-options",
                WINDOWED + " " + PORTABLE,
                "--add-launcher",
                "jadoube-console=" + console));
        Files.copy(SOURCES.resolve("windows/README.txt"), portable.resolve("Jadoube/README.txt"));
        Path zip = TARGET.resolve("Jadoube-" + version + "-portable.zip");
        run(tool(JDK, "jar"), "--create", "--no-manifest", "--file", zip, "-C", portable, "Jadoube");
    }

    private void msi() throws IOException, InterruptedException {
        installer(
                "msi",
                List.of(
                        "--icon",
                        IconFiles.windows(WORK),
                        "--java-options",
                        WINDOWED,
                        "--win-menu",
                        "--win-menu-group",
                        "Jadoube",
                        "--win-per-user-install"));
    }

    private void dmg() throws IOException, InterruptedException {
        installer(
                "dmg",
                List.of(
                        "--icon",
                        IconFiles.mac(WORK),
                        "--mac-package-identifier",
                        "org.jadoube",
                        "--mac-app-category",
                        "board-games"));
    }

    private void installer(String type, List<Object> more) throws IOException, InterruptedException {
        List<Object> all = new ArrayList<>(List.of(
                "--type",
                type,
                "--dest",
                TARGET,
                "--license-file",
                "LICENSE",
                "--file-associations",
                SOURCES.resolve("pgn.properties")));
        all.addAll(more);
        jpackage(all);
    }

    private void jpackage(List<Object> more) throws IOException, InterruptedException {
        run(
                tool(JDK, "jpackage"),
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
                jvmOptions(ClassCache.Work.WINDOW),
                more);
    }

    private String jvmOptions(ClassCache.Work work) throws IOException {
        return String.join(" ", cache.jvmOptions(work, "$APPDIR"));
    }
}
