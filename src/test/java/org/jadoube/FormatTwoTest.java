package org.jadoube;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.jadoube.engine.TestGames;
import org.jadoube.engine.uci.EngineList;
import org.jadoube.engine.uci.EngineSpec;
import org.jadoube.library.LibraryTest;
import org.jadoube.library.OpenCollection;
import org.jadoube.people.Face;
import org.jadoube.people.People;
import org.jadoube.people.PeopleBin;
import org.jadoube.people.Person;
import org.jadoube.people.PersonId;
import org.jadoube.people.PuzzleRecord;
import org.jadoube.people.Roster;
import org.jadoube.play.Autosave;
import org.jadoube.play.Match;
import org.jadoube.play.MatchSettings;
import org.jadoube.play.Results;
import org.jadoube.play.StoredMatches;
import org.jadoube.play.TimeControl;
import org.jadoube.store.DataFolder;
import org.jadoube.store.Setting;
import org.jadoube.store.Settings;
import org.jadoube.ui.common.SettingsModel;
import org.jadoube.ui.games.tabs.TabsModel;
import org.jadoube.ui.play.NewGameModel;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Holds the promise that what a user stored with a release opens whole. Format 2's release wrote these files. */
class FormatTwoTest extends LibraryTest {
    private static final String CLUB = "/home/orla/Chess/club.pgn";
    private static final PersonId TAVI = new PersonId("tavi");

    @BeforeEach
    void copyTheSample() throws Exception {
        FileUtils.copyDirectory(new File(getClass().getResource("data-2").toURI()), home.toFile());
        restart();
    }

    @AfterEach
    void nothingIsCalledDamaged() {
        loop.settle();
        assertThat(events).isEmpty();
    }

    private void replaceEverywhere(String old, Path now) throws IOException {
        try (Stream<Path> drafts = Files.list(home.resolve("unsaved"))) {
            for (Path file : Stream.concat(drafts, Stream.of(home.resolve("settings.properties")))
                    .toList()) {
                Files.writeString(
                        file, Files.readString(file).replace(old, now.toString().replace("\\", "\\\\")));
            }
        }
        restart();
    }

    @Test
    void everyPersonMergeStarAndCard() throws IOException {
        Roster roster = new People(copy(), "Player 1").load();
        Map<PersonId, Results> results = Results.of(roster, StoredMatches.peek(myGames));
        assertThat(roster.user()).map(Person::name).contains("Orla");
        assertThat(roster.find(TAVI)).isEqualTo(roster.user());
        assertThat(roster.everyone())
                .map(person -> "%s %s %s stars %s, %d cards, refused %s, %d known, %d games"
                        .formatted(
                                person.name(),
                                person.face(),
                                person.removed() ? "removed" : "here",
                                person.learning().stars(),
                                person.learning().cards().size(),
                                person.learning().refusals(),
                                person.learning().known().size(),
                                results.get(person.id()).total().games()))
                .containsExactly(
                        "Benno MOON here stars {forks=[3]}, 1 cards, refused {}, 29 known, 1 games",
                        "Orla SUN here stars {rook=[3, 2]}, 4 cards, refused {wrong-pattern=1}, 0 known, 5 games",
                        "Zoélie BUNS removed stars {}, 1 cards, refused {blocked=1}, 0 known, 1 games");
        assertThat(roster.everyone().stream().flatMap(person -> person.learning().cards().stream()))
                .map(card -> card.subject().getClass().getSimpleName())
                .containsExactly("MissedPuzzle", "LessonTopic", "Mistake", "LessonTopic", "StudyMove", "LessonTopic");
        PuzzleRecord puzzles = roster.everyone().get(0).learning().puzzles();
        assertThat(List.of(
                        Math.round(puzzles.rating().value()),
                        puzzles.total(),
                        puzzles.seen().size()))
                .containsExactly(613L, new PuzzleRecord.PuzzleTally(1, 2), 2);
    }

    @Test
    void aRecordLosesNothingWhenItIsWrittenInTheNewFormat() throws IOException {
        Path file = home.resolve("people/person-benno.json");
        JsonObject old = JsonParser.parseString(Files.readString(file)).getAsJsonObject();
        People people = new People(copy(), null);
        people.rename(people.load().called("Benno").orElseThrow(), "Ben", Face.MOON);
        loop.settle();
        old.addProperty("name", "Ben");
        old.addProperty("format", 4);
        assertThat(JsonParser.parseString(Files.readString(file))
                        .getAsJsonObject()
                        .asMap())
                .containsAllEntriesOf(old.asMap());
    }

