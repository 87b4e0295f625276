package org.jadoube.print;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.apache.pdfbox.text.PDFTextStripper;
import org.jadoube.pgn.Pgn;
import org.jadoube.pgn.PgnGame;
import org.jadoube.print.Printout.PageKind;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PrintoutTest {
    private static final String TASK =
            "[FEN \"6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1\"] {Mate in one.} 1. Ra8# {The back rank.} 1-0\n\n";

    @TempDir
    Path folder;

    private Optional<String> remark;

    /** The text of each page. */
    private List<String> printed(PageKind kind, String pgn) throws IOException {
        Path file = folder.resolve("out.pdf");
        try (Printout pages = new Printout(kind, Paper.A4, "Club")) {
            for (PgnGame game : Pgn.read(pgn)) {
                pages.add(game.game());
            }
            remark = pages.write(file);
        }
        try (PDDocument document = Loader.loadPDF(file.toFile())) {
            PDFTextStripper reader = new PDFTextStripper();
            reader.setPageEnd("\f");
            return List.of(reader.getText(document).replaceAll("[\r\n ]+", " ").split("\f(?!$)", -1));
        }
    }

    @Test
    void aBookHasFigurinesNotesAndVariationsInOrder() throws IOException {
        assertThat(printed(
                        PageKind.GAMES,
                        "[White \"Таль\"] [Black \"Réti\"] 1. e4 e5 2. Nf3! {Natural.} (2. f4 exf4 (2... d5)) Nc6 1-0"))
                .singleElement()
                .asString()
                .containsSubsequence("Таль", "Réti", "1.e4 e5 2.♞f3!", "Natural.", "2.f4 exf4 (2...d5)", "2...♞c6 1–0");
        assertThat(remark).isEmpty();
    }

    @Test
    void aWorksheetKeepsItsAnswersForTheLastPage() throws IOException {
        List<String> pages = printed(PageKind.WORKSHEET, TASK.repeat(7));
        assertThat(pages).hasSize(3);
        assertThat(pages.subList(0, 2))
                .allSatisfy(page -> assertThat(page)
                        .contains("White to move", "Mate in one.")
                        .doesNotContain("a8#", "back rank"));
        assertThat(pages.get(2)).containsSubsequence("Answers", "1) 1.♜a8#", "The back rank.", "7) 1.♜a8#");
    }

    @Test
    void aScoreSheetNeedsNoGame() throws IOException {
        assertThat(printed(PageKind.SCORE_SHEET, "")).singleElement().asString().contains("Event", "White", "60");
    }

    @Test
    void usersTextStaysTextAndAnUnknownLetterIsNamed() throws IOException {
        String text = ") Tj ET \\ <b>&amp; %s";
        assertThat(printed(PageKind.GAMES, "1. e4 {" + text + " 王 after} *"))
                .singleElement()
                .asString()
                .contains(text, "after");
        assertThat(remark).get().asString().contains("one letter (王)");
    }

    @Test
    void everyGlyphThatWeWriteIsInTheFonts() throws IOException {
        printed(
                PageKind.GAMES,
                IntStream.range(1, 256)
                        .mapToObj(glyph -> "1. e4 $" + glyph + " *\n\n")
                        .collect(Collectors.joining()));
        assertThat(remark).isEmpty();
    }

    @Test
    void nothingIsLostFromALongWordALongCommentOrDeepVariations() throws IOException {
        String pgn = "1. e4 {" + "z".repeat(3_000) + " quiz".repeat(4_000) + "} " + "(1. d4 {z} ".repeat(60)
                + ")".repeat(60) + " *";
        List<String> pages = printed(PageKind.GAMES, pgn);
        assertThat(pages).hasSizeGreaterThan(2);
        assertThat(String.join("", pages).chars().filter(letter -> letter == 'z'))
                .hasSize(7_060);
    }

    @Test
    void aPawnIsDrawnWithItsHead() throws IOException {
        List<BufferedImage> pictures = new ArrayList<>();
        for (String rank : List.of("8", "3p4")) {
            printed(PageKind.WORKSHEET, "[FEN \"k7/8/8/" + rank + "/8/8/8/K7 w - - 0 1\"] *");
            try (PDDocument document = Loader.loadPDF(folder.resolve("out.pdf").toFile())) {
                pictures.add(new PDFRenderer(document).renderImage(0, 2));
            }
        }
        Rectangle pawn = new Rectangle(-1, -1);
        for (int x = 0; x < pictures.get(0).getWidth(); x++) {
            for (int y = 0; y < pictures.get(0).getHeight(); y++) {
                if (pictures.get(0).getRGB(x, y) != pictures.get(1).getRGB(x, y)) {
                    pawn.add(x, y);
                }
            }
        }
        assertThat(pawn.getHeight() / pawn.getWidth()).isBetween(1.25, 1.6);
    }
}
