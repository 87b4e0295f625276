package org.jadoube.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.jadoube.Jadoube;
import org.jadoube.engine.uci.EngineList;
import org.jadoube.library.edit.Drafts;
import org.jadoube.people.People;
import org.jadoube.task.Background;
import org.jadoube.task.Worker;
import org.jadoube.ui.common.SettingsModel;
import org.jadoube.ui.games.tabs.TabsModel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Under the locale C, Java cannot spell é.pgn. Only a process of its own can be given that locale. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "Only on Linux do the names of files depend on the locale")
class LocaleTest {
    @TempDir
    Path home;

    /** The shell makes the name, whatever this test's own locale. */
    private String run(Class<?> main, String arguments) throws Exception {
        ProcessBuilder builder = new ProcessBuilder(
                "sh",
                "-c",
                "name=$(printf '\\303\\251.pgn'); echo '1. e4 *' > $name; exec \"$0\" -XX:TieredStopAtLevel=1 -cp \"$1\" "
                        + "'" + main.getName() + "' " + arguments,
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                System.getProperty("java.class.path"));
        builder.environment().put("LC_ALL", "C");
        Process process =
                builder.directory(home.toFile()).redirectErrorStream(true).start();
        return new String(process.getInputStream().readAllBytes(), UTF_8) + "exit " + process.waitFor();
    }

    @ParameterizedTest
    @ValueSource(strings = {"check $name", "$name"})
    void aCommandNamesTheLocaleAsTheCause(String arguments) throws Exception {
        assertThat(run(Jadoube.class, arguments))
                .contains("set LC_ALL to a UTF-8 locale")
                .endsWith("exit 2");
    }

    @Test
    void soundDraftsEnginesAndRecentFilesAreLeftAsTheyAre() throws Exception {
        Files.createDirectory(home.resolve("unsaved"));
        Map<String, String> stored = Map.of(
                "unsaved/a.json",
                        "{\"version\":1,\"file\":\"/é.pgn\",\"games\":[{\"index\":0,\"fingerprint\":1,\"white\":\"\",\"black\":\"\",\"pgn\":\"1. d4 *\"}]}",
                "engines.json",
                        "{\"version\":1,\"engines\":[{\"name\":\"E\",\"file\":\"/é\",\"arguments\":[],\"options\":{}}]}",
                "settings.properties", "format=1\nrecent-files=/é.pgn\\n/b.pgn");
        for (var file : stored.entrySet()) {
            Files.writeString(home.resolve(file.getKey()), file.getValue());
        }
        assertThat(run(ReadAll.class, "")).isEqualTo("[] [] [/b.pgn]\nexit 0");
        stored.forEach((name, text) ->
                assertThat(home.resolve(name)).usingCharset(UTF_8).hasContent(text));
    }

    static final class ReadAll {
        public static void main(String[] arguments) throws IOException {
            DataFolder folder = new DataFolder(
                    Path.of("").toAbsolutePath(), new SaveQueue(Worker.THREADS, Background.TIMER, System.out::println));
            folder.saves().listen(System.out::println);
            System.out.println(new Drafts(folder).waiting() + " " + new EngineList(folder).all() + " "
                    + TabsModel.recent(new SettingsModel(new Settings(folder), new People(folder, null)))
                            .getValue());
            folder.saves().flush().join();
        }
    }
}
