package org.jadoube.print;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.function.IORunnable;
import org.jspecify.annotations.Nullable;

/**
 * Pours paragraphs and diagrams into numbered pages of two columns. No column ends with a heading, a paragraph's first
 * line or the move that a comment is about. A diagram that does not fit floats to the top of the next column.
 */
final class TwoColumns {
    private static final float GUTTER = 22;
    private static final float DIAGRAM = 164;
    private static final float DIAGRAM_HEIGHT = DIAGRAM + 38;
    private static final float AFTER_PARAGRAPH = 2.5f;
    private static final float AFTER_HEADING = 6;

    /** A line or a diagram, which draws itself at the present place. */
    private record Strip(float height, boolean staysWithNext, boolean floats, IORunnable draw) {}

    private final PdfPages pages;
    private final Diagrams diagrams;
    private final float width;
    private boolean right = true;
    private float top;
    private float y = Float.MAX_VALUE;
    private @Nullable Strip floating;

    TwoColumns(PdfPages pages, Diagrams diagrams) {
        this.pages = pages;
        this.diagrams = diagrams;
        width = (pages.width() - GUTTER) / 2;
    }

    /** Begins a page, under a title that spans both columns if there is one. */
    void newPage(String title) throws IOException {
        pages.newPage();
        pages.numberPage();
        right = false;
        top = PdfPages.MARGIN;
        if (!title.isBlank()) {
            top += pages.text.paragraph(
                            Block.Paragraph.heading(title, Typeface.BOLD, 15, Block.Alignment.CENTRED),
                            PdfPages.MARGIN,
                            top,
                            pages.width())
                    + 6;
            pages.rule(PdfPages.MARGIN, top, PdfPages.MARGIN + pages.width(), top, 0.6f);
            top += 12;
        }
        y = top;
    }

    /** Adds a game or an answer, after a gap. Its diagrams do not float past its end. */
    void addSection(float gap, List<Block> blocks) throws IOException {
        y += y > top ? gap : 0;
        List<Strip> strips = new ArrayList<>();
        for (int i = 0; i < blocks.size(); i++) {
            if (blocks.get(i) instanceof Block.Diagram diagram) {
                strips.add(new Strip(
                        DIAGRAM_HEIGHT,
                        false,
                        strips.stream().anyMatch(strip -> !strip.staysWithNext),
                        () -> draw(diagram)));
            } else {
                strips.addAll(lines((Block.Paragraph) blocks.get(i), i + 1 < blocks.size() ? blocks.get(i + 1) : null));
            }
        }
        pour(strips);
        if (floating != null) {
            nextColumn();
        }
    }

    private void pour(List<Strip> strips) throws IOException {
        for (int at = 0; at < strips.size(); at++) {
            Strip strip = strips.get(at);
            if (strip.floats && floating != null) {
                nextColumn();
            }
            if (strip.floats && !fits(strip.height)) {
                floating = strip;
                continue;
            }
            boolean beginsGroup = at == 0 || !strips.get(at - 1).staysWithNext || strips.get(at - 1).floats;
            float group = beginsGroup && !strip.floats ? heightOfGroup(strips, at) : strip.height;
            if (!fits(group < (pages.bottom() - PdfPages.MARGIN) / 2 ? group : strip.height)) {
                nextColumn();
            }
            place(strip);
        }
    }

    /** The height of the strips from one on that must stay together. A diagram that can float does not count. */
    private static float heightOfGroup(List<Strip> strips, int first) {
        float height = 0;
        for (Strip strip : strips.subList(first, strips.size())) {
            if (!strip.floats) {
                height += strip.height;
                if (!strip.staysWithNext) {
                    break;
                }
            }
        }
        return height;
    }

    private List<Strip> lines(Block.Paragraph paragraph, @Nullable Block next) throws IOException {
        List<LineBreaker.Line> lines = LineBreaker.lines(pages.fonts, paragraph, width);
        boolean heading = paragraph.isHeading();
        float gap = !heading
                ? AFTER_PARAGRAPH
                : next instanceof Block.Paragraph more && more.isHeading() ? 0 : AFTER_HEADING;
        List<Strip> strips = new ArrayList<>();
        for (LineBreaker.Line line : lines) {
            int left = lines.size() - 1 - strips.size();

            boolean stays = left == 0
                    ? paragraph.leadsOn() || next instanceof Block.Diagram
                    : heading || left == 1 || strips.isEmpty();
            strips.add(new Strip(
                    paragraph.leading() + (left == 0 ? gap : 0),
                    stays,
                    false,
                    () -> pages.text.line(paragraph, line, left == 0, left(), y, width)));
        }
        return strips;
    }

    private void draw(Block.Diagram diagram) throws IOException {
        diagrams.draw(
                diagram.position(), diagram.shapes(), diagram.bottom(), left() + (width - DIAGRAM) / 2, y + 5, DIAGRAM);
        pages.text.centred(diagram.caption(), Typeface.TEXT, 8, left() + width / 2, y + DIAGRAM + 27);
    }

    private void place(Strip strip) throws IOException {
        strip.draw.run();
        y += strip.height;
    }

    private boolean fits(float height) {
        return y + height <= pages.bottom() + AFTER_PARAGRAPH;
    }

    private void nextColumn() throws IOException {
        if (right) {
            newPage("");
        } else {
            right = true;
            y = top;
        }
        if (floating != null) {
            place(floating);
            floating = null;
        }
    }

    private float left() {
        return PdfPages.MARGIN + (right ? width + GUTTER : 0);
    }
}
