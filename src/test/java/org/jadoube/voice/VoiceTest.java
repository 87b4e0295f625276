package org.jadoube.voice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(30)
class VoiceTest {
    @TempDir
    Path folder;

    @Test
    void textsAreSaidInTurnAndStayText() throws Exception {
        Path heard = Files.createFile(folder.resolve("heard"));
        List<String> command = FakeVoice.command(heard, Duration.ZERO);
        try (Voice voice = new Voice(language -> command)) {
            CompletableFuture<Boolean> first = voice.add("--help; $(Zoë) [[slnc 9]]", "en");
            assertThat(voice.add("Next", "en").get()).isTrue();
            assertThat(first.get()).isTrue();
        }
        assertThat(Files.readAllLines(heard)).containsExactly("--help; $(Zoë)   slnc 9  ", "(said)", "Next", "(said)");
    }

    @Test
    void stoppingCutsOffWhatIsSaidAndDropsWhatWaits() throws Exception {
        Path heard = Files.createFile(folder.resolve("heard"));
        List<String> command = FakeVoice.command(heard, Duration.ofMinutes(5));
        try (Voice voice = new Voice(language -> command)) {
            List<CompletableFuture<Boolean>> old = List.of(voice.add("Old", "en"), voice.add("Waiting", "en"));
            awaitHeard(heard, "Old");
            voice.stop();
            CompletableFuture<Boolean> fresh = voice.add("New", "en");
            awaitHeard(heard, "New");
            assertThat(old).allMatch(CompletableFuture::isDone);
            assertThat(fresh).isNotDone();
        }
        assertThat(Files.readAllLines(heard)).containsExactly("Old", "New");
    }

    @Test
    void aMissingVoiceFails() {
        try (Voice voice = new Voice(language -> List.of(folder.resolve("none").toString()))) {
            assertThatThrownBy(() -> voice.add("Hello", "en").get()).hasCauseInstanceOf(IOException.class);
        }
    }

    private static void awaitHeard(Path heard, String text) throws IOException, InterruptedException {
        while (!Files.readString(heard).contains(text)) {
            Thread.sleep(10);
        }
    }
}
