package org.jadoube.library;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.io.FileUtils;
import org.jadoube.engine.TestGames;
import org.jadoube.game.Game;
import org.jadoube.game.NodePath;
import org.jadoube.game.Tags;
import org.jadoube.library.edit.Drafts;
import org.jadoube.library.edit.GameEditor;
import org.jadoube.pgn.Pgn;
import org.jadoube.pgn.input.Packing;
import org.jadoube.store.AtomicFile;
import org.jadoube.store.BinItem;
import org.jadoube.store.DataFolder;
import org.jadoube.store.DataKind;
import org.jadoube.store.FaultyDisk;
import org.jadoube.store.StorageEvent;
import org.jadoube.text.StorageText;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Saving edits, and writing games to other files. */
class SavingTest extends LibraryTest {
    private static final List<Game> ONE_GAME = List.of(Game.of(TestGames.after("d4")));

    private Path file;
    private OpenCollection club;

    @BeforeEach
    void openTheClub() throws IOException {
        file = write("club.pgn", games(20));
        club = open(file);
    }

    @Test
    void aFileThatHoldsGamesIsAddedToOrReplacedOnlyAsAskedAndItsTabFollows() throws IOException {
        Command export = library.export(ONE_GAME, file);
        assertThat(run(export)).isEqualTo(new Outcome.Occupied(file, 20, true));
        done(export.with(Consent.ADD));
        assertThat(Files.readString(file)).startsWith(games(20));
        assertThat(games(club).size()).isEqualTo(21);
        String added = Files.readString(file);
        done(export.with(Consent.REPLACE));
        assertThat(games(club).size()).isOne();
        restart();
        bringBackAll();
        assertThat(Files.readString(file)).isEqualTo(added);
        assertThat(bin.items()).as("what the file held meanwhile").hasSize(1);
    }

    @Test
    void noFileOfAnotherKindIsReplacedUnasked() throws IOException {
        Path notes = write("notes.pgn", "Bring the clocks on Friday.");
        Document pages = (target, progress) -> {
            AtomicFile.write(target, "pages");
            return Optional.empty();
        };
        List<Command> commands = List.of(
                club.saveAs(notes),
                club.export(select(club, 1), notes),
                library.export(List.of(), notes),
                library.write(pages, notes),
                club.print(select(club, 1), notes, (count, games) -> pages));
        assertThat(commands).map(this::run).containsOnly(new Outcome.Occupied(notes, 0, false));
        for (Command command : commands.subList(1, commands.size())) {
            write("notes.pgn", "Bring the clocks on Friday.");
            List<BinItem> binned = done(command.with(Consent.REPLACE)).binned();
            assertThat(Files.readString(notes)).doesNotContain("Friday");
            done(library.restore(binned).get(0));
            assertThat(notes).hasContent("Bring the clocks on Friday.");
        }
    }

    @Test
    void anExportThatWaitsForRoomOutlivesLaterWritesAndItsSource() throws IOException {
        Path stick = path("stick.pgn");
        disk.inject((operation, name) -> {
            if (operation == FaultyDisk.Operation.RENAME && name.startsWith("stick")) {
                throw new IOException("No space left on device");
            }
        });
        assertThat(run(club.export(select(club, 3), stick))).isNull();
        assertThat(run(club.export(select(club, 4), stick))).isNull();
        assertThat(run(club.saveAs(path("stick copy.pgn")))).isNull();
        done(club.delete(select(club, 3, 4)));
        assertThat(folder.saves().unsaved())
                .map(StorageText::unsaved)
                .containsExactly(
                        "stick.pgn: the disk is full.",
                        "stick.pgn: the disk is full.",
                        "stick copy.pgn: the disk is full.");
        disk.mend();
        waitForRetry();
        assertThat(whites(open(stick))).containsExactlyInAnyOrder("3", "4");
        assertThat(Files.readString(path("stick copy.pgn"))).isEqualTo(games(20));
        assertThat(club.file()).isEqualTo(file);
        assertThat(whites(club)).hasSize(18);
    }

