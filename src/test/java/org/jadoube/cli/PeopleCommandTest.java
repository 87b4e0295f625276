package org.jadoube.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PeopleCommandTest {
    @TempDir
    Path home;

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    private int run(boolean json) throws Exception {
        Map<Path, String> before = contents();
        Terminal terminal = new Terminal(InputStream.nullInputStream(), out, err);
        PeopleCommand command = new PeopleCommand(terminal, () -> home);
        command.json = json;
        int status = command.call();
        terminal.out().flush();
        assertThat(contents()).isEqualTo(before);
        return status;
    }

    private Map<Path, String> contents() throws IOException {
        Map<Path, String> contents = new HashMap<>();
        try (Stream<Path> files = Files.walk(home)) {
            for (Path file : files.toList()) {
                contents.put(file, Files.isDirectory(file) ? "" : Files.readString(file));
            }
        }
        return contents;
    }

    private void copyFormatOne() throws Exception {
        FileUtils.copyDirectory(
                new File(getClass().getResource("/org/jadoube/data-1").toURI()), home.toFile());
    }

    @Test
    void listsAnOldFolderAndChangesNothing() throws Exception {
        copyFormatOne();
        assertThat(run(true)).isZero();
        assertThat(out.toString(UTF_8).lines())
                .hasSize(4)
                .element(2)
                .asString()
                .startsWith("{\"name\":\"Mia\",\"stars\":36,\"cards\":17,\"games\":1,\"refusals\":6,");
    }

    @Test
    void aDamagedRecordIsNamedAndTheOthersAreListed() throws Exception {
        copyFormatOne();
        Files.writeString(home.resolve("learners/learner-dad.json"), "{");
        assertThat(run(false)).isEqualTo(Exit.FAULTY);
        assertThat(err.toString(UTF_8)).contains("learner-dad.json is damaged");
        assertThat(out.toString(UTF_8).lines())
                .hasSize(3)
                .first()
                .isEqualTo("Mai: 0 games, 0 stars, 1 practice card, 2 refused moves");
    }

    @Test
    void anEmptyFolderHasNobody() throws Exception {
        Files.writeString(home.resolve("games.pgn"), "");
        assertThat(run(true)).isZero();
        assertThat(out.size()).isZero();
        assertThat(run(false)).isZero();
        assertThat(out.toString(UTF_8)).startsWith("Nobody has a record");
    }
}
