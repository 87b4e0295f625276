package org.jadoube.sound;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import org.jadoube.task.Progress;
import org.jadoube.task.Worker;

/** Plays sounds in turn while they are switched on, and stays silent where there is no device. */
public final class Sounds {
    private final Worker worker = new Worker(Worker.THREADS);
    private final AtomicInteger waiting = new AtomicInteger();
    private final BooleanSupplier on;

    public Sounds(BooleanSupplier on) {
        this.on = on;
    }

    public void play(Sound sound) {
        // Stepping quickly through a game must not queue up a rattle.
        if (on.getAsBoolean() && waiting.get() < 2) {
            waiting.incrementAndGet();
            var unused = worker.submit(new Progress(), progress -> waiting.addAndGet(write(sound) ? -1 : 0));
        }
    }

    /** False if there is no device. Two such failures use up the queue, which then stays shut. */
    private static boolean write(Sound sound) {
        AudioFormat format = new AudioFormat(Sound.SAMPLE_RATE, 16, 1, true, false);
        try (SourceDataLine line = AudioSystem.getSourceDataLine(format)) {
            byte[] samples = sound.samples();
            line.open(format);
            line.start();
            line.write(samples, 0, samples.length);
            line.drain();
            return true;
        } catch (LineUnavailableException busy) {
            return true;
        } catch (IllegalArgumentException | LinkageError noDevice) {
            return false;
        }
    }
}
