package org.jadoube.ui.games;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.jadoube.engine.TestGames;
import org.jadoube.engine.uci.EngineList;
import org.jadoube.game.Game;
import org.jadoube.game.Tags;
import org.jadoube.learn.practice.PracticeLog;
import org.jadoube.people.People;
import org.jadoube.pgn.file.Drafts;
import org.jadoube.pgn.file.GameArchive;
import org.jadoube.pgn.file.GameExport;
import org.jadoube.pgn.file.IndexCache;
import org.jadoube.play.Match;
import org.jadoube.play.MatchSettings;
import org.jadoube.play.MyGames;
import org.jadoube.play.Session;
import org.jadoube.print.Printout;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Square;
import org.jadoube.store.DataFolder;
import org.jadoube.store.DataKind;
import org.jadoube.store.DiskTest;
import org.jadoube.store.FaultyDisk;
import org.jadoube.store.Settings;
import org.jadoube.store.StorageEvent;
import org.jadoube.task.Progress;
import org.jadoube.text.MoveStyle;
import org.jadoube.ui.analysis.AnalysisModel;
import org.jadoube.ui.analysis.EnginesModel;
import org.jadoube.ui.analysis.ReviewModel;
import org.jadoube.ui.audio.Sounds;
import org.jadoube.ui.audio.SpeechModel;
import org.jadoube.ui.common.ChosenEncodings;
import org.jadoube.ui.common.PromptsModel;
import org.jadoube.ui.common.PromptsModel.Question;
import org.jadoube.ui.common.RosterModel;
import org.jadoube.ui.common.SaveModel;
import org.jadoube.ui.common.SettingsModel;
import org.jadoube.ui.controls.Action;
import org.jadoube.voice.Voice;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Saving games to the user's files, through the models and with no window. */
class SavingTest extends DiskTest {
    private static final String CLUB = "[White \"Müller\"]\r\n\r\n1.e4  e5 *\r\n\r\n".repeat(211);

    @TempDir
    Path documents;

    private final PromptsModel prompts = new PromptsModel();
    private DataFolder folder;
    private SettingsModel settings;
    private TabsModel files;
    private GamesModel games;
    private FileSavingModel saving;
    private Path club;

    @BeforeEach
    void start() throws IOException {
        club = disk.wrap(Files.writeString(documents.resolve("club.pgn"), CLUB));
        launch();
    }

    private void launch() {
        folder = copy();
        settings = new SettingsModel(new Settings(folder));
        settings.set(SettingsModel.SOUND, false);
        MyGames myGames = new MyGames(folder);
        People people = new People(folder, null);
        Sounds sounds = new Sounds(settings);
        SpeechModel speech = new SpeechModel(new Voice(List.of()), settings, prompts, loop.background);
        files = new TabsModel(
                new FileServices(new Drafts(folder), new IndexCache(home), saver(), prompts, loop.background),
                myGames,
                settings);
        var analysis =
                new AnalysisModel(new EnginesModel(new EngineList(folder), prompts, loop.background), loop.background);
        var mine = new MyGamesModel(
                myGames,
                new Session(Match.start(MatchSettings.DEFAULT, Position.standard(), LocalDate.EPOCH), () -> 0),
                new RosterModel(people, loop.background),
                null,
                prompts,
                loop.background);
        games = new GamesModel(
                files,
                mine,
                new ReplayModel(
                        files,
                        analysis,
                        new ReviewModel(analysis, () -> MoveStyle.NOTATION, loop.background),
                        settings,
                        sounds,
                        speech,
                        loop.background),
                new SolveModel(
                        new PracticeLog(people, () -> LocalDate.EPOCH),
                        settings,
                        sounds,
                        speech,
                        new Random(1),
                        loop.background));
        saving = games.saving;
        games.setInSight(true);
    }

    private SaveModel saver() {
        return new SaveModel(
                folder, new ChosenEncodings(settings), prompts, loop.background, file -> files.reload(file));
    }

    private OpenFileModel open(Path file) {
        files.open(file);
        loop.settle();
        return games.tab().file().orElseThrow();
    }

    private OpenFileModel edit(String san) {
        OpenFileModel open = open(club);
        games.openPlace(0);
        loop.settle();
        games.replay.play(TestGames.move(Position.standard(), san));
        loop.settle();
        return open;
    }

    private void chooseFile(Path file) {
        prompts.answer(prompts.fileRequest.get(), file);
        loop.settle();
    }

    private void answer(String words) {
        Question question = prompts.questions.get(0);
        prompts.answer(
                question,
                question.choices().stream()
                        .filter(choice -> choice.text().equals(words))
                        .findFirst()
                        .orElse(null));
        loop.settle();
    }

