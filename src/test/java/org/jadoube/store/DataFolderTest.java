package org.jadoube.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DataFolderTest {
    private final Properties properties = new Properties();

    private Path locate(OperatingSystem system, Map<String, String> environment) throws IOException {
        properties.setProperty("user.home", "home");
        return DataFolder.locate(system, environment::get, properties);
    }

    @ParameterizedTest
    @CsvSource({
        "LINUX, XDG_DATA_HOME, '', home/.local/share",
        "LINUX, XDG_DATA_HOME, /elsewhere, /elsewhere",
        "LINUX, XDG_DATA_HOME, relative, home/.local/share",
        "LINUX, APPDATA, roaming, home/.local/share",
        "MAC, XDG_DATA_HOME, elsewhere, home/Library/Application Support",
        "WINDOWS, APPDATA, roaming, roaming",
        "WINDOWS, XDG_DATA_HOME, elsewhere, home\\AppData\\Roaming"
    })
    void itIsWhereEveryReleaseHasKeptIt(OperatingSystem system, String variable, String value, String parent)
            throws IOException {
        assertThat(locate(system, Map.of(variable, value))).isEqualTo(Path.of(parent, "jadoube"));
    }

    @Test
    void aPortableProgramKeepsItsDataBesideItOnceThereIsAFolder(@TempDir Path stick) throws IOException {
        Path data = stick.resolve("data");
        properties.setProperty("jadoube.portable", data.toString());
        assertThat(locate(OperatingSystem.WINDOWS, Map.of("APPDATA", "roaming")))
                .isEqualTo(Path.of("roaming", "jadoube"));
        Files.createDirectory(data);
        assertThat(locate(OperatingSystem.WINDOWS, Map.of("APPDATA", "roaming")))
                .isEqualTo(data);
        assertThat(locate(OperatingSystem.WINDOWS, Map.of("JADOUBE_HOME", stick.toString())))
                .isEqualTo(stick);
    }

    @ParameterizedTest
    @CsvSource({
        "LINUX, XDG_CACHE_HOME, /fast, /fast/jadoube",
        "LINUX, XDG_CACHE_HOME, relative, home/.cache/jadoube",
        "MAC, XDG_CACHE_HOME, /fast, home/Library/Caches/jadoube",
        "WINDOWS, LOCALAPPDATA, local, local/jadoube"
    })
    void indexesGoToTheSystemsCacheFolder(OperatingSystem system, String variable, String value, String cache)
            throws IOException {
        Map<String, String> environment = Map.of(variable, value);
        assertThat(DataFolder.cacheOf(locate(system, environment), system, environment::get, properties))
                .isEqualTo(Path.of(cache));
    }

    @Test
    void aFolderOfTheUsersOwnHoldsTheCacheToo(@TempDir Path own) throws IOException {
        Map<String, String> environment = Map.of("JADOUBE_HOME", own.toString(), "XDG_CACHE_HOME", "/fast");
        assertThat(DataFolder.cacheOf(
                        locate(OperatingSystem.LINUX, environment),
                        OperatingSystem.LINUX,
                        environment::get,
                        properties))
                .isEqualTo(own.resolve("cache"));
    }
}
