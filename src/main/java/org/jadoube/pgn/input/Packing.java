package org.jadoube.pgn.input;

import com.github.luben.zstd.ZstdInputStream;
import com.github.luben.zstd.ZstdOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Locale;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorOutputStream;
import org.apache.commons.io.function.IOSupplier;

/** How a file is compressed. */
public enum Packing {
    NONE,
    GZIP,
    BZIP2,
    ZSTD,
    ZIP;

    /** Goes by a file's first bytes, since downloads are often misnamed. */
    static Packing of(FileHead head) {
        if (head.startsWith(0, "\u001f\u008b")) {
            return GZIP;
        }
        if (head.startsWith(0, "BZh") && Character.isDigit(head.at(3))) {
            return BZIP2;
        }
        // Parallel zstd, which Lichess uses, begins with a skippable frame.
        if (head.startsWith(0, "(µ/ý") || ((head.at(0) & 0xf0) == 0x50 && head.startsWith(1, "*M\u0018"))) {
            return ZSTD;
        }
        return head.startsWith(0, "PK\u0003\u0004") || head.startsWith(0, "PK\u0005\u0006") ? ZIP : NONE;
    }

    /** What a new file of this name should be. */
    public static Packing forName(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return switch (name.substring(name.lastIndexOf('.') + 1)) {
            case "gz" -> GZIP;
            case "bz2" -> BZIP2;
            case "zst" -> ZSTD;
            case "zip" -> ZIP;
            default -> NONE;
        };
    }

    /** Whether a file of this name would be a zip or a tar, which are never written. */
    public static boolean namesArchive(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).matches("(?s).*\\.(zip|tgz|tbz2?|tzst|tar(\\.(gz|bz2|zst))?)");
    }

    InputStream unpack(InputStream in) throws IOException {
        return this == NONE ? in : Libraries.unpack(this, in);
    }

    /** Closing the stream finishes the packing. A zip archive may hold other files, so it is never written. */
    public OutputStream pack(OutputStream out) throws IOException {
        return this == NONE ? out : Libraries.pack(this, out);
    }

    /** This class is apart, so that reading a plain file loads none of them. */
    private static final class Libraries {
        /** As {@code zstd --long=31} writes, which large collections use. */
        private static final int LARGEST_WINDOW_LOG = 31;

        static InputStream unpack(Packing packing, InputStream in) throws IOException {
            return switch (packing) {
                case NONE -> in;
                case GZIP -> new PackedMembers(in, GZIP, GzipCompressorInputStream::new);
                case BZIP2 -> new PackedMembers(in, BZIP2, BZip2CompressorInputStream::new);
                case ZSTD -> withZstd(() -> new ZstdInputStream(in).setLongMax(LARGEST_WINDOW_LOG));
                case ZIP -> throw new IllegalArgumentException("A zip archive is read member by member");
            };
        }

        /** Its native part is copied to the temporary folder, which may be full or may not let programs run. */
        private static <T> T withZstd(IOSupplier<T> opener) throws IOException {
            try {
                return opener.get();
            } catch (LinkageError unloadable) {
                throw new UnreadableException(UnreadableException.Defect.NO_ZSTD, unloadable);
            }
        }

        static OutputStream pack(Packing packing, OutputStream out) throws IOException {
            return switch (packing) {
                case NONE -> out;
                case GZIP -> new GzipCompressorOutputStream(out);
                case BZIP2 -> new BZip2CompressorOutputStream(out);
                case ZSTD -> withZstd(() -> new ZstdOutputStream(out));
                case ZIP -> throw new IllegalArgumentException("Zip archives are read only");
            };
        }
    }
}
