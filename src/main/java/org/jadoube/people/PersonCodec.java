package org.jadoube.people;

import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jadoube.notation.Fen;
import org.jadoube.notation.FenException;
import org.jadoube.notation.San;
import org.jadoube.notation.UciMove;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.store.Codec;
import org.jadoube.store.JsonCodec;
import org.jadoube.store.NewerFormatException;
import org.jspecify.annotations.Nullable;

/** The stored form of a person. Format 1 had only the name and the record, so it is read with a first id and no face. Format 3 added what has been earned, and format 4 the identities, the journal and the preferences. */
final class PersonCodec implements Codec<Optional<Person>> {
    /** A card's trainer is this, or the id of a kind of ending. */
    private static final String OPENING = "opening";

    private record PersonFile(
            @Nullable String id,
            String name,
            @Nullable Face face,
            @Nullable List<String> absorbed,
            boolean removed,
            Map<String, List<Integer>> stars,
            Map<String, Integer> refusals,
            List<StoredCard> cards,
            @Nullable String practisedOn,
            @Nullable List<String> known,
            @Nullable PuzzleRecord puzzles,
            @Nullable List<String> finished,
            boolean certificate,
            @Nullable Map<String, Integer> bests,
            @Nullable List<String> identities,
            @Nullable Map<String, String> preferences,
            @Nullable List<StoredEntry> journal) {}

    private record StoredEntry(String source, @Nullable String day, Map<String, Integer> counts) {}

    private record StoredCard(
            @Nullable String lesson,
            @Nullable String fen,
            @Nullable String played,
            @Nullable String better,
            @Nullable String line,
            @Nullable String trainer,
            int times,
            @Nullable Integer lapses,
            int streak,
            String due) {}

    private static final JsonCodec<PersonFile> JSON = new JsonCodec<>(
            PersonFile.class,
            new PersonFile(
                    null, "", null, null, false, Map.of(), Map.of(), List.of(), null, null, null, null, false, null,
                    null, null, null),
            "format",
            4);

    @Override
    public Optional<Person> empty() {
        return Optional.empty();
    }

    @Override
    public Optional<Person> read(String text) throws NewerFormatException {
        PersonFile file = JSON.read(text);
        Set<String> known = file.known == null ? Set.of() : Set.copyOf(file.known);
        PersonId id = file.id == null ? Names.firstId(file.name) : new PersonId(file.id);
        var learning = new LearnerRecord(
                file.stars,
                file.refusals,
                file.cards.stream().map(PersonCodec::restore).toList(),
                file.practisedOn == null ? null : LocalDate.parse(file.practisedOn),
                known,
                Objects.requireNonNullElse(file.puzzles, PuzzleRecord.EMPTY),
                file.finished == null
                        ? FormatTwoLessons.earned(file.stars, known)
                        : new Earned(
                                Set.copyOf(file.finished),
                                file.certificate,
                                Objects.requireNonNullElse(file.bests, Map.of())));
        return Optional.of(new Person(
                id,
                Names.tidy(file.name),
                Objects.requireNonNullElse(file.face, Face.SUN),
                learning,
                Stream.ofNullable(file.absorbed)
                        .flatMap(List::stream)
                        .map(PersonId::new)
                        .collect(Collectors.toSet()),
                file.removed,
                // An older record has the same identity each time that it is read, and so has an exact copy of it.
                file.identities == null
                        ? Set.of(UUID.nameUUIDFromBytes(text.getBytes(StandardCharsets.UTF_8))
                                .toString())
                        : Set.copyOf(file.identities),
                file.journal == null ? Journal.before(id, learning.counts()) : restore(file.journal),
                Objects.requireNonNullElse(file.preferences, Map.of())));
    }

    @Override
    public String write(Optional<Person> stored) {
        Person person = stored.orElseThrow();
        LearnerRecord learning = person.learning();
        return JSON.write(new PersonFile(
                person.id().text(),
                person.name(),
                person.face(),
                person.absorbed().stream().map(PersonId::text).sorted().toList(),
                person.removed(),
                new TreeMap<>(learning.stars()),
                new TreeMap<>(learning.refusals()),
                learning.cards().stream().map(PersonCodec::store).toList(),
                Objects.toString(learning.practisedOn(), null),
                learning.known().stream().sorted().toList(),
                learning.puzzles().total().tried() == 0 ? null : learning.puzzles(),
                learning.earned().lessons().stream().sorted().toList(),
                learning.earned().certificate(),
                new TreeMap<>(learning.earned().bests()),
                person.identities().stream().sorted().toList(),
                new TreeMap<>(person.preferences()),
                store(person.journal())));
    }

