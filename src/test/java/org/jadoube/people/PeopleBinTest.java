package org.jadoube.people;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jadoube.store.Bin;
import org.jadoube.store.DiskTest;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PeopleBinTest extends DiskTest {
    private static final LocalDate TODAY = LocalDate.of(2026, 3, 9);

    private Instant now = Instant.parse("2026-03-09T10:00:00Z");
    private People people;
    private PeopleBin peopleBin;
    private Bin bin;
    private PersonId ann;
    private PersonId bob;

    @BeforeEach
    void addTwo() {
        restart();
        ann = add("Ann", "rook");
        bob = add("Bob", "pins");
    }

    private void restart() {
        loop.settle();
        people = new People(copy(), "Player 1");
        people.load();
        bin = new Bin(copy(), () -> now, Bin.MAX_BYTES);
        peopleBin = new PeopleBin(people, bin);
        peopleBin.tidy().join();
        loop.settle();
    }

    private PersonId add(String name, String lesson) {
        PersonId id = people.add(name, Face.SUN);
        learn(id, lesson);
        return id;
    }

    private void learn(PersonId id, String lesson) {
        people.update(
                id,
                record -> record.withStars(lesson, 0, 3)
                        .withRefusal("blocked")
                        .withSlip(new Card.LessonTopic(lesson), TODAY)
                        .withEarned(new Earned(Set.of(lesson), false, Map.of())));
        loop.settle();
    }

    private Person person(PersonId id) {
        return people.roster().holder(id).orElseThrow();
    }

    private List<String> listed() throws IOException {
        loop.settle();
        return bin.items().stream()
                .map(item -> item.kind() + " " + item.label().names())
                .toList();
    }

    @Test
    void undoingAMergeGivesBackOnlyWhatWasTheOthersAndKeepsWhatWasLearntSince() throws IOException {
        Person bobBefore = person(bob);
        peopleBin.merge(bob, ann);
        learn(ann, "forks");
        restart();
        assertThat(listed()).containsExactly("MERGED_PERSON [Bob, Ann]");
        assertThat(peopleBin.bringBack(bob).join()).isEqualTo(new PeopleBin.Return.Back("Bob"));
        restart();
        assertThat(person(bob)).isEqualTo(bobBefore);
        LearnerRecord hers = person(ann).learning();
        assertThat(hers.stars()).containsOnlyKeys("rook", "forks");
        assertThat(hers.earned().lessons()).containsOnly("rook", "forks");
        assertThat(hers.cards())
                .map(Card::subject)
                .containsExactly(new Card.LessonTopic("rook"), new Card.LessonTopic("forks"));
        assertThat(hers.totalRefusals()).isEqualTo(2);
        assertThat(listed()).isEmpty();
    }

    @Test
    void aChainOfMergesIsUndoneFromItsEnd() {
        PersonId cid = add("Cid", "king");
        List<Person> before = people.roster().people();
        peopleBin.merge(ann, bob);
        peopleBin.merge(bob, cid);
        assertThat(peopleBin.bringBack(ann).join()).isEqualTo(new PeopleBin.Return.After("Ann", "Bob"));
        peopleBin.bringBack(bob).join();
        peopleBin.bringBack(ann).join();
        restart();
        assertThat(people.roster().people()).isEqualTo(before);
    }

    @Test
    void nobodyComesBackWhileAnotherHasTheirName() throws IOException {
        peopleBin.remove(person(bob));
        people.add("BOB", Face.CAP);
        assertThat(peopleBin.bringBack(bob).join()).isEqualTo(new PeopleBin.Return.NameTaken("Bob"));
        assertThat(listed()).containsExactly("REMOVED_PERSON [Bob]");
    }

    @Test
    void erasingLeavesNoTraceOfTheRecordAndANamesakeInheritsNoGames() throws IOException {
        peopleBin.merge(bob, ann);
        loop.settle();
        peopleBin.remove(person(ann));
        peopleBin.erase(ann).join();
        restart();
        assertThat(listed()).isEmpty();
        try (Stream<Path> files = Files.walk(home)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                assertThat(file.getFileName() + Files.readString(file))
                        .doesNotContain("Ann", "Bob", "rook", "pins", "person-");
            }
        }
        assertThat(people.add("Ann", Face.SUN)).isNotEqualTo(ann);
        assertThat(people.roster().holder(ann)).isEmpty();
    }

    @Test
    void someoneWhoIsNotInTheBinCannotBeErased() {
        peopleBin.erase(ann).join();
        restart();
        assertThat(person(ann).learning().totalStars()).isEqualTo(3);
    }

    @Test
    void aRecordIsKeptForNinetyDaysAndAMergeThenStays() throws IOException {
        PersonId cid = add("Cid", "king");
        peopleBin.merge(bob, ann);
        peopleBin.remove(person(cid));
        loop.settle();
        now = now.plus(Duration.ofDays(90));
        restart();
        assertThat(listed()).hasSize(2);
        now = now.plusSeconds(1);
        restart();
        assertThat(listed()).isEmpty();
        assertThat(people.roster().everyone()).map(Person::name).containsExactly("Ann");
        assertThat(person(bob).learning().totalStars()).isEqualTo(6);
    }

    @Test
    void puzzlesThatWereTriedSinceAMergeStayAndTheOthersGoBack() {
        Consumer<PersonId> solve = id -> people.update(
                id, record -> record.withPuzzles(record.puzzles().after(id.hashCode(), 700, List.of(id.text()), true)));
        solve.accept(bob);
        peopleBin.merge(bob, ann);
        solve.accept(ann);
        peopleBin.bringBack(bob).join();
        PuzzleRecord hers = person(ann).learning().puzzles();
        assertThat(hers.total()).isEqualTo(new PuzzleRecord.PuzzleTally(1, 1));
        assertThat(hers.motifs()).containsOnlyKeys("ann");
    }
}
