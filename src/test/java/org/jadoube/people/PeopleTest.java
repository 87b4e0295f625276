package org.jadoube.people;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.jadoube.coach.Judge;
import org.jadoube.engine.TestGames;
import org.jadoube.learn.practice.PracticeLog;
import org.jadoube.notation.UciMove;
import org.jadoube.people.Names.Fault;
import org.jadoube.play.Player;
import org.jadoube.play.Seating;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Square;
import org.jadoube.store.Bin;
import org.jadoube.store.DiskTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PeopleTest extends DiskTest {
    private static final LocalDate TODAY = LocalDate.of(2024, 3, 9);
    private static final Card.Mistake BLUNDER = new Card.Mistake(
            TestGames.after("e4 e5 Bc4 Nc6 Qh5").position(),
            new Move(Square.G8, Square.F6),
            new Move(Square.D8, Square.E7));
    private static final String WHOLE = "{\"format\":2,\"name\":\"Pat\",\"refusals\":{},";

    private People open() {
        People people = new People(copy(), "Player 1");
        people.load();
        return people;
    }

    /** Opens the folder, as one run of the program would. */
    private Roster run(Consumer<People> use) {
        People people = open();
        use.accept(people);
        loop.settle();
        return people.roster();
    }

    private PeopleBin bin(People people) {
        return new PeopleBin(people, new Bin(copy()));
    }

    private Roster reopen() {
        return run(people -> {});
    }

    private static Player seat(People people, String name) {
        PersonId id = people.roster().called(name).map(Person::id).orElseGet(() -> people.add(name, Face.SUN));
        return new Seating(people.roster()).seat(id, Player.DEFAULT);
    }

    private static Person called(Roster roster, String name) {
        return roster.called(name).orElseThrow();
    }

    private static void slip(People people, String name, String lesson) {
        new PracticeLog(people, () -> TODAY).slipped(seat(people, name), new Card.LessonTopic(lesson));
    }

    private static void refuse(People people, Player player, String attempt) {
        new PracticeLog(people, () -> TODAY)
                .refused(
                        player,
                        Position.standard(),
                        History.from(Position.standard())
                                .refusal(UciMove.parse(attempt).orElseThrow())
                                .orElseThrow());
    }

    private Path existing(String text) throws IOException {
        return Files.writeString(Files.createDirectories(home.resolve("people")).resolve("person-pat.json"), text);
    }

    @Test
    void aRecordSurvivesARestart() {
        Roster saved = run(people -> {
            Player pat = seat(people, "Pat");
            List.of("g1g3", "b1b3").forEach(attempt -> refuse(people, pat, attempt));
            new PracticeLog(people, () -> TODAY)
                    .advised(
                            pat,
                            new Judge()
                                    .verdict(History.from(BLUNDER.position()), BLUNDER.played())
                                    .remark()
                                    .orElseThrow());
            people.update(
                    pat.person(), learning -> learning.withStars("rook", 1, 2).withPracticeFinished(TODAY));
        });
        assertThat(reopen()).isEqualTo(saved);
        assertThat(saved.people()).singleElement().extracting(Person::learning).satisfies(pat -> {
            assertThat(pat.refusals()).isEqualTo(Map.of("wrong-pattern", 2));
            assertThat(pat.cards())
                    .extracting(Card::subject)
                    .containsExactly(new Card.LessonTopic("knight"), new Card.LessonTopic("threats"), BLUNDER);
        });
    }

    @Test
    void guestsStrangersAndMovesOutOfTurnLeaveNoRecord() {
        Roster roster = run(people -> {
            Player pat = seat(people, "Pat");
            refuse(people, Player.DEFAULT, "g1g3");
            refuse(people, Player.DEFAULT.withName("Pta"), "g1g3");
            refuse(people, pat, "e7e5");
            refuse(people, pat, "e4e5");
        });
        assertThat(roster.people()).singleElement().extracting(Person::learning).isEqualTo(LearnerRecord.EMPTY);
    }

    @Test
    void theStandInIsKeptOnlyOnceTheyHaveDoneSomething() throws IOException {
        assertThat(reopen().user()).map(Person::name).contains("Player 1");
        assertThat(home).isEmptyDirectory();
        assertThat(run(people -> people.add("Pat", Face.CAP)).people())
                .map(Person::name)
                .containsExactly("Pat");
        assertThat(reopen().user()).map(Person::face).contains(Face.CAP);

        FileUtils.cleanDirectory(home.toFile());
        run(people -> people.notePlaying(seat(people, "Player 1").person()));
        run(people -> people.add("Ann", Face.CAP));
        assertThat(reopen().people()).map(Person::name).containsExactly("Ann", "Player 1");
        assertThat(reopen().user()).map(Person::name).contains("Player 1");
    }

    @Test
    void anyNameIsKeptAsTextInAFileOfItsOwn() {
        String[] names = {
            "../up", "CON", "\"Zoë\"", "李", "王", "a/b", "a\\b", "محمد", "?", "{0}", "x".repeat(40), "🙂".repeat(40)
        };
        run(people -> Stream.of(names).forEach(name -> slip(people, name, "centre")));
        assertThat(reopen().people()).extracting(Person::name).containsExactlyInAnyOrder(names);
        assertThat(home.resolve("people").toFile().list())
                .filteredOn(name -> name.endsWith(".json"))
                .hasSize(names.length);
    }

    @Test
    void aNameThatWillNotDoIsExplained() {
        Roster roster = run(people -> List.of("Zoë", "Tom").forEach(name -> people.add(name, Face.SUN)));
        Map.of(
                        "",
                        Fault.BLANK,
                        " \t\u00A0\u200B\u200D",
                        Fault.BLANK,
                        "x".repeat(41),
                        Fault.TOO_LONG,
                        " gUEST",
                        Fault.GUEST,
                        "ZOË",
                        Fault.TAKEN,
                        "zoe\u0308 ",
                        Fault.TAKEN,
                        "\u202ETom",
                        Fault.TAKEN)
                .forEach((name, fault) ->
                        assertThat(roster.fault(name, null, "Guest")).as(name).contains(fault));
        assertThat(roster.fault("TOM", called(roster, "Tom").id(), "Guest")).isEmpty();
        assertThat(roster.fault("TOM", called(roster, "Zoë").id(), "Guest")).contains(Fault.TAKEN);
        assertThat(Names.tidy(" two\nlines\u202E ")).isEqualTo("two lines");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "null",
                "[]",
                "{}",
                "{\"format\":2,\"name\":\"Pat\",\"sta",
                "{\"format\":2}",
                WHOLE + "\"id\":\"../pat\",\"stars\":{},\"cards\":[]}",
                WHOLE + "\"stars\":{\"rook\":[9]},\"cards\":[]}",
                WHOLE + "\"stars\":{\"rook\":[null]},\"cards\":[]}",
                WHOLE + "\"stars\":{},\"cards\":[{\"lesson\":\"pins\",\"times\":1,\"due\":\"soon\"}]}",
                WHOLE + "\"stars\":{},\"cards\":[{\"fen\":\"8/8\",\"times\":1,\"due\":\"2025-01-01\"}]}"
            })
    void aDamagedRecordIsKeptAsideWithAMessage(String text) throws IOException {
        existing(text);
        Roster roster = run(people -> slip(people, "Pat", "centre"));
        assertThat(home.resolve("people/person-pat.damaged-1.json")).hasContent(text);
        assertThat(reopen()).isEqualTo(roster);
        assertThat(told()).singleElement().asString().contains("damaged", "person-pat.damaged-1.json");
    }

    @Test
    void aRecordFromANewerVersionIsLeftAlone() throws IOException {
        Path file = existing("{\"format\":5,\"stars\":\"different\"}");
        run(people -> slip(people, "Pat", "centre"));
        assertThat(told()).isNotEmpty().allMatch(text -> text.contains("newer"));
        assertThat(file).hasContent("{\"format\":5,\"stars\":\"different\"}");
    }

    @Test
    void aFailedSaveIsToldOnceAndTheProgressIsKept() throws IOException {
        Files.writeString(home.resolve("people"), "a file in the folder's place");
        Roster roster = run(people -> List.of("centre", "too-fast").forEach(lesson -> slip(people, "Pat", lesson)));
        assertThat(told()).singleElement().asString().contains("could not be saved");
        assertThat(called(roster, "Pat").learning().cards()).hasSize(2);
    }

    @Test
    void aRenamedOrRemovedPersonKeepsTheirIdFromANamesake() {
        Roster roster = run(people -> {
            slip(people, "A", "centre");
            slip(people, "B", "pins");
            people.rename(called(people.roster(), "A"), "C", Face.BOB);
            loop.settle();
            bin(people).remove(called(people.roster(), "B"));
            List.of("A", "B").forEach(name -> people.add(name, Face.SUN));
        });
        assertThat(reopen().people())
                .map(person -> person.name() + person.learning().cards().size())
                .containsExactly("A0", "B0", "C1");
        assertThat(new Seating(roster).personIn(Player.DEFAULT.withName("a")))
                .map(Person::name)
                .contains("C");
        Person removed = reopen().removed().get(0);
        assertThat(run(people -> {
                            people.rename(called(people.roster(), "B"), "D", Face.SUN);
                            bin(people).bringBack(removed.id()).join();
                        })
                        .find(removed.id())
                        .orElseThrow()
                        .learning()
                        .cards())
                .hasSize(1);
    }

    @Test
    void aMergeKeepsTheBestOfBothAndCanBeUndoneAfterARestart() {
        People people = open();
        Player mia = seat(people, "Mia");
        Player mai = seat(people, "Mai");
        people.update(mia.person(), learning -> learning.withStars("rook", 0, 3).withStars("rook", 1, 1));
        people.update(
                mai.person(),
                learning ->
                        learning.withStars("rook", 1, 2).withStars("pins", 2, 1).withPracticeFinished(TODAY));
        List.of(mia, mai).forEach(player -> refuse(people, player, "g1g3"));
        people.choose(mai.person());
        loop.settle();
        Roster before = people.roster();

        bin(people).merge(mai.person(), mia.person());
        loop.settle();
        assertThat(reopen().people()).containsExactly(reopen().user().orElseThrow());
        assertThat(reopen().find(mai.person()).orElseThrow().learning())
                .isEqualTo(new LearnerRecord(
                        Map.of("rook", List.of(3, 2), "pins", List.of(0, 0, 1)),
                        Map.of("wrong-pattern", 2),
                        List.of(new Card(new Card.LessonTopic("knight"), 2, 2, 0, TODAY)),
                        TODAY,
                        Set.of(),
                        PuzzleRecord.EMPTY,
                        Earned.NOTHING));
        run(restarted -> bin(restarted).bringBack(mai.person()).join());
        assertThat(reopen()).isEqualTo(before);
    }

    @Test
    void aCopyThatHasNotHeardOfAMergeStillReachesTheRightRecord() {
        Roster both = run(people -> List.of("Mia", "Mai").forEach(name -> people.add(name, Face.SUN)));
        People stale = open();
        run(people ->
                bin(people).merge(called(both, "Mai").id(), called(both, "Mia").id()));
        slip(stale, "Mai", "pins");
        loop.settle();
        assertThat(reopen().people())
                .map(person -> person.name() + person.learning().cards().size())
                .containsExactly("Mia1");
    }

    @Test
    void twoCopiesLoseNoneOfEachOthersProgress() {
        List<People> copies = List.of(open(), open());
        for (int turn = 0; turn < 20; turn++) {
            int exercise = turn;
            People people = copies.get(turn % 2);
            refuse(people, seat(people, "Zoë"), "g1g3");
            people.update(seat(people, "Zoë").person(), learning -> learning.withStars("rook", exercise, 3));
        }
        slip(copies.get(0), "李", "centre");
        slip(copies.get(1), "王", "centre");
        loop.settle();
        assertThat(reopen().people()).extracting(Person::name).containsExactly("Zoë", "李", "王");
        assertThat(called(reopen(), "Zoë").learning().refusals()).isEqualTo(Map.of("wrong-pattern", 20));
        assertThat(called(reopen(), "Zoë").learning().stars().get("rook"))
                .hasSize(20)
                .containsOnly(3);
    }

    @Test
    void whoeverWasChosenStillIsAfterARestartAndInAnotherCopy() {
        run(people -> List.of("Zed", "A").forEach(name -> people.add(name, Face.SUN)));
        People first = open();
        run(other -> other.choose(called(other.roster(), "A").id()));
        assertThat(first.load().user()).map(Person::name).contains("Zed");
        assertThat(reopen().user()).map(Person::name).contains("A");
        run(people -> people.choose(null));
        assertThat(reopen().user()).isEmpty();
    }

    /** The cost of an answer must not grow with the school, and a test must not depend on time. */
    @Test
    @SuppressWarnings("ReferenceEquality") // The other records must be the very same objects.
    void anAnswerChangesOneRecordAndIsHeardOfOnce() throws IOException {
        run(people -> IntStream.range(0, 30).forEach(number -> slip(people, "Pupil " + number, "pins")));
        try (Stream<Path> files = Files.list(home.resolve("people"))) {
            for (Path file : files.toList()) {
                Files.setLastModifiedTime(file, FileTime.fromMillis(0));
            }
        }
        People people = open();
        List<Person> before = people.roster().people();
        AtomicInteger heard = new AtomicInteger();
        people.listen(heard::incrementAndGet);
        disk.bytesMoved.set(0);
        slip(people, "Pupil 0", "forks");
        loop.settle();
        assertThat(heard).hasValue(1);
        assertThat(IntStream.range(0, 30)
                        .filter(place -> people.roster().people().get(place) != before.get(place)))
                .containsExactly(0);
        assertThat(disk.bytesMoved.get())
                .isLessThan(5
                        * Files.size(home.resolve(
                                "people/person-" + before.get(0).id().text() + ".json")));
    }
}