    private static List<StoredEntry> store(Journal journal) {
        return journal.entries().entrySet().stream()
                .map(entry -> new StoredEntry(
                        entry.getKey().source(),
                        Objects.toString(entry.getKey().day(), null),
                        new TreeMap<>(entry.getValue())))
                .sorted(Comparator.comparing(StoredEntry::source)
                        .thenComparing(entry -> Objects.toString(entry.day, "")))
                .toList();
    }

    private static Journal restore(List<StoredEntry> entries) {
        return new Journal(entries.stream()
                .collect(Collectors.toMap(
                        entry -> new Journal.EntryId(
                                Objects.requireNonNull(entry.source),
                                entry.day == null ? null : LocalDate.parse(entry.day)),
                        StoredEntry::counts)));
    }

    private static StoredCard store(Card card) {
        if (card.subject() instanceof Card.OpeningPosition opening) {
            return store(card, opening.position(), OPENING);
        } else if (card.subject() instanceof Card.MissedEnding ending) {
            return store(card, ending.position(), ending.kind());
        } else if (card.subject() instanceof Card.StudyMove study) {
            return store(card, study.position(), null, study.answer(), null);
        } else if (card.subject() instanceof Card.Mistake mistake) {
            return store(card, mistake.position(), mistake.played(), mistake.better(), null);
        } else if (card.subject() instanceof Card.MissedPuzzle puzzle) {
            return store(
                    card,
                    puzzle.start(),
                    null,
                    null,
                    puzzle.moves().stream().map(UciMove::write).collect(Collectors.joining(" ")));
        }
        return store(card, ((Card.LessonTopic) card.subject()).lesson(), null, null, null, null, null);
    }

    private static StoredCard store(
            Card card, Position at, @Nullable Move played, @Nullable Move better, @Nullable String line) {
        return store(
                card,
                null,
                Fen.write(at),
                played == null ? null : San.write(at, played),
                better == null ? null : San.write(at, better),
                line,
                null);
    }

    private static StoredCard store(Card card, Position at, String trainer) {
        return store(card, null, Fen.write(at), null, null, null, trainer);
    }

    private static StoredCard store(
            Card card,
            @Nullable String lesson,
            @Nullable String fen,
            @Nullable String played,
            @Nullable String better,
            @Nullable String line,
            @Nullable String trainer) {
        return new StoredCard(
                lesson,
                fen,
                played,
                better,
                line,
                trainer,
                card.times(),
                card.lapses(),
                card.streak(),
                card.due().toString());
    }

    private static Card restore(StoredCard card) {
        Card.Subject subject =
                card.fen == null ? new Card.LessonTopic(Objects.requireNonNull(card.lesson)) : position(card.fen, card);
        int lapses = Objects.requireNonNullElse(card.lapses, card.streak == 0 ? card.times : 0);
        return new Card(subject, card.times, lapses, card.streak, LocalDate.parse(card.due));
    }

    /** With a line it is a puzzle, and with no move played it comes from a study. */
    private static Card.Subject position(String fen, StoredCard card) {
        try {
            Position at = Fen.parse(fen).toLoosePosition();
            if (card.trainer != null) {
                return card.trainer.equals(OPENING)
                        ? new Card.OpeningPosition(at)
                        : new Card.MissedEnding(card.trainer, at);
            } else if (card.line != null) {
                History line = History.from(at);
                for (String word : card.line.split(" ", -1)) {
                    line = line.play(UciMove.parse(word).orElseThrow());
                }
                return new Card.MissedPuzzle(at, line.moves());
            }
            Move better = San.parse(at, Objects.requireNonNull(card.better)).orElseThrow();
            return card.played == null
                    ? new Card.StudyMove(at, better)
                    : new Card.Mistake(at, San.parse(at, card.played).orElseThrow(), better);
        } catch (FenException damaged) {
            throw new IllegalArgumentException(damaged);
        }
    }
}
