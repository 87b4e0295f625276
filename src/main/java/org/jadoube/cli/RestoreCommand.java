package org.jadoube.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import org.apache.commons.io.function.IOSupplier;
import org.jadoube.backup.BackupException;
import org.jadoube.backup.Records;
import org.jadoube.backup.Restore;
import org.jadoube.club.Club;
import org.jadoube.library.MyGames;
import org.jadoube.people.People;
import org.jadoube.people.PeopleJoin;
import org.jadoube.people.Person;
import org.jadoube.people.PersonId;
import org.jadoube.people.Pin;
import org.jadoube.store.DataFolder;
import org.jadoube.store.FileNames;
import org.jadoube.store.Settings;
import org.jadoube.task.Progress;
import org.jadoube.text.DiskText;
import org.jadoube.text.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "restore")
final class RestoreCommand implements Callable<Integer> {
    private static final Words WORDS = Words.of("backup");

    @Parameters(paramLabel = "FILE.zip", descriptionKey = "restore.file")
    String file = "";

    @Option(names = "--same-person", paramLabel = "NAME", descriptionKey = "restore.same-person")
    List<String> same = new ArrayList<>();

    @Option(names = "--pin", paramLabel = "DIGITS", descriptionKey = "restore.pin")
    String pin = "";

    private final Terminal terminal;
    private final IOSupplier<Path> home;

    RestoreCommand(Terminal terminal, IOSupplier<Path> home) {
        this.terminal = terminal;
        this.home = home;
    }

    @Override
    public Integer call() throws BadInput, IOException {
        if (!new Pin(DataFolder.readOnly(home.get())).accepts(pin)) {
            throw new BadInput(Exit.USAGE, WORDS.say("needs-pin"));
        }
        Restore restore;
        try {
            restore = Restore.read(FileNames.path(file), new Progress());
        } catch (BackupException refused) {
            throw new BadInput(
                    Exit.FAULTY, WORDS.say("refused", "file", file, "reason", String.valueOf(refused.getMessage())));
        } catch (IOException problem) {
            throw new BadInput(Exit.USAGE, WORDS.say("unread", "file", file, "cause", DiskText.cause(problem)));
        }
        DataFolder folder = DataFolder.forCommand(home.get());
        People people = new People(folder, null);
        Set<PersonId> confirmed = confirmed(restore, people);
        try {
            Restore.Report report = restore.joinTo(
                    new Records(folder, people, new MyGames(folder), new Club(folder), new Settings(folder)),
                    confirmed);
            terminal.print(report.text());
            if (report.people().stream().anyMatch(arrival -> arrival.outcome() == PeopleJoin.Outcome.KEPT_APART)) {
                terminal.print(WORDS.say("namesake.hint"));
            }
        } catch (IOException problem) {
            throw new BadInput(Exit.USAGE, WORDS.say("unfinished", "file", file, "cause", DiskText.cause(problem)));
        }
        return Exit.OK;
    }

    private Set<PersonId> confirmed(Restore restore, People people) throws BadInput {
        List<PeopleJoin.Namesake> namesakes = restore.namesakes(people);
        Set<PersonId> ids = new HashSet<>();
        for (String name : same) {
            Person here = people.roster()
                    .called(name)
                    .orElseThrow(() -> new BadInput(Exit.USAGE, WORDS.say("no-namesake", "name", name)));
            namesakes.stream()
                    .filter(namesake -> namesake.here().id().equals(here.id()))
                    .forEach(namesake -> ids.add(namesake.there().id()));
        }
        return ids;
    }
}
