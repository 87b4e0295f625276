package org.jadoube.ui.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import javafx.stage.Stage;
import org.jadoube.engine.uci.EngineSpec;
import org.jadoube.engine.uci.FakeEngine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EnginesDialogTest extends PaneTest {
    @TempDir
    Path folder;

    private EnginesModel model;
    private EnginesController dialog;

    @Override
    public void start(Stage stage) {
        model = new EnginesModel(folder);
        dialog = new EnginesController(model);
        show(stage, dialog.view(), 700);
    }

    @Override
    public void stop() {
        dialog.close();
    }

    @Test
    void keepsAnEngineAndItsOptionsUntilItIsRemoved() throws TimeoutException {
        interact(() -> dialog.add(FakeEngine.spec(folder.resolve("log"))));
        awaitText("Skill Level (0 to 20)");
        clickOn(".check-box");
        doubleClickOn(".engine-options .text-field").write("35");
        awaitText("Skill Level must be a whole number from 0 to 20.");
        eraseText(1);
        Path file = folder.resolve("engines.json");
        await(() -> Files.readString(file).contains("\"Skill Level\": \"3\""));
        assertThat(reopened().engines()).singleElement().satisfies(spec -> {
            assertThat(spec.name()).isEqualTo("Fake 1.0");
            assertThat(spec.options()).isEqualTo(Map.of("Own Book", "true", "Skill Level", "3"));
        });
        clickOn("Remove");
        await(() -> !Files.readString(file).contains("Fake"));
    }

    @Test
    void aFileThatIsNoEngineIsNotAdded() throws TimeoutException {
        interact(() -> dialog.add(EngineSpec.of(folder.resolve("nothing"))));
        awaitText("nothing cannot be found");
        assertThat(model.engines()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "{\"version\":1,\"engines\":[{",
                "{\"version\":2,\"engines\":[]}",
                "{\"version\":1,\"engines\":[{}]}"
            })
    void aDamagedListIsKeptAside(String json) throws IOException {
        model.loaded().join();
        Files.writeString(folder.resolve("engines.json"), json);
        assertThat(reopened().problem().get()).contains("It has been kept as");
        try (Stream<Path> files = Files.list(folder)) {
            assertThat(files)
                    .singleElement()
                    .satisfies(
                            kept -> assertThat(kept).hasContent(json).asString().contains("damaged"));
        }
    }

    private EnginesModel reopened() {
        var reopened = new EnginesModel(folder);
        reopened.loaded().join();
        return reopened;
    }
}
