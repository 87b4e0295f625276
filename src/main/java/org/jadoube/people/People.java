package org.jadoube.people;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jadoube.store.DataFolder;
import org.jadoube.store.DataKind;
import org.jadoube.store.JsonCodec;
import org.jadoube.store.SaveQueue;
import org.jadoube.store.Setting;
import org.jadoube.store.StoredFolder;
import org.jadoube.store.StoredValue;
import org.jadoube.task.Subscription;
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

    /** The ids that are never given out again. Each is kept as a hash, as an id spells a name. */
    private record ErasedFile(List<String> ids) {
        ErasedFile {
            ids = List.copyOf(ids);
        }

        static String hash(PersonId id) {
            return UUID.nameUUIDFromBytes(id.text().getBytes(UTF_8)).toString();
        }
    }

    /** A change that is made in the background, to the records as they are on the disk. */
    interface Edit {
        void make(Roster now) throws IOException;
    }

    private final DataFolder data;
    private final Path folder;
    private final @Nullable String firstName;
    private final SaveQueue.Lane edits;
    private final StoredFolder<Optional<Person>> files;
    private final StoredFolder<Optional<Person>> formatOne;
    private final StoredValue<ChosenFile> chosen;
    private final StoredValue<ErasedFile> erased;
    private final JournalSource source;
    private final Supplier<LocalDate> today;

    /** This is made at start-up, where the secure generator behind {@link UUID#randomUUID} would be slow to load. */
    private final String standInsIdentity =
            new UUID(ThreadLocalRandom.current().nextLong(), System.nanoTime()).toString();

    private final Object rosterLock = new Object();
    private volatile Roster roster = new Roster(List.of(), null);
    private volatile @Nullable ChosenFile using;
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();

    /**
     * @param firstName of the person who stands in until someone is added, so that a newcomer's stars are kept; null for
     *     none
     */
    public People(DataFolder data, @Nullable String firstName) {
        this(data, firstName, () -> LocalDate.now(ZoneId.systemDefault()));
    }

    public People(DataFolder data, @Nullable String firstName, Supplier<LocalDate> today) {
        this.today = today;
        this.data = data;
        folder = data.resolve("people");
        this.firstName = firstName;
        edits = data.saves().lane(DataKind.PROGRESS);
        files = new StoredFolder<>(data.saves(), DataKind.PROGRESS, folder, new PersonCodec());
        formatOne = new StoredFolder<>(data.saves(), DataKind.PROGRESS, data.resolve("learners"), new PersonCodec());
        chosen = chosenIn(folder);
        source = new JournalSource(data, folder);
        erased = new StoredValue<>(
                data.saves(),
                DataKind.PROGRESS,
                folder.resolve("erased"),
                new JsonCodec<>(ErasedFile.class, new ErasedFile(List.of()), "format", 1));
        files.listen(this::changed);
    }

    /** The listener runs after every change, on any thread. */
    public Subscription listen(Runnable changed) {
        return Subscription.in(listeners, changed);
    }

    /** Reads the folder again. Who is using the program is settled the first time, so that no other copy changes it. */
    public synchronized Roster load() {
        erased.load();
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
            changed();
        }
        return roster;
    }

    public Roster roster() {
        return roster;
    }

    /** The roster without the stand-in, for as long as they have no record. */
    public Roster recorded() {
        Roster now = roster;
        return now.everyone().size() == 1 && !hasRecord(now.everyone().get(0)) ? new Roster(List.of(), null) : now;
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
        changed();
    }

    /** The name must have no {@link Roster#fault}. The first person to be added takes over from the stand-in. */
    public PersonId add(String name, Face face) {
        PersonId id = freeId(name);
        if (stored().findAny().isEmpty()) {
            choose(id);
        } else if (chosen.get().equals(ChosenFile.NOBODY)) {
            // Or the next start would have to guess.
            choose(roster().chosen());
        }
        change(Person.fresh(id, Names.tidy(name), face, UUID.randomUUID().toString()), person -> person);
        return id;
    }

    /**
     * Adds one of a class, whose name must have no {@link Roster#fault}. Nobody takes over from the stand-in, as the teacher is at the keys.
     *
     * @param preferences as stored text by key
     */
    public void enrol(String name, Map<String, String> preferences) {
        if (stored().findAny().isEmpty() || chosen.get().equals(ChosenFile.NOBODY)) {
            choose(stored().findAny().isEmpty() ? null : roster().chosen());
        }
        fillIn(
                Person.fresh(
                        freeId(name),
                        Names.tidy(name),
                        roster.spareFace(),
                        UUID.randomUUID().toString()),
                preferences);
    }

    /** Gives somebody those of these preferences that they have no choice of their own for. */
    public void fillIn(Person person, Map<String, String> preferences) {
        change(person, old -> old.withDefaults(preferences));
    }

    /** Gives somebody back the record that they had, unless it has changed again since. */
    public void revert(Person changed, Person before) {
        change(changed, now -> now.equals(changed) ? before : now);
    }

    /** The name of somebody's file from the top of the data folder, and what it holds. */
    public static Map.Entry<String, String> fileOf(Person person) {
        return Map.entry("people/person-" + person.id().text() + ".json", new PersonCodec().write(Optional.of(person)));
    }

    /** The name must have no {@link Roster#fault}. */
    public void rename(Person person, String name, Face face) {
        change(person, old -> old.withLooks(Names.tidy(name), face));
    }

    /** Changes someone's record, wherever a merge in any running copy has put it. Guest, who is null, has none. */
    public void update(@Nullable PersonId id, UnaryOperator<LearnerRecord> change) {
        update(id, change, Map.of());
    }

    /** Also writes some counts, by {@link Count#key}, in their journal for today. */
    public void update(@Nullable PersonId id, UnaryOperator<LearnerRecord> change, Map<String, Integer> counts) {
        if (id != null) {
            LocalDate day = today.get();
            edit(now -> now.find(id).ifPresent(person -> {
                String here = source.of(person.id());
                change(person, old -> old.after(change, counts, here, day));
            }));
        }
    }

    /** Keeps a setting as one person's own. */
    public <T> void prefer(Person person, Setting<T> setting, T value) {
        change(person, old -> old.withPreference(setting.key(), setting.writer().apply(value)));
    }

    /** False for the stand-in, until they have done something that is worth a record. */
    public boolean hasRecord(Person person) {
        return stored().anyMatch(other -> other.id().equals(person.id()));
    }

    /** Stores the stand-in once they have begun a game, as it is theirs. */
    public void notePlaying(@Nullable PersonId id) {
        if (roster.everyone().size() == 1 && stored().findAny().isEmpty()) {
            roster.find(id).ifPresent(person -> change(person, old -> old));
        }
    }

    /** Every record, with those that a merge has hidden. */
    Stream<Person> stored() {
        return files.all().stream().flatMap(file -> file.get().stream());
    }

    /** Deletes the records with these ids, format 1's among them, and sets the ids aside for ever. It blocks. */
    void erase(Set<PersonId> ids) throws IOException {
        List<String> hashes = ids.stream().map(ErasedFile::hash).sorted().toList();
        erased.update(old -> new ErasedFile(
                Stream.concat(old.ids.stream(), hashes.stream()).distinct().toList()));
        if (!erased.flush()) {
            throw new FileSystemException(folder.toString(), null, "the list of erased people could not be written");
        }
        formatOne.load();
        Stream.concat(formatOne.all().stream(), files.all().stream())
                .filter(file -> file.get().map(Person::id).filter(ids::contains).isPresent())
                .forEach(file -> file.update(old -> Optional.empty()));
    }

    /** Format 1's files are left as they are. Each is taken in only while its person has no file of their own. */
    private void adoptLearners() {
        formatOne.load();
        Map<PersonId, Person> learners = new LinkedHashMap<>();
        formatOne.all().stream()
                .flatMap(file -> file.get().stream())
                .filter(learner -> !isErased(learner.id())
                        && stored().noneMatch(person -> person.id().equals(learner.id())))
                .forEach(learner -> learners.merge(learner.id(), learner, Person::withTwin));
        for (Person learner : learners.values()) {
            change(
                    learner.withLooks(
                            learner.name(),
                            Face.spare(stored().map(Person::face).toList())),
                    person -> person);
        }
    }

    void edit(Edit change) {
        edits.add(folder, () -> change.make(load()));
    }

    void change(Person known, UnaryOperator<Person> change) {
        files.all().stream()
                .filter(file -> file.get().map(Person::id).equals(Optional.of(known.id())))
                .findFirst()
                .orElseGet(() -> files.value("person-" + known.id().text()))
                .update(old -> Optional.of(change.apply(old.orElse(known))));
    }

    /** The roster is made by whichever thread made the change, which for an answer or a game is never the window's. */
    private void changed() {
        synchronized (rosterLock) {
            ChosenFile now = using;
            if (now != null) {
                roster = new Roster(standing(), now.person());
            }
        }
        listeners.forEach(Runnable::run);
    }

    PersonId freeId(String name) {
        PersonId first = Names.firstId(name);
        Set<PersonId> taken = stored().flatMap(
                        person -> Stream.concat(Stream.of(person.id()), person.absorbed().stream()))
                .collect(Collectors.toSet());
        return Stream.iterate(1, number -> number + 1)
                .map(number -> number == 1 ? first : new PersonId(first.text() + "-" + number))
                .filter(id -> !taken.contains(id) && !isErased(id))
                .findFirst()
                .orElseThrow();
    }

    private boolean isErased(PersonId id) {
        return !erased.get().ids.isEmpty() && erased.get().ids.contains(ErasedFile.hash(id));
    }

    private List<Person> standing() {
        List<Person> all = stored().toList();
        if (all.isEmpty()) {
            return Stream.ofNullable(firstName)
                    .map(name -> Person.fresh(freeId(name), name, Face.SUN, standInsIdentity))
                    .toList();
        }
        List<Person> absorbers =
                all.stream().filter(person -> !person.absorbed().isEmpty()).toList();
        // If two copies merged two people each way at once, both stay.
        return all.stream()
                .filter(person -> absorbers.stream()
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
