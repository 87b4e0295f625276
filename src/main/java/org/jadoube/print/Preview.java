package org.jadoube.print;

import java.awt.image.BufferedImage;
import java.io.IOException;
import org.apache.commons.io.function.IOFunction;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.jadoube.game.Game;
import org.jadoube.task.Progress;

/** The first pages of a printout, as pictures. Making it, and drawing a page, are slow. */
public final class Preview {
    private static final int ENOUGH_PAGES = 8;

    /** A page as rows of ARGB. */
    @SuppressWarnings("ArrayRecordComponent") // A picture is shown, and never compared.
    public record Page(int[] pixels, int width, int height) {}

    private final byte[] pdf;
    private final int pages;
    private final boolean whole;

    private Preview(byte[] pdf, int pages, boolean whole) {
        this.pdf = pdf;
        this.pages = pages;
        this.whole = whole;
    }

    public static Preview of(PrintOptions options, int count, IOFunction<Integer, Game> games, Progress progress)
            throws IOException {
        try (Printout printout = new Printout(options)) {
            int added = 0;
            while (added < count && printout.pagesSoFar() <= ENOUGH_PAGES) {
                progress.stopIfCancelled();
                printout.add(games.apply(added++));
            }
            byte[] pdf = printout.bytes();
            return new Preview(pdf, added == count ? printout.pagesSoFar() : ENOUGH_PAGES, added == count);
        }
    }

    public int pages() {
        return pages;
    }

    /** Whether these are all of the printout's pages. */
    public boolean isWhole() {
        return whole;
    }

    /** Draws a page, counted from 0, so many pixels high. */
    public Page page(int index, int height) throws IOException {
        try (PDDocument document = Loader.loadPDF(pdf)) {
            BufferedImage image = new PDFRenderer(document)
                    .renderImage(
                            index,
                            height / document.getPage(index).getMediaBox().getHeight());
            return new Page(
                    image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()),
                    image.getWidth(),
                    image.getHeight());
        }
    }
}
