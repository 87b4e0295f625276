package org.jadoube.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import javafx.scene.control.TextField;
import javafx.scene.input.Clipboard;
import org.jadoube.engine.TestGames;
import org.jadoube.language.Language;
import org.jadoube.text.Words;
import org.jadoube.ui.WindowTest;
import org.jadoube.voice.FakeVoice;
import org.jadoube.voice.VoiceProgram;
import org.junit.jupiter.api.Test;

class LanguageWindowTest extends WindowTest {
    private void chooseLanguage(String code) {
        Language language = Language.of(code).orElseThrow();
        menu("settings");
        choose("#language", Language.all().indexOf(language));
        awaitLanguage(language);
    }

    private void awaitLanguage(Language language) {
        await(() -> Language.current().equals(language)
                && shows("#place-play")
                && text("#place-play").equals(language.file("shell").get("place.play")));
        window = wiring.window();
    }

    @Test
    void theFirstStartTakesTheSystemsLanguageOrElseEnglish() throws Exception {
        system = Locale.CANADA_FRENCH;
        restart(() -> {});
        awaitLanguage(Language.of("fr").orElseThrow());
        system = Locale.JAPAN;
        restart(() -> {});
        awaitLanguage(Language.ENGLISH);
    }

    @Test
    void aGameGoesOnInTheNewLettersAndIsCopiedInEnglishOnes() {
        typeMoves("e4 e5 Nf3");
        chooseLanguage("es");
        click("#place-play");
        awaitText("Cf3");
        typeMoves("Cc6 Re2");
        assertThat(square("e2")).contains("rey");
        menu("copy-pgn");
        assertThat(onFx(() -> Clipboard.getSystemClipboard().getString())).contains("2. Nf3 Nc6 3. Ke2");
    }

    @Test
    void theLanguageFollowsThePersonAndOutlastsARestart() throws Exception {
        addPerson("Ada");
        addPerson("Ben");
        chooseLanguage("de");
        click("#user");
        click("#menu-user-ada");
        awaitLanguage(Language.ENGLISH);
        click("#user");
        click("#menu-user-ben");
        awaitLanguage(Language.of("de").orElseThrow());
        restart(() -> {});
        awaitLanguage(Language.of("de").orElseThrow());
    }

    @Test
    void thoseWhomALoneUserAddsHaveTheirLanguage() {
        addPerson("Ada");
        chooseLanguage("fr");
        addPerson("Ben");
        await(() -> text("#user").equals("Ben"));
        assertThat(Language.current().code()).isEqualTo("fr");
    }

    @Test
    void aSetUpPositionAndMovesThatBelongToNoFileAreKept() {
        interact(() -> window.paste("1. e4 e5 *"));
        await(() -> shows("#tool-review"));
        interact(() -> window.analyse(TestGames.after("d4 d5")));
        await(() -> square("d5").equals("black pawn, d5"));
        clickMoves("c2c4");
        interact(() -> window.paste("4k3/8/8/8/8/8/8/R3K3 b - - 0 1"));
        chooseLanguage("de");
        click("#place-play");
        assertThat(onFx(() -> lookup(".text-field").queryAllAs(TextField.class).stream()
                        .map(TextField::getText)
                        .toList()))
                .contains("4k3/8/8/8/8/8/8/R3K3 b - - 0 1");
        click("#place-games");
        await(() -> shows("#c4") && square("c4").contains("Bauer"));
    }

    @Test
    void theVoiceSpeaksTheLanguageOrSaysWhatToInstall() throws Exception {
        Path heard = Files.createFile(home.resolve("heard"));
        voice = FakeVoice.command(heard, Duration.ZERO);
        voiceLanguage = "de";
        chooseLanguage("de");
        click("#place-play");
        click("#read-aloud");
        clickMoves("g1f3");
        await(() -> Files.readString(heard).contains("Springer"));
        chooseLanguage("fr");
        click("#place-play");
        clickMoves("g8f6");
        awaitText(Words.of("common").name("voice.missing", VoiceProgram.local()));
    }

    @Test
    void theWindowInTheOldLanguageIsLetGo() {
        for (String place : List.of("games", "learn", "people", "practice", "play")) {
            click("#place-" + place);
        }
        interact(window::showClub);
        var old = new WeakReference<>(window);
        chooseLanguage("de");
        await(() -> {
            System.gc();
            return old.get() == null;
        });
    }
}
