package org.jadoube.print;

import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jadoube.rules.Piece;
import org.jadoube.rules.Role;
import org.jadoube.rules.Side;
import org.jadoube.text.Words;

/**
 * One page for someone who has finished the course.
 *
 * @param name empty to leave a line to write on
 * @param chapters the titles of all that was learnt
 */
public record Certificate(String name, LocalDate day, int lessons, int stars, List<String> chapters) {
    private static final Words WORDS = Words.of("print");
    private static final float PIECE = 58;

    public Certificate {
        chapters = List.copyOf(chapters);
    }

    /** Atomically. Returns what the user should know about the page, if anything. */
    public Optional<String> write(Path file, Paper paper) throws IOException {
        try (PdfPages pages = new PdfPages(paper)) {
            pages.document.getDocumentInformation().setTitle(WORDS.say("certificate"));
            pages.newPage();
            draw(pages);
            return pages.write(file);
        }
    }

    private void draw(PdfPages pages) throws IOException {
        float margin = PdfPages.MARGIN;
        float middle = margin + pages.width() / 2;
        for (float inset : new float[] {0, 7}) {
            pages.content().setLineWidth(inset == 0 ? 3 : 0.7f);
            pages.content()
                    .addRect(
                            margin + inset,
                            margin + inset,
                            pages.width() - 2 * inset,
                            pages.bottom() - margin - 2 * inset);
            pages.content().stroke();
        }
        Diagrams diagrams = new Diagrams(pages, Diagrams.Colours.PRINT);
        List<Role> parade = List.of(Role.ROOK, Role.KNIGHT, Role.QUEEN, Role.KING, Role.BISHOP, Role.PAWN);
        for (int i = 0; i < parade.size(); i++) {
            diagrams.piece(
                    new Piece(Side.values()[i % 2], parade.get(i)), middle + (i - 3) * PIECE, margin + 46, PIECE);
        }
        pages.text.centred(WORDS.say("certificate"), Typeface.BOLD, 36, middle, 215);
        float room = pages.width() - 100;
        float points = Math.min(34, 34 * room / Math.max(1, pages.fonts.width(name, Typeface.BOLD, 34)));
        pages.text.centred(name, Typeface.BOLD, points, middle, 305);
        pages.rule(middle - room / 2, 319, middle + room / 2, 319, 0.7f);
        pages.text.centred(WORDS.say("certificate.deed"), Typeface.TEXT, 17, middle, 355);
        pages.text.centred(WORDS.say("certificate.figures", lessons, stars), Typeface.TEXT, 13, middle, 382);
        int rows = (chapters.size() + 1) / 2;
        for (int i = 0; i < chapters.size(); i++) {
            int column = i / rows;
            pages.text.line(
                    "★  " + chapters.get(i),
                    Typeface.TEXT,
                    11,
                    middle - room / 2 + 10 + column * room / 2,
                    445 + i % rows * 25f);
        }
        float foot = pages.bottom() - 60;
        String date = DateTimeFormatter.ofPattern(WORDS.say("certificate.date"), Locale.ENGLISH)
                .format(day);
        pages.text.blank(WORDS.say("sheet.date"), date, middle - room / 2, foot, room / 2 - 15);
        pages.text.blank(WORDS.say("certificate.signed"), "", middle + 15, foot, room / 2 - 15);
    }
}
