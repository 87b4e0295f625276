package org.jadoube.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.apache.commons.io.function.IOSupplier;
import org.jadoube.backup.Backup;
import org.jadoube.library.MyGames;
import org.jadoube.people.People;
import org.jadoube.store.DataFolder;
import org.jadoube.text.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "backup")
final class BackupCommand implements Callable<Integer> {
    private static final Words WORDS = Words.of("backup");

    @Parameters(paramLabel = "OUT.zip", descriptionKey = "backup.output")
    String output = "";

    private final Terminal terminal;
    private final IOSupplier<Path> home;

    BackupCommand(Terminal terminal, IOSupplier<Path> home) {
        this.terminal = terminal;
        this.home = home;
    }

    @Override
    public Integer call() throws BadInput, IOException {
        if (!output.toLowerCase(Locale.ROOT).endsWith(".zip")) {
            throw new BadInput(Exit.USAGE, WORDS.say("not-zip", "file", output));
        }
        if (!Files.isDirectory(home.get())) {
            throw new BadInput(Exit.USAGE, WORDS.say("no-data", "folder", home.get()));
        }
        DataFolder folder = DataFolder.forCommand(home.get());
        // Loading gives the first release's learners the records by which they will be known again.
        new People(folder, null).load();
        OutputFile.of(output, null).write(new Backup(folder, new MyGames(folder)), home, terminal);
        terminal.print(WORDS.say("written", "file", output));
        return Exit.OK;
    }
}
