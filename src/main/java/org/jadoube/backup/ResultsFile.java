package org.jadoube.backup;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jadoube.backup.BackupException.Fault;
import org.jadoube.club.Pupils;
import org.jadoube.library.Document;
import org.jadoube.names.PlayerName;
import org.jadoube.people.People;
import org.jadoube.people.PeopleJoin;
import org.jadoube.people.Person;
import org.jadoube.people.PersonId;
import org.jadoube.people.Roster;
import org.jadoube.task.Progress;

/** A pupil's results on their way back to the teacher. The file is a backup of that pupil's record alone, with no games, as those name other people. */
public final class ResultsFile {
    private final Roster there;

    private ResultsFile(Roster there) {
        this.there = there;
    }

    public static Document of(Person pupil) {
        Map.Entry<String, String> file = People.fileOf(pupil);
        return Backup.ofOne(file.getKey(), file.getValue());
    }

    /** Reads such a file, or refuses it with a {@link BackupException}. It blocks, and changes nothing. */
    public static ResultsFile read(Path file, Progress progress) throws IOException {
        Roster there = Restore.readAs(Fault.NOT_RESULTS, file, progress).roster;
        if (there.people().size() != 1 || there.everyone().size() != 1) {
            throw new BackupException(Fault.NOT_RESULTS, "", null);
        }
        return new ResultsFile(there);
    }

    /** What the pupil is called on their own computer. */
    public String name() {
        return there.people().get(0).name();
    }

    /** Whose it is for certain, because their record has been joined before. */
    public Optional<Person> known(People here) {
        return new PeopleJoin(here, there).known(there.people().get(0));
    }

    /** The one pupil whose name fits, for the teacher to confirm. At home, Ada Okafor is just Ada. */
    public Optional<Person> likeliest(Roster here) {
        List<Person> fitting = here.people().stream()
                .filter(person -> PlayerName.of(person.name()).isFoundBy(PlayerName.of(name())))
                .toList();
        return Pupils.called(name(), here)
                .or(() -> fitting.size() == 1 ? Optional.of(fitting.get(0)) : Optional.empty());
    }

    /** Joins the record to a pupil's, and returns whether it brought anything new. It blocks. */
    public boolean joinTo(Records here, PersonId pupil) throws IOException {
        here.people().load();
        List<PeopleJoin.Arrival> arrivals = new PeopleJoin(here.people(), there)
                .run(Map.of(there.people().get(0).id(), pupil));
        here.folder().requireWritten();
        return arrivals.get(0).outcome() != PeopleJoin.Outcome.UNCHANGED;
    }
}
