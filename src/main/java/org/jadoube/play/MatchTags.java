package org.jadoube.play;

import java.time.Duration;
import java.util.Set;
import java.util.stream.Stream;
import org.jadoube.arbiter.Outcome;
import org.jadoube.game.Game;
import org.jadoube.game.Tags;
import org.jadoube.library.MyGames;
import org.jadoube.people.PersonId;
import org.jadoube.rules.Side;
import org.jadoube.store.NewerFormatException;

/** A match as a plain PGN game. What PGN has no word for goes into tags that start with "Jadoube". */
final class MatchTags {
    static final String ID = MyGames.ID_TAG;
    static final String ENDING = "JadoubeEnding";
    static final String HELP = "JadoubeHelp";
    static final String IMPORTED = "JadoubeImported";

    private static final int VERSION = 1;

    private MatchTags() {}

    static Game write(Match match) {
        MatchSettings settings = match.settings();
        Clock clock = match.clock();
        Tags tags = match.game()
                .tags()
                .with("JadoubeFormat", Integer.toString(VERSION))
                .with(ID, match.id())
                .with("JadoubeWhite", PlayerCodes.write(settings.white()))
                .with("JadoubeBlack", PlayerCodes.write(settings.black()));
        for (Side side : Side.values()) {
            PersonId person = settings.player(side).person();
            if (person != null) {
                tags = tags.with(personTag(side), person.text());
            }
        }
        if (!settings.options().isEmpty()) {
            tags = tags.with("JadoubeOptions", PlayerCodes.write(settings.options()));
        }
        if (!settings.score().equals(MatchSettings.SeriesScore.NONE)) {
            tags = tags.with(
                    "JadoubeScore",
                    settings.score().white() + " " + settings.score().black());
        }
        if (settings.isTimed()) {
            tags = tags.with(
                    "JadoubeClock",
                    clock.white().toMillis() + " " + clock.black().toMillis() + " "
                            + clock.spent().toMillis());
        }
        if (match.helped()) {
            tags = tags.with(HELP, "used");
        }
        if (match.offer() != null) {
            tags = tags.with("JadoubeOffer", match.offer().name());
        }
        if (match.outcome() != null) {
            tags = tags.with(
                    ENDING, match.outcome().cause() + " " + match.outcome().side());
        }
        return match.game().withTags(tags);
    }

    /** Any game will do: missing tags take their defaults. Throws IllegalArgumentException for damaged ones. */
    static Match read(Game stored) throws NewerFormatException {
        Tags tags = stored.tags();
        NewerFormatException.check(
                tags.get("JadoubeFormat").map(Integer::parseInt).orElse(VERSION), VERSION);
        int[] score = numbers(tags.get("JadoubeScore").orElse("0 0"), 2);
        MatchSettings settings = new MatchSettings(
                player(tags, Side.WHITE),
                player(tags, Side.BLACK),
                PlayerCodes.set(
                        MatchSettings.MatchOption.class,
                        tags.get("JadoubeOptions").orElse("")),
                new MatchSettings.SeriesScore(score[0], score[1]));
        Game game = plain(stored);
        Clock clock = tags.get("JadoubeClock")
                .map(text -> numbers(text, 3))
                .map(millis -> new Clock(
                        Duration.ofMillis(millis[0]),
                        Duration.ofMillis(millis[1]),
                        Duration.ofMillis(millis[2]),
                        false))
                .orElseGet(() -> Clock.after(game, settings));
        Outcome outcome = tags.get(ENDING).map(MatchTags::outcome).orElse(null);
        boolean paused =
                settings.isTimed() && outcome == null && !game.root().children().isEmpty();
        Match match = new Match(
                        tags.get(ID).orElseGet(Match::newId),
                        settings,
                        game,
                        clock.withPaused(paused),
                        outcome,
                        tags.get("JadoubeOffer").map(Side::valueOf).orElse(null),
                        tags.get(HELP).isPresent())
                .judged(Set.of());
        return match.awaitsClaim() ? match.withClock(clock.withPaused(true)) : match;
    }

    /** Without our own tags. */
    static Game plain(Game stored) {
        return stored.withTags(new Tags(stored.tags().all().stream()
                .filter(tag -> !tag.name().startsWith("Jadoube"))
                .toList()));
    }

    static String nameTag(Side side) {
        return side == Side.WHITE ? "White" : "Black";
    }

    static String personTag(Side side) {
        return "Jadoube" + nameTag(side) + "Person";
    }

    static Player player(Tags tags, Side side) {
        String tag = nameTag(side);
        return tags.get("Jadoube" + tag)
                .map(PlayerCodes::player)
                .orElse(Player.DEFAULT)
                .withPerson(
                        tags.get(personTag(side)).map(PersonId::new).orElse(null),
                        tags.known(tag).orElse(""));
    }

    private static Outcome outcome(String text) {
        String[] words = (text + " ").split(" ", -1);
        return new Outcome(Outcome.Cause.valueOf(words[0]), Side.valueOf(words[1]));
    }

    private static int[] numbers(String text, int count) {
        int[] numbers = Stream.of(text.split(" ", -1))
                .mapToInt(Integer::parseInt)
                .filter(number -> number >= 0)
                .toArray();
        if (numbers.length != count) {
            throw new IllegalArgumentException(text);
        }
        return numbers;
    }
}
