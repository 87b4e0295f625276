package org.jadoube.people;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jadoube.store.Bin;
import org.jadoube.store.BinItem;
import org.jadoube.store.NewerFormatException;
import org.jadoube.store.NoRoomInBinException;

/**
 * Removes and merges people by way of the bin, brings them back, and erases them. Until then a person's own file stays
 * whole, so their item in the bin only lists them, and holds what a merge changed in someone else. Safe for any thread.
 */
public final class PeopleBin {
    /** How bringing somebody back ended. */
    public sealed interface Return {
        record Back(String name) implements Return {}

        record NameTaken(String name) implements Return {}

        /** They were merged into someone who has since been merged too, and who must come back first. */
        record After(String name, String first) implements Return {}

        record Erased() implements Return {}
    }

    private static final PersonCodec CODEC = new PersonCodec();

    private final People people;
    private final Bin bin;

    public PeopleBin(People people, Bin bin) {
        this.people = people;
        this.bin = bin;
    }

    public void remove(Person person) {
        people.change(person, old -> old.withRemoved(true));
        people.edit(now -> listHidden());
    }

    /** Gives all of one person's stars, cards and games to another. */
    public void merge(PersonId from, PersonId into) {
        people.edit(now -> {
            Person leaving = now.find(from).orElse(null);
            Person staying = now.find(into).orElse(null);
            if (leaving != null && staying != null && !leaving.equals(staying)) {
                list(leaving, Optional.of(staying), CODEC.write(Optional.of(staying)));
                people.change(staying, old -> old.absorbing(leaving));
            }
        });
    }

    /** Undoes a removal or a merge. */
    public CompletableFuture<Return> bringBack(PersonId id) {
        var result = new CompletableFuture<Return>();
        people.edit(now -> result.complete(bringBack(id, now)));
        return result;
    }

    /** Erases a record for good, with those that were merged into it. The person's games stay. */
    public CompletableFuture<Boolean> erase(PersonId id) {
        var done = new CompletableFuture<Boolean>();
        people.edit(now -> {
            eraseIfHidden(id);
            listHidden();
            done.complete(true);
        });
        return done;
    }

    /** Brings several items of the bin back, one after another, and passes over those that are not people. */
    public CompletableFuture<List<Return>> bringBack(List<BinItem> items) {
        List<CompletableFuture<Return>> each = items.stream()
                .filter(item -> item.kind().isPerson())
                .map(item -> bringBack(idOf(item)))
                .toList();
        return CompletableFuture.allOf(each.toArray(CompletableFuture<?>[]::new))
                .thenApply(all -> each.stream().map(CompletableFuture::join).toList());
    }

    /** Erases items of any kind for good, each person with their record. It blocks. */
    public void erase(List<BinItem> items) throws IOException {
        for (BinItem item : items) {
            if (!item.kind().isPerson()) {
                bin.erase(item);
            }
        }
        // The other items go first, as the disk may be too full for anything else.
        items.stream()
                .filter(item -> item.kind().isPerson())
                .forEach(item -> erase(idOf(item)).join());
    }

    /** Makes the bin list exactly those who are removed or merged, and erases those whose time there is up. */
    public CompletableFuture<Boolean> tidy() {
        var done = new CompletableFuture<Boolean>();
        people.edit(now -> {
            try {
                listHidden();
                for (BinItem item : items()) {
                    if (bin.hasExpired(item)) {
                        eraseIfHidden(idOf(item));
                    }
                }
                listHidden();
            } catch (IOException later) {
                // Nothing is lost by waiting for the next time.
            }
            done.complete(true);
        });
        return done;
    }

    public static PersonId idOf(BinItem item) {
        return new PersonId(item.label().origin());
    }

    private Return bringBack(PersonId id, Roster now) throws IOException {
        Person person = record(id).orElse(null);
        if (person == null) {
            return new Return.Erased();
        }
        if (now.called(person.name()).filter(other -> !other.id().equals(id)).isPresent()) {
            return new Return.NameTaken(person.name());
        }
        Person holder = absorberOf(person).orElse(null);
        if (holder != null && absorberOf(holder).isPresent()) {
            return new Return.After(person.name(), holder.name());
        }
        if (holder != null) {
            Person before = recordBeforeMerge(id).orElse(null);
            people.change(holder, old -> old.releasing(person, before));
        }
        people.change(person, old -> old.withRemoved(false));
        listHidden();
        return new Return.Back(person.name());
    }

    private void eraseIfHidden(PersonId id) throws IOException {
        Person person = record(id).filter(this::isHidden).orElse(null);
        if (person != null) {
            Set<PersonId> ids = new HashSet<>(person.absorbed());
            ids.add(id);
            people.erase(ids);
        }
    }

    /** This also takes in those whom an earlier release removed or merged, and mends what a kill left half done. */
    private void listHidden() throws IOException {
        Map<PersonId, Person> unlisted = new LinkedHashMap<>();
        Set<PersonId> absorbed =
                people.stored().flatMap(person -> person.absorbed().stream()).collect(Collectors.toSet());
        people.stored()
                .filter(person -> (person.removed() || absorbed.contains(person.id())) && isHidden(person))
                .forEach(person -> unlisted.put(person.id(), person));
        for (BinItem item : items()) {
            if (unlisted.remove(idOf(item)) == null) {
                bin.erase(item);
            }
        }
        for (Person person : unlisted.values()) {
            list(person, absorberOf(person), "");
        }
    }

    private void list(Person person, Optional<Person> absorber, String content) throws IOException {
        var label = new BinItem.Label(
                absorber.isPresent() ? BinItem.Kind.MERGED_PERSON : BinItem.Kind.REMOVED_PERSON,
                person.id().text(),
                0,
                Stream.concat(Stream.of(person), absorber.stream())
                        .map(Person::name)
                        .toList(),
                "");
        try {
            bin.put(label, 0, out -> out.write(content.getBytes(UTF_8)));
        } catch (NoRoomInBinException unwritable) {
            // Their own file is whole, and they are listed as soon as the bin can be written.
        }
    }

    private Optional<Person> recordBeforeMerge(PersonId id) throws IOException {
        for (BinItem item : items()) {
            if (idOf(item).equals(id)) {
                try (InputStream in = bin.open(item)) {
                    return CODEC.read(new String(in.readAllBytes(), UTF_8));
                } catch (NewerFormatException | RuntimeException notKept) {
                    return Optional.empty();
                }
            }
        }
        return Optional.empty();
    }

    private boolean isHidden(Person person) {
        return person.removed() || absorberOf(person).isPresent();
    }

    /** Whoever took this person in, who holds the fewest ids of all that hold theirs. */
    private Optional<Person> absorberOf(Person person) {
        return people.stored()
                .filter(other -> other.absorbed().contains(person.id())
                        && !person.absorbed().contains(other.id()))
                .min(Comparator.comparingInt(other -> other.absorbed().size()));
    }

    private Optional<Person> record(PersonId id) {
        return people.stored().filter(person -> person.id().equals(id)).findFirst();
    }

    private List<BinItem> items() throws IOException {
        return bin.items().stream().filter(item -> item.kind().isPerson()).toList();
    }
}
