package org.jadoube.installer;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Wraps the window's icon in the files that Windows and macOS want. */
final class IconFiles {
    static final Path PNG = Path.of("src/main/resources/org/jadoube/ui/icon.png");

    private IconFiles() {}

    /** An .ico file may simply wrap a PNG of 256 pixels, whose size it writes as zero. */
    static Path windows(Path folder) throws IOException {
        byte[] png = Files.readAllBytes(PNG);
        int headerSize = 22;
        ByteBuffer icon = ByteBuffer.allocate(headerSize + png.length).order(ByteOrder.LITTLE_ENDIAN);
        icon.put(new byte[] {0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 1, 0, 32, 0})
                .putInt(png.length)
                .putInt(headerSize)
                .put(png);
        return Files.write(folder.resolve("jadoube.ico"), icon.array());
    }

    /** So may an .icns file, under the type ic08. */
    static Path mac(Path folder) throws IOException {
        byte[] png = Files.readAllBytes(PNG);
        ByteBuffer icon = ByteBuffer.allocate(16 + png.length);
        icon.put("icns".getBytes(StandardCharsets.US_ASCII)).putInt(16 + png.length);
        icon.put("ic08".getBytes(StandardCharsets.US_ASCII))
                .putInt(8 + png.length)
                .put(png);
        return Files.write(folder.resolve("jadoube.icns"), icon.array());
    }
}
