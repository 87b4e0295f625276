package org.jadoube.print;

import java.io.IOException;
import java.io.InputStream;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.font.PDType0Font;

/** One document's fonts. Any text can be set in them: a letter that none has becomes a mark that says so. */
final class PageFonts {
    /** Letters that share a font. */
    record Run(PDType0Font font, String text) {}

    private static final int UNKNOWN = 0xFFFD;

    private final Map<Typeface, PDType0Font> fonts = new EnumMap<>(Typeface.class);
    private final Map<Typeface, CmapLookup> letters = new EnumMap<>(Typeface.class);
    private final Set<Integer> lacking = new TreeSet<>();

    PageFonts(PDDocument document) throws IOException {
        for (Typeface face : Typeface.values()) {
            try (InputStream in = PageFonts.class.getResourceAsStream(face.resource)) {
                TrueTypeFont font = new TTFParser().parse(new RandomAccessReadBuffer(in));
                font.setEnableGsub(false); // A ligature would not be found by a search for its letters.
                letters.put(face, font.getUnicodeCmapLookup());
                fonts.put(face, PDType0Font.load(document, font, true));
            }
        }
    }

    List<Run> runs(String text, Typeface face) {
        List<Run> runs = new ArrayList<>();
        StringBuilder run = new StringBuilder();
        Typeface current = face;
        for (int written :
                Normalizer.normalize(text, Normalizer.Form.NFC).codePoints().toArray()) {
            if (Character.getType(written) == Character.FORMAT) {
                continue;
            }
            int letter = Character.isISOControl(written) ? ' ' : written;
            Typeface used = has(face, letter) ? face : Typeface.SANS;
            if (used != current && !run.isEmpty()) {
                runs.add(new Run(Objects.requireNonNull(fonts.get(current)), run.toString()));
                run.setLength(0);
            }
            current = used;
            if (!has(used, letter)) {
                lacking.add(letter);
            }
            run.appendCodePoint(has(used, letter) ? letter : UNKNOWN);
        }
        runs.add(new Run(Objects.requireNonNull(fonts.get(current)), run.toString()));
        return runs;
    }

    float width(String text, Typeface face, float size) throws IOException {
        float thousandths = 0;
        for (Run run : runs(text, face)) {
            thousandths += run.font.getStringWidth(run.text);
        }
        return thousandths * size / 1000;
    }

    /** The letters that were met and that no font has. */
    List<String> lacking() {
        return lacking.stream().map(Character::toString).toList();
    }

    private boolean has(Typeface face, int letter) {
        return Objects.requireNonNull(letters.get(face)).getGlyphId(letter) != 0;
    }
}
