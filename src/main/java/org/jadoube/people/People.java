package org.jadoube.people;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jadoube.play.PersonId;
import org.jadoube.play.Player;
import org.jadoube.store.DataFolder;
import org.jadoube.store.DataKind;
import org.jadoube.store.JsonCodec;
import org.jadoube.store.SaveQueue;
import org.jadoube.store.StoredFolder;
import org.jadoube.store.StoredValue;
import org.jspecify.annotations.Nullable;

/**
 * Everyone who plays on this computer, each kept in a file of their own, and who is using it. Every change is one write
 * to one file, so a kill cannot leave it half made. Only {@link #load} waits for the disk. Safe for any thread.
 */
public final class People {
    /** Format 1 named who was learning. From format 2 there is an id, which is empty for Guest. */
    private record ChosenFile(@Nullable String id, @Nullable String name) {
        static final ChosenFile NOBODY = new ChosenFile(null, null);

        ChosenFile {
            id = id == null || id.isEmpty() ? id : new PersonId(id).text();
        }

        static ChosenFile of(@Nullable PersonId person) {
            return new ChosenFile(person == null ? "" : person.text(), null);
        }

        @Nullable
        PersonId person() {
            return id != null ? (id.isEmpty() ? null : new PersonId(id)) : name == null ? null : Names.firstId(name);
        }
    }

    private final DataFolder data;
    private final Path folder;
    private final Optional<Person> newcomer;
    private final SaveQueue.Lane edits;
    private final StoredFolder<Optional<Person>> files;
    private final StoredFolder<Optional<Person>> formatOne;
    private final StoredValue<ChosenFile> chosen;
    private volatile @Nullable ChosenFile using;
    private volatile Runnable listener = () -> {};

    /**
     * @param firstName of the person who stands in until someone is added, so that a newcomer's stars are kept; null for
     *     none
     */
    public People(DataFolder data, @Nullable String firstName) {
        this.data = data;
        folder = data.resolve("people");
        newcomer = Optional.ofNullable(firstName).map(name -> Person.fresh(Names.firstId(name), name, Face.SUN));
        edits = data.saves().lane(DataKind.PROGRESS);
        files = new StoredFolder<>(data.saves(), DataKind.PROGRESS, folder, new PersonCodec());
        formatOne = new StoredFolder<>(data.saves(), DataKind.PROGRESS, data.resolve("learners"), new PersonCodec());
        chosen = chosenIn(folder);
    }

    /** The listener runs after every change, on any thread. */
    public void listen(Runnable changed) {
        listener = changed;
        files.listen(changed);
    }

    /** Reads the folder again. Who is using the program is settled the first time, so that no other copy changes it. */
    public synchronized Roster load() {
        files.load();
        if (using == null) {
            adoptLearners();
            ChosenFile last = chosen.load().equals(ChosenFile.NOBODY)
                    ? chosenIn(data.resolve("learners")).load()
                    : chosen.get();
            Roster known = new Roster(standing(), last.person());
            using = last.id != null
                            && (last.id.isEmpty() || known.holder(last.person()).isPresent())
                    ? last
                    : ChosenFile.of(known.user()
                            .or(() -> known.people().stream()
                                    .max(Comparator.comparing(
                                            person -> person.learning().totalStars())))
                            .map(Person::id)
                            .orElse(null));
        }
        return roster();
    }

    public Roster roster() {
        ChosenFile now = using;
        return new Roster(standing(), now == null ? null : now.person());
    }

    /** The files that made no sense when they were last read. */
    public List<Path> damaged() {
        return Stream.concat(files.damaged().stream(), formatOne.damaged().stream())
                .toList();
    }

    /** Null chooses Guest. */
    public void choose(@Nullable PersonId id) {
        using = ChosenFile.of(id);
        chosen.update(old -> ChosenFile.of(id));
        listener.run();
    }