    @ParameterizedTest
    @CsvSource({"Add to the file, 212", "Replace, 1", "Cancel, 211"})
    void savingOneGameOntoTheOpenFileAsksAndTheTableFollows(String answer, int left) throws IOException {
        open(club);
        saver().export(Game.of(TestGames.after("d4")), null);
        chooseFile(club.resolveSibling("club"));
        Question question = prompts.questions.get(0);
        assertThat(List.of(question.heading(), question.preferred().text()))
                .containsExactly("club.pgn already holds 211 games.", "Add to the file");
        answer(answer);
        assertThat(GameExport.count(club, new Progress())).isEqualTo(left);
        assertThat(games.list.listing.get().size()).isEqualTo(left);
        assertThat(Files.readString(club).startsWith(CLUB)).isEqualTo(left > 1);
    }

    @Test
    void aFileIsReadAsChosenAfterSavingAndAfterARestart() throws IOException {
        Charset central = Charset.forName("windows-1250");
        String polish = "[White \"Błażej\"]\n\n*\n\n";
        Files.writeString(club, polish + polish, central);
        assertThat(open(club).games().row(1).white()).isNotEqualTo("Błażej");
        games.tab().readAs(central);
        loop.settle();
        edit("d4");
        games.tab().readAs(null);
        assertThat(prompts.news.get().text()).startsWith("Save or discard");
        saving.save(games.tab());
        loop.settle();
        assertThat(Files.readString(club, central))
                .contains("[White \"Błażej\"]\n[Black")
                .endsWith(polish);

        folder.saves().flush().join();
        launch();
        assertThat(open(club).games().row(1).white()).isEqualTo("Błażej");
        assertThat(games.encoding.get()).isEqualTo(new TabModel.FileEncoding(central, true));
    }

    @ParameterizedTest
    @CsvSource({"Convert to UTF-8 and save, UTF-8", "Cancel, windows-1252"})
    void aFileChangesItsEncodingOnlyIfTheUserAgrees(String answer, Charset after) throws IOException {
        Files.writeString(club, "[White \"Müller\"]\n\n*\n\n", Charset.forName("windows-1252"));
        saver().export(Game.of(TestGames.after("d4")).withTags(Tags.NONE.with("White", "Таль")), null);
        chooseFile(club);
        answer("Add to the file");
        assertThat(prompts.questions.get(0).heading()).isEqualTo("club.pgn has no way to write “Т”.");
        answer(answer);
        assertThat(Files.readString(club, after)).startsWith("[White \"Müller\"]");
        assertThat(Files.readString(club, after).contains("Таль")).isEqualTo(after.equals(UTF_8));
    }

    @Test
    void savingPastedGamesOntoAFileAsksTooAndANewFileDoesNot() throws IOException {
        files.paste("1. d4 *\n\n1. c4 {Zoë} *");
        loop.settle();
        saving.save(games.tab());
        chooseFile(club);
        answer("Add to the file");
        assertThat(Files.readString(club)).isEqualTo(CLUB + "1. d4 *\r\n\r\n1. c4 {Zoë} *\r\n\r\n");
        assertThat(games.state.get().rows()).isEqualTo(213);
        assertThat(home.resolve("unsaved")).isDirectoryNotContaining("glob:**.pgn");

        saving.saveAs(games.tab());
        chooseFile(club.resolveSibling("copy.pgn"));
        assertThat(prompts.questions).isEmpty();
        assertThat(documents.resolve("copy.pgn")).hasSameBinaryContentAs(documents.resolve("club.pgn"));
    }

    @Test
    void onAFullDiskNothingIsCalledKeptAndBothWritesAreRetried() throws IOException {
        loop.settle();
        disk.inject(FaultyDisk.full());
        edit("d4");
        saving.save(games.tab());
        waitForRetry();
        assertThat(told())
                .hasSize(2)
                .noneMatch(text -> text.contains("kept"))
                .last()
                .asString()
                .startsWith("club.pgn could not be saved: the disk is full.");
        assertThat(folder.saves().unsaved())
                .extracting(StorageEvent::kind)
                .contains(DataKind.EDITS, DataKind.USER_FILE);
        assertThat(Files.readString(club)).isEqualTo(CLUB);

        disk.mend();
        waitForRetry();
        assertThat(Files.readString(club)).contains("1. e4 (1. d4)");
        assertThat(folder.saves().unsaved()).isEmpty();
        assertThat(games.state.get().edited()).isFalse();
        assertThat(new Drafts(copy()).waiting()).isEmpty();
    }

    @Test
    void anEditAfterAFailedSaveWithdrawsItAndStaysUnsaved() throws IOException {
        edit("d4");
        disk.inject(FaultyDisk.full());
        saving.save(games.tab());
        loop.settle();
        disk.mend();
        games.replay.play(new Move(Square.D7, Square.D5));
        waitForRetry();
        assertThat(Files.readString(club)).isEqualTo(CLUB);
        assertThat(folder.saves().unsaved()).isEmpty();
        assertThat(new Drafts(copy()).kept(club))
                .singleElement()
                .matches(draft -> draft.pgn().contains("(1. d4 d5)"));
    }

    @Test
    void twoCopiesThatEditOneGameBothKeepTheirEdit() {
        OpenFileModel first = open(club);
        launch();
        edit("d4");
        first.load(0, game -> {
            game.play(new Move(Square.C2, Square.C4));
            first.edited(game);
        });
        loop.settle();
        launch();
        assertThat(open(club).edits())
                .map(game -> game.index() + " "
                        + game.game().root().children().get(1).move().to())
                .containsExactly("0 d4", "1 c4");
    }

