package org.jadoube.people;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jadoube.notation.Fen;
import org.jadoube.notation.FenException;
import org.jadoube.notation.San;
import org.jadoube.rules.Position;
import org.jadoube.store.Codec;
import org.jadoube.store.JsonCodec;
import org.jadoube.store.NewerFormatException;
import org.jspecify.annotations.Nullable;

/** The stored form of a learner's record. */
final class LearnerCodec implements Codec<LearnerRecord> {
    private record LearnerFile(
            String name,
            Map<String, List<Integer>> stars,
            Map<String, Integer> refusals,
            List<StoredCard> cards,
            @Nullable String practisedOn) {}

    private record StoredCard(
            @Nullable String lesson,
            @Nullable String fen,
            @Nullable String played,
            @Nullable String better,
            int times,
            int streak,
            String due) {}

    private static final JsonCodec<LearnerFile> JSON =
            new JsonCodec<>(LearnerFile.class, new LearnerFile("", Map.of(), Map.of(), List.of(), null), "format", 1);

    @Override
    public LearnerRecord empty() {
        return LearnerRecord.fresh("");
    }

    @Override
    public LearnerRecord read(String text) throws NewerFormatException {
        LearnerFile file = JSON.read(text);
        return new LearnerRecord(
                Learners.tidy(file.name),
                file.stars,
                file.refusals,
                file.cards.stream().map(LearnerCodec::restore).toList(),
                file.practisedOn == null ? null : LocalDate.parse(file.practisedOn));
    }

    @Override
    public String write(LearnerRecord learner) {
        return JSON.write(new LearnerFile(
                learner.name(),
                new TreeMap<>(learner.stars()),
                new TreeMap<>(learner.refusals()),
                learner.cards().stream().map(LearnerCodec::store).toList(),
                Objects.toString(learner.practisedOn(), null)));
    }

    private static StoredCard store(Card card) {
        String due = card.due().toString();
        if (card.subject() instanceof Card.Mistake mistake) {
            Position at = mistake.position();
            return new StoredCard(
                    null,
                    Fen.write(at),
                    San.write(at, mistake.played()),
                    San.write(at, mistake.better()),
                    card.times(),
                    card.streak(),
                    due);
        }
        return new StoredCard(
                ((Card.LessonTopic) card.subject()).lesson(), null, null, null, card.times(), card.streak(), due);
    }

    private static Card restore(StoredCard card) {
        Card.Subject subject =
                card.fen == null ? new Card.LessonTopic(Objects.requireNonNull(card.lesson)) : mistake(card.fen, card);
        return new Card(subject, card.times, card.streak, LocalDate.parse(card.due));
    }

    private static Card.Mistake mistake(String fen, StoredCard card) {
        try {
            Position at = Fen.parse(fen).toLoosePosition();
            return new Card.Mistake(
                    at,
                    San.parse(at, Objects.requireNonNull(card.played)).orElseThrow(),
                    San.parse(at, Objects.requireNonNull(card.better)).orElseThrow());
        } catch (FenException damaged) {
            throw new IllegalArgumentException(damaged);
        }
    }
}
