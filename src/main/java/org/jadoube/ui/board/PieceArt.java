package org.jadoube.ui.board;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.shape.SVGPath;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.transform.Scale;
import javafx.scene.transform.Translate;
import org.jadoube.art.Sheet;
import org.jadoube.rules.Piece;
import org.jadoube.rules.Role;
import org.jadoube.rules.Side;
import org.jadoube.text.PieceText;
import org.jadoube.ui.art.Drawings;
import org.jadoube.ui.art.Picture;
import org.jadoube.ui.art.PictureView;
import org.jadoube.ui.art.Typefaces;
import org.jadoube.ui.common.SettingsModel.PieceSet;

/** Vector pieces in a square of 100: our own two sets, each in two colourings, and two that are traced from the chess glyphs of DejaVu Sans and of Font Awesome. */
public final class PieceArt {

    private static final String AWESOME_GLYPHS = "\uF443\uF441\uF43A\uF447\uF445\uF43F";
    private static final Color INK = Color.rgb(28, 26, 24);

    private static final Map<Character, GlyphOutline> OUTLINES = new ConcurrentHashMap<>();

    /** The colours that turn the Friends into strawberries and cream, and the Staunton pieces into gold and sapphire. */
    private static final Map<String, String> BERRY = Map.of(
            "#575199", "#c22f55", "#443e80", "#9c1f42", "#120f24", "#3f0a1b", "#8f86e0", "#6cc36a", "#9a8fe8",
            "#ff9db4", "#e9e6ff", "#ffe6ec", "#f0dfc2", "#ffd9e0", "#ffc83d", "#ff8fb1");

    private static final Map<String, String> GOLD = Map.of(
            "#fffdf7", "#ffe27a", "#e2d9c6", "#e8b830", "#23201d", "#4a3005", "#3b3835", "#27468f", "#262422",
            "#1a3068", "#69645e", "#6f8fdc", "#d9d2c5", "#ffe27a", "#0d0c0b", "#0a1433");

    private PieceArt() {}

    /** Reads or traces a set ahead of its first use. Any thread may call this. */
    public static void prepare(PieceSet set) {
        for (Side side : Side.values()) {
            for (Role role : Role.values()) {
                draw(set, new Piece(side, role));
            }
        }
    }

    /** For use outside the board. */
    public static Node icon(PieceSet set, Piece piece) {
        PictureView icon = new PictureView(draw(set, piece));
        icon.setAccessibleText(PieceText.piece(piece));
        return icon;
    }

    static Group draw(PieceSet set, Piece piece) {
        return switch (set) {
            case STAUNTON -> Drawings.draw(Picture.of(Sheet.STAUNTON, piece));
            case FRIENDS -> Drawings.draw(Picture.of(Sheet.FRIENDS, piece));
            case BERRY -> Drawings.draw(Picture.of(Sheet.FRIENDS, piece), BERRY);
            case GOLD -> Drawings.draw(Picture.of(Sheet.STAUNTON, piece), GOLD);
            case CLASSIC -> classic(piece);
            case ROUNDED -> rounded(piece);
        };
    }

    private static Group classic(Piece piece) {
        int order = Role.KING.ordinal() - piece.role().ordinal();
        GlyphOutline hollow = outline(Typefaces.DEJAVU, (char) ('♔' + order));
        GlyphOutline ink = piece.side() == Side.WHITE ? hollow : outline(Typefaces.DEJAVU, (char) ('♚' + order));
        SVGPath paper = path(hollow.silhouette(), Color.WHITE);
        // A thin pale rim keeps a black piece distinct on a dark square or a dark panel.
        paper.setStroke(piece.side() == Side.WHITE ? null : Color.rgb(255, 255, 255, 0.45));
        paper.setStrokeWidth(22);
        paper.setStrokeLineJoin(StrokeLineJoin.ROUND);
        return placed(hollow, piece.role() == Role.PAWN ? 0.092 : 0.108, paper, path(ink.path(), INK));
    }

    private static Group rounded(Piece piece) {
        GlyphOutline outline =
                outline(Typefaces.AWESOME, AWESOME_GLYPHS.charAt(piece.role().ordinal()));
        boolean white = piece.side() == Side.WHITE;
        SVGPath rim = path(outline.path(), INK);
        rim.setStroke(white ? INK : Color.rgb(235, 235, 235, 0.6));
        rim.setStrokeWidth(white ? 75 : 45);
        rim.setStrokeLineJoin(StrokeLineJoin.ROUND);
        return placed(
                outline,
                piece.role() == Role.PAWN ? 0.064 : 0.076,
                rim,
                path(outline.path(), white ? Color.WHITE : INK));
    }

    /** Centred, and standing on a common base line. */
    private static Group placed(GlyphOutline outline, double scale, SVGPath... layers) {
        Group glyph = new Group(layers);
        glyph.getTransforms()
                .addAll(
                        new Translate(50, 89),
                        new Scale(scale, scale),
                        new Translate(-outline.centre(), -outline.base()));
        return new Group(glyph);
    }

    private static SVGPath path(String content, Color fill) {
        SVGPath path = new SVGPath();
        path.setContent(content);
        path.setFill(fill);
        return path;
    }

    private static GlyphOutline outline(String font, char glyph) {
        return OUTLINES.computeIfAbsent(glyph, unused -> GlyphOutline.trace(Typefaces.font(font), glyph));
    }
}
