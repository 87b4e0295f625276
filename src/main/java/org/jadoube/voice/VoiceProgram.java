package org.jadoube.voice;

import java.util.List;
import org.jadoube.store.OperatingSystem;

/** Each system's own voice. All read standard input, which keeps a user's text out of any command line. */
public enum VoiceProgram {
    ESPEAK,
    SAY,
    POWERSHELL;

    public static VoiceProgram local() {
        return switch (OperatingSystem.local()) {
            case WINDOWS -> POWERSHELL;
            case MAC -> SAY;
            case LINUX -> ESPEAK;
        };
    }

    public List<String> command() {
        return switch (this) {
            // UTF-8, and a little slower than usual, for a child.
            case ESPEAK -> List.of("espeak-ng", "--stdin", "-b", "1", "-s", "155");
            case SAY -> List.of("say", "-f", "-");
            case POWERSHELL ->
                List.of(
                        "powershell",
                        "-NoProfile",
                        "-NonInteractive",
                        "-Command",
                        "Add-Type -AssemblyName System.Speech;"
                                + " $text = (New-Object IO.StreamReader([Console]::OpenStandardInput())).ReadToEnd();"
                                + " (New-Object System.Speech.Synthesis.SpeechSynthesizer).Speak($text)");
        };
    }
}
