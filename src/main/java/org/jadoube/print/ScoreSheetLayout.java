package org.jadoube.print;

import java.io.IOException;
import java.util.function.UnaryOperator;
import org.jadoube.game.Game;
import org.jadoube.rules.Position;
import org.jadoube.rules.Side;
import org.jadoube.text.GameText;
import org.jadoube.text.PieceText;
import org.jadoube.text.Words;

/** A blank score sheet of 60 moves for each game, headed with its players and occasion; with no games, one for anyone. */
final class ScoreSheetLayout implements Layout {
    private static final Words WORDS = Words.of("print");
    private static final int ROWS = 30;
    private static final float GUTTER = 16;
    private static final float NUMBER = 24;

    private final PdfPages pages;
    private final String title;

    ScoreSheetLayout(PdfPages pages, String title) {
        this.title = title.isBlank() ? WORDS.say("sheet") : title;
        this.pages = pages;
    }

    @Override
    public void add(Game game) throws IOException {
        float left = PdfPages.MARGIN;
        float half = (pages.width() - GUTTER) / 2;
        float right = left + half + GUTTER;
        float top = PdfPages.MARGIN;
        UnaryOperator<String> tag = name -> game.tags().known(name).orElse("");
        pages.newPage();
        pages.text.fitted(
                Block.Paragraph.heading(title, Typeface.BOLD, 15, Block.Alignment.LEFT),
                left,
                top + 15,
                pages.width(),
                28);
        pages.text.blank(WORDS.say("sheet.event"), tag.apply("Event"), left, top + 38, half);
        pages.text.blank(WORDS.say("sheet.date"), GameText.date(tag.apply("Date")), right, top + 38, half * 0.44f);
        pages.text.blank(WORDS.say("sheet.round"), tag.apply("Round"), right + half * 0.47f, top + 38, half * 0.26f);
        pages.text.blank(WORDS.say("sheet.board"), tag.apply("Board"), right + half * 0.76f, top + 38, half * 0.24f);
        pages.text.blank(PieceText.side(Side.WHITE), tag.apply("White"), left, top + 64, half);
        pages.text.blank(PieceText.side(Side.BLACK), tag.apply("Black"), right, top + 64, half);
        grid(1, left, top + 78, half);
        grid(ROWS + 1, right, top + 78, half);
        pages.text.line(WORDS.say("sheet.result"), Typeface.TEXT, 9, left, pages.bottom() - 26);
        pages.text.blank(WORDS.say("sheet.signed", "side", Side.WHITE), "", left, pages.bottom(), half);
        pages.text.blank(WORDS.say("sheet.signed", "side", Side.BLACK), "", right, pages.bottom(), half);
    }

    @Override
    public void finish() throws IOException {
        if (pages.document.getNumberOfPages() == 0) {
            add(Game.from(Position.standard()));
        }
    }

    private void grid(int first, float x, float y, float width) throws IOException {
        float row = (pages.bottom() - 46 - y) / (ROWS + 1);
        float cell = (width - NUMBER) / 2;
        pages.text.centred(PieceText.side(Side.WHITE), Typeface.BOLD, 9, x + NUMBER + cell / 2, y + row * 0.68f);
        pages.text.centred(PieceText.side(Side.BLACK), Typeface.BOLD, 9, x + NUMBER + cell * 1.5f, y + row * 0.68f);
        pages.rule(x, y, x + width, y, 1);
        for (int line = 0; line <= ROWS; line++) {
            float base = y + (line + 1) * row;
            pages.rule(x, base, x + width, base, line % 10 == 0 ? 1 : 0.3f);
            if (line > 0) {
                pages.text.centred(
                        Integer.toString(first + line - 1), Typeface.TEXT, 9, x + NUMBER / 2, base - row * 0.32f);
            }
        }
        for (float edge : new float[] {x, x + NUMBER, x + NUMBER + cell, x + width}) {
            pages.rule(edge, y, edge, y + (ROWS + 1) * row, 0.6f);
        }
    }
}
