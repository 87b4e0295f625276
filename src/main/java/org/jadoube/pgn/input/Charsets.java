package org.jadoube.pgn.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The encodings that chess files come in, and which of them a text is likeliest to be in. */
public final class Charsets {
    /** Commonest first, which decides between those that fit a text equally well. */
    private static final List<String> CODE_PAGES = List.of(
            "windows-1252",
            "windows-1250",
            "windows-1251",
            "windows-1254",
            "windows-1253",
            "windows-1257",
            "ISO-8859-2",
            "KOI8-R",
            "IBM866",
            "IBM850",
            "x-MacRoman",
            "windows-1255",
            "windows-1256",
            "GB18030",
            "Big5",
            "Shift_JIS",
            "EUC-KR");

    private static final List<String> UNICODE = List.of("UTF-8", "UTF-32LE", "UTF-32BE", "UTF-16LE", "UTF-16BE");

    /** The detector gives these names to a Windows text that happens to use none of Windows' own characters. */
    private static final Map<String, String> SUBSETS = Map.of(
            "ISO-8859-1", "windows-1252",
            "ISO-8859-9", "windows-1254",
            "ISO-8859-7", "windows-1253",
            "ISO-8859-8-I", "windows-1255");

    /** Out of 100. A few names prove nothing about a language, and the detector's scores below this are noise. */
    private static final int LEAST_CONFIDENCE = 25;

    /** The detector is sure of valid UTF-8 once it has seen this many characters beyond ASCII. */
    private static final int COPIES = 4;

    private Charsets() {}

    /** UTF-8 and the code pages, for a user to choose from. */
    public static List<Charset> offered() {
        return named(Stream.concat(Stream.of(UTF_8.name()), CODE_PAGES.stream()));
    }

    public static boolean isUnicode(Charset charset) {
        return UNICODE.contains(charset.name());
    }

    /** All the encodings that a sample may be in, likeliest first. Valid UTF-8 always ranks as UTF-8. */
    static List<Charset> ranked(byte[] sample) {
        ByteBuffer copies = ByteBuffer.allocate(COPIES * sample.length);
        IntStream.range(0, COPIES).forEach(copy -> copies.put(sample));
        Map<String, Integer> confidence = new HashMap<>();
        for (CharsetMatch match : new CharsetDetector().setText(copies.array()).detectAll()) {
            if (match.getConfidence() >= LEAST_CONFIDENCE) {
                confidence.merge(
                        SUBSETS.getOrDefault(match.getName(), match.getName()), match.getConfidence(), Math::max);
            }
        }
        return named(Stream.concat(UNICODE.stream().filter(confidence::containsKey), CODE_PAGES.stream())
                .sorted(Comparator.comparingInt(name -> -confidence.getOrDefault(name, 0))));
    }

    private static List<Charset> named(Stream<String> names) {
        return names.filter(Charset::isSupported).map(Charset::forName).toList();
    }
}
