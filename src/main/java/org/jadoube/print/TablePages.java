package org.jadoube.print;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.pdfbox.util.Matrix;
import org.jadoube.library.Document;
import org.jadoube.task.Progress;
import org.jadoube.text.Table;

/** A table on as many pages as it needs. A wide one lies on its side, and columns that still do not fit go on with the names repeated. */
public record TablePages(Table table, Paper paper) implements Document {

    private static final float PADDING = 4;
    private static final float WIDEST_WORDS = 150;
    private static final float HEADING_POINTS = 8;

    /** A heading on its side has this much room along its lines, and across them. */
    private static final float SIDEWAYS_LENGTH = 90;

    private static final float SIDEWAYS_DEPTH = 23;

    @Override
    public Optional<String> writeTo(Path target, Progress progress) throws IOException {
        try (PdfPages pages = fitsUpright() ? new PdfPages(paper) : PdfPages.landscape(paper)) {
            pages.document.getDocumentInformation().setTitle(table.title());
            float[] widths = widths(pages);
            for (List<Integer> part : parts(widths, pages.width())) {
                draw(pages, part, stretched(widths, part, pages.width()), points(), progress);
            }
            return pages.write(target);
        }
    }

    private boolean fitsUpright() throws IOException {
        try (PdfPages trial = new PdfPages(paper)) {
            return parts(widths(trial), trial.width()).size() == 1;
        }
    }

    /** A list of pairings is read from a wall, so a table with few columns has larger type. */
    private float points() {
        return table.columns().size() <= 4 ? 13 : 9.5f;
    }

    private float[] widths(PdfPages pages) throws IOException {
        float[] widths = new float[table.columns().size()];
        for (int column = 0; column < widths.length; column++) {
            widths[column] = isSideways(column) ? SIDEWAYS_DEPTH + 4 : width(pages, column, points());
        }
        return widths;
    }

    private boolean isSideways(int column) {
        return table.columns().get(column).kind() == Table.Column.Kind.NARROW;
    }

    /** A heading wraps, so only its longest word needs room. */
    private float width(PdfPages pages, int column, float points) throws IOException {
        float widest = points;
        for (String word : table.columns().get(column).heading().split(" ", -1)) {
            widest = Math.max(widest, pages.fonts.width(word, Typeface.BOLD, HEADING_POINTS));
        }
        for (List<Table.Cell> row : table.rows()) {
            widest = Math.max(widest, pages.fonts.width(row.get(column).text(), faceOf(row.get(column)), points));
        }
        return Math.min(widest + 1, WIDEST_WORDS * points / 10) + 2 * PADDING;
    }

    /** Splits the columns into lists that each fit across a page. */
    private List<List<Integer>> parts(float[] widths, float room) {
        int repeated = 1
                + (int) table.columns().stream()
                        .takeWhile(column -> !column.words())
                        .count();
        List<List<Integer>> parts = new ArrayList<>();
        List<Integer> part = new ArrayList<>();
        for (int column = 0; column < widths.length; column++) {
            if (column > repeated && total(widths, part) + widths[column] > room) {
                parts.add(part);
                part = new ArrayList<>(part.subList(0, repeated));
            }
            part.add(column);
        }
        parts.add(part);
        return parts;
    }

    private static float[] stretched(float[] widths, List<Integer> part, float room) {
        float[] stretched = widths.clone();
        float scale = Math.min(2, room / total(widths, part));
        part.forEach(column -> stretched[column] *= scale);
        return stretched;
    }

    private static float total(float[] widths, List<Integer> columns) {
        return (float) columns.stream().mapToDouble(column -> widths[column]).sum();
    }

    private void draw(PdfPages pages, List<Integer> part, float[] widths, float points, Progress progress)
            throws IOException {
        float y = beginPage(pages, part, widths);
        for (List<Table.Cell> row : table.rows()) {
            progress.stopIfCancelled();
            List<Block.Paragraph> cells = part.stream()
                    .map(column -> paragraph(row.get(column).text(), column, faceOf(row.get(column)), points))
                    .toList();
            float height = height(pages, cells, part, widths);
            if (y + height > pages.bottom()) {
                y = beginPage(pages, part, widths);
            }
            float x = PdfPages.MARGIN;
            for (int column : part) {
                shade(pages, row.get(column).mark(), x, y, widths[column], height);
                x += widths[column];
            }
            y = drawRow(pages, cells, part, widths, y, 0.3f);
        }
    }

