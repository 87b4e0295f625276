package org.jadoube.print;

import java.io.IOException;
import java.text.Bidi;
import java.util.ArrayList;
import java.util.List;
import org.jadoube.rules.Side;

/** Pours paragraphs and diagrams into numbered pages of two columns. */
final class TwoColumns {
    private static final float GUTTER = 22;
    private static final float POINTS = 9.2f;
    private static final float LEADING = 12.6f;
    private static final float INDENT = 10;
    private static final float DIAGRAM = 164;

    private final PdfPages pages;
    private final Diagrams diagrams;
    private final float width;
    private boolean right = true;
    private float top;
    private float y = Float.MAX_VALUE;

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
        if (!title.isEmpty()) {
            pages.cut(title, Typeface.BOLD, 15, PdfPages.MARGIN, top + 12, pages.width());
            top += 26;
        }
        y = top;
    }

    /** Leaves a gap, and goes to the next column if what begins here would be parted from its heading. */
    void beginSection(float gap, int lines, boolean withDiagram) throws IOException {
        y += y > top ? gap : 0;
        need(lines * LEADING + (withDiagram ? DIAGRAM + 22 : 0));
    }

    void add(Block block) throws IOException {
        if (block instanceof Block.Diagram diagram) {
            need(DIAGRAM + 22);
            diagrams.draw(
                    diagram.position(), diagram.shapes(), Side.WHITE, left() + (width - DIAGRAM) / 2, y + 7, DIAGRAM);
            y += DIAGRAM + 22;
        } else {
            add((Block.Paragraph) block);
        }
    }

    private void add(Block.Paragraph paragraph) throws IOException {
        float room = width - INDENT * paragraph.indent();
        float space = pages.fonts.width(" ", Typeface.TEXT, POINTS);
        List<Block.SetWord> line = new ArrayList<>();
        float used = 0;
        for (Block.SetWord whole : paragraph.words()) {
            for (Block.SetWord term : pieces(whole, room)) {
                float wide = widthOf(term);
                if (!line.isEmpty() && used + line.size() * space + wide > room) {
                    float stretched = (room - used) / Math.max(1, line.size() - 1);
                    // A line that would be mostly gaps is left ragged.
                    set(line, paragraph, used, paragraph.centred() || stretched > 3 * space ? space : stretched);
                    line.clear();
                    used = 0;
                }
                line.add(term);
                used += wide;
            }
        }
        if (!line.isEmpty()) {
            set(line, paragraph, used, space);
        }
        y += paragraph.centred() ? 0 : 2;
    }

    private List<Block.SetWord> pieces(Block.SetWord term, float room) throws IOException {
        if (widthOf(term) <= room) {
            return List.of(term);
        }
        List<Block.SetWord> pieces = new ArrayList<>();
        for (String rest = term.text(); !rest.isEmpty(); ) {
            int end = pages.fitting(rest, term.face(), POINTS, room);
            pieces.add(new Block.SetWord(rest.substring(0, end), term.face()));
            rest = rest.substring(end);
        }
        return pieces;
    }

    private void set(List<Block.SetWord> line, Block.Paragraph paragraph, float used, float space) throws IOException {
        need(LEADING);
        y += LEADING;
        float x = left()
                + (paragraph.centred() ? (width - used - space * (line.size() - 1)) / 2 : INDENT * paragraph.indent());
        Block.SetWord[] words = line.toArray(Block.SetWord[]::new);
        byte[] levels = new byte[words.length];
        for (int i = 0; i < words.length; i++) {
            levels[i] = (byte)
                    (Bidi.requiresBidi(
                                    words[i].text().toCharArray(),
                                    0,
                                    words[i].text().length())
                            ? 1
                            : 0);
        }
        Bidi.reorderVisually(levels, 0, words, 0, words.length);
        for (Block.SetWord term : words) {
            pages.text(term.text(), term.face(), POINTS, x, y - 3);
            x += widthOf(term) + space;
        }
    }

    private float widthOf(Block.SetWord term) throws IOException {
        return pages.fonts.width(term.text(), term.face(), POINTS);
    }

    private void need(float height) throws IOException {
        if (y + height <= pages.bottom()) {
            return;
        }
        if (right) {
            newPage("");
        } else {
            right = true;
            y = top;
        }
    }

    private float left() {
        return PdfPages.MARGIN + (right ? width + GUTTER : 0);
    }
}
