package org.jadoube.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.commons.io.function.IOSupplier;
import org.jadoube.library.BinFirst;
import org.jadoube.library.Document;
import org.jadoube.store.Bin;
import org.jadoube.store.DataFolder;
import org.jadoube.store.FileNames;
import org.jadoube.store.NoRoomInBinException;
import org.jadoube.task.Progress;
import org.jadoube.text.DiskText;
import org.jadoube.text.LibraryText;
import org.jadoube.text.Words;
import org.jspecify.annotations.Nullable;

/** The file that a command writes pages, a picture or a backup to. Whatever it replaces goes to the bin. */
record OutputFile(String name, Path path) {
    private static final Words WORDS = Words.of("cli");

    /** Refuses the file of games that the command reads. */
    static OutputFile of(String output, @Nullable String games) throws BadInput, IOException {
        Path path = FileNames.path(output);
        if (games != null
                && Files.exists(path)
                && Files.exists(FileNames.path(games))
                && Files.isSameFile(path, FileNames.path(games))) {
            throw new BadInput(Exit.USAGE, WORDS.say("print.same-file", "file", output));
        }
        return new OutputFile(output, path);
    }

    void write(Document document, IOSupplier<Path> home, Terminal terminal) throws BadInput {
        try (ProgressLine line = new ProgressLine(terminal, name)) {
            Progress progress = new Progress();
            line.follow(progress);
            DataFolder folder = DataFolder.readOnly(home.get());
            new BinFirst(folder, new Bin(folder)).replace(path, () -> {
                Optional<String> remark = document.writeTo(path, progress);
                line.stop();
                remark.ifPresent(text -> terminal.warn(text + "\n"));
            });
        } catch (NoRoomInBinException full) {
            throw new BadInput(
                    Exit.USAGE,
                    WORDS.say("print.no-room", "file", name, "cause", LibraryText.whyNoRoom(full.getCause())));
        } catch (IOException problem) {
            throw new BadInput(
                    Exit.USAGE, WORDS.say("print.unwritten", "file", name, "cause", DiskText.cause(problem)));
        }
    }
}
