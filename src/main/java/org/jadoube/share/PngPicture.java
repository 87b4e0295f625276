package org.jadoube.share;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jadoube.library.Document;
import org.jadoube.store.AtomicFile;
import org.jadoube.task.Progress;

/** A square picture, given as rows of ARGB. */
@SuppressWarnings("ArrayRecordComponent") // A picture is written, and never compared.
public record PngPicture(int[] pixels, int side) implements Document {
    @Override
    public Optional<String> writeTo(Path target, Progress progress) throws IOException {
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, side, side, pixels, 0, side);
        AtomicFile.write(target, out -> write(image, out));
        return Optional.empty();
    }

    static void write(BufferedImage image, OutputStream out) throws IOException {
        try (var stream = new MemoryCacheImageOutputStream(out)) {
            ImageIO.write(image, "png", stream);
        }
    }
}