    @Test
    void aWriteThatKeepsFailingCanBeGivenUp() {
        disk.inject(FaultyDisk.readOnly());
        run(club.export(select(club, 3), path("stick.pgn")));
        disk.mend();
        folder.saves().giveUp(path("stick.pgn"));
        waitForRetry();
        assertThat(documents.resolve("stick.pgn")).doesNotExist();
        assertThat(folder.saves().unsaved()).isEmpty();
    }

    @Test
    void aFileThatIsGoneIsCalledGoneAndCanBeWrittenAgainWhole() throws IOException {
        comment(club, 3, "Mine");
        Files.delete(file);
        assertThat(run(club.save())).isEqualTo(new Outcome.FileGone(file, true));
        open(file);
        assertThat(heard).contains(new LibraryEvent.FileGone(club, true));
        done(club.save().with(Consent.REPLACE));
        restart();
        assertThat(whites(open(file))).hasSize(20);
        assertThat(Files.readString(file)).contains("{Mine}");
    }

    @Test
    void overwritingPutsTheOtherProgramsVersionInTheBin() throws IOException {
        comment(club, 3, "Mine");
        write("club.pgn", game("theirs"));
        assertThat(run(club.save())).isEqualTo(new Outcome.ChangedOnDisk(file, true));
        done(club.save().with(Consent.REPLACE));
        assertThat(whites(club)).hasSize(20);
        bringBackAll();
        assertThat(whites(club)).containsExactly("theirs");
    }

    @Test
    void onlyAnEditThatTakesSomethingOutLeavesAnEarlierVersion() throws IOException {
        GameEditor game = comment(club, 1, "More");
        done(club.save());
        assertThat(bin.items()).isEmpty();
        assertThat(club.edit(game, now -> now.edit(now.game().delete(NodePath.mainLine(1)))))
                .isTrue();
        done(club.save());
        assertThat(game.canUndo()).isTrue();
        bringBackAll();
        assertThat(whites(club)).startsWith("0", "1", "1", "2");
        assertThat(games(club).game(1).mainLine()).isEmpty();
        assertThat(games(club).game(2).mainLine()).hasSize(2);
    }

    @Test
    void discardedEditsComeBackBesideTheirGames() throws IOException {
        comment(club, 1, "One");
        comment(club, 2, "Two");
        done(club.discardEdits());
        restart();
        assertThat(games(open(file)).edited()).isEmpty();
        bringBackAll();
        assertThat(Files.readString(file)).containsSubsequence(game(1), "{One}", game(2), "{Two}", game(3));
    }

    @Test
    void pastedGamesNeedANameAndGoToTheBinIfTheirTabIsClosedWithoutOne() throws IOException {
        OpenCollection pasted =
                open(done(library.paste("1. d4 *\n\n1. c4 {Zoë} *")).file());
        assertThat(run(pasted.save())).isEqualTo(new Outcome.NeedsName());
        done(library.close(pasted));
        restart();
        bringBackAll();
        done(library.collections().get(2).saveAs(file).with(Consent.ADD));
        assertThat(Files.readString(file)).isEqualTo(games(20) + "1. d4 *\r\n\r\n1. c4 {Zoë} *\r\n\r\n");
        assertThat(library.collections()).hasSize(2);
        assertThat(home.resolve("unsaved")).isDirectoryNotContaining("glob:**.pgn");
    }