    @Test
    void thoseWhoWereRemovedOrMergedAreInTheBinAndComeBack() throws IOException {
        People people = new People(copy(), null);
        PeopleBin peopleBin = new PeopleBin(people, bin);
        peopleBin.tidy().join();
        assertThat(bin.items())
                .map(item -> item.label().names())
                .containsExactlyInAnyOrder(List.of("Tavi", "Orla"), List.of("Zoélie"));
        bin.items().forEach(item -> peopleBin.bringBack(PeopleBin.idOf(item)).join());
        loop.settle();
        assertThat(new People(copy(), null).load().people())
                .map(person -> person.name() + " " + person.learning().totalStars() + " "
                        + person.learning().cards().size() + " "
                        + person.learning().totalRefusals())
                .containsExactly("Benno 3 1 0", "Orla 5 3 0", "Tavi 0 1 1", "Zoélie 0 1 1");
    }

    @Test
    void everyGame() throws IOException {
        assertThat(whites(openMyGames())).containsExactly("Tavi", "Orla", "Tavi", "Orla", "Orla");
        assertThat(myGames.list())
                .map(game -> game.read().game().mainLine().size() + " "
                        + game.result().mark())
                .containsExactly("7 1-0", "4 0-1", "7 1-0", "3 0-1", "4 0-1");
        Autosave autosave = new Autosave(folder, myGames);
        autosave.release();
        Match live = autosave.resumed().orElseThrow();
        assertThat(live.history().moves())
                .isEqualTo(TestGames.after("d4 d5 c4 e6 Nc3").moves());
        assertThat(List.of(
                        live.settings().black().person(),
                        live.clock().white().toMillis(),
                        live.clock().black().toMillis()))
                .containsExactly(new PersonId("benno"), 599_078L, 595_739L);
    }

    @Test
    void everySettingAndEngine() {
        DataFolder folder = copy();
        People everyone = new People(folder, null);
        everyone.load();
        SettingsModel settings = new SettingsModel(new Settings(folder), everyone);
        assertThat(List.<Object>of(
                        settings.get(SettingsModel.THEME),
                        settings.get(SettingsModel.BOARD),
                        settings.get(SettingsModel.PIECES),
                        settings.get(SettingsModel.FIGURINES),
                        settings.get(Setting.text("window", "")),
                        settings.get(Setting.text("open-folder", "")),
                        TabsModel.recent(settings).getValue()))
                .containsExactly(
                        SettingsModel.Theme.DARK,
                        SettingsModel.BoardColours.GREEN,
                        SettingsModel.PieceSet.FRIENDS,
                        true,
                        "80 15 1120 760",
                        "/home/orla/Chess",
                        List.of(Path.of(CLUB)));
        MatchSettings last = NewGameModel.lastUsed(settings, new People(copy(), null).load());
        assertThat(List.of(
                        last.white().name(), last.black().name(), last.black().time()))
                .containsExactly("Orla", "Benno", TimeControl.of(10, 0));
        assertThat(new EngineList(copy()).all())
                .containsExactly(
                        new EngineSpec("Stockfish 15.1", Path.of("/usr/games/stockfish"), List.of(), Map.of()));
    }

    @Test
    void theOpenTabWithItsDraft() throws IOException {
        Path club = write("club.pgn", IOUtils.resourceToString("/org/jadoube/data-2-club.pgn", UTF_8));
        replaceEverywhere(CLUB, documents.resolve("club.pgn"));
        assertThat(library.lastShown().file()).isEqualTo(club);
        OpenCollection tab = open(club);
        assertThat(games(tab).edited()).containsOnlyKeys(1);
        done(tab.save());
        assertThat(Files.readString(club)).contains("7. Nd5# 1-0", "{An unsaved note}");
        assertThat(home.resolve("unsaved")).isDirectoryNotContaining("glob:**.json");
    }

    @Test
    void pastedTextAndItsDraftAreFoundInAFolderThatWasMovedBeforeTheUpgrade() throws IOException {
        String pasted = "unsaved/pasted-0f.pgn";
        replaceEverywhere(CLUB, documents.resolve("old home").resolve(pasted));
        Files.writeString(home.resolve(pasted), IOUtils.resourceToString("/org/jadoube/data-2-club.pgn", UTF_8));
        assertThat(games(open(library.lastShown().file())).edited().get(1).pgn())
                .contains("{An unsaved note}");
    }
}
