package org.jadoube.backup;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.jadoube.backup.BackupException.Fault;
import org.jadoube.club.Club;
import org.jadoube.game.Game;
import org.jadoube.library.MyGames;
import org.jadoube.people.People;
import org.jadoube.people.PeopleJoin;
import org.jadoube.people.PersonId;
import org.jadoube.people.Roster;
import org.jadoube.pgn.input.UnreadableException;
import org.jadoube.play.GamesJoin;
import org.jadoube.store.AtomicFile;
import org.jadoube.store.DataFolder;
import org.jadoube.store.NewerFormatException;
import org.jadoube.store.Settings;
import org.jadoube.store.StorageEvent;
import org.jadoube.task.Progress;
import org.jadoube.text.Words;

/** A backup that has been read and found sound, and can now be joined to a data folder. Nothing there is replaced. */
public final class Restore {
    private static final Words WORDS = Words.of("backup");

    /** The settings that belong to one computer, or that name its files or its people. */
    private static final Pattern LOCAL = Pattern.compile(
            "window.*|page|.*-files?|open-folder|file-encodings|bookmarks|new-game.*|computer-game.*|.*engine.*|club-page|club-tournament");

    /** What a restore did. */
    public record Report(List<PeopleJoin.Arrival> people, int games, int tournaments, int homework) {
        /** In sentences. */
        public String text() {
            Stream<String> groups = Stream.of(
                            PeopleJoin.Outcome.ADDED, PeopleJoin.Outcome.JOINED, PeopleJoin.Outcome.IN_BIN)
                    .map(outcome -> {
                        List<String> names = people.stream()
                                .filter(arrival -> arrival.outcome() == outcome)
                                .map(arrival -> Words.embedded(arrival.here().name()))
                                .toList();
                        return names.isEmpty()
                                ? ""
                                : WORDS.sentence("done." + Words.id(outcome))
                                        .with("count", names.size())
                                        .with("names", names.size() > 6 ? "" : Words.list(names))
                                        .with("many", names.size() > 6)
                                        .text();
                    });
            Stream<String> apart = people.stream()
                    .filter(arrival -> arrival.outcome() == PeopleJoin.Outcome.KEPT_APART)
                    .map(arrival -> WORDS.say(
                            "done.kept-apart",
                            "name",
                            Words.embedded(arrival.there().name()),
                            "newName",
                            Words.embedded(arrival.here().name())));
            String said = Words.sentences(Stream.of(
                            groups,
                            apart,
                            Stream.of(
                                    games == 0 ? "" : WORDS.say("done.games", "count", games),
                                    tournaments == 0
                                            ? ""
                                            : WORDS.sentence("done.tournaments")
                                                    .with("count", tournaments)
                                                    .text(),
                                    homework == 0
                                            ? ""
                                            : WORDS.sentence("done.homework")
                                                    .with("count", homework)
                                                    .text()))
                    .flatMap(part -> part)
                    .toArray(String[]::new));
            return said.isEmpty() ? WORDS.say("done.nothing") : said;
        }
    }

    final Roster roster;
    final Club club;
    private final List<Game> games = new ArrayList<>();
    private final Settings settings;
    private final Map<String, byte[]> unsaved = new TreeMap<>();

    private Restore(Path unpacked) throws IOException {
        DataFolder folder = DataFolder.readOnly(unpacked);
        List<StorageEvent> problems = new ArrayList<>();
        folder.saves().listen(problems::add);
        People people = new People(folder, null);
        roster = people.load();
        settings = new Settings(folder);
        club = new Club(folder);
        club.load();
        if (!problems.isEmpty()) {
            StorageEvent problem = problems.get(0);
            throw new BackupException(
                    problem.cause() instanceof NewerFormatException ? Fault.NEWER : Fault.DAMAGED_FILE,
                    folder.nameOf(problem.file()),
                    problem.cause());
        }
        List<Path> senseless = Stream.of(people.damaged(), club.tournaments.damaged(), club.homework.damaged())
                .flatMap(List::stream)
                .toList();
        if (!senseless.isEmpty()) {
            throw new BackupException(Fault.DAMAGED_FILE, folder.nameOf(senseless.get(0)), null);
        }
        try {
            new MyGames(folder).peek(games::add);
            games.addAll(GamesJoin.inProgress(unpacked));
        } catch (NewerFormatException newer) {
            throw new BackupException(Fault.NEWER, "", newer);
        } catch (UnreadableException damaged) {
            throw new BackupException(Fault.DAMAGED_FILE, "games.pgn", damaged);
        }
        try (Stream<Path> files = Files.walk(unpacked)) {
            for (Path file : files.filter(Files::isRegularFile)
                    .filter(file -> file.startsWith(unpacked.resolve("unsaved")))
                    .toList()) {
                unsaved.put(folder.nameOf(file), Files.readAllBytes(file));
            }
        }
    }

    /** Reads a whole backup, or refuses it with a {@link BackupException}. It blocks, and changes nothing. */
    public static Restore read(Path backup, Progress progress) throws IOException {
        return readAs(Fault.NOT_A_BACKUP, backup, progress);
    }

    /** @param otherKind what to say of a file that is no backup at all */
    static Restore readAs(Fault otherKind, Path backup, Progress progress) throws IOException {
        Path unpacked = Files.createTempDirectory("jadoube-backup");
        try {
            BackupReader.unpack(backup, unpacked, progress);
            return new Restore(unpacked);
        } catch (BackupException refused) {
            throw refused.fault == Fault.NOT_A_BACKUP ? new BackupException(otherKind, "", refused) : refused;
        } finally {
            FileUtils.deleteQuietly(unpacked.toFile());
        }
    }

    /** The people in the backup about whom somebody must be asked. It blocks. */
    public List<PeopleJoin.Namesake> namesakes(People here) {
        here.load();
        return new PeopleJoin(here, roster).namesakes();
    }

    /**
     * Joins the backup to a folder. It blocks. If it is cut short, doing it again finishes it.
     *
     * @param same the ids in the backup of the namesakes who are the same person as here
     */
    public Report joinTo(Records here, Set<PersonId> same) throws IOException {
        DataFolder folder = here.folder();
        GamesJoin joining = new GamesJoin(folder, here.myGames());
        List<PeopleJoin.Arrival> arrivals = new PeopleJoin(here.people(), roster).run(same);
        // The games name their players by ids, which must be on the disk first.
        folder.requireWritten();
        int added = joining.run(games, roster, arrivals);
        Map<PersonId, PersonId> ids = PeopleJoin.ids(arrivals);
        int tournaments = here.club()
                .joinTournaments(
                        club,
                        id -> roster.find(id)
                                .map(person -> ids.get(person.id()))
                                .orElse(null));
        int homework = here.club().joinHomework(club);
        for (Map.Entry<String, byte[]> draft : unsaved.entrySet()) {
            if (!Files.exists(folder.resolve(draft.getKey()))) {
                AtomicFile.write(folder.resolve(draft.getKey()), out -> out.write(draft.getValue()));
            }
        }
        here.settings().adopt(settings, key -> !LOCAL.matcher(key).matches());
        folder.requireWritten();
        return new Report(arrivals, added, tournaments, homework);
    }
}
