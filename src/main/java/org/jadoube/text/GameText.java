package org.jadoube.text;

import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jadoube.game.Tags;

/** Says what a game is. */
public final class GameText {
    private static final int MAX_LENGTH = 200;

    private GameText() {}

    /** The event and its year. */
    public static String occasion(Tags tags) {
        Optional<String> year = tags.known("Date").map(date -> date.replaceFirst("^(\\d{4})\\D.*", "$1"));
        String text = Stream.of(tags.known("Event").or(() -> tags.known("Site")), year)
                .flatMap(Optional::stream)
                .collect(Collectors.joining(", "));
        return text.isEmpty()
                ? Words.of("games").say("game.untitled")
                : text.substring(0, Math.min(text.length(), MAX_LENGTH));
    }

    /** The players, as a name for the game's file. */
    public static String players(Tags tags) {
        return Stream.of("White", "Black")
                .flatMap(tag -> tags.known(tag).stream())
                .collect(Collectors.joining(" - "));
    }
}
