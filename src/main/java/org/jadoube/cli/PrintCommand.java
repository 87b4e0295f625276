package org.jadoube.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOSupplier;
import org.jadoube.library.BinFirst;
import org.jadoube.pgn.parse.Fault;
import org.jadoube.print.Paper;
import org.jadoube.print.Printout;
import org.jadoube.store.Bin;
import org.jadoube.store.DataFolder;
import org.jadoube.store.FileNames;
import org.jadoube.store.NoRoomInBinException;
import org.jadoube.text.DiskText;
import org.jadoube.text.LibraryText;
import org.jadoube.text.Words;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "print")
final class PrintCommand implements Callable<Integer> {
    private static final Words WORDS = Words.of("cli");

    @Parameters(arity = "0..1", paramLabel = "FILE", descriptionKey = "print.file")
    @Nullable
    String file;

    @Mixin
    EncodingOption encoding = new EncodingOption();

    @Option(names = "--output", required = true, paramLabel = "OUT.pdf", descriptionKey = "print.output")
    String output = "";

    @Option(names = "--as", paramLabel = "KIND", descriptionKey = "print.as")
    String as = Words.id(Printout.PageKind.GAMES);

    @Option(names = "--paper", paramLabel = "SIZE", descriptionKey = "print.paper")
    String paper = Words.id(Paper.local());

    private final Terminal terminal;
    private final IOSupplier<Path> home;
    private int games;
    private boolean faulty;

    PrintCommand(Terminal terminal, IOSupplier<Path> home) {
        this.home = home;
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws BadInput, IOException {
        Printout.PageKind kind = oneOf(Printout.PageKind.values(), as);
        Path target = FileNames.path(output);
        String name = file;
        if (name == null && kind != Printout.PageKind.SCORE_SHEET) {
            throw new BadInput(Exit.USAGE, WORDS.say("print.no-file"));
        }
        if (name != null
                && Files.exists(target)
                && Files.exists(FileNames.path(name))
                && Files.isSameFile(target, FileNames.path(name))) {
            throw new BadInput(Exit.USAGE, WORDS.say("print.same-file", output));
        }
        if (Printout.isOtherKind(target)) {
            throw new BadInput(Exit.USAGE, WORDS.say("print.other-kind", output));
        }
        try (Printout pages = new Printout(kind, oneOf(Paper.values(), paper), "")) {
            if (name != null) {
                try {
                    read(name, pages);
                } catch (IOException problem) {
                    return Inputs.report(name, problem, terminal);
                }
            }
            if (games > Printout.MAX_GAMES) {
                throw new BadInput(Exit.FAULTY, Words.of("print").say("too-many", Printout.MAX_GAMES));
            }
            if (games == 0 && kind != Printout.PageKind.SCORE_SHEET) {
                throw new BadInput(Exit.FAULTY, WORDS.say("print.no-games", String.valueOf(name)));
            }
            try {
                DataFolder folder = DataFolder.readOnly(home.get());
                new BinFirst(folder, new Bin(folder))
                        .replace(target, () -> pages.write(target).ifPresent(terminal.err()::println));
            } catch (NoRoomInBinException full) {
                throw new BadInput(
                        Exit.USAGE, WORDS.say("print.no-room", output, LibraryText.whyNoRoom(full.getCause())));
            } catch (IOException problem) {
                throw new BadInput(Exit.USAGE, WORDS.say("print.unwritten", output, DiskText.cause(problem)));
            }
        }
        return faulty ? Exit.FAULTY : Exit.OK;
    }

    private void read(String name, Printout pages) throws IOException {
        try (ProgressLine progress = new ProgressLine(terminal, name)) {
            Inputs.eachGame(name, encoding.chosen, terminal, reading -> {
                for (Fault fault :
                        reading.faults().stream().filter(Fault::isError).toList()) {
                    faulty = true;
                    progress.erase();
                    terminal.warn(Inputs.line(name, fault));
                }
                pages.add(reading.game());
                progress.show(++games);
                return games <= Printout.MAX_GAMES;
            });
        }
    }

    private static <E extends Enum<E>> E oneOf(E[] values, String typed) throws BadInput {
        return Stream.of(values)
                .filter(value -> Words.id(value).equalsIgnoreCase(typed))
                .findFirst()
                .orElseThrow(() -> new BadInput(
                        Exit.USAGE,
                        WORDS.say(
                                "print.not-one-of",
                                typed,
                                Stream.of(values).map(Words::id).collect(Collectors.joining(", ")))));
    }
}
