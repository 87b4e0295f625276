package org.jadoube.print;

import java.io.IOException;
import java.time.LocalDate;
import java.util.List;
import org.jadoube.library.Document;
import org.jadoube.rules.Piece;
import org.jadoube.rules.Role;
import org.jadoube.rules.Side;
import org.jadoube.text.GameText;
import org.jadoube.text.Words;

/**
 * One page for someone who has finished the course, or played in a tournament.
 *
 * @param name empty to leave a line to write on
 * @param deed what they have done, as the line under their name
 * @param starred short lines, such as the titles of all that was learnt
 */
public record Certificate(String title, String name, String deed, String figures, List<String> starred, LocalDate day) {
    private static final Words WORDS = Words.of("print");
    private static final float PIECE = 58;

    public Certificate {
        starred = List.copyOf(starred);
    }

    public static Certificate ofCourse(String name, LocalDate day, int lessons, int stars, List<String> chapters) {
        return new Certificate(
                WORDS.say("certificate"),
                name,
                WORDS.say("certificate.deed"),
                WORDS.say("certificate.figures", "steps", lessons, "stars", stars),
                chapters,
                day);
    }

    /** A page for each. */
    public static Document pages(List<Certificate> certificates, Paper paper) {
        return (file, progress) -> {
            try (PdfPages pages = new PdfPages(paper)) {
                pages.document.getDocumentInformation().setTitle(WORDS.say("certificate"));
                for (Certificate certificate : certificates) {
                    progress.reached(pages.document.getNumberOfPages(), certificates.size());
                    progress.stopIfCancelled();
                    pages.newPage();
                    certificate.draw(pages);
                }
                return pages.write(file);
            }
        };
    }

    /** Sets one line in the middle of the page, in smaller type if it is too long. */
    private static void centre(PdfPages pages, String text, Typeface face, float points, float y) throws IOException {
        float room = pages.width() - 100;
        pages.text.centred(
                text,
                face,
                Math.min(points, points * room / Math.max(1, pages.fonts.width(text, face, points))),
                PdfPages.MARGIN + pages.width() / 2,
                y);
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
        centre(pages, title, Typeface.BOLD, 36, 215);
        float room = pages.width() - 100;
        centre(pages, name, Typeface.BOLD, 34, 305);
        pages.rule(middle - room / 2, 319, middle + room / 2, 319, 0.7f);
        centre(pages, deed, Typeface.TEXT, 17, 355);
        centre(pages, figures, Typeface.TEXT, 13, 382);
        if (starred.size() == 1) {
            centre(pages, "★  " + starred.get(0) + "  ★", Typeface.BOLD, 20, 480);
        }
        int rows = (starred.size() + 1) / 2;
        for (int i = 0; starred.size() > 1 && i < starred.size(); i++) {
            int column = i / rows;
            pages.text.line(
                    "★  " + starred.get(i),
                    Typeface.TEXT,
                    11,
                    middle - room / 2 + 10 + column * room / 2,
                    445 + i % rows * 25f);
        }
        float foot = pages.bottom() - 60;
        String date = GameText.date(day);
        pages.text.blank(WORDS.say("sheet.date"), date, middle - room / 2, foot, room / 2 - 15);
        pages.text.blank(WORDS.say("certificate.signed"), "", middle + 15, foot, room / 2 - 15);
    }
}
