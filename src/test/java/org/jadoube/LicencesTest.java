package org.jadoube;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.Test;

/** The packages carry what META-INF/licences holds. */
class LicencesTest {
    private static String read(String name) throws IOException {
        return IOUtils.resourceToString("/META-INF/licences/" + name, UTF_8);
    }

    @Test
    void everyShippedDependencyIsInTheIndex() throws IOException {
        String pom = Files.readString(Path.of("pom.xml"));
        List<String> shipped = Stream.of(
                        pom.substring(0, pom.indexOf("</dependencies>")).split("<dependency>", -1))
                .skip(1)
                .filter(dependency -> !dependency.contains("<scope>test"))
                .map(dependency -> dependency.split("</?artifactId>", -1)[1])
                .toList();
        assertThat(shipped).contains("javafx-controls");
        assertThat(read("INDEX.txt")).contains(shipped);
    }

    @Test
    void everyTextThatTheIndexNamesIsThere() throws IOException {
        List<String> names = Pattern.compile("(?<= )([\\w.-]+\\.txt|LICENSE)")
                .matcher(read("INDEX.txt"))
                .results()
                .map(found -> found.group())
                .toList();
        assertThat(names).contains("LICENSE", "GPL-2.0-Classpath.txt");
        for (String name : names) {
            assertThat(read(name)).as(name).containsIgnoringCase("warrant");
        }
    }
}