    /** The name must have no {@link Roster#fault}. The first person to be added takes over from the stand-in. */
    public PersonId add(String name, Face face) {
        PersonId first = Names.firstId(name);
        PersonId id = Stream.iterate(1, number -> number + 1)
                .map(number -> number == 1 ? first : new PersonId(first.text() + "-" + number))
                .filter(free -> stored().noneMatch(person ->
                        person.id().equals(free) || person.absorbed().contains(free)))
                .findFirst()
                .orElseThrow();
        if (stored().findAny().isEmpty()) {
            choose(id);
        } else if (chosen.get().equals(ChosenFile.NOBODY)) {
            // Or the next start would have to guess.
            choose(roster().chosen());
        }
        change(Person.fresh(id, Names.tidy(name), face), person -> person);
        return id;
    }

    /** The name must have no {@link Roster#fault}. */
    public void rename(Person person, String name, Face face) {
        change(person, old -> old.withLooks(Names.tidy(name), face));
    }

    public void setRemoved(Person person, boolean removed) {
        change(person, old -> old.withRemoved(removed));
    }

    /** Gives all of one person's stars, cards and games to another. Returns the way to undo it. */
    public Runnable merge(PersonId from, PersonId into) {
        AtomicReference<Runnable> undo = new AtomicReference<>(() -> {});
        edit(now -> now.find(from)
                .ifPresent(leaving -> now.find(into)
                        .filter(staying -> !staying.equals(leaving))
                        .ifPresent(staying -> {
                            change(staying, old -> old.absorbing(leaving));
                            undo.set(() -> change(staying, old -> old.releasing(leaving, staying)));
                        })));
        return () -> edit(now -> Objects.requireNonNull(undo.get()).run());
    }

    /** Changes someone's record, wherever a merge in any running copy has put it. Guest, who is null, has none. */
    public void update(@Nullable PersonId id, UnaryOperator<LearnerRecord> change) {
        if (id != null) {
            edit(now -> now.find(id)
                    .ifPresent(person -> change(person, old -> old.withLearning(change.apply(old.learning())))));
        }
    }

    public void update(Player player, UnaryOperator<LearnerRecord> change) {
        update(Roster.idOf(player), change);
    }

    /** Stores the stand-in once they have begun a game, as it is theirs. */
    public void notePlaying(Player player) {
        if (stored().findAny().isEmpty()) {
            roster().find(player).ifPresent(person -> change(person, old -> old));
        }
    }

    /** Format 1's files are left as they are. Each is taken in only while its person has no file of their own. */
    private void adoptLearners() {
        formatOne.load();
        Map<PersonId, Person> learners = new LinkedHashMap<>();
        formatOne.all().stream()
                .flatMap(file -> file.get().stream())
                .filter(learner -> stored().noneMatch(person -> person.id().equals(learner.id())))
                .forEach(learner -> learners.merge(
                        learner.id(),
                        learner,
                        (one, twin) -> one.withLearning(one.learning().plus(twin.learning()))));
        for (Person learner : learners.values()) {
            change(
                    learner.withLooks(
                            learner.name(),
                            Face.spare(stored().map(Person::face).toList())),
                    person -> person);
        }
    }

    private void edit(Consumer<Roster> change) {
        edits.add(folder, () -> change.accept(load()));
    }

    private void change(Person known, UnaryOperator<Person> change) {
        files.all().stream()
                .filter(file -> file.get().map(Person::id).equals(Optional.of(known.id())))
                .findFirst()
                .orElseGet(() -> files.value("person-" + known.id().text()))
                .update(old -> Optional.of(change.apply(old.orElse(known))));
    }

    private Stream<Person> stored() {
        return files.all().stream().flatMap(file -> file.get().stream());
    }

    private List<Person> standing() {
        List<Person> all = stored().toList();
        // If two copies merged two people each way at once, both stay.
        return all.isEmpty()
                ? newcomer.stream().toList()
                : all.stream()
                        .filter(person -> all.stream()
                                .noneMatch(other -> other.absorbed().contains(person.id())
                                        && !person.absorbed().contains(other.id())))
                        .sorted(Comparator.comparing(Person::name, String.CASE_INSENSITIVE_ORDER))
                        .toList();
    }

    private StoredValue<ChosenFile> chosenIn(Path place) {
        return new StoredValue<>(
                data.saves(),
                DataKind.SETTINGS,
                place.resolve("chosen"),
                new JsonCodec<>(ChosenFile.class, ChosenFile.NOBODY, "format", 2));
    }
}
