package org.jadoube.installer;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** What a package also holds as plain files beside the jar. */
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
