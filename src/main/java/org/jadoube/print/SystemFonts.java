package org.jadoube.print;

import java.awt.Font;
import java.awt.GraphicsEnvironment;
import java.awt.font.FontRenderContext;
import java.awt.font.TextLayout;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The computer's own fonts, for scripts such as Chinese that ours lack. They are looked at only when one is needed. */
final class SystemFonts {
    /** Letters are laid out at this size, so that their lengths are in thousandths as a PDF's are. */
    static final float SIZE = 1000;

    private static final FontRenderContext EXACT = new FontRenderContext(null, true, true);

    private final Map<Integer, Optional<Font>> byLetter = new HashMap<>();
    private @Nullable List<Font> fonts;

    Optional<Font> with(int letter) {
        return byLetter.computeIfAbsent(
                letter,
                fresh -> fonts().stream()
                        .filter(font -> font.canDisplay(fresh)
                                && !set(Character.toString(fresh), font)
                                        .getOutline(null)
                                        .getBounds2D()
                                        .isEmpty())
                        .findFirst());
    }

    static TextLayout set(String text, Font font) {
        return new TextLayout(text, font, EXACT);
    }

    private List<Font> fonts() {
        if (fonts == null) {
            try {
                fonts = Stream.concat(
                                Stream.of(new Font(Font.SERIF, Font.PLAIN, 1)),
                                Stream.of(GraphicsEnvironment.getLocalGraphicsEnvironment()
                                        .getAllFonts()))
                        .map(font -> font.deriveFont(SIZE))
                        .toList();
            } catch (RuntimeException | LinkageError | InternalError noFonts) {
                // Java fails in each of these ways on a computer that has no fonts installed.
                fonts = List.of();
            }
        }
        return fonts;
    }
}
