package org.jadoube.play;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jadoube.game.Game;
import org.jadoube.game.GameDate;
import org.jadoube.game.Tags;
import org.jadoube.library.GameStream;
import org.jadoube.library.MyGames;
import org.jadoube.library.file.GameArchive.ArchivedGame;
import org.jadoube.notation.Fen;
import org.jadoube.notation.UciMove;
import org.jadoube.people.Person;
import org.jadoube.people.Roster;
import org.jadoube.pgn.Pgn;
import org.jadoube.pgn.PgnGame;
import org.jadoube.pgn.parse.Fault;
import org.jadoube.rules.History;
import org.jadoube.rules.Side;
import org.jadoube.task.ExpectedFailure;
import org.jadoube.task.Progress;
import org.jspecify.annotations.Nullable;

/** Makes the games of a PGN file one person's, in My games. No game is added twice. Its methods block. */
public final class GamesImport {
    public static final int MAX_GAMES = 10_000;

    private static final String ID_PREFIX = "import-";

    /**
     * Who somebody is in a file, and in how many of its games.
     *
     * @param name as the file first has it, or empty for a side that has none
     * @param side the side that has no name; null where there is one
     */
    public record Seat(String name, @Nullable Side side, int games) {
        private static Seat of(Tags tags, Side side) {
            return tags.known(MatchTags.nameTag(side))
                    .map(name -> new Seat(name.strip(), null, 1))
                    .orElse(new Seat("", side, 1));
        }

        /** Websites ignore the case of a name. */
        private String key() {
            return name.toLowerCase(Locale.ROOT) + "\n" + side;
        }
    }

    /**
     * What came of it.
     *
     * @param added the ids of the games that became the person's
     * @param replaced the earlier copies of those that were here as somebody else's
     * @param known how many were here already
     * @param faulty how many could not be read whole, or are of another kind of chess
     */
    public record Report(Set<String> added, List<ArchivedGame> replaced, int known, int faulty) {}

    /** Nothing of a file can be added. */
    public static final class RefusedException extends RuntimeException implements ExpectedFailure {
        private static final long serialVersionUID = 1;

        public enum Reason {
            TOO_MANY_GAMES,
            /** Its names might be stored misspelt for good. */
            UNKNOWN_ENCODING
        }

        public final Reason reason;

        RefusedException(Reason reason) {
            this.reason = reason;
        }
    }

    /** A game that is to be stored, and when it was played. */
    private record Arrival(String when, String pgn) {}

    private final Person person;
    private final Seating seating;
    private final Map<String, List<ArchivedGame>> storedByPlayers;
    /** For each game of the file, the addresses at which it has been met, as two short games can be alike in all else. */
    private final Map<String, List<String>> addresses = new HashMap<>();

    private final Map<String, Arrival> arrivals = new LinkedHashMap<>();
    private final List<ArchivedGame> replaced = new ArrayList<>();
    private int known;
    private int faulty;

    private GamesImport(Person person, Roster roster, List<ArchivedGame> stored) {
        this.person = person;
        seating = new Seating(roster);
        storedByPlayers = stored.stream().collect(Collectors.groupingBy(game -> occasion(game.tags(), game.plies())));
    }

    /** Everyone in a file, the one with most games first. */
    public static List<Seat> seats(GameStream file, Progress progress) throws IOException {
        Map<String, Seat> seats = new LinkedHashMap<>();
        read(
                file,
                progress,
                read -> Stream.of(Side.values())
                        .map(side -> Seat.of(read.game().tags(), side))
                        .filter(any -> !read.game().root().children().isEmpty())
                        .forEach(seat -> seats.merge(
                                seat.key(), seat, (old, one) -> new Seat(old.name, old.side, old.games + 1))));
        return seats.values().stream()
                .sorted(Comparator.comparingInt(seat -> -seat.games))
                .toList();
    }

