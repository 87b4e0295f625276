package org.jadoube.print;

import java.awt.geom.PathIterator;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.util.Matrix;
import org.jadoube.store.AtomicFile;
import org.jadoube.text.Words;
import org.jspecify.annotations.Nullable;

/** A document being drawn, a page at a time. Lengths are in points, and y runs down from the top of the page. */
final class PdfPages implements Closeable {
    static final float MARGIN = 44;

    final PDDocument document = new PDDocument();
    final PageFonts fonts = new PageFonts(document);
    final Typesetter text = new Typesetter(this);
    private final PDRectangle size;
    private @Nullable PDPageContentStream content;

    PdfPages(Paper paper) throws IOException {
        this(rectangle(paper));
    }

    /** With the paper on its side. */
    static PdfPages landscape(Paper paper) throws IOException {
        PDRectangle upright = rectangle(paper);
        return new PdfPages(new PDRectangle(upright.getHeight(), upright.getWidth()));
    }

    private static PDRectangle rectangle(Paper paper) {
        return paper == Paper.A4 ? PDRectangle.A4 : PDRectangle.LETTER;
    }

    PdfPages(PDRectangle size) throws IOException {
        this.size = size;
        document.getDocumentInformation().setCreator("Jadoube");
    }

    /** Between the margins. */
    float width() {
        return size.getWidth() - 2 * MARGIN;
    }

    float bottom() {
        return size.getHeight() - MARGIN;
    }

    void newPage() throws IOException {
        endPage();
        PDPage page = new PDPage(size);
        document.addPage(page);
        content = new PDPageContentStream(document, page);
        content.transform(new Matrix(1, 0, 0, -1, 0, size.getHeight()));
    }

    void numberPage() throws IOException {
        text.centred(
                Integer.toString(document.getNumberOfPages()), Typeface.TEXT, 8, size.getWidth() / 2, bottom() + 22);
    }

    PDPageContentStream content() {
        return Objects.requireNonNull(content);
    }

    /** Fills the outline of some letters. */
    void fill(PathIterator outline) throws IOException {
        PDPageContentStream page = content();
        float[] at = new float[6];
        boolean any = !outline.isDone();
        for (float x = 0, y = 0; !outline.isDone(); outline.next()) {
            int kind = outline.currentSegment(at);
            switch (kind) {
                case PathIterator.SEG_MOVETO -> page.moveTo(at[0], at[1]);
                case PathIterator.SEG_LINETO -> page.lineTo(at[0], at[1]);
                case PathIterator.SEG_QUADTO ->
                    page.curveTo(
                            (x + 2 * at[0]) / 3,
                            (y + 2 * at[1]) / 3,
                            (at[2] + 2 * at[0]) / 3,
                            (at[3] + 2 * at[1]) / 3,
                            at[2],
                            at[3]);
                case PathIterator.SEG_CUBICTO -> page.curveTo(at[0], at[1], at[2], at[3], at[4], at[5]);
                default -> page.closePath();
            }
            int end = kind == PathIterator.SEG_CUBICTO ? 4 : kind == PathIterator.SEG_QUADTO ? 2 : 0;
            x = at[end];
            y = at[end + 1];
        }
        if (any) {
            page.fill();
        }
    }

    void rule(float x, float y, float toX, float toY, float thickness) throws IOException {
        content().setLineWidth(thickness);
        content().moveTo(x, y);
        content().lineTo(toX, toY);
        content().stroke();
    }

    /** Atomically. Returns what the user should know about the pages, if anything. */
    Optional<String> write(Path file) throws IOException {
        AtomicFile.write(file, this::save);
        return remark();
    }

    /** The finished document. */
    byte[] bytes() throws IOException {
        var out = new ByteArrayOutputStream();
        save(out);
        return out.toByteArray();
    }

    Optional<String> remark() {
        List<String> lacking = fonts.lacking();
        return Optional.of(lacking)
                .filter(letters -> !letters.isEmpty())
                .map(letters -> Words.of("print")
                        .say(
                                "lacking",
                                "count",
                                letters.size(),
                                "letters",
                                String.join(" ", letters.subList(0, Math.min(8, letters.size())))));
    }

    private void save(OutputStream out) throws IOException {
        endPage();
        document.save(CloseShieldOutputStream.wrap(out));
    }

    @Override
    public void close() throws IOException {
        try (document) {
            endPage();
        }
    }

    private void endPage() throws IOException {
        if (content != null) {
            content.close();
            content = null;
        }
    }
}
