package org.jadoube.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PackagedJarTest {
    @Test
    void onlyAPackagesJarGetsItsTimeBack(@TempDir Path folder) throws IOException {
        File jar = Files.setLastModifiedTime(
                        Files.createFile(folder.resolve("jadoube.jar")), FileTime.fromMillis(7_200_000))
                .toFile();
        PackagedJar.restoreTime(jar, null);
        assertThat(jar.lastModified()).isEqualTo(7_200_000);
        PackagedJar.restoreTime(jar, 3_600_000L);
        assertThat(jar.lastModified()).isEqualTo(3_600_000);
    }
}