    @Test
    void saveAsGoesOnWithTheNewFileAndTheSameEditor() throws IOException {
        GameEditor game = comment(club, 0, "Mine");
        done(club.saveAs(path("copy.pgn")));
        assertThat(Files.readString(file)).isEqualTo(games(20));
        assertThat(Files.readString(path("copy.pgn"))).contains("{Mine}").endsWith(game(19));
        assertThat(club.holds(game)).isTrue();
        assertThat(run(club.export(select(club, 0), path("copy.pgn"))))
                .isEqualTo(new Outcome.Refused(path("copy.pgn"), Outcome.Reason.SAME_FILE));
        restart();
        assertThat(library.collections().get(1).file()).isEqualTo(path("copy.pgn"));
        assertThat(games(open(file)).edited()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"club.tar.gz", "club.tar", "misnamed.pgn"})
    void aTarIsNeverWrittenAndItsGamesAreSavedWithoutIt(String name) throws IOException {
        Path archive = path(name);
        try (var tar = new TarArchiveOutputStream(Packing.forName(archive).pack(Files.newOutputStream(archive)))) {
            for (String member : List.of("a", "b")) {
                byte[] text = ("[Event \"Club\"]\n" + game(member)).getBytes(UTF_8);
                var entry = new TarArchiveEntry(member + ".pgn");
                entry.setSize(text.length);
                tar.putArchiveEntry(entry);
                tar.write(text);
                tar.closeArchiveEntry();
            }
        }
        byte[] before = Files.readAllBytes(archive);
        OpenCollection packed = open(archive);
        comment(packed, 0, "Mine");
        assertThat(run(packed.save())).isEqualTo(new Outcome.NeedsName());
        assertThat(packed.state().has(Ability.DELETE)).isFalse();
        assertThat(run(library.export(ONE_GAME, archive).with(Consent.ADD))).isNotInstanceOf(Outcome.Done.class);
        done(packed.saveAs(path("plain.pgn")));
        assertThat(Files.readAllBytes(archive)).isEqualTo(before);
        assertThat(whites(packed)).containsExactly("a", "b");
        assertThat(Files.readString(path("plain.pgn"))).contains("{Mine}").doesNotContain("\0", "ustar");
    }

    @Test
    void aFileIsReadAsChosenAfterSavingAndAfterARestart() throws IOException {
        Charset central = Charset.forName("windows-1250");
        Files.writeString(file, game("Błażej").repeat(2), central);
        assertThat(whites(open(file))).doesNotContain("Błażej");
        done(club.readAs(central));
        comment(club, 0, "Mine");
        assertThat(run(club.readAs(null))).isEqualTo(new Outcome.Refused(file, Outcome.Reason.EDITS_IN_OLD_ENCODING));
        done(club.save());
        assertThat(Files.readString(file, central)).contains("{Mine}").endsWith(game("Błażej"));
        restart();
        assertThat(whites(open(file))).containsExactly("Błażej", "Błażej");
    }

    @Test
    void aFileChangesItsEncodingOnlyIfTheUserAgrees() throws IOException {
        Charset western = Charset.forName("windows-1252");
        Files.writeString(file, game("Müller"), western);
        Command add = library.export(List.of(ONE_GAME.get(0).withTags(Tags.NONE.with("White", "Таль"))), file)
                .with(Consent.ADD);
        assertThat(run(add)).isEqualTo(new Outcome.NeedsUtf8(file, western, "Т"));
        assertThat(Files.readString(file, western)).isEqualTo(game("Müller"));
        done(add.with(Consent.CONVERT_TO_UTF8));
        assertThat(Files.readString(file)).startsWith(game("Müller")).contains("Таль");
    }

    @Test
    void onAFullDiskTheDraftAndTheSaveAreBothRetried() throws IOException {
        disk.inject(FaultyDisk.full());
        comment(club, 0, "Mine");
        assertThat(run(club.save())).isNull();
        assertThat(folder.saves().unsaved())
                .extracting(StorageEvent::kind)
                .contains(DataKind.EDITS, DataKind.USER_FILE);
        assertThat(Files.readString(file)).isEqualTo(games(20));
        disk.mend();
        waitForRetry();
        assertThat(Files.readString(file)).contains("{Mine}");
        assertThat(club.state().has(Ability.SAVE)).isFalse();
        assertThat(new Drafts(copy()).waiting()).isEmpty();
    }

    @Test
    void anEditAfterAFailedSaveWithdrawsItAndStaysUnsaved() throws IOException {
        comment(club, 0, "First");
        disk.inject(FaultyDisk.full());
        run(club.save());
        disk.mend();
        comment(club, 0, "Second");
        waitForRetry();
        assertThat(Files.readString(file)).isEqualTo(games(20));
        assertThat(new Drafts(copy()).kept(file))
                .singleElement()
                .matches(draft -> draft.pgn().contains("{Second}"));
    }

