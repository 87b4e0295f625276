package org.jadoube.sound;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;

/** Jadoube's sounds, each a few struck notes that are worked out here rather than recorded. */
public enum Sound {
    MOVE(70, 0.09, 330),
    CAPTURE(55, 0.06, 260, 200),
    CHECK(22, 0.10, 660, 880),
    REFUSAL(20, 0.11, 196, 165),
    LOW_TIME(35, 0.12, 990, 990, 990),
    END(7, 0.22, 523, 659, 784),
    VICTORY(8, 0.13, 523, 659, 784, 1047, 784, 1047),
    DEFEAT(7, 0.24, 392, 440);

    static final int SAMPLE_RATE = 22_050;

    private final double decay;
    private final double noteSeconds;

    @SuppressWarnings("ImmutableEnumChecker") // Never written after construction.
    private final int[] pitches;

    Sound(double decay, double noteSeconds, int... pitches) {
        this.decay = decay;
        this.noteSeconds = noteSeconds;
        this.pitches = pitches;
    }

    public static Sound of(Position before, Move move) {
        if (!move.isPass() && before.play(move).isCheck()) {
            return CHECK;
        }
        return before.isCapture(move) ? CAPTURE : MOVE;
    }

    /** 16-bit little-endian mono. */
    byte[] samples() {
        int count = (int) (SAMPLE_RATE * (noteSeconds * pitches.length + 4 / decay));
        ByteBuffer samples = ByteBuffer.allocate(2 * count).order(ByteOrder.LITTLE_ENDIAN);
        for (int i = 0; i < count; i++) {
            double level = 0;
            for (int note = 0; note < pitches.length; note++) {
                double time = Math.max(0, (double) i / SAMPLE_RATE - note * noteSeconds);
                double phase = 2 * Math.PI * pitches[note] * time;
                level += Math.exp(-decay * time) * (Math.sin(phase) + 0.4 * Math.sin(2.7 * phase));
            }
            samples.putShort((short) (8000 * level));
        }
        return samples.array();
    }
}
