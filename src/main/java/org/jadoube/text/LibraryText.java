package org.jadoube.text;

import java.nio.charset.Charset;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.stream.Stream;
import org.jadoube.language.Language;
import org.jadoube.library.Outcome;
import org.jadoube.library.Title;
import org.jadoube.library.file.GameFile;
import org.jadoube.pgn.input.UnreadableException;
import org.jadoube.store.Bin;
import org.jadoube.store.BinItem;
import org.jspecify.annotations.Nullable;

/** Names collections, and says how work on them stands and why a change was not made. */
public final class LibraryText {
    private static final Words WORDS = Words.of("library");

    private LibraryText() {}

    public static String title(Title title) {
        if (title instanceof Title.FileName file) {
            return file.name();
        }
        return WORDS.say(title instanceof Title.Pasted ? "title.pasted" : "title.my-games");
    }

    /** A file's name without its endings, or nothing if the user did not choose it. */
    public static String stem(Title title) {
        return title instanceof Title.FileName file
                ? file.name().replaceFirst("(?i)(\\.pgn)?(\\.tar)?(\\.(gz|tgz|bz2|zst|zip))?$", "")
                : "";
    }

    /** Such as "Cyrillic (Windows-1251)". */
    public static String encoding(Charset charset) {
        String key = "encoding." + charset.name();
        return WORDS.has(key) ? WORDS.say(key) : charset.name();
    }

    /**
     * A clause that says why something cannot go to the bin.
     *
     * @param cause why the bin cannot be written, or null if it would pass its limit
     */
    public static String whyNoRoom(@Nullable Throwable cause) {
        return cause == null ? WORDS.say("no-room.limit", "size", size(Bin.MAX_BYTES)) : DiskText.cause(cause);
    }

    /** Such as "12 kB". */
    public static String size(long bytes) {
        if (bytes >= 1_000_000_000) {
            return WORDS.say("size.gb", "size", bytes / 1e9);
        }
        return bytes >= 1_000_000
                ? WORDS.say("size.mb", "size", bytes / 1e6)
                : WORDS.say("size.kb", "size", Math.ceil(bytes / 1e3));
    }

    public static String notOpened(Title title, Throwable cause) {
        return title instanceof Title.Pasted && cause instanceof UnreadableException
                ? WORDS.say("paste.no-games")
                : WORDS.say("open.failed", "file", title(title), "cause", FaultText.cause(cause));
    }

    public static String refusal(Outcome.Reason reason, String name) {
        return WORDS.sentence("refused", reason)
                .with("file", name)
                .with("megabytes", GameFile.COPIED_BYTES >> 20)
                .asWritten();
    }

    /** Says that games or a file have come back from the bin. */
    public static String broughtBack(Outcome.Done done, String name) {
        if (!done.places().isEmpty()) {
            return WORDS.say("back.games", "games", done.places().cardinality(), "file", name);
        }
        return WORDS.say(done.binned().isEmpty() ? "back.file" : "back.swapped", "file", name);
    }

    /** What an item of the bin is, in a few words. */
    public static String heading(BinItem item, String origin) {
        BinItem.Label label = item.label();
        List<String> names = Stream.concat(label.names().stream(), Stream.of("", "", ""))
                .map(Words::embedded)
                .toList();
        return switch (item.kind()) {
            case REMOVED_PERSON, MERGED_PERSON, DELETED_TOURNAMENT, EARLIER_TOURNAMENT, DELETED_HOMEWORK ->
                names.get(0);
            case REPLACED_FILE -> origin;
            case PASTED_GAMES -> WORDS.say("bin.pasted");
            case DELETED_GAMES, EARLIER_VERSIONS, DISCARDED_EDITS ->
                WORDS.say(
                        "bin.games", "game", game(names.get(0), names.get(1), names.get(2)), "more", label.count() - 1);
        };
    }

    /** What happened to an item of the bin. */
    public static String story(BinItem item, String origin) {
        List<String> names = item.label().names();
        return WORDS.sentence("bin", item.kind())
                .with("origin", names.size() > 1 && item.kind().isPerson() ? Words.embedded(names.get(1)) : origin)
                .asWritten();
    }

    /** When an item went to the bin, and how long it stays. */
    public static String dates(BinItem item, Instant now, ZoneId zone) {
        return WORDS.say(
                "bin.dates",
                "time",
                DateTimeFormatter.ofLocalizedDateTime(FormatStyle.MEDIUM, FormatStyle.SHORT)
                        .withLocale(Language.region())
                        .format(item.binned().atZone(zone)),
                "days",
                Math.max(
                        0,
                        ChronoUnit.DAYS.between(
                                LocalDate.ofInstant(now, zone), LocalDate.ofInstant(item.expires(), zone))));
    }

    private static String game(String white, String black, String event) {
        if (white.isEmpty() && black.isEmpty()) {
            return event.isEmpty() ? WORDS.say("bin.game") : event;
        }
        return WORDS.say("bin.players", "white", white.isEmpty() ? "?" : white, "black", black.isEmpty() ? "?" : black);
    }
}
