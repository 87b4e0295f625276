package org.jadoube;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.jadoube.engine.TestGames;
import org.jadoube.engine.uci.EngineList;
import org.jadoube.engine.uci.EngineSpec;
import org.jadoube.learn.course.Course;
import org.jadoube.learn.course.CourseProgress;
import org.jadoube.library.MyGames;
import org.jadoube.library.edit.Drafts;
import org.jadoube.library.file.GameFile;
import org.jadoube.people.Face;
import org.jadoube.people.People;
import org.jadoube.people.PeopleBin;
import org.jadoube.people.Person;
import org.jadoube.people.PersonId;
import org.jadoube.people.Roster;
import org.jadoube.play.Autosave;
import org.jadoube.play.Match;
import org.jadoube.play.MatchSettings;
import org.jadoube.play.Player;
import org.jadoube.play.PlayerKind;
import org.jadoube.play.Results;
import org.jadoube.play.StoredMatches;
import org.jadoube.play.TimeControl;
import org.jadoube.store.Bin;
import org.jadoube.store.DataFolder;
import org.jadoube.store.DiskTest;
import org.jadoube.store.Setting;
import org.jadoube.store.Settings;
import org.jadoube.task.Progress;
import org.jadoube.ui.common.SettingsModel;
import org.jadoube.ui.play.NewGameModel;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Holds the promise that what a user stored with a release opens whole. Format 1's release wrote these files. */
class FormatOneTest extends DiskTest {
    @BeforeEach
    void copyTheSamples() throws Exception {
        for (String sample : List.of("data-1", "format-1-drafts")) {
            FileUtils.copyDirectory(new File(getClass().getResource(sample).toURI()), home.toFile());
        }
    }

    @AfterEach
    void nothingIsCalledDamaged() {
        loop.settle();
        assertThat(events).isEmpty();
    }

    @Test
    void everyGame() throws IOException {
        DataFolder folder = copy();
        MyGames myGames = new MyGames(folder);
        assertThat(myGames.list())
                .map(game -> game.tags().get("White").orElseThrow() + " "
                        + game.read().game().mainLine().size() + " "
                        + game.result().mark())
                .containsExactly("Mia 18 0-1", "Tom 18 1-0", "Tom 11 1-0");
        Autosave autosave = new Autosave(folder, myGames);
        autosave.release();
        Match live = autosave.resumed().orElseThrow();
        assertThat(live.history().moves())
                .isEqualTo(TestGames.after("e4 e5 Nf3 Nc6").moves());
        assertThat(List.of(
                        live.settings().white().name(),
                        live.settings().black().time(),
                        live.clock().white().toMillis(),
                        live.clock().black().toMillis()))
                .containsExactly("Mia", TimeControl.of(5, 2), 599_901L, 302_656L);
    }

    @Test
    void everySettingAndEngine() {
        DataFolder folder = copy();
        People everyone = new People(folder, null);
        everyone.load();
        SettingsModel settings = new SettingsModel(new Settings(folder), everyone);
        assertThat(List.<Object>of(
                        settings.get(SettingsModel.THEME),
                        settings.get(SettingsModel.PIECES),
                        settings.get(SettingsModel.TEXT_PERCENT),
                        settings.get(Setting.text("window", ""))))
                .containsExactly(SettingsModel.Theme.DARK, SettingsModel.PieceSet.ROUNDED, 100, "123 0 1120 760");
        MatchSettings last = NewGameModel.lastUsed(settings, new People(copy(), null).load());
        assertThat(List.of(last.white(), last.black()))
                .containsExactly(
                        new Player(
                                "Mia",
                                PlayerKind.PERSON,
                                TimeControl.of(10, 0),
                                Player.DEFAULT.aids(),
                                new PersonId("mia")),
                        new Player(
                                "Dad",
                                PlayerKind.PERSON,
                                TimeControl.of(5, 2),
                                Player.DEFAULT.aids(),
                                new PersonId("dad")));
        assertThat(new EngineList(copy()).all())
                .containsExactly(
                        new EngineSpec("Stockfish 15.1", Path.of("/usr/games/stockfish"), List.of(), Map.of()));
    }