    @Test
    void aDraftThatWasSavedJustBeforeAKillIsNotAddedAgain() throws IOException {
        OpenFileModel open = edit("d4");
        Files.writeString(club, open.edits().get(0).draft().pgn());
        launch();
        assertThat(open(club).size()).isEqualTo(1);
        assertThat(new Drafts(copy()).waiting()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.json.1.damaged", "a.damaged-1.json", "mine.pgn"})
    void onlyPastedTextIsDeletedFromTheDraftsFolder(String name) throws IOException {
        Path kept = Files.writeString(
                Files.createDirectories(home.resolve("unsaved")).resolve(name), "1. e4 *");
        open(disk.wrap(kept));
        files.close(games.tab());
        loop.settle();
        assertThat(kept).exists();
    }

    private ChosenGames select(Integer... places) {
        games.list.selected.set(List.of(places));
        return games.chosen(GamesModel.Scope.SELECTED).orElseThrow();
    }

    @Test
    void gamesAreCopiedIntoANewFileWhoseTabFollows() throws IOException {
        saving.beginFile();
        chooseFile(club.resolveSibling("best"));
        TabModel best = games.tab();
        open(club);
        games.exporting.copy(select(0, 5), best.path());
        loop.settle();
        assertThat(best.file().orElseThrow().size()).isEqualTo(2);
        assertThat(Files.readString(documents.resolve("best.pgn")))
                .isEqualTo("[White \"Müller\"]\n\n1.e4  e5 *\n\n".repeat(2));
    }

    @Test
    void deletingTheDuplicatesLeavesOneAndIsUndone() throws IOException {
        open(club);
        games.findCopies();
        loop.settle();
        games.delete(games.chosen(GamesModel.Scope.SHOWN).orElseThrow());
        assertThat(prompts.questions.get(0).heading()).isEqualTo("Delete 210 games from club.pgn?");
        answer("Delete");
        assertThat(Files.readString(club).repeat(211)).isEqualTo(CLUB);
        games.undo();
        loop.settle();
        assertThat(Files.readString(club)).isEqualTo(CLUB);
    }

    @Test
    void aDeletionSavesTheEditsWithItAndSparesAChangedFile() throws IOException {
        edit("d4");
        games.delete(select(1));
        answer("Save and go on");
        assertThat(Files.readString(club)).contains("1. e4 (1. d4)");
        assertThat(games.state.get().rows()).isEqualTo(210);
        Files.writeString(club, CLUB);
        games.delete(select(1));
        loop.settle();
        assertThat(prompts.warnings)
                .singleElement()
                .matches(notice -> notice.text().contains("Another program has changed club.pgn"));
        assertThat(Files.readString(club)).isEqualTo(CLUB);
    }

    @Test
    void aGameThatWasAddedAndNotSavedComesBack() {
        open(club);
        games.details.addPosition(TestGames.after("d4").position());
        games.replay.play(new Move(Square.D7, Square.D5));
        loop.settle();
        launch();
        assertThat(open(club).edits())
                .singleElement()
                .matches(game -> game.index() == 211 && game.game().mainLine().size() == 1);
        assertThat(prompts.warnings).isEmpty();
    }

    @Test
    void aWorksheetIsPrintedFromTheChosenGames() throws IOException {
        open(club);
        games.exporting.print(select(0, 1), Printout.PageKind.WORKSHEET);
        chooseFile(club.resolveSibling("tasks"));
        try (PDDocument pages = Loader.loadPDF(documents.resolve("tasks.pdf").toFile())) {
            assertThat(new PDFTextStripper().getText(pages))
                    .contains("club", "2. White to move")
                    .doesNotContain("3. White");
        }
    }

    @Test
    void aStudyAsksNothingUntilItsGameIsRead() {
        open(club);
        games.solve(select(0));
        loop.settle();
        assertThat(games.solve.state.get().asking()).isTrue();
        games.solve(select(1));
        assertThat(games.solve.state.get().asking()).isFalse();
    }

    @Test
    void aNoteInMyGamesIsSavedWithoutLosingAGameThatEndedMeanwhile() throws IOException {
        Path mine = Files.writeString(home.resolve("games.pgn"), "[White \"Ann\"]\n\n1. e4 e5 1-0\n\n");
        games.showMine();
        loop.settle();
        games.openPlace(0);
        loop.settle();
        games.replay.type(notes -> notes.withProse("My first win"));
        new GameArchive(mine, home.resolve("games.lock")).add("[White \"Bob\"]\n\n1. d4 0-1\n\n");
        saving.save(games.tab());
        loop.settle();
        assertThat(prompts.questions.get(0).choices()).map(Action::text).containsExactly("Keep both");
        answer("Keep both");
        saving.save(games.tab());
        loop.settle();
        assertThat(Files.readString(mine)).containsSubsequence("Ann", "{My first win}", "Bob", "1. d4 0-1");
        assertThat(games.state.get().rows()).isEqualTo(2);
    }
}
