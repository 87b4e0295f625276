package org.jadoube.print;

import java.awt.geom.AffineTransform;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.documentinterchange.markedcontent.PDPropertyList;
import org.apache.pdfbox.pdmodel.graphics.state.RenderingMode;
import org.apache.pdfbox.util.Matrix;

/** Puts text on the page that is being drawn. It never cuts any: what is too long is wrapped, or set smaller. */
final class Typesetter {
    /** How far apart, as a share of their size, letters may be drawn to help a loose line. */
    private static final float MOST_TRACKING = 0.035f;

    private final PdfPages pages;

    Typesetter(PdfPages pages) {
        this.pages = pages;
    }

    /** Sets one line, whose base is at y. */
    void line(String text, Typeface face, float points, float x, float y) throws IOException {
        draw(Scripts.asSeen(text, Scripts.beginsRightToLeft(text)), face, points, x, y, 0);
    }

    void centred(String text, Typeface face, float points, float x, float y) throws IOException {
        line(text, face, points, x - pages.fonts.width(text, face, points) / 2, y);
    }

    float height(Block.Paragraph paragraph, float room) throws IOException {
        return LineBreaker.lines(pages.fonts, paragraph, room).size() * paragraph.leading();
    }

    /** Sets a whole paragraph downwards from y, and returns its height. */
    float paragraph(Block.Paragraph paragraph, float x, float y, float room) throws IOException {
        List<LineBreaker.Line> lines = LineBreaker.lines(pages.fonts, paragraph, room);
        for (int i = 0; i < lines.size(); i++) {
            line(paragraph, lines.get(i), i == lines.size() - 1, x, y + i * paragraph.leading(), room);
        }
        return lines.size() * paragraph.leading();
    }

    /** The paragraph in type that is small enough for it to fit a box. */
    Block.Paragraph shrunk(Block.Paragraph paragraph, float room, float height) throws IOException {
        Block.Paragraph fitted = paragraph;
        while (height(fitted, room) > height) {
            fitted = new Block.Paragraph(fitted.words(), fitted.points() * 0.92f, 0, fitted.alignment(), false);
        }
        return fitted;
    }

    /** Sets text in a box that stands on y. */
    void fitted(Block.Paragraph paragraph, float x, float y, float room, float height) throws IOException {
        Block.Paragraph fitted = shrunk(paragraph, room, height);
        paragraph(fitted, x, y - height(fitted, room), room);
    }

    /** A label, and after it a line to write on, which may hold a value already. */
    void blank(String label, String value, float x, float y, float room) throws IOException {
        float start = x + pages.fonts.width(label, Typeface.TEXT, 9) + 5;
        line(label, Typeface.TEXT, 9, x, y);
        fitted(
                Block.Paragraph.heading(value, Typeface.BOLD, 10, Block.Alignment.LEFT),
                start + 2,
                y + 2,
                x + room - start - 2,
                22);
        pages.rule(start, y + 2, x + room, y + 2, 0.4f);
    }

    /** Sets one line of a paragraph, whose top is at y. */
    void line(Block.Paragraph paragraph, LineBreaker.Line line, boolean last, float left, float y, float column)
            throws IOException {
        float points = paragraph.points();
        float room = column - paragraph.indent();
        float space = pages.fonts.width(" ", Typeface.TEXT, points);
        int gaps = line.words().size() - 1;
        float slack = room - line.width() - gaps * space;
        String text = line.words().stream().map(Block.Word::text).collect(Collectors.joining(" "));
        boolean rightToLeft = paragraph.indent() == 0
                && Scripts.beginsRightToLeft(paragraph.words().get(0).text());
        boolean turned = Scripts.hasRightToLeft(text);
        float tracking = 0;
        if (paragraph.alignment() == Block.Alignment.JUSTIFIED && gaps > 0 && (!last || slack < 0)) {
            int letters = text.length() - gaps;
            // Spaces take the first of the slack, and the letters share what is more than that.
            tracking = turned || text.chars().anyMatch(letter -> letter > '♟')
                    ? 0
                    : Math.min(MOST_TRACKING * points, Math.max(0, slack - 0.6f * gaps * space) / 2 / letters);
            space += (slack - tracking * letters) / gaps;
            slack = 0;
        }
        float x = left
                + paragraph.indent()
                + (paragraph.alignment() == Block.Alignment.CENTRED ? slack / 2 : rightToLeft ? slack : 0);
        for (Block.Word word : turned
                ? Block.Word.of(
                        Scripts.asSeen(text, rightToLeft),
                        line.words().get(gaps).face(),
                        false)
                : line.words()) {
            x += draw(word.text(), word.face(), points, x, y + 1.04f * points, tracking) + space;
        }
    }

    /** Returns how far the pen has moved. */
    private float draw(String text, Typeface face, float points, float left, float y, float tracking)
            throws IOException {
        PDPageContentStream page = pages.content();
        float x = left;
        for (PageFonts.Run run : pages.fonts.runs(text, face)) {
            if (run instanceof PageFonts.Embedded letters) {
                page.beginText();
                page.setTextMatrix(new Matrix(1, 0, 0, -1, x - letters.trim() * points / 1000, y));
                page.setCharacterSpacing(tracking);
                page.setFont(letters.font(), points * letters.scale());
                page.showText(letters.text());
                page.endText();
                x += tracking * letters.text().length();
            } else {
                outline((PageFonts.Outlined) run, points, x, y);
            }
            x += run.width() * points / 1000;
        }
        return x - left;
    }

    /** An unseen mark that stands for the letters lets them be found and copied. */
    private void outline(PageFonts.Outlined run, float points, float x, float y) throws IOException {
        PDPageContentStream page = pages.content();
        float scale = points / SystemFonts.SIZE;
        pages.fill(run.letters().getOutline(null).getPathIterator(new AffineTransform(scale, 0, 0, scale, x, y)));
        var meaning = new COSDictionary();
        meaning.setString(COSName.ACTUAL_TEXT, run.text());
        page.saveGraphicsState();
        page.beginMarkedContent(COSName.getPDFName("Span"), PDPropertyList.create(meaning));
        page.beginText();
        page.setRenderingMode(RenderingMode.NEITHER);
        page.setTextMatrix(new Matrix(run.width() / 1000, 0, 0, -1, x, y));
        page.setFont(pages.fonts.font(Typeface.SANS), points);
        page.showText("—");
        page.endText();
        page.endMarkedContent();
        page.restoreGraphicsState();
    }
}
