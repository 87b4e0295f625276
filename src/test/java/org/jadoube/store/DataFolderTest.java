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
        "LINUX, XDG_DATA_HOME, elsewhere, elsewhere",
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
}