    /** Returns how far down the first row begins. */
    private float beginPage(PdfPages pages, List<Integer> part, float[] widths) throws IOException {
        pages.newPage();
        pages.numberPage();
        float y = PdfPages.MARGIN;
        y += pages.text.paragraph(
                Block.Paragraph.heading(table.title(), Typeface.BOLD, 18, Block.Alignment.LEFT),
                PdfPages.MARGIN,
                y,
                pages.width());
        if (!table.subtitle().isEmpty()) {
            y += pages.text.paragraph(Block.Paragraph.plain(table.subtitle(), 11), PdfPages.MARGIN, y, pages.width());
        }
        List<Block.Paragraph> upright = part.stream()
                .map(column -> paragraph(
                        isSideways(column) ? "" : table.columns().get(column).heading(),
                        column,
                        Typeface.BOLD,
                        HEADING_POINTS))
                .toList();
        float bottom = y
                + 8
                + Math.max(
                        height(pages, upright, part, widths),
                        part.stream().anyMatch(this::isSideways) ? SIDEWAYS_LENGTH + PADDING : 0);
        float x = PdfPages.MARGIN;
        for (int column : part) {
            if (isSideways(column)) {
                drawSideways(pages, table.columns().get(column).heading(), x + widths[column] / 2, bottom - PADDING);
            }
            x += widths[column];
        }
        return drawRow(pages, upright, part, widths, bottom - height(pages, upright, part, widths), 1);
    }

    /** Sets a heading that reads upwards from a point. */
    private static void drawSideways(PdfPages pages, String heading, float x, float y) throws IOException {
        Block.Paragraph fitted =
                pages.text.shrunk(Block.Paragraph.plain(heading, HEADING_POINTS), SIDEWAYS_LENGTH, SIDEWAYS_DEPTH);
        pages.content().saveGraphicsState();
        pages.content().transform(new Matrix(0, -1, 1, 0, x, y));
        pages.text.paragraph(fitted, 0, -pages.text.height(fitted, SIDEWAYS_LENGTH) / 2, SIDEWAYS_LENGTH);
        pages.content().restoreGraphicsState();
    }

    /** Returns where the next row begins. */
    private static float drawRow(
            PdfPages pages, List<Block.Paragraph> cells, List<Integer> part, float[] widths, float y, float rule)
            throws IOException {
        float bottom = y + height(pages, cells, part, widths);
        float x = PdfPages.MARGIN;
        for (int index = 0; index < cells.size(); index++) {
            float room = widths[part.get(index)] - 2 * PADDING;
            if (!cells.get(index).words().isEmpty()) {
                pages.text.paragraph(
                        cells.get(index),
                        x + PADDING,
                        bottom - PADDING / 2 - pages.text.height(cells.get(index), room),
                        room);
            }
            x += widths[part.get(index)];
        }
        pages.rule(PdfPages.MARGIN, bottom, x, bottom, rule);
        return bottom;
    }

    private static float height(PdfPages pages, List<Block.Paragraph> cells, List<Integer> part, float[] widths)
            throws IOException {
        float tallest = cells.get(0).leading();
        for (int index = 0; index < cells.size(); index++) {
            tallest = Math.max(tallest, pages.text.height(cells.get(index), widths[part.get(index)] - 2 * PADDING));
        }
        return tallest + PADDING;
    }

    /** Only trouble is shaded, so that it stands out from a black-and-white printer. */
    private static void shade(PdfPages pages, Table.Mark mark, float x, float y, float width, float height)
            throws IOException {
        if (mark == Table.Mark.TROUBLE) {
            pages.content().saveGraphicsState();
            pages.content().setNonStrokingColor(0.86f);
            pages.content().addRect(x, y + 0.5f, width, height - 0.5f);
            pages.content().fill();
            pages.content().restoreGraphicsState();
        }
    }

    private Block.Paragraph paragraph(String text, int column, Typeface face, float points) {
        return Block.Paragraph.heading(
                text,
                face,
                points,
                table.columns().get(column).words() ? Block.Alignment.LEFT : Block.Alignment.CENTRED);
    }

    private static Typeface faceOf(Table.Cell cell) {
        return cell.mark() == Table.Mark.SUMMARY ? Typeface.BOLD : Typeface.TEXT;
    }
}
