package org.jadoube.library.file;

import java.io.IOException;
import java.nio.charset.Charset;

/** New text has a character that the file's encoding lacks. Nothing was written. */
public final class NarrowEncodingException extends IOException {
    private static final long serialVersionUID = 1;

    private final String encoding;
    private final String character;

    NarrowEncodingException(Charset encoding, String character) {
        super(encoding + " lacks " + character);
        this.encoding = encoding.name();
        this.character = character;
    }

    public Charset encoding() {
        return Charset.forName(encoding);
    }

    public String character() {
        return character;
    }
}
