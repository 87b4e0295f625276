package org.jadoube.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.jadoube.engine.uci.EngineList;
import org.jadoube.engine.uci.EngineSpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StoredValueTest extends DiskTest {
    private static final Setting<Integer> COUNT = Setting.number("count", 0, 0, 1_000);
    private static final Setting<String> NAME = Setting.text("name", "");

    @Test
    void twoCopiesLoseNoneOfEachOthersChanges() {
        List<Settings> copies = List.of(new Settings(copy()), new Settings(copy()));
        copies.get(0).update(NAME, old -> "Mia");
        IntStream.range(0, 100).forEach(turn -> copies.get(turn % 2).update(COUNT, count -> count + 1));
        loop.settle();
        Settings later = new Settings(copy());
        assertThat(List.of(later.get(COUNT), later.get(NAME))).containsExactly(100, "Mia");
        assertThat(events).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"full, the disk is full", "readOnly, is read-only", "held, another program is using the file"})
    void aFailedWriteIsSaidOnceRetriedAndListedUntilItWorks(String fault, String words) throws Exception {
        DataFolder folder = copy();
        Settings settings = new Settings(folder);
        EngineList engines = new EngineList(folder);
        disk.inject((FaultyDisk.Fault) FaultyDisk.class.getMethod(fault).invoke(null));
        settings.update(COUNT, count -> count + 1);
        engines.add(EngineSpec.of(home.resolve("engine")));
        waitForRetry();
        settings.update(COUNT, count -> count + 1);
        loop.settle();
        assertThat(told()).singleElement().asString().contains(words, "keeps trying");
        assertThat(folder.saves().unsaved())
                .extracting(StorageEvent::kind)
                .containsExactlyInAnyOrder(DataKind.SETTINGS, DataKind.ENGINES);
        assertThat(settings.get(COUNT)).isEqualTo(2);

        disk.mend();
        waitForRetry();
        assertThat(told()).hasSize(2).endsWith("Saving works again, and nothing was lost.");
        assertThat(folder.saves().unsaved()).isEmpty();
        assertThat(new Settings(copy()).get(COUNT))
                .as("each change counts once")
                .isEqualTo(2);
        assertThat(new EngineList(copy()).all()).hasSize(1);
    }

    @Test
    void aValueThatMakesNoSenseTakesItsDefaultAndTheOthersStay() throws IOException {
        Files.writeString(home.resolve("settings.properties"), "format=1\ncount=many\nname=Mia\nlater=kept\n");
        Settings settings = new Settings(copy());
        assertThat(List.of(settings.get(COUNT), settings.get(NAME))).containsExactly(0, "Mia");
        loop.settle();
        assertThat(told()).singleElement().asString().contains("defaults", "settings.damaged-1.properties");
        assertThat(home.resolve("settings.damaged-1.properties")).content().contains("many");
        assertThat(home.resolve("settings.properties"))
                .content()
                .contains("later=kept")
                .doesNotContain("many");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "{\"version\":1,\"engines\":[{",
                "{\"version\":0,\"engines\":[]}",
                "{\"version\":1,\"engines\":[{}]}"
            })
    void aDamagedFileIsKeptAsideAndReportedOnce(String json) throws IOException {
        Files.writeString(home.resolve("engines.json"), json);
        for (int start = 0; start < 2; start++) {
            assertThat(new EngineList(copy()).all()).isEmpty();
            loop.settle();
        }
        assertThat(told()).singleElement().asString().contains("is kept as", "engines.damaged-1.json");
        assertThat(home.resolve("engines.damaged-1.json")).hasContent(json);
        assertThat(home.resolve("engines.json")).doesNotExist();
    }

    @Test
    void filesOfANewerFormatAreLeftAlone() throws IOException {
        Path engines = Files.writeString(home.resolve("engines.json"), "{\"version\":2,\"engines\":7}");
        Path settings = Files.writeString(home.resolve("settings.properties"), "format=2\ncount=many");
        DataFolder folder = copy();
        new EngineList(folder).add(EngineSpec.of(home.resolve("engine")));
        new Settings(folder).update(COUNT, count -> 1);
        loop.settle();
        assertThat(told()).hasSize(3).allMatch(text -> text.contains("newer Jadoube"));
        assertThat(folder.saves().unsaved()).hasSize(2);
        assertThat(engines).hasContent("{\"version\":2,\"engines\":7}");
        assertThat(settings).hasContent("format=2\ncount=many");
    }

    @Test
    void twoCopiesKeepEachOthersEnginesEvenUnderOneName() {
        List<EngineList> copies = List.of(new EngineList(copy()), new EngineList(copy()));
        copies.forEach(list -> list.add(EngineSpec.of(home.resolve("fish"))));
        loop.settle();
        assertThat(new EngineList(copy()).all()).extracting(EngineSpec::name).containsExactly("fish", "fish (2)");
    }

    @Test
    void aFaultOfOursInASaveIsLoggedOnceAndCountsAsUnsaved() {
        SaveQueue saves = copy().saves();
        saves.lane(DataKind.EDITS).add(home, () -> {
            throw new IllegalStateException("bug");
        });
        waitForRetry();
        assertThat(saves.unsaved()).hasSize(1);
        assertThat(loop.errors).singleElement().hasToString("java.lang.IllegalStateException: bug");
        loop.errors.clear();
    }
}
