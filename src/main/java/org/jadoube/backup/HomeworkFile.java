package org.jadoube.backup;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.jadoube.backup.BackupException.Fault;
import org.jadoube.club.Club;
import org.jadoube.club.Homework;
import org.jadoube.club.Pupils;
import org.jadoube.library.Document;
import org.jadoube.people.PersonId;
import org.jadoube.people.Roster;
import org.jadoube.task.Progress;
import org.jspecify.annotations.Nullable;

/** Homework on its way to other computers. The file is a backup that holds the tasks and nothing else, not even a pupil's name. */
public final class HomeworkFile {
    private final Club there;
    private final String id;

    private HomeworkFile(Club there, String id) {
        this.there = there;
        this.id = id;
    }

    public static Document of(Club club, String id, Homework homework) {
        return Backup.ofOne(club.homework.fileName(id), club.homework.text(homework.asSent()));
    }

    /** Reads such a file, or refuses it with a {@link BackupException}. It blocks, and changes nothing. */
    public static HomeworkFile read(Path file, Progress progress) throws IOException {
        Restore read = Restore.readAs(Fault.NOT_HOMEWORK, file, progress);
        Map<String, Homework> all = read.club.homework.all();
        if (all.size() != 1 || !read.roster.everyone().isEmpty()) {
            throw new BackupException(Fault.NOT_HOMEWORK, "", null);
        }
        HomeworkFile found = new HomeworkFile(read.club, all.keySet().iterator().next());
        if (found.homework().tasks().stream().anyMatch(task -> task.drill().isEmpty())) {
            throw new BackupException(Fault.NEWER, "", null);
        }
        return found;
    }

    public Homework homework() {
        return there.homework.find(id).orElseThrow();
    }

    /** Whether its group is here, as on a school's other computers, so that nobody need be asked whose it is. */
    public boolean findsItsGroup(Roster here) {
        return !homework().group().isEmpty()
                && Pupils.groups(here).contains(homework().group());
    }

    /**
     * Adds the homework to a folder. It blocks.
     *
     * @param pupil whose it is, besides its group's
     */
    public void joinTo(Records here, @Nullable PersonId pupil) throws IOException {
        here.club().joinHomework(there);
        here.people().update(pupil, learner -> learner.withEarned(Homework.taken(id)));
        here.folder().requireWritten();
    }
}
