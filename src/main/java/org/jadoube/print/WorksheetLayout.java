package org.jadoube.print;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jadoube.game.Game;
import org.jadoube.game.Node;
import org.jadoube.rules.Side;
import org.jadoube.text.PieceText;
import org.jadoube.text.Words;

/** Each game's start as a task, six to a page, and all the answers after the last of them. */
final class WorksheetLayout implements Layout {
    private static final Words WORDS = Words.of("print");
    private static final int ROWS = 3;
    private static final float HEAD = 30;

    /** What a task needs besides its diagram: a caption above, and below it two lines of words and one to write on. */
    private static final float ABOUT = 72;

    private final PdfPages pages;
    private final Diagrams diagrams;
    private final String title;
    private final List<List<Block>> answers = new ArrayList<>();

    WorksheetLayout(PdfPages pages, String title) {
        this.pages = pages;
        this.title = title.isEmpty() ? WORDS.say("worksheet") : title;
        diagrams = new Diagrams(pages);
    }

    @Override
    public void add(Game game) throws IOException {
        int place = answers.size() % (2 * ROWS);
        if (place == 0) {
            pages.newPage();
            pages.numberPage();
            pages.cut(title, Typeface.BOLD, 15, PdfPages.MARGIN, PdfPages.MARGIN + 12, pages.width() * 0.55f);
            pages.blank(
                    WORDS.say("name"),
                    "",
                    PdfPages.MARGIN + pages.width() * 0.6f,
                    PdfPages.MARGIN + 12,
                    pages.width() * 0.4f);
        }
        String number = Integer.toString(answers.size() + 1);
        int row = place / 2;
        float height = (pages.bottom() - PdfPages.MARGIN - HEAD) / ROWS;
        task(
                number,
                game.root(),
                PdfPages.MARGIN + 14 + place % 2 * pages.width() / 2,
                PdfPages.MARGIN + HEAD + row * height,
                height - ABOUT);
        String label = WORDS.say("answer.label", number);
        answers.add(
                game.root().children().isEmpty() && game.root().unread().isEmpty()
                        ? List.of(new Block.Paragraph(
                                Block.SetWord.of(label + " " + WORDS.say("answer.none"), Typeface.TEXT), 0, false))
                        : GameBlocks.answer(label, game));
    }

    @Override
    public void finish() throws IOException {
        TwoColumns columns = new TwoColumns(pages, diagrams);
        columns.newPage(WORDS.say("answers"));
        for (List<Block> answer : answers) {
            columns.beginSection(4, 1, false);
            for (Block block : answer) {
                columns.add(block);
            }
        }
    }

    /** The arrows of the start are left out, as they may give the answer away. */
    private void task(String number, Node start, float x, float y, float side) throws IOException {
        Side turn = start.position().turn();
        float room = pages.width() / 2 - 28;
        pages.text(WORDS.say("task", number, PieceText.side(turn)), Typeface.BOLD, 10, x, y + 10);
        diagrams.draw(start.position(), List.of(), turn, x, y + 16, side);
        String words = GameBlocks.prose(start.annotations()).replaceAll("\\s+", " ");
        int fits = pages.fitting(words, Typeface.TEXT, 8, room);
        int end = fits < words.length() && words.lastIndexOf(' ', fits) > 0 ? words.lastIndexOf(' ', fits) : fits;
        pages.text(words.substring(0, end), Typeface.TEXT, 8, x, y + side + 36);
        pages.cut(words.substring(end).strip(), Typeface.TEXT, 8, x, y + side + 45, room);
        pages.rule(x, y + side + 61, x + room, y + side + 61, 0.4f);
    }
}
