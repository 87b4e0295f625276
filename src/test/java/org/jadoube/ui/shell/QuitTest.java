package org.jadoube.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.jadoube.store.AtomicFile;
import org.jadoube.store.DataFolder;
import org.jadoube.store.DataKind;
import org.jadoube.store.DiskTest;
import org.jadoube.store.FaultyDisk;
import org.jadoube.ui.common.PromptsModel;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class QuitTest extends DiskTest {
    private final PromptsModel prompts = new PromptsModel();
    private final CompletableFuture<Boolean> longSave = new CompletableFuture<>();
    private DataFolder folder;
    private StorageModel storage;

    @BeforeEach
    void start() {
        folder = copy();
        storage = new StorageModel(folder.saves(), prompts, loop.background);
    }

    private void quitDuringALongSave() {
        folder.saves().lane(DataKind.USER_FILE).add(home, () -> 0.4, longSave::join);
        storage.quit();
        loop.skip(Duration.ofHours(1));
        loop.until(() -> !prompts.questions.isEmpty());
    }

    @ParameterizedTest
    @EnumSource(DataKind.class)
    void whateverIsUnsavedIsSaidOnceAndMakesQuitAsk(DataKind kind) {
        disk.inject(FaultyDisk.full());
        folder.saves().lane(kind).add(folder.resolve("a"), () -> AtomicFile.write(folder.resolve("a"), "text"));
        waitForRetry();
        storage.quit();
        loop.settle();
        assertThat(prompts.warnings)
                .singleElement()
                .matches(notice -> notice.text().contains("the disk is full"));
        assertThat(prompts.questions)
                .singleElement()
                .matches(question -> question.text().contains(": the disk is full.") && question.preferred() == null);
        prompts.answer(prompts.questions.get(0), null);
        assertThat(storage.ended.get()).isFalse();

        disk.mend();
        storage.quit();
        loop.settle();
        assertThat(storage.ended.get()).isTrue();
        assertThat(prompts.warnings).isEmpty();
        assertThat(home.resolve("a")).hasContent("text");
    }

    @Test
    void quitWaitsForALongSaveAndShowsItsProgress() {
        quitDuringALongSave();
        assertThat(prompts.questions.get(0).progress().getValue()).isEqualTo(0.4);
        assertThat(storage.ended.get()).isFalse();
        longSave.complete(true);
        loop.settle();
        assertThat(storage.ended.get()).isTrue();
        assertThat(prompts.questions).isEmpty();
    }

    @Test
    void cancellingTheWaitKeepsTheWindowOpen() {
        quitDuringALongSave();
        prompts.answer(prompts.questions.get(0), null);
        longSave.complete(true);
        loop.advance(Duration.ofSeconds(1));
        assertThat(storage.ended.get()).isFalse();
    }
}
