package org.jadoube.installer;

import static org.jadoube.installer.Workshop.APP;
import static org.jadoube.installer.Workshop.RUNTIME;
import static org.jadoube.installer.Workshop.SOURCES;
import static org.jadoube.installer.Workshop.TARGET;
import static org.jadoube.installer.Workshop.WORK;
import static org.jadoube.installer.Workshop.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Locale;
import org.apache.commons.io.file.PathUtils;

/** Makes the .deb with dpkg-deb. jpackage would have it depend on every library that the builder's GTK happens to use. */
final class DebianPackage {
    static final String INSTALLED_APP = "/opt/jadoube/lib/app";
    private static final Path ROOT = WORK.resolve("deb");

    private DebianPackage() {}

    static void build(String version, ClassCache cache) throws IOException, InterruptedException {
        Path app = ROOT.resolve(INSTALLED_APP.substring(1));
        Files.createDirectories(app.getParent());
        Files.copy(IconFiles.PNG, APP.resolve("jadoube.png"));
        for (ClassCache.Work work : ClassCache.Work.values()) {
            Files.write(
                    APP.resolve(work.name().toLowerCase(Locale.ROOT) + ".options"),
                    cache.jvmOptions(work, INSTALLED_APP));
        }
        Files.move(APP, app);
        Files.move(RUNTIME, app.resolveSibling("runtime"));
        put(SOURCES.resolve("linux/jadoube.desktop"), "usr/share/applications/jadoube.desktop");
        put(Path.of("LICENSE"), "usr/share/doc/jadoube/copyright");
        executable(put(SOURCES.resolve("linux/jadoube"), "usr/bin/jadoube"));
        if (cache == ClassCache.CLASS_DATA) {
            executable(put(SOURCES.resolve("deb/postinst"), "DEBIAN/postinst"));
            executable(put(SOURCES.resolve("deb/prerm"), "DEBIAN/prerm"));
        }
        String architecture = System.getProperty("os.arch").equals("aarch64") ? "arm64" : "amd64";
        Path control = put(SOURCES.resolve("deb/control"), "DEBIAN/control");
        Files.writeString(
                control,
                Files.readString(control)
                        .replace("${version}", version)
                        .replace("${architecture}", architecture)
                        .replace("${size}", Long.toString(PathUtils.sizeOfDirectory(ROOT) >> 10)));
        // Every user must be able to read it, whatever the builder's umask.
        run("chmod", "-R", "a+rX,go-w", ROOT);
        // Older releases of Debian cannot unpack the zstd that Ubuntu would choose.
        run(
                "dpkg-deb",
                "--root-owner-group",
                "-Zxz",
                "-z3",
                "--build",
                ROOT,
                TARGET.resolve("jadoube_" + version + "-1_" + architecture + ".deb"));
    }

    private static Path put(Path source, String name) throws IOException {
        Path target = ROOT.resolve(name);
        Files.createDirectories(target.getParent());
        return Files.copy(source, target);
    }

    private static void executable(Path script) throws IOException {
        Files.setPosixFilePermissions(script, PosixFilePermissions.fromString("rwxr-xr-x"));
    }
}