    /** Adds the games that have this seat, the oldest first. If it is cancelled, nothing is added. */
    public static Report run(
            GameStream file, Seat seat, Person person, Roster roster, MyGames myGames, Progress progress)
            throws IOException {
        var work = new GamesImport(person, roster, myGames.list());
        read(
                file,
                progress,
                read -> Stream.of(Side.values())
                        .filter(side -> Seat.of(read.game().tags(), side).key().equals(seat.key()))
                        .findFirst()
                        .ifPresent(side -> work.take(read, side)));
        myGames.join(
                work.arrivals.values().stream()
                        .sorted(Comparator.comparing(Arrival::when))
                        .map(Arrival::pgn)
                        .collect(Collectors.joining()),
                work.replaced);
        return new Report(Set.copyOf(work.arrivals.keySet()), List.copyOf(work.replaced), work.known, work.faulty);
    }

    /** Puts My games back as it was. */
    public static void undo(Report report, MyGames myGames) throws IOException {
        List<ArchivedGame> added = myGames.withIdBeginning(ID_PREFIX).stream()
                .filter(game -> game.tags()
                        .get(MatchTags.ID)
                        .filter(report.added::contains)
                        .isPresent())
                .toList();
        myGames.join(
                report.replaced.stream()
                        .map(game -> Pgn.write(game.read().game()))
                        .collect(Collectors.joining()),
                added);
    }

    /** Text by which games sort in the order in which they were played, as far as their tags tell. */
    public static String when(Tags tags) {
        return tags.known("UTCDate").or(() -> tags.known("Date")).orElse("") + " "
                + tags.known("UTCTime").or(() -> tags.known("EndTime")).orElse("");
    }

    private static void read(GameStream file, Progress progress, Consumer<PgnGame> each) throws IOException {
        var count = new AtomicInteger();
        file.forEach(read -> {
            progress.stopIfCancelled();
            if (count.incrementAndGet() > MAX_GAMES) {
                throw new RefusedException(RefusedException.Reason.TOO_MANY_GAMES);
            } else if (read.problems().stream()
                    .anyMatch(problem -> problem.kind().equals(Fault.FaultKind.GUESSED_ENCODING.id()))) {
                throw new RefusedException(RefusedException.Reason.UNKNOWN_ENCODING);
            }
            each.accept(read);
        });
    }

    private void take(PgnGame read, Side side) {
        Game game = read.game();
        if (!read.ok()) {
            faulty++;
            return;
        } else if (game.root().children().isEmpty()) {
            return;
        }
        History play = game.last().history();
        String occasion = occasion(game.tags(), play.plies());
        String content = occasion
                + Fen.write(play.start())
                + play.moves().stream().map(UciMove::write).toList();
        List<String> met = addresses.computeIfAbsent(content, any -> new ArrayList<>());
        String address =
                game.tags().known("Link").or(() -> game.tags().known("Site")).orElse("") + when(game.tags());
        if (met.contains(address)) {
            known++;
            return;
        }
        String id = ID_PREFIX + UUID.nameUUIDFromBytes((content + met.size()).getBytes(StandardCharsets.UTF_8));
        Optional<ArchivedGame> here = storedByPlayers.getOrDefault(occasion, List.of()).stream()
                .filter(stored -> stored.read().game().last().history().moves().equals(play.moves()))
                .skip(met.size())
                .findFirst();
        met.add(address);
        if (here.isEmpty()) {
            Game plain = MatchTags.plain(game);
            add(
                    id,
                    plain.withTags(plain.tags()
                            .with(MatchTags.IMPORTED, "yes")
                            .with(MatchTags.personTag(side.other()), Seating.STRANGER.text())),
                    side);
        } else if (GameSummary.of(here.get()).imported()
                && seating.personIn(GameSummary.of(here.get()).player(side)).isEmpty()) {
            // Two people who play here have met each other elsewhere.
            replaced.add(here.get());
            add(id, here.get().read().game(), side);
        } else {
            known++;
        }
    }

    private void add(String id, Game game, Side side) {
        Tags tags = game.tags()
                .with(MatchTags.ID, id)
                .with(MatchTags.personTag(side), person.id().text());
        arrivals.put(id, new Arrival(when(tags), Pgn.write(game.withTags(tags))));
    }

    /** What two exports of one game agree on, whatever options they were made with. */
    private static String occasion(Tags tags, int plies) {
        String date = tags.known("Date")
                .flatMap(GameDate::of)
                .map(day -> day.year() + "." + day.month() + "." + day.day())
                .orElse("");
        return Seat.of(tags, Side.WHITE).key() + Seat.of(tags, Side.BLACK).key() + date + " " + plies;
    }
}
