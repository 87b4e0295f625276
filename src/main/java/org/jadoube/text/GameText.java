package org.jadoube.text;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jadoube.game.Tags;
import org.jadoube.library.edit.GameEditor;
import org.jadoube.library.edit.MoveEntry;
import org.jadoube.notation.San;
import org.jadoube.pgn.parse.Fault;
import org.jadoube.rules.Position;

/** Says what a game of a file is, what is wrong with it, and what is to be entered next. */
public final class GameText {
    private static final Words WORDS = Words.of("games");
    private static final int MAX_LENGTH = 200;

    private GameText() {}

    /** The event and its year. */
    public static String occasion(Tags tags) {
        Optional<String> year = tags.known("Date").map(date -> date.replaceFirst("^(\\d{4})\\D.*", "$1"));
        String text = Stream.of(tags.known("Event").or(() -> tags.known("Site")), year)
                .flatMap(Optional::stream)
                .collect(Collectors.joining(", "));
        return text.isEmpty() ? WORDS.say("game.untitled") : text.substring(0, Math.min(text.length(), MAX_LENGTH));
    }

    /** The players, as a name for the game's file. */
    public static String players(Tags tags) {
        return Stream.of("White", "Black")
                .flatMap(tag -> tags.known(tag).stream())
                .collect(Collectors.joining(" - "));
    }

    /** A fault with its place in the file. */
    public static String located(Fault fault) {
        return WORDS.say(
                "fault.located", fault.location().line(), fault.location().column(), FaultText.explain(fault));
    }

    public static String prompt(MoveEntry entry, GameEditor game) {
        Position position = game.node().position();
        String side = PieceText.side(position.turn());
        String number = Integer.toString(position.moveNumber());
        return switch (entry.expecting()) {
            case INSERTION -> WORDS.say("entry.inserting", side, number);
            case REPLACEMENT ->
                WORDS.say(
                        "entry.replacing",
                        San.line(
                                position,
                                List.of(game.game().node(entry.replaced()).move())));
            case TEXT -> WORDS.say("entry.as-text");
            case NOTHING -> WORDS.say("entry.next", side, number);
        };
    }
}
