package org.jadoube.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jadoube.language.Language;
import org.jadoube.store.DataFolder;
import org.jadoube.store.FileNames;
import org.jadoube.text.DiskText;
import org.jadoube.text.Words;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** The root of the command line. */
@Command(name = "jadoube")
public final class Commands implements Callable<Integer> {
    private static final Words WORDS = Words.of("cli");

    @Parameters(arity = "0..1", paramLabel = "FILE", descriptionKey = "window.file")
    @Nullable
    String name;

    private final Opener window;

    /** Opens the window, on a file and in a language if they are given, and returns the exit status when it closes. */
    public interface Opener {
        int open(@Nullable Path file, @Nullable Language language);
    }

    private final @Nullable Language language;

    private Commands(Opener window, @Nullable Language language) {
        this.language = language;
        this.window = window;
    }

    @Override
    public Integer call() throws BadInput {
        Path file;
        try {
            file = name == null ? null : FileNames.path(name);
        } catch (IOException unspellable) {
            throw new BadInput(
                    Exit.USAGE, Words.of("pgn").say("unreadable", "file", name, "cause", DiskText.cause(unspellable)));
        }
        if (file != null && !Files.exists(file)) {
            throw new BadInput(Exit.USAGE, WORDS.say("no-such-thing", "text", file));
        }
        return window.open(file, language);
    }

    private static Map<String, Supplier<Object>> commands(Terminal terminal) {
        Map<String, Supplier<Object>> commands = new LinkedHashMap<>();
        commands.put("check", () -> new CheckCommand(terminal));
        commands.put("format", () -> new FormatCommand(terminal));
        commands.put("explain", () -> new ExplainCommand(terminal));
        commands.put("review", () -> new ReviewCommand(terminal));
        commands.put("tactics", () -> new TacticsCommand(terminal));
        commands.put("ending", () -> new EndingCommand(terminal, DataFolder::locate));
        commands.put("puzzles", () -> new PuzzlesCommand(terminal));
        commands.put("find", () -> new FindCommand(terminal, DataFolder::locate));
        commands.put("tree", () -> new TreeCommand(terminal, DataFolder::locate));
        commands.put("print", () -> new PrintCommand(terminal, DataFolder::locate));
        commands.put("share", () -> new ShareCommand(terminal, DataFolder::locate));
        commands.put("people", () -> new PeopleCommand(terminal, DataFolder::locate));
        commands.put("pair", () -> new PairCommand(terminal));
        commands.put("standings", () -> new StandingsCommand(terminal));
        commands.put("backup", () -> new BackupCommand(terminal, DataFolder::locate));
        commands.put("restore", () -> new RestoreCommand(terminal, DataFolder::locate));
        commands.put("perft", () -> new PerftCommand(terminal));
        commands.put("uci", () -> new UciCommand(terminal));
        return commands;
    }

    /** As with a window to open, for callers that have none. */
    public static int run(String[] arguments, Terminal terminal) {
        return run(arguments, terminal, (file, language) -> Exit.USAGE);
    }

    /** Runs a command and returns its exit status. */
    public static int run(String[] arguments, Terminal terminal, Opener window) {
        try {
            Optional<Language> language = LanguageOption.in(arguments);
            language.orElse(Language.ENGLISH).use();
            return isPlainCheck(arguments)
                    ? check(arguments, terminal)
                    : parseAndRun(arguments, terminal, new Commands(window, language.orElse(null)));
        } catch (BadInput unknown) {
            return report(unknown, terminal);
        } finally {
            terminal.out().flush();
        }
    }

    /** The usual call has nothing to parse, and loading the parser takes longer than checking most files. */
    private static boolean isPlainCheck(String[] arguments) {
        return arguments.length > 1
                && arguments[0].equals("check")
                && Stream.of(arguments).noneMatch(argument -> argument.startsWith("-"));
    }

    private static int check(String[] arguments, Terminal terminal) {
        CheckCommand check = new CheckCommand(terminal);
        check.files = List.of(arguments).subList(1, arguments.length);
        try {
            return check.call();
        } catch (RuntimeException problem) {
            return report(problem, terminal);
        }
    }

    private static int parseAndRun(String[] arguments, Terminal terminal, Commands root) {
        Map<String, Supplier<Object>> commands = commands(terminal);
        CommandLine line = new CommandLine(root);
        // Reflecting on every command costs start-up time, so only the one that is named is built.
        boolean named = arguments.length > 0 && commands.containsKey(arguments[0]);
        commands.forEach((name, command) -> {
            if (!named || name.equals(arguments[0])) {
                line.addSubcommand(name, command.get());
            }
        });
        String version =
                "Jadoube " + Objects.toString(Commands.class.getPackage().getImplementationVersion(), "(development)");
        Stream.concat(Stream.of(line), line.getSubcommands().values().stream())
                .forEach(each -> each.getCommandSpec()
                        .mixinStandardHelpOptions(true)
                        .version(version)
                        .addOption(LanguageOption.spec()));
        line.setResourceBundle(new Usage())
                .setExpandAtFiles(false)
                .setOut(new PrintWriter(terminal.out(), true, StandardCharsets.UTF_8))
                .setErr(new PrintWriter(terminal.err(), true, StandardCharsets.UTF_8))
                .setParameterExceptionHandler((problem, unused) -> {
                    terminal.complain(Usage.complaint(problem));
                    return Exit.USAGE;
                })
                .setExecutionExceptionHandler((problem, command, parsed) -> report(problem, terminal));
        return line.execute(arguments);
    }

    private static int report(Exception problem, Terminal terminal) {
        if (problem instanceof BadInput bad) {
            terminal.complain(bad.sentence());
            return bad.status();
        }
        terminal.complain(
                problem instanceof IOException disk
                        ? DiskText.cause(disk)
                        : WORDS.say("unexpected", "problem", problem));
        return Exit.USAGE;
    }
}
