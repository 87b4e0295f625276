package org.jadoube.voice;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.List;

/** A voice that adds what it is given to a file, takes a while to say it, and then adds "(said)". With a negative time, it finds no sound device. */
public final class FakeVoice {
    private FakeVoice() {}

    public static List<String> command(Path heard, Duration speaking) throws URISyntaxException {
        return List.of(
                ProcessHandle.current().info().command().orElseThrow(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                Path.of(FakeVoice.class
                                .getProtectionDomain()
                                .getCodeSource()
                                .getLocation()
                                .toURI())
                        .toString(),
                FakeVoice.class.getName(),
                heard.toString(),
                String.valueOf(speaking.toMillis()));
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        Files.write(Path.of(args[0]), System.in.readAllBytes(), StandardOpenOption.APPEND);
        if (Long.parseLong(args[1]) < 0) {
            // This is what espeak-ng does with no sound device.
            System.err.println("ALSA lib: Unknown PCM default\nerror: No such file or directory");
            return;
        }
        Thread.sleep(Long.parseLong(args[1]));
        Files.writeString(Path.of(args[0]), "(said)\n", StandardOpenOption.APPEND);
    }
}
