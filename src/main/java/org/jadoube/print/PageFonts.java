package org.jadoube.print;

import java.awt.Font;
import java.awt.font.TextLayout;
import java.io.IOException;
import java.io.InputStream;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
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
import org.jspecify.annotations.Nullable;

/** One document's fonts. Any text can be set in them: a letter that no font has becomes a mark that says so. */
final class PageFonts {
    /** Letters that share a font. */
    sealed interface Run {
        /** In thousandths of the text's size. */
        float width() throws IOException;
    }

    /**
     * Letters of one of our own fonts.
     *
     * @param scale how much larger than the text around them they are set
     * @param trim how much blank is taken from each end, in thousandths of the text's size
     */
    record Embedded(PDType0Font font, String text, float scale, float trim) implements Run {
        @Override
        public float width() throws IOException {
            return scale * font.getStringWidth(text) - 2 * trim;
        }
    }

    /** Letters of one of the computer's fonts. They are drawn as outlines, since not every font can be embedded. */
    record Outlined(TextLayout letters, String text) implements Run {
        @Override
        public float width() {
            return letters.getAdvance();
        }
    }

    /** Where a letter comes from. */
    private record Source(
            Typeface face, boolean figurine, @Nullable Font system) {}

    private record Measured(String text, Typeface face) {}

    private static final int UNKNOWN = 0xFFFD;

    /** At the size of the letters, a king and a queen would look alike. */
    private static final float FIGURINE_SCALE = 1.3f;

    private final Map<Typeface, PDType0Font> fonts = new EnumMap<>(Typeface.class);
    private final Map<Typeface, CmapLookup> letters = new EnumMap<>(Typeface.class);

    /** The blank beside each figurine, in thousandths of its size. */
    private final Map<Character, Float> blanks = new HashMap<>();

    private final SystemFonts system = new SystemFonts();
    private final Map<Measured, Float> widths = new HashMap<>();
    private final Set<Integer> lacking = new TreeSet<>();

    PageFonts(PDDocument document) throws IOException {
        for (Typeface face : Typeface.values()) {
            try (InputStream in = PageFonts.class.getResourceAsStream(face.resource)) {
                TrueTypeFont font = new TTFParser().parse(new RandomAccessReadBuffer(in));
                font.setEnableGsub(false); // A ligature would not be found by a search for its letters.
                letters.put(face, font.getUnicodeCmapLookup());
                for (char figurine = '♔'; face == Typeface.SANS && figurine <= '♟'; figurine++) {
                    blanks.put(
                            figurine,
                            1000f
                                    * font.getGlyph()
                                            .getGlyph(
                                                    font.getUnicodeCmapLookup().getGlyphId(figurine))
                                            .getXMinimum()
                                    / font.getUnitsPerEm());
                }
                fonts.put(face, PDType0Font.load(document, font, true));
            }
        }
    }

    PDType0Font font(Typeface face) {
        return Objects.requireNonNull(fonts.get(face));
    }

    List<Run> runs(String text, Typeface face) {
        List<Run> runs = new ArrayList<>();
        StringBuilder run = new StringBuilder();
        Source current = new Source(face, false, null);
        for (int written :
                Normalizer.normalize(text, Normalizer.Form.NFC).codePoints().toArray()) {
            if (Character.getType(written) == Character.FORMAT) {
                continue;
            }
            int letter = Character.isISOControl(written) ? ' ' : written;
            Source source = sourceOf(letter, face);
            if (!source.equals(current) && !run.isEmpty()) {
                runs.add(run(current, run.toString()));
                run.setLength(0);
            }
            current = source;
            boolean known = source.system != null || has(source.face, letter);
            if (!known) {
                lacking.add(letter);
            }
            run.appendCodePoint(known ? letter : UNKNOWN);
        }
        runs.add(run(current, run.toString()));
        return runs;
    }

    float width(String text, Typeface face, float size) throws IOException {
        var key = new Measured(text, face);
        Float thousandths = widths.get(key);
        if (thousandths == null) {
            thousandths = 0f;
            for (Run run : runs(Scripts.joined(text), face)) {
                thousandths += run.width();
            }
            widths.put(key, thousandths);
        }
        return thousandths * size / 1000;
    }

    /** The letters that were met and that no font has. */
    List<String> lacking() {
        return lacking.stream().map(Character::toString).toList();
    }

    private Source sourceOf(int letter, Typeface face) {
        if (letter >= '♔' && letter <= '♟') {
            return new Source(Typeface.SANS, true, null);
        }
        if (has(face, letter)) {
            return new Source(face, false, null);
        }
        return new Source(
                Typeface.SANS,
                false,
                has(Typeface.SANS, letter) ? null : system.with(letter).orElse(null));
    }

    private Run run(Source source, String text) {
        if (source.system != null) {
            return new Outlined(SystemFonts.set(text, source.system), text);
        }
        if (!source.figurine) {
            return new Embedded(font(source.face), text, 1, 0);
        }
        // The font gives every figurine the same width, which would leave a gap after a narrow one.
        float blank = blanks.getOrDefault(text.charAt(0), 0f);
        return new Embedded(font(source.face), text, FIGURINE_SCALE, FIGURINE_SCALE * blank - 55);
    }

    private boolean has(Typeface face, int letter) {
        return Objects.requireNonNull(letters.get(face)).getGlyphId(letter) != 0;
    }
}
