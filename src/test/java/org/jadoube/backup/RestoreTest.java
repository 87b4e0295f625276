package org.jadoube.backup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.FileUtils;
import org.jadoube.club.Club;
import org.jadoube.game.Result;
import org.jadoube.library.MyGames;
import org.jadoube.people.Count;
import org.jadoube.people.Face;
import org.jadoube.people.LearnerRecord;
import org.jadoube.people.People;
import org.jadoube.people.Person;
import org.jadoube.people.PersonId;
import org.jadoube.people.Pin;
import org.jadoube.pgn.Pgn;
import org.jadoube.play.Results;
import org.jadoube.play.StoredMatches;
import org.jadoube.store.DataFolder;
import org.jadoube.store.SaveQueue;
import org.jadoube.store.Settings;
import org.jadoube.task.Progress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RestoreTest {
    @TempDir
    Path disk;

    private LocalDate today = LocalDate.of(2026, 3, 9);
    private int backups;

    /** A data folder, and the program running on it. */
    private final class Computer {
        final DataFolder folder;
        final People people;
        final MyGames games;

        Computer(String name) {
            folder = new DataFolder(disk.resolve(name), new SaveQueue(Runnable::run, (delay, retry) -> {}, error -> {
                throw new AssertionError(error);
            }));
            people = new People(folder, null, () -> today);
            games = new MyGames(folder);
            people.load();
        }

        Person person(String name) {
            return people.load().called(name).orElseThrow();
        }

        void learn(String name, String lesson, int refusals) {
            PersonId id = people.load().called(name).map(Person::id).orElseGet(() -> people.add(name, Face.SUN));
            people.update(
                    id,
                    learner -> learner.withStars(lesson, 0, 3)
                            .withPuzzles(learner.puzzles().after(lesson.hashCode(), 700, List.of("fork"), true)),
                    Map.of(Count.SECONDS.key(), 60));
            IntStream.range(0, refusals).forEach(each -> people.update(id, learner -> learner.withRefusal("pinned")));
        }

        void play(String id, String name, String moves) {
            games.put(Pgn.read("[White \"" + name + "\"] [JadoubeId \"" + id + "\"] [JadoubeWhitePerson \""
                            + person(name).id().text() + "\"] " + moves)
                    .get(0)
                    .game());
        }

        int gamesOf(String name) throws IOException {
            return Results.of(people.load(), StoredMatches.summaries(games))
                    .get(person(name).id())
                    .total()
                    .games();
        }

        Path backUp() throws IOException {
            Path file = disk.resolve("backup-" + backups++ + ".zip");
            new Backup(folder, games).writeTo(file, new Progress());
            return file;
        }

        String restore(Path backup, boolean namesakesAreTheSame) throws IOException {
            Restore restore = Restore.read(backup, new Progress());
            Set<PersonId> same = restore.namesakes(people).stream()
                    .filter(any -> namesakesAreTheSame)
                    .map(namesake -> namesake.there().id())
                    .collect(Collectors.toSet());
            return restore.joinTo(new Records(folder, people, games, new Club(folder), new Settings(folder)), same)
                    .text();
        }
    }

    private Computer sample(String name, String format) throws Exception {
        FileUtils.copyDirectory(
                new File(getClass().getResource("/org/jadoube/" + format).toURI()),
                disk.resolve(name).toFile());
        return new Computer(name);
    }

    private Path changed(Path backup, String name, byte[] content) throws IOException {
        Path file = disk.resolve("changed-" + backups++ + ".zip");
        try (ZipFile zip = new ZipFile(backup.toFile());
                var out = new ZipOutputStream(Files.newOutputStream(file))) {
            for (ZipEntry entry :
                    zip.stream().filter(each -> !each.getName().equals(name)).toList()) {
                out.putNextEntry(new ZipEntry(entry.getName()));
                zip.getInputStream(entry).transferTo(out);
            }
            if (content != null) {
                out.putNextEntry(new ZipEntry(name));
                out.write(content);
            }
        }
        return file;
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void howeverOftenComputersAreJoinedEverythingCountsOnce(long seed) throws IOException {
        Random random = new Random(seed);
        List<Computer> all = Stream.of("a", "b", "c").map(Computer::new).toList();
        all.get(0).learn("Mia", "rook", 1);
        List<Path> made = new ArrayList<>(List.of(all.get(0).backUp()));
        for (Computer other : all) {
            other.restore(made.get(0), false);
        }
        int lessons = 1;
        for (int step = 0; step < 30; step++) {
            Computer at = all.get(random.nextInt(3));
            today = today.plusDays(random.nextInt(9));
            switch (random.nextInt(3)) {
                case 0 -> {
                    at.learn("Mia", "lesson-" + lessons, 1);
                    at.play("g" + lessons++, "Mia", "1. e4 1-0");
                }
                case 1 -> made.add(at.backUp());
                default -> at.restore(made.get(random.nextInt(made.size())), false);
            }
        }
        for (Computer other : all) {
            all.get(0).restore(other.backUp(), false);
        }
        for (Computer other : all) {
            other.restore(all.get(0).backUp(), false);
            LearnerRecord learnt = other.person("Mia").learning();
            assertThat(other.people.load().people()).hasSize(1);
            assertThat(List.of(
                            learnt.totalRefusals(),
                            learnt.totalStars() / 3,
                            learnt.puzzles().total().tried(),
                            learnt.puzzles().motifs().get("fork").solved(),
                            other.person("Mia").journal().total().get(Count.SECONDS.key()) / 60,
                            other.gamesOf("Mia") + 1))
                    .containsOnly(lessons);
            assertThat(other.restore(made.get(made.size() - 1), false))
                    .isEqualTo("Everything in the backup was here already.");
        }
    }

    @Test
    void namesakesAreJoinedOnlyWhenSomebodySaysSo() throws IOException {
        Computer home = new Computer("home");
        Computer school = new Computer("school");
        Computer club = new Computer("club");
        home.learn("Mia", "rook", 2);
        club.learn("Mia", "queen", 1);
        school.learn("mia", "bishop", 3);
        school.play("g", "mia", "1. e4 1-0");
        Path backup = school.backUp();
        assertThat(home.restore(backup, false)).contains("is called mia (2) here");
        home.restore(backup, true);
        assertThat(home.people.load().people())
                .extracting(person -> person.learning().totalRefusals())
                .containsExactly(2, 3);
        assertThat(List.of(home.gamesOf("Mia"), home.gamesOf("mia (2)"))).containsExactly(0, 1);

        club.restore(backup, true);
        assertThat(Restore.read(backup, new Progress()).namesakes(club.people)).isEmpty();
        assertThat(club.people.load().people())
                .singleElement()
                .satisfies(mia -> assertThat(List.of(
                                mia.learning().totalRefusals(), mia.learning().totalStars()))
                        .containsExactly(4, 6));
        assertThat(club.gamesOf("Mia")).isEqualTo(1);
    }

    @Test
    void aFinishedGameTakesThePlaceOfItsUnfinishedSelf() throws IOException {
        Computer home = new Computer("home");
        Computer school = new Computer("school");
        school.learn("Mia", "rook", 0);
        school.play("g", "Mia", "1. e4 *");
        Path early = school.backUp();
        home.restore(early, false);
        school.play("g", "Mia", "1. e4 e5 1-0");
        home.restore(school.backUp(), false);
        home.restore(early, false);
        assertThat(home.games.list()).extracting(game -> game.result()).containsExactly(Result.WHITE_WINS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"data-1", "data-2"})
    void anOlderFolderArrivesWholeAndItsCopyAddsNothing(String format) throws Exception {
        Computer old = sample("old", format);
        Computer copy = sample("copy", format);
        Computer fresh = new Computer("fresh");
        Path backup = old.backUp();
        fresh.restore(backup, false);
        fresh.restore(copy.backUp(), false);
        assertThat(fresh.people.load().people())
                .extracting(Person::name, Person::learning)
                .containsExactlyElementsOf(old.people.load().people().stream()
                        .map(person -> tuple(person.name(), person.learning()))
                        .toList());
        assertThat(fresh.games.list()).hasSize(old.games.list().size() + 1);
        assertThat(copy.restore(backup, false)).isEqualTo("Everything in the backup was here already.");
    }

    @Test
    void aFaultyBackupIsRefusedWithItsCause() throws IOException {
        Computer school = new Computer("school");
        school.learn("Mia", "rook", 1);
        new Pin(school.folder).set("1234");
        Path sound = school.backUp();
        byte[] bytes = Files.readAllBytes(sound);
        String mia = "people/person-mia.json";
        Map<Path, String> faults = new LinkedHashMap<>();
        faults.put(
                Files.write(disk.resolve("cut.zip"), Arrays.copyOf(bytes, bytes.length - 40)), "damaged or cut short");
        faults.put(Files.writeString(disk.resolve("text.zip"), "1. e4 *"), "not a backup");
        faults.put(changed(sound, Backup.MANIFEST, null), "not a backup");
        faults.put(changed(sound, mia, null), mia + " is missing");
        faults.put(changed(sound, mia, "{\"format\":".getBytes(UTF_8)), mia + " is missing from it, or cannot be read");
        faults.put(changed(sound, mia, "{\"format\":99}".getBytes(UTF_8)), "newer Jadoube");
        faults.put(changed(sound, Backup.MANIFEST, "{\"format\":2}".getBytes(UTF_8)), "newer Jadoube");
        faults.put(changed(sound, "games.pgn", new byte[(int) Backup.MAX_BYTES + (5 << 20)]), "too large");
        for (String name : List.of("../evil", "/tmp/evil", "people/../../evil", "..\\evil", "C:evil")) {
            faults.put(changed(sound, name, new byte[1]), "outside the data folder");
        }
        faults.forEach((file, cause) -> assertThatThrownBy(() -> Restore.read(file, new Progress()))
                .isInstanceOf(BackupException.class)
                .hasMessageContaining(cause));
        try (ZipFile zip = new ZipFile(sound.toFile())) {
            assertThat(zip.stream().map(ZipEntry::getName)).contains(mia).doesNotContain(Pin.FILE, "people/source");
        }
    }

    @Test
    void aRecordStaysSmallAfterYearsOfDailyUse() throws IOException {
        Computer home = new Computer("home");
        home.learn("Mia", "rook", 1);
        for (int week = 0; week < 260; week++) {
            today = today.plusDays(week < 220 ? 7 : 1);
            home.people.update(
                    home.person("Mia").id(),
                    learner -> learner.withRefusal("pinned"),
                    Map.of(Count.SECONDS.key(), 600));
        }
        assertThat(home.person("Mia").journal().total()).containsEntry(Count.SECONDS.key(), 60 + 260 * 600);
        assertThat(Files.size(home.folder.resolve("people/person-mia.json"))).isLessThan(8_000);
    }

    @Test
    void aPinIsStoredOnlyAsAHash() throws IOException {
        DataFolder folder = new Computer("home").folder;
        new Pin(folder).set("271828");
        assertThat(Stream.of("271828", "271829", "").map(new Pin(folder)::accepts))
                .containsExactly(true, false, false);
        assertThat(folder.resolve(Pin.FILE)).content().doesNotContain("271828");
        Files.delete(folder.resolve(Pin.FILE));
        assertThat(new Pin(folder).isSet()).isFalse();
    }
}