    @Test
    void learnersBecomePeopleWithEveryStarCardRefusalAndGame() throws IOException {
        Roster roster = new People(copy(), "Player 1").load();
        Map<PersonId, Results> results = Results.of(roster, StoredMatches.peek(new MyGames(copy())));
        assertThat(roster.user()).map(Person::name).contains("Tom");
        assertThat(roster.people())
                .map(person -> person.name() + " " + person.learning().totalStars() + " "
                        + person.learning().cards().size() + " "
                        + person.learning().totalRefusals() + " "
                        + results.get(person.id()).total().games())
                .containsExactly("Dad 0 8 3 1", "Mai 0 1 2 0", "Mia 36 17 6 1", "Tom 534 5 2 2");
        assertThat(roster.people()).map(Person::face).doesNotHaveDuplicates();
        assertThat(Course.standard().lessons())
                .filteredOn(
                        lesson -> roster.user().orElseThrow().learning().stars().containsKey(lesson.id()))
                .hasSize(39)
                .allMatch(new CourseProgress(roster.user().orElseThrow().learning())::hasFinished);

        assertThat(roster.user().orElseThrow().learning().earned().lessons()).hasSize(39);
        loop.settle();
        String old = Files.readString(home.resolve("learners/learner-mia.json"));
        FileUtils.deleteDirectory(home.resolve("learners").toFile());
        assertThat(new People(copy(), null).load().people()).isEqualTo(roster.people());
        JsonObject migrated = JsonParser.parseString(Files.readString(home.resolve("people/person-mia.json")))
                .getAsJsonObject();
        migrated.getAsJsonArray("cards").forEach(card -> card.getAsJsonObject().remove("lapses"));
        assertThat(migrated.asMap())
                .containsAllEntriesOf(Map.of(
                        "cards", JsonParser.parseString(old).getAsJsonObject().get("cards"),
                        "stars", JsonParser.parseString(old).getAsJsonObject().get("stars")));
    }

    @Test
    void theOldFilesOutlastAMigrationThatFailsAndNothingIsTakenInTwice() throws Exception {
        Path obstacle = Files.writeString(home.resolve("people"), "a file in the folder's place");
        List<Person> all = new People(copy(), null).load().people();
        loop.settle();
        assertThat(told()).singleElement().asString().contains("could not be saved");
        events.clear();
        assertThat(home.resolve("learners/learner-tom.json"))
                .hasSameBinaryContentAs(Path.of(getClass()
                        .getResource("data-1/learners/learner-tom.json")
                        .toURI()));

        Files.delete(obstacle);
        People next = new People(copy(), null);
        assertThat(next.load().people()).hasSize(4).isEqualTo(all);
        next.rename(all.get(0), "Father", Face.BEARD);
        new PeopleBin(next, new Bin(copy())).merge(all.get(1).id(), all.get(2).id());
        new PeopleBin(next, new Bin(copy())).remove(all.get(3));
        loop.settle();
        assertThat(new People(copy(), null).load().people())
                .map(person -> person.name() + " " + person.learning().totalRefusals())
                .containsExactly("Father 3", "Mia 8");
    }

    @Test
    void everyDraft() throws IOException {
        Drafts drafts = new Drafts(copy());
        // On Windows, that path is on the data folder's drive.
        Path file = disk.wrap(home.resolve("/games/club.pgn"));
        assertThat(drafts.waiting()).containsExactly(file);
        try (GameFile club = GameFile.open(home.resolve("club.pgn"))) {
            club.readHeaders(new Progress());
            assertThat(Drafts.place(drafts.kept(file), club))
                    .hasSize(1)
                    .hasEntrySatisfying(1, draft -> assertThat(draft.pgn()).contains("Zoë", "{Très bien}", "2. Nf3"));
        }
    }

    @Test
    void anErasedLearnerDoesNotComeBack() {
        People people = new People(copy(), null);
        PeopleBin bin = new PeopleBin(people, new Bin(copy()));
        Person mia = people.load().called("Mia").orElseThrow();
        bin.remove(mia);
        bin.erase(mia.id()).join();
        loop.settle();
        assertThat(home.resolve("learners/learner-mia.json")).doesNotExist();
        assertThat(new People(copy(), null).load().everyone()).map(Person::name).containsExactly("Dad", "Mai", "Tom");
    }
}
