package org.jadoube.print;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.apache.pdfbox.text.PDFTextStripper;
import org.jadoube.game.Game;
import org.jadoube.pgn.Pgn;
import org.jadoube.pgn.PgnGame;
import org.jadoube.print.PrintOptions.Bottom;
import org.jadoube.print.PrintOptions.PageKind;
import org.jadoube.print.PrintOptions.Pieces;
import org.jadoube.rules.Side;
import org.jadoube.task.Progress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PrintoutTest {
    private static final String TASK =
            "[FEN \"6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1\"] {Mate in one.} 1. Ra8# {The back rank.} 1-0\n\n";

    @TempDir
    Path folder;

    private Optional<String> remark;

    /** The text of each page. */
    private List<String> printed(PageKind kind, String pgn) throws IOException {
        return printed(options(kind, 6, Pieces.FIGURINES, Bottom.AUTOMATIC), pgn);
    }

    private static PrintOptions options(PageKind kind, int perPage, Pieces pieces, Bottom bottom) {
        return new PrintOptions(kind, "Club", Paper.A4, perPage, pieces, bottom);
    }

    private static List<Block.Diagram> diagrams(String pgn) {
        Game game = Pgn.read(pgn).get(0).game();
        return new GameBlocks(game, PrintOptions.usual(PageKind.GAMES, ""), Bottom.AUTOMATIC.of(game, Side.WHITE))
                .illustrated().stream()
                        .filter(Block.Diagram.class::isInstance)
                        .map(Block.Diagram.class::cast)
                        .toList();
    }

    private List<String> printed(PrintOptions options, String pgn) throws IOException {
        Path file = folder.resolve("out.pdf");
        try (Printout pages = new Printout(options)) {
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
                .containsSubsequence("Таль", "Réti", "1.e4 e5 2.♘f3!", "Natural.", "2.f4 exf4 (2...d5)", "2...♘c6 1–0");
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
        assertThat(pages.get(2)).containsSubsequence("Answers", "1) 1.♖a8#", "The back rank.", "7) 1.♖a8#");
    }

    @Test
    void aScoreSheetNeedsNoGame() throws IOException {
        assertThat(printed(PageKind.SCORE_SHEET, "")).singleElement().asString().contains("Event", "White", "60");
    }

    @Test
    void usersTextStaysTextAndAnUnknownLetterIsNamed() throws IOException {
        String text = ") Tj ET \\ <b>&amp; %s";
        assertThat(printed(PageKind.GAMES, "1. e4 {" + text + " \u0378 after} *"))
                .singleElement()
                .asString()
                .contains(text, "after");
        assertThat(remark).get().asString().contains("one letter (\u0378)");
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

    @Test
    void aDiagramShowsWhatWasMarkedInVariationsToo() {
        assertThat(diagrams("1. e4 {[%cal Ge2e4]} e5 (1... c5 2. Nf3 {[#] Here.} d6 (2... e6 $201)) 2. d4 { # } *"))
                .extracting(Block.Diagram::caption, diagram -> diagram.shapes().size())
                .containsExactly(
                        tuple("After 1.e4", 1),
                        tuple("After 2.♘f3", 0),
                        tuple("After 2...e6", 0),
                        tuple("After 2.d4", 0));
        assertThat(diagrams("1. e4 e5 ({[#]} 1... c5) *"))
                .extracting(Block.Diagram::caption)
                .containsExactly("After 1.e4");
        assertThat(diagrams("[Orientation \"black\"] 1. e4 c6 {[#]} *"))
                .extracting(Block.Diagram::bottom)
                .containsExactly(Side.BLACK);
    }

    @Test
    void otherProgramsMarksBecomeWhatTheyStandFor() throws IOException {
        assertThat(printed(
                                options(PageKind.GAMES, 6, Pieces.LETTERS, Bottom.WHITE),
                                "1. Nf3 {Develops @@StartBracket@@a piece@@EndBracket@@.} d5 { # } 2. g3 {[%cbm Also good]} {Game #3} *")
                        .get(0))
                .containsSubsequence("1.Nf3", "Develops (a piece).", "After 1...d5", "Also good Game #3")
                .doesNotContain("@@", " # ");
    }

    @ParameterizedTest
    @CsvSource({"1, 44", "2, 5", "4, 300", "6, 44", "6, 3000", "9, 44", "12, 120"})
    void noCaptionIsCut(int perPage, int words) throws IOException {
        String caption = IntStream.range(0, words).mapToObj(word -> "q" + word).collect(Collectors.joining(" "));
        List<String> pages = printed(
                options(PageKind.WORKSHEET, perPage, Pieces.LETTERS, Bottom.AUTOMATIC),
                TASK + TASK.replace("Mate in one.", caption) + TASK.repeat(11));
        assertThat(Pattern.compile("q[0-9]+")
                        .matcher(String.join(" ", pages))
                        .results()
                        .map(MatchResult::group))
                .containsExactly(caption.split(" "));
        assertThat(pages.subList(0, pages.size() - 1))
                .allSatisfy(page ->
                        assertThat(StringUtils.countMatches(page, "to move")).isLessThanOrEqualTo(perPage));
        assertThat(StringUtils.countMatches(String.join(" ", pages), "to move")).isEqualTo(13);
    }

    @Test
    void aLongNameOrTitleIsSetSmallerAndNeverCut() throws IOException {
        String name = "Maria del Carmen Wolfeschlegelsteinhausen Bergerdorff de la Santisima Trinidad y Borbon";
        assertThat(printed(PageKind.SCORE_SHEET, "[White \"" + name + "\"] *").get(0))
                .contains(name);
        assertThat(printed(PrintOptions.usual(PageKind.WORKSHEET, name), TASK).get(0))
                .contains(name);
    }

    @Test
    void onlyEnglishIsHyphenatedAndNoLineIsWiderThanItsColumn() throws IOException {
        assertThat(Hyphens.in("(position,")).containsExactly(4, 5);
        assertThat(Hyphens.in("Nbd7xe5")).isEmpty();
        assertThat(Hyphens.suit("Ein schlechter Zug, denn der Springer steht am Rand."))
                .isFalse();
        String prose =
                "The counterattacking possibilities of the overprotected bishop are extraordinarily underestimated. "
                        .repeat(9);
        assertThat(Hyphens.suit(prose)).isTrue();
        try (PdfPages pages = new PdfPages(Paper.A4)) {
            var lines = LineBreaker.lines(
                    pages.fonts,
                    new Block.Paragraph(
                            Block.Word.of(prose, Typeface.TEXT, true), 10, 0, Block.Alignment.JUSTIFIED, false),
                    240);
            float space = pages.fonts.width(" ", Typeface.TEXT, 10);
            assertThat(lines.subList(0, lines.size() - 1))
                    .allSatisfy(line -> assertThat(
                                    (240 - line.width()) / (line.words().size() - 1) / space)
                            .isBetween(0.74f, 4f));
            String set = lines.stream()
                    .flatMap(line -> line.words().stream())
                    .map(Block.Word::text)
                    .collect(Collectors.joining(" "));
            assertThat(set).contains("- ");
            assertThat(set.replace("- ", "")).isEqualTo(prose.strip());
        }
    }

    @Test
    void noPageEndsWithAHeadingOrWithTheMoveThatACommentIsAbout() throws IOException {
        String games = IntStream.range(0, 150)
                .mapToObj(game -> "[White \"Ann\"] [Event \"Club\"] 1. h3 {" + "word ".repeat(game % 37)
                        + "end.} a6 {end.} *\n\n")
                .collect(Collectors.joining());
        assertThat(printed(PageKind.GAMES, games))
                .hasSizeGreaterThan(8)
                .allSatisfy(page -> assertThat(page.strip()).matches(".*(word|end\\.)"));
    }

    @Test
    void arabicIsJoinedAndBracketsFaceTheRightWayInHebrew() {
        assertThat(Scripts.asSeen("علي", true)).isEqualTo("\ufef2\ufee0\ufecb");
        assertThat(Scripts.asSeen("אב (גד)", true)).isEqualTo("(דג) בא");
    }

    @Test
    void paperFollowsTheRegion() {
        assertThat(Paper.of(Map.of(), Locale.US)).isEqualTo(Paper.LETTER);
        assertThat(Paper.of(Map.of(), Locale.forLanguageTag("en-DE"))).isEqualTo(Paper.A4);
        assertThat(Paper.of(Map.of("LC_PAPER", "de_DE.UTF-8"), Locale.US)).isEqualTo(Paper.A4);
    }

    @Test
    void aPreviewSetsOnlyTheFirstPages() throws IOException {
        Game task = Pgn.read(TASK).get(0).game();
        var read = new AtomicInteger();
        Preview preview = Preview.of(
                PrintOptions.usual(PageKind.WORKSHEET, ""),
                2_000,
                index -> {
                    read.incrementAndGet();
                    return task;
                },
                new Progress());
        assertThat(preview.isWhole()).isFalse();
        assertThat(read).hasValueLessThan(100);
        assertThat(preview.page(preview.pages() - 1, 400).height()).isBetween(399, 400);
    }
}
