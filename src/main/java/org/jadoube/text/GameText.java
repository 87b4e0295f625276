package org.jadoube.text;

import java.time.LocalDate;
import java.time.Month;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.time.format.TextStyle;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jadoube.game.Game;
import org.jadoube.game.GameDate;
import org.jadoube.game.Result;
import org.jadoube.game.Tags;
import org.jadoube.game.opening.Opening;
import org.jadoube.game.opening.Openings;
import org.jadoube.language.Language;
import org.jadoube.language.OpeningNames;
import org.jadoube.library.edit.GameEditor;
import org.jadoube.library.edit.MoveEntry;
import org.jadoube.library.index.GameRow;
import org.jadoube.names.PlayerName;
import org.jadoube.pgn.parse.Fault;
import org.jadoube.rules.Position;
import org.jadoube.rules.Side;

/** Says what a game of a file is, what is wrong with it, and what is to be entered next. */
public final class GameText {
    private static final Words WORDS = Words.of("games");
    private static final int MAX_LENGTH = 100;

    private GameText() {}

    /** A game's name: its players and result, or its chapter or event where it has no players. */
    public static String heading(Game game) {
        Tags tags = game.tags();
        Optional<String> white = tags.known("White");
        Optional<String> black = tags.known("Black");
        String name = white.isEmpty() && black.isEmpty()
                ? tags.known("ChapterName")
                        .or(() -> tags.known("Event"))
                        .map(GameText::cut)
                        .orElse(WORDS.say("game.untitled"))
                : pairing(white.orElse(""), black.orElse(""));
        return game.result() == Result.UNFINISHED
                ? name
                : WORDS.say(
                        "game.with-result",
                        "game",
                        name,
                        "result",
                        MoveText.result(game.result().mark()));
    }

    /** The event, round and date, leaving out what is not known and what the heading says. */
    public static String occasion(Tags tags) {
        boolean named = tags.known("White").or(() -> tags.known("Black")).isPresent();
        Optional<String> event = named || tags.known("ChapterName").isPresent()
                ? tags.known("Event").or(() -> tags.known("Site"))
                : Optional.empty();
        return Stream.of(
                        event,
                        tags.known("Round").map(round -> WORDS.say("game.round", "round", round)),
                        tags.known("Date").or(() -> tags.known("UTCDate")).map(GameText::date))
                .flatMap(Optional::stream)
                .map(GameText::cut)
                .collect(Collectors.joining(" · "));
    }

    /** What stands beside a position's diagram in the table, a line for each of its source and its task. */
    public static String caption(GameRow row) {
        String players = row.white().isEmpty() && row.black().isEmpty() ? "" : pairing(row.white(), row.black());
        String source = Stream.of(players, row.event(), row.date().isEmpty() ? "" : date(row.date()))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" · "));
        return (source + "\n" + task(row)).strip();
    }

    /** Whose move it is in a set-up position, and what its first comment asks. */
    public static String task(GameRow row) {
        return Words.sentences(
                row.start().map(start -> turn(start.turn())).orElse(""),
                row.play().task());
    }

    /** A game in one line, for the list under the tree. */
    public static String brief(GameRow row) {
        return WORDS.sentence("tree.game")
                .with("result", MoveText.result(row.result()))
                .with("white", surname(row.white()))
                .with("black", surname(row.black()))
                .with("year", row.day() == 0 ? "" : Integer.toString(row.day() / 10_000))
                .asWritten()
                .strip();
    }

    private static String surname(String tag) {
        return tag.isEmpty() ? "?" : Words.embedded(PlayerName.brief(tag));
    }

    private static String pairing(String white, String black) {
        return white.isEmpty() || black.isEmpty()
                ? cut(white + black)
                : WORDS.say("game.players", "white", cut(white), "black", cut(black));
    }

    /** As much of a date as is known, such as "26 June 2001" or "July 2001". Text that is not one date stays as it is. */
    public static String date(String tag) {
        return GameDate.of(tag).map(GameText::date).orElse(tag);
    }

    private static String date(GameDate date) {
        if (date.month() == 0) {
            return Integer.toString(date.year());
        }
        if (date.day() == 0) {
            return Words.of("common")
                    .say(
                            "date.month",
                            "month",
                            Month.of(date.month()).getDisplayName(TextStyle.FULL_STANDALONE, Language.region()),
                            "year",
                            Integer.toString(date.year()));
        }
        return date(LocalDate.of(date.year(), date.month(), date.day()));
    }

    /** Such as "26 June 2001", as the region writes it. */
    public static String date(LocalDate day) {
        return DateTimeFormatter.ofLocalizedDate(FormatStyle.LONG)
                .withLocale(Language.region())
                .format(day);
    }

    /** Why a date that was typed cannot be taken, or the question that settles which of two it is; else nothing. */
    public static String dateProblem(String typed) {
        List<GameDate> readings = GameDate.readings(typed);
        return switch (readings.size()) {
            case 0 -> typed.isBlank() ? "" : WORDS.say("date.bad");
            case 1 -> "";
            default -> WORDS.say("date.which", "first", date(readings.get(0)), "second", date(readings.get(1)));
        };
    }

    private static String cut(String text) {
        return Words.embedded(StringUtils.abbreviate(text, "…", MAX_LENGTH));
    }

    /** A player's whole name, with their rating if it is known. */
    public static Optional<String> player(Tags tags, Side side) {
        String tag = side == Side.WHITE ? "White" : "Black";
        return tags.known(tag)
                .map(name -> name
                        + tags.known(tag + "Elo")
                                .map(rating -> " (" + rating + ")")
                                .orElse(""));
    }

    /** The opening that a game's tag names, or else that of its moves; or nothing. */
    public static String opening(Game game) {
        return game.tags()
                .known("Opening")
                .or(() -> Openings.of(game.last().history()).map(Opening::name))
                .map(OpeningNames::local)
                .orElse("");
    }

    /** Who wrote a game's notes, as a line under its heading; or nothing. */
    public static String annotator(Tags tags) {
        return tags.known("Annotator")
                .map(name -> Words.of("print").say("annotator", "name", name))
                .orElse("");
    }

    /** Whose move it is. */
    public static String turn(Side side) {
        return Words.of("rules").name("turn", side);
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
                "fault.located",
                "line",
                fault.location().line(),
                "column",
                fault.location().column(),
                "fault",
                FaultText.explain(fault));
    }

    public static String prompt(MoveEntry entry, GameEditor game) {
        Position position = game.node().position();
        Side side = position.turn();
        String number = Integer.toString(position.moveNumber());
        return switch (entry.expecting()) {
            case INSERTION -> WORDS.say("entry.inserting", "side", side, "number", number);
            case REPLACEMENT ->
                WORDS.say(
                        "entry.replacing",
                        "move",
                        MoveText.line(
                                position,
                                List.of(game.game().node(entry.replaced()).move())));
            case TEXT -> WORDS.say("entry.as-text");
            case NOTHING -> WORDS.say("entry.next", "side", side, "number", number);
        };
    }
}
