package org.jadoube.learn;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParseException;
import com.google.gson.Strictness;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jadoube.notation.Fen;
import org.jadoube.notation.San;
import org.jadoube.rules.Position;
import org.jspecify.annotations.Nullable;

/** The stored form of a learner's record. */
final class ProgressJson {
    static final int FORMAT = 1;

    private static final Gson GSON = new GsonBuilder()
            .setPrettyPrinting()
            .setStrictness(Strictness.STRICT)
            .create();

    private record Version(int format) {}

    private record Chosen(int format, @Nullable String name) {}

    private record Stored(
            int format,
            @Nullable String name,
            @Nullable Map<String, List<Integer>> stars,
            @Nullable Map<String, Integer> refusals,
            @Nullable List<StoredCard> cards,
            @Nullable String practisedOn) {}

    private record StoredCard(
            @Nullable String lesson,
            @Nullable String fen,
            @Nullable String played,
            @Nullable String better,
            int times,
            int streak,
            @Nullable String due) {}

    private ProgressJson() {}

    static String write(LearnerRecord progress) {
        return GSON.toJson(new Stored(
                        FORMAT,
                        progress.name(),
                        new TreeMap<>(progress.stars()),
                        new TreeMap<>(progress.refusals()),
                        progress.cards().stream().map(ProgressJson::store).toList(),
                        Objects.toString(progress.practisedOn(), null)))
                + "\n";
    }

    static String writeChosen(String name) {
        return GSON.toJson(new Chosen(FORMAT, name)) + "\n";
    }

    static String readChosen(String json) {
        return Learners.tidy(present(present(GSON.fromJson(json, Chosen.class)).name()));
    }

    /** Throws JsonParseException unless the text is an object with a format number. */
    static int format(String json) {
        int format = present(GSON.fromJson(json, Version.class)).format();
        if (format < 1) {
            throw new JsonParseException("No format version");
        }
        return format;
    }

    /** Throws JsonParseException for anything that is not a whole, sensible record. */
    static LearnerRecord read(String json) {
        Stored stored = present(GSON.fromJson(json, Stored.class));
        for (List<Integer> stars : present(stored.stars()).values()) {
            if (present(stars).stream().anyMatch(count -> present(count) < 0 || count > Attempt.MOST_STARS)) {
                throw new JsonParseException("Impossible stars " + stars);
            }
        }
        present(stored.refusals()).values().forEach(ProgressJson::present);
        try {
            return new LearnerRecord(
                    Learners.tidy(present(stored.name())),
                    present(stored.stars()),
                    present(stored.refusals()),
                    present(stored.cards()).stream()
                            .map(card -> restore(present(card)))
                            .toList(),
                    stored.practisedOn() == null ? null : LocalDate.parse(stored.practisedOn()));
        } catch (IllegalArgumentException | IllegalStateException | DateTimeException e) {
            throw new JsonParseException(e);
        }
    }

    private static StoredCard store(Card card) {
        String due = card.due().toString();
        if (card.subject() instanceof Card.Mistake mistake) {
            Position position = mistake.position();
            return new StoredCard(
                    null,
                    Fen.write(position),
                    San.write(position, mistake.played()),
                    San.write(position, mistake.better()),
                    card.times(),
                    card.streak(),
                    due);
        }
        return new StoredCard(
                ((Card.LessonTopic) card.subject()).lesson(), null, null, null, card.times(), card.streak(), due);
    }

    private static Card restore(StoredCard card) {
        Card.Subject subject;
        if (card.fen() == null) {
            subject = new Card.LessonTopic(present(card.lesson()));
        } else {
            Position position = LessonNotation.position(card.fen());
            subject = new Card.Mistake(
                    position,
                    LessonNotation.move(position, present(card.played())),
                    LessonNotation.move(position, present(card.better())));
        }
        return new Card(subject, card.times(), card.streak(), LocalDate.parse(present(card.due())));
    }

    private static <T> T present(@Nullable T value) {
        if (value == null) {
            throw new JsonParseException("A value is missing");
        }
        return value;
    }
}
