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

    /** The command that speaks a language such as "de". It fails if there is no voice for that language. */
    public List<String> command(String language) {
        return switch (this) {
            // UTF-8, and a little slower than usual, for a child.
            case ESPEAK -> List.of("espeak-ng", "--stdin", "-b", "1", "-s", "155", "-v", language);
            // The system's own voice is kept if it speaks the language. Each line of the list is a name, a locale and a
            // sample.
            case SAY ->
                List.of(
                        "sh",
                        "-c",
                        "case $(defaults read -g AppleLocale) in \"$0\"*) exec say -f - ;; esac;"
                                + " voice=$(say -v '?' | sed -n \"s/ *$0_[A-Z0-9]* *#.*//p\" | sort -s -t '(' -k 2 | head -n 1);"
                                + " [ -n \"$voice\" ] && exec say -v \"$voice\" -f -",
                        language);
            case POWERSHELL ->
                List.of(
                        "powershell",
                        "-NoProfile",
                        "-NonInteractive",
                        "-Command",
                        "Add-Type -AssemblyName System.Speech;"
                                + " $speaker = New-Object System.Speech.Synthesis.SpeechSynthesizer;"
                                + " $voice = @($speaker.Voice) + $speaker.GetInstalledVoices().VoiceInfo"
                                + " | Where-Object { $_.Culture.TwoLetterISOLanguageName -eq '" + language
                                + "' } | Select-Object -First 1;"
                                + " if (-not $voice) { exit 1 }; $speaker.SelectVoice($voice.Name);"
                                + " $speaker.Speak((New-Object IO.StreamReader([Console]::OpenStandardInput())).ReadToEnd())");
        };
    }
}
