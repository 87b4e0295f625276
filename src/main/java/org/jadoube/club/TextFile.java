package org.jadoube.club;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jadoube.pgn.input.EncodingGuess;
import org.jadoube.pgn.input.PgnInput;
import org.jadoube.pgn.input.UnreadableException;
import org.jadoube.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * The whole of a small file of text, in whatever encoding it was saved.
 *
 * @param guess what it was taken for, unless it is Unicode or its encoding was chosen
 */
public record TextFile(String text, @Nullable EncodingGuess guess) {
    public static final int MAX_BYTES = 2 << 20;

    /** Why a file is not one that can be read so. */
    public static final class NotTextException extends IOException {
        private static final long serialVersionUID = 1;

        NotTextException(String key) {
            super(Words.of("club")
                    .sentence(key)
                    .with("megabytes", MAX_BYTES >> 20)
                    .asWritten());
        }
    }

    public static TextFile read(Path file, @Nullable Charset chosen) throws IOException {
        return read(Files.newInputStream(file), chosen);
    }

    /** Closes the stream. */
    public static TextFile read(InputStream source, @Nullable Charset chosen) throws IOException {
        try (PgnInput in = PgnInput.open(source, chosen)) {
            if (in.isArchive()) {
                throw new NotTextException("file.not-text");
            }
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw new NotTextException("file.too-large");
            } else if (in.encoding().firstUndecodable(bytes, 0, bytes.length) >= 0) {
                throw new NotTextException("file.wrong-encoding");
            }
            return new TextFile(in.encoding().decode(bytes, 0, bytes.length).replace("\uFEFF", ""), in.guess());
        } catch (UnreadableException other) {
            throw new NotTextException(
                    other.reason() == UnreadableException.Defect.WRONG_ENCODING
                            ? "file.wrong-encoding"
                            : "file.not-text");
        }
    }
}
