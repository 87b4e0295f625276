package org.jadoube.ui.saving;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.util.List;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.jadoube.engine.TestGames;
import org.jadoube.game.Game;
import org.jadoube.library.LibraryTest;
import org.jadoube.library.OpenCollection;
import org.jadoube.print.PrintOptions;
import org.jadoube.print.Printout;
import org.jadoube.ui.common.Navigator;
import org.jadoube.ui.common.PromptsModel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The questions that the library's outcomes become. */
class SaveModelTest extends LibraryTest {
    private static final Game GAME = Game.of(TestGames.after("d4"));

    private final PromptsModel prompts = new PromptsModel();

    private SaveModel saver() {
        Navigator nowhere = (Navigator) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Navigator.class}, (proxy, method, arguments) -> null);
        return new SaveModel(library, prompts, nowhere);
    }

    private void choose(String name) {
        prompts.answer(prompts.fileRequest.get(), List.of(path(name)));
        loop.settle();
    }

    private PromptsModel.Question answer(String words) {
        PromptsModel.Question question = prompts.questions.get(0);
        prompts.answer(
                question,
                question.choices().stream()
                        .filter(choice -> choice.text().equals(words))
                        .findFirst()
                        .orElse(null));
        loop.settle();
        return question;
    }

    @ParameterizedTest
    @CsvSource({"Add to the file, 12", "Replace, 1", "Cancel, 11"})
    void savingOntoGamesAsksAndPrefersToAdd(String answer, int left) throws IOException {
        OpenCollection club = open(write("club.pgn", games(11)));
        saver().export(GAME, null);
        choose("club");
        PromptsModel.Question question = answer(answer);
        assertThat(List.of(question.heading(), question.preferred().text()))
                .containsExactly("club.pgn already holds 11 games.", "Add to the file");
        assertThat(games(club).size()).isEqualTo(left);
    }

    @Test
    void savingOntoProseAsksAndEnterCancels() throws IOException {
        write("notes.pgn", "Bring the clocks.");
        saver().export(GAME, null);
        choose("notes");
        PromptsModel.Question question = answer("Cancel");
        assertThat(question.heading()).isEqualTo("There is already a file called notes.pgn.");
        assertThat(question.preferred()).isNull();
        assertThat(path("notes.pgn")).hasContent("Bring the clocks.");
    }

    @Test
    void whatWillNotFitInTheBinIsSaidToBeFinal() throws IOException {
        binBytes = 10;
        restart();
        OpenCollection club = open(write("club.pgn", games(2)));
        saver().run(club.delete(select(club, 0)), done -> {});
        loop.settle();
        PromptsModel.Question question = answer("Go on, and lose it for good");
        assertThat(question.text()).endsWith("it cannot be undone.");
        assertThat(question.preferred()).isNull();
        assertThat(whites(club)).containsExactly("1");
    }

    @Test
    void pagesNeverTakeTheNameOfAFileOfGames() throws IOException {
        OpenCollection club = open(write("club.pgn", games(5)));
        SaveModel saver = saver();
        saver.save(
                PromptsModel.FileKind.PDF,
                null,
                "",
                target -> club.print(
                        select(club, 0, 1),
                        target,
                        Printout.of(PrintOptions.usual(PrintOptions.PageKind.WORKSHEET, "club"))),
                saver::report);
        choose("club.pgn");
        assertThat(Files.readString(club.file())).isEqualTo(games(5));
        try (PDDocument pages = Loader.loadPDF(documents.resolve("club.pgn.pdf").toFile())) {
            assertThat(new PDFTextStripper().getText(pages))
                    .contains("club", "2. White to move")
                    .doesNotContain("3. White");
        }
    }
}
