package org.jadoube.ui.audio;

import java.util.concurrent.CompletableFuture;
import javafx.beans.value.ObservableValue;
import org.jadoube.language.Language;
import org.jadoube.task.Background;
import org.jadoube.text.Words;
import org.jadoube.ui.common.PromptsModel;
import org.jadoube.ui.common.SettingsModel;
import org.jadoube.voice.NoSoundException;
import org.jadoube.voice.Voice;
import org.jadoube.voice.VoiceProgram;

/** Reads aloud while the switch is on. Where there is no voice, it switches off and says what to install. */
public final class SpeechModel {
    private static final Words WORDS = Words.of("common");

    public final ObservableValue<Boolean> on;

    private final Voice voice;
    private final SettingsModel settings;
    private final PromptsModel prompts;
    private final Background background;
    private CompletableFuture<Boolean> silence = CompletableFuture.completedFuture(true);

    public SpeechModel(Voice voice, SettingsModel settings, PromptsModel prompts, Background background) {
        this.voice = voice;
        this.settings = settings;
        this.prompts = prompts;
        this.background = background;
        on = settings.property(SettingsModel.READ_ALOUD);
    }

    /** Those who follow {@link #on} may cut the greeting off with what their page says. */
    public void toggle() {
        stop();
        prompts.dismiss(Voice.class);
        if (!on.getValue()) {
            speak(WORDS.say("voice.greeting"));
        }
        settings.update(SettingsModel.READ_ALOUD, was -> !was);
    }

    /** Cuts off what is being said. */
    public void say(String text) {
        stop();
        add(text);
    }

    /** Waits its turn. It is for what follows by itself, such as the computer's reply, which must not silence the coach. */
    public void add(String text) {
        if (on.getValue() && !text.isBlank()) {
            speak(text);
        }
    }

    public void stop() {
        voice.stop();
    }

    /** Completes once all that was asked for so far has been said. */
    public CompletableFuture<Boolean> silence() {
        return silence.copy();
    }

    private void speak(String text) {
        CompletableFuture<Boolean> said = voice.add(text, Language.current().code());
        silence = said.exceptionally(failure -> false);
        background.task().await(said, heard -> {}, failure -> {
            settings.set(SettingsModel.READ_ALOUD, false);
            prompts.warnAbout(
                    Voice.class,
                    failure instanceof NoSoundException
                            ? WORDS.say("voice.no-sound")
                            : WORDS.name("voice.missing", VoiceProgram.local()));
        });
    }
}
