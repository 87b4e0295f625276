package org.jadoube.share;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jadoube.print.Slides;
import org.jadoube.task.Progress;

/** Writes pictures as a GIF that loops. All frames share their colours, and each holds only what has changed. */
final class Animation {
    private static final int WIDTH = 480;

    /** How long a position stays, and how long the last one does, in hundredths of a second. */
    private static final int DELAY = 120;

    private static final int LAST_DELAY = 400;

    private static final int COLOURS = 256;

    /** The colour of this index lets the frame before show through. */
    private static final int UNCHANGED = 0;

    private static final String FORMAT = "javax_imageio_gif_image_1.0";

    private final List<Integer> palette = new ArrayList<>(List.of(0));
    private final Map<Integer, Integer> nearest = new HashMap<>();

    /** Takes the board's own colours, and then the commonest of some pictures, leaving out any that is very like another. */
    private Animation(BufferedImage... samples) {
        palette.addAll(Slides.flatColours());
        Map<Integer, Long> counts = Stream.of(samples)
                .flatMap(sample -> IntStream.of(pixels(sample)).boxed())
                .collect(Collectors.groupingBy(colour -> colour, TreeMap::new, Collectors.counting()));
        counts.keySet().stream()
                .sorted(Comparator.<Integer, Long>comparing(counts::get).reversed())
                .forEachOrdered(colour -> {
                    if (palette.size() < COLOURS && distance(palette.get(closest(colour)), colour) > 100) {
                        palette.add(colour);
                    }
                });
    }

    static void write(Slides slides, int count, OutputStream out, Progress progress) throws IOException {
        var animation = new Animation(
                slides.picture(0, WIDTH), slides.picture(count / 2, WIDTH), slides.picture(count - 1, WIDTH));
        ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
        try (var stream = new MemoryCacheImageOutputStream(out)) {
            writer.setOutput(stream);
            writer.prepareWriteSequence(null);
            int[] before = new int[0];
            for (int index = 0; index < count; index++) {
                progress.reached(index, count);
                progress.stopIfCancelled();
                BufferedImage picture = slides.picture(index, WIDTH);
                int[] now = pixels(picture);
                BufferedImage frame = animation.frame(now, before, picture.getWidth());
                writer.writeToSequence(
                        new IIOImage(
                                frame,
                                null,
                                timing(writer, frame, index == 0, index == count - 1 ? LAST_DELAY : DELAY)),
                        null);
                before = now;
            }
            writer.endWriteSequence();
        } finally {
            writer.dispose();
        }
    }

    private BufferedImage frame(int[] now, int[] before, int width) {
        int[] colours =
                Arrays.copyOf(palette.stream().mapToInt(colour -> colour).toArray(), COLOURS);
        var model = new IndexColorModel(8, COLOURS, colours, 0, false, UNCHANGED, DataBuffer.TYPE_BYTE);
        var frame = new BufferedImage(width, now.length / width, BufferedImage.TYPE_BYTE_INDEXED, model);
        int[] indexes = new int[now.length];
        for (int at = 0; at < now.length; at++) {
            indexes[at] = before.length > 0 && before[at] == now[at]
                    ? UNCHANGED
                    : nearest.computeIfAbsent(now[at], this::closest);
        }
        frame.getRaster().setPixels(0, 0, width, frame.getHeight(), indexes);
        return frame;
    }

    private static IIOMetadata timing(ImageWriter writer, BufferedImage frame, boolean first, int delay)
            throws IOException {
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(frame), null);
        var root = new IIOMetadataNode(FORMAT);
        root.appendChild(node(
                "GraphicControlExtension",
                Map.of(
                        "disposalMethod",
                        "doNotDispose",
                        "userInputFlag",
                        "FALSE",
                        "transparentColorFlag",
                        "TRUE",
                        "transparentColorIndex",
                        Integer.toString(UNCHANGED),
                        "delayTime",
                        Integer.toString(delay))));
        if (first) {
            IIOMetadataNode loopForEver =
                    node("ApplicationExtension", Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"));
            loopForEver.setUserObject(new byte[] {1, 0, 0});
            root.appendChild(new IIOMetadataNode("ApplicationExtensions")).appendChild(loopForEver);
        }
        metadata.mergeTree(FORMAT, root);
        return metadata;
    }

    private static IIOMetadataNode node(String name, Map<String, String> attributes) {
        var node = new IIOMetadataNode(name);
        attributes.forEach(node::setAttribute);
        return node;
    }

    private int closest(int colour) {
        int best = UNCHANGED + 1;
        for (int index = best + 1; index < palette.size(); index++) {
            best = distance(palette.get(index), colour) < distance(palette.get(best), colour) ? index : best;
        }
        return best;
    }

    private static int distance(int one, int other) {
        int squares = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int apart = (one >> shift & 0xff) - (other >> shift & 0xff);
            squares += apart * apart;
        }
        return squares;
    }

    private static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }
}
