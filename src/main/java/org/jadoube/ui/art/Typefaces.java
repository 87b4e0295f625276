package org.jadoube.ui.art;

import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import javafx.scene.text.Font;

/** The fonts that ship with Jadoube, each loaded once. Any thread may ask. */
public final class Typefaces {
    public static final String DEJAVU = "net/sf/jasperreports/fonts/dejavu/DejaVuSans.ttf";
    public static final String AWESOME = "META-INF/resources/fontawesome6/6.5.2/fonts/fa-solid-900.ttf";

    private static final Map<String, Font> FONTS = new ConcurrentHashMap<>();

    private Typefaces() {}

    /** Inter, which window.css names. */
    public static void loadWindowFont() {
        font("com/formdev/flatlaf/fonts/inter/Inter-Regular.otf");
        font("com/formdev/flatlaf/fonts/inter/Inter-Bold.otf");
    }

    /** The family that has the figurines. */
    public static String figurineFamily() {
        return font(DEJAVU).getFamily();
    }

    /** At a size of 1,000, for tracing. */
    public static Font font(String resource) {
        return FONTS.computeIfAbsent(
                resource,
                unused -> Font.loadFont(
                        Objects.requireNonNull(Typefaces.class.getClassLoader().getResource(resource))
                                .toString(),
                        1000));
    }
}
