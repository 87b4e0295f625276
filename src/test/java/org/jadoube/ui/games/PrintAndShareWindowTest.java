package org.jadoube.ui.games;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.jadoube.ui.shell.FileChoosing;
import org.junit.jupiter.api.Test;

class PrintAndShareWindowTest extends GamesWindowTest {
    private Path saveAs(String name) {
        Path file = folder.resolve(name);
        interact(() -> FileChoosing.answerNext(window, file));
        return file;
    }

    @Test
    void thePreviewFollowsTheChoicesAndThePagesAreSavedWithThem() throws IOException {
        club();
        Path pdf = saveAs("sheet.pdf");
        menu("shown-print");
        awaitText("Page 1 of 1");
        Image book = lookup("#print-page").queryAs(ImageView.class).getImage();
        choose("#print-kind", 1);
        choose("#print-per-page", 1);
        choose("#print-paper", 1);
        choose("#print-pieces", 1);
        awaitText("Page 1 of 3");
        assertThat(lookup("#print-page").queryAs(ImageView.class).getImage())
                .isNotNull()
                .isNotSameAs(book);
        click("#preview-next");
        awaitText("Page 2 of 3");
        click("#print-save");
        awaitText("Saved sheet.pdf");
        try (PDDocument document = Loader.loadPDF(pdf.toFile())) {
            assertThat(document.getNumberOfPages()).isEqualTo(3);
            assertThat(document.getPage(0).getMediaBox().getWidth()).isEqualTo(612);
            assertThat(new PDFTextStripper().getText(document)).contains("club", "2.Nf3");
        }
    }

    @Test
    void theGameOnTheBoardIsSharedAsAPage() throws IOException {
        openGame(ANDERSSEN);
        Path page = saveAs("game.html");
        menu("share-html");
        awaitText("Saved game.html");
        assertThat(page).content(StandardCharsets.UTF_8).contains("Anderssen", "2.f4");
    }

    @Test
    void aFileThatIsNotUnicodeAsksHowItsNamesAreSpeltUntilOneIsChosen() throws Exception {
        Path file = Files.writeString(
                folder.resolve("club.pgn"),
                BIRD.replace("Bird", "Dvořák, Jiří") + ANDERSSEN,
                Charset.forName("windows-1250"));
        interact(() -> window.open(file));
        await(() -> shows(".encoding-choice"));
        click("Dvořák, Jiří");
        await(() -> !shows(".encoding-choice") && column("white").contains("Dvořák, Jiří"));
        restart(() -> {});
        await(() -> shows("#games-table") && column("white").contains("Dvořák, Jiří"));
        assertThat(shows(".encoding-choice")).isFalse();
    }
}
