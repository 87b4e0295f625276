package org.jadoube.installer;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Takes out of a package's jar what must lie beside it, and adds what only a package needs. */
final class JarContents {
    private JarContents() {}

    /** Under the names that the index gives them. */
    static void copyLicences(Path jar, Path folder) throws IOException {
        copy(jar, "META-INF/licences/(.+)", folder);
        copy(jar, "((?!META-INF/licences/).*/(LICENSE|NOTICE)(\\.txt)?)", folder);
    }

    /** JavaFX would otherwise unpack these into the user's home, from where a school may let nothing run. */
    static void copyLibraries(Path jar, Path folder) throws IOException {
        copy(jar, "([^/]+\\.(so|dll|dylib))", folder);
    }

    /** Adds classes of the tools, with those that are nested in them. */
    static void add(Path jar, Class<?>... classes) throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(jar)) {
            for (Class<?> each : Stream.of(classes)
                    .flatMap(outer -> Stream.of(outer.getNestMembers()))
                    .toList()) {
                Path entry = zip.getPath("/" + each.getName().replace('.', '/') + ".class");
                Files.createDirectories(entry.getParent());
                try (InputStream bytes = each.getResourceAsStream(entry.toString())) {
                    Files.copy(bytes, entry);
                }
            }
        }
    }

    /** The first group of the pattern is the name in the folder. */
    private static void copy(Path jar, String names, Path folder) throws IOException {
        Pattern wanted = Pattern.compile(names);
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : zip.stream().toList()) {
                Matcher name = wanted.matcher(entry.getName());
                if (name.matches()) {
                    Path file = folder.resolve(name.group(1));
                    Files.createDirectories(file.getParent());
                    try (InputStream bytes = zip.getInputStream(entry)) {
                        Files.copy(bytes, file);
                    }
                }
            }
        }
    }
}