    @Test
    void nothingIsEditedWhileTheFileIsBeingWritten() {
        GameEditor game = comment(club, 0, "First");
        List<Class<?>> states = new ArrayList<>();
        club.listen(state -> {
            states.add(state.getClass());
            if (!state.isReady()) {
                assertThat(club.edit(game, GameEditor::undo)).isFalse();
            }
        });
        done(club.save());
        assertThat(states)
                .startsWith(CollectionState.Saving.class, CollectionState.Loading.class, CollectionState.Ready.class);
    }

    @Test
    void twoCopiesThatEditOneGameBothKeepTheirEdit() {
        restart();
        comment(open(file), 0, "Theirs");
        comment(club, 0, "Ours");
        restart();
        assertThat(games(open(file)).edited().values())
                .map(game -> game.game().root().annotations().prose())
                .containsExactlyInAnyOrder("Theirs", "Ours");
    }

    @Test
    void aDraftThatWasSavedJustBeforeAKillIsNotAddedAgain() throws IOException {
        Files.writeString(file, comment(club, 0, "Mine").draft().pgn());
        restart();
        assertThat(games(open(file)).size()).isOne();
        assertThat(new Drafts(copy()).waiting()).isEmpty();
    }

    @Test
    void aGameThatWasAddedAndNotSavedComesBack() {
        club.add(ONE_GAME.get(0));
        restart();
        assertThat(games(open(file)).edited()).containsOnlyKeys(20);
        assertThat(heard).noneMatch(LibraryEvent.DraftsDisplaced.class::isInstance);
    }

    @Test
    void theDraftsOfAFileThatCannotBeOpenedCanBeRescued() throws IOException {
        comment(club, 5, "Mine");
        Files.delete(file);
        restart();
        open(file);
        assertThat(heard).anyMatch(event -> event instanceof LibraryEvent.NotOpened refused && refused.hasDrafts());
        assertThat(whites(open(done(library.rescue(file)).file()))).containsExactly("5");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.json.1.damaged", "a.damaged-1.json", "mine.pgn"})
    void onlyPastedTextIsDeletedFromTheDraftsFolder(String name) throws IOException {
        Path kept = Files.writeString(
                Files.createDirectories(home.resolve("unsaved")).resolve(name), "1. e4 *");
        done(library.close(open(disk.wrap(kept))));
        assertThat(kept).exists();
    }

    @Test
    void aNoteInMyGamesIsSavedWithAGameThatEndedMeanwhile() throws IOException {
        Path own = Files.writeString(home.resolve("games.pgn"), game("Ann"));
        GameEditor game = comment(openMyGames(), 0, "My first win");
        new MyGames(copy()).put(Pgn.read(game("Bob")).get(0).game());
        loop.settle();
        done(library.myGames().save());
        assertThat(Files.readString(own)).containsSubsequence("Ann", "{My first win}", "Bob");
        assertThat(library.myGames().holds(game)).isTrue();
    }

    @Test
    void theDataFolderCanMoveWithItsTabsDraftsAndBin(@TempDir Path elsewhere) throws IOException {
        Files.writeString(home.resolve("games.pgn"), games(3));
        OpenCollection own = openMyGames();
        done(own.delete(select(own, 2)));
        comment(own, 0, "Own");
        OpenCollection pasted = open(done(library.paste(game("pasted"))).file());
        comment(pasted, 0, "Pasted");
        library.noteShown(pasted);
        loop.settle();
        FileUtils.copyDirectory(home.toFile(), elsewhere.toFile());
        FileUtils.cleanDirectory(home.toFile());
        start(new DataFolder(disk.wrap(elsewhere), folder.saves()));
        assertThat(games(open(library.lastShown().file())).edited().get(0).pgn())
                .contains("{Pasted}");
        bringBackAll();
        assertThat(whites(openMyGames())).containsExactly("0", "1", "2");
        assertThat(games(library.myGames()).edited().get(0).pgn()).contains("{Own}");
    }
}
