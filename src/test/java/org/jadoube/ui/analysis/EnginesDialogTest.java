package org.jadoube.ui.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import org.jadoube.engine.uci.EngineSpec;
import org.jadoube.engine.uci.FakeEngine;
import org.jadoube.ui.common.PromptsModel;
import org.junit.jupiter.api.Test;

class EnginesDialogTest extends PaneTest {

    private EnginesModel model;

    @Override
    public void start(Stage stage) {
        model = new EnginesModel(engineList(), new PromptsModel(), background);
        show(stage, new EnginesView(model, new EnginesController(model)), 700);
    }

    @Test
    void keepsAnEngineAndItsOptionsUntilItIsRemoved() {
        interact(() -> model.add(FakeEngine.spec(home.resolve("log"))));
        awaitText("Skill Level (0 to 20)");
        click(".check-box");
        click(".engine-options .text-field");
        interact(lookup(".engine-options .text-field").queryTextInputControl()::selectAll);
        write("35");
        awaitText("Skill Level must be a whole number from 0 to 20.");
        type(KeyCode.BACK_SPACE);
        Path file = home.resolve("engines.json");
        await(() -> Files.readString(file).contains("\"Skill Level\": \"3\""));
        assertThat(engineList().all()).singleElement().satisfies(spec -> {
            assertThat(spec.name()).isEqualTo("Fake 1.0");
            assertThat(spec.options()).isEqualTo(Map.of("Own Book", "true", "Skill Level", "3"));
        });
        click("Remove");
        await(() -> !Files.exists(file));
    }

    @Test
    void aFileThatIsNoEngineIsNotAdded() {
        interact(() -> model.add(EngineSpec.of(home.resolve("nothing"))));
        awaitText("nothing cannot be found");
        assertThat(model.engines.get()).isEmpty();
    }
}
