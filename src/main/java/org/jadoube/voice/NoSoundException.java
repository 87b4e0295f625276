package org.jadoube.voice;

import java.io.IOException;

/** The voice is installed, but has nothing to speak through. */
public final class NoSoundException extends IOException {
    private static final long serialVersionUID = 1;
}
