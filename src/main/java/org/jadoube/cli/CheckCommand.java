package org.jadoube.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import org.jadoube.notation.Fen;
import org.jadoube.pgn.input.PgnInput;
import org.jadoube.pgn.input.UnreadableException;
import org.jadoube.pgn.parse.Fault;
import org.jadoube.pgn.parse.GameChecker;
import org.jadoube.pgn.scan.Lexer;
import org.jadoube.pgn.scan.Locator;
import org.jadoube.pgn.scan.Scan;
import org.jadoube.text.FaultText;
import org.jadoube.text.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "check")
final class CheckCommand implements Callable<Integer> {
    @Parameters(arity = "1..*", paramLabel = "FILE", descriptionKey = "check.file")
    List<String> files = List.of();

    @Mixin
    EncodingOption encoding = new EncodingOption();

    @Option(names = "--json", descriptionKey = "check.json")
    boolean json;

    /** Worded by the thread that read the game, so that only text waits in line to be printed. */
    private record Report(boolean game, int errors, int warnings, String text) {
        static final Report SOUND = new Report(true, 0, 0, "");
        static final Report BLANK = new Report(false, 0, 0, "");
    }

    private final Terminal terminal;
    private long games;
    private long errors;
    private long warnings;

    CheckCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        int status = Exit.OK;
        for (String file : files) {
            try (PgnInput source = Inputs.open(file, encoding.chosen, terminal)) {
                check(file, source);
            } catch (IOException e) {
                status = Math.max(status, Inputs.report(file, e, terminal));
                errors++;
            }
        }
        if (!json) {
            terminal.print(Words.of("pgn")
                    .say(
                            "summary",
                            "games",
                            count("games", games),
                            "errors",
                            count("errors", errors),
                            "warnings",
                            count("warnings", warnings)));
        }
        return Math.max(status, errors > 0 ? Exit.FAULTY : Exit.OK);
    }

    /** Without separators, for scripts. */
    private static String count(String things, long number) {
        String form = List.of(".none", ".one", ".many").get((int) Math.min(2, number));
        return Words.of("pgn").say(things + form, "count", Long.toString(number));
    }

    private void check(String file, PgnInput source) throws IOException {
        long before = games;
        StringBuilder foreign = new StringBuilder();
        try (ProgressLine progress = new ProgressLine(terminal, file)) {
            Scan.<Report>run(source, source::encoding, () -> job(file, source), (reports, done) -> {
                for (Report report : reports) {
                    if (report.game) {
                        print(file, ++games - before, report, progress);
                    } else if (foreign.isEmpty()) {
                        foreign.append(report.text);
                    }
                }
                progress.show(games - before);
                return !terminal.out().checkError(); // Nobody is reading, as after "| head".
            });
        }
        if (!foreign.isEmpty() && games == before) {
            throw new UnreadableException(UnreadableException.Defect.NOT_PGN, null);
        }
        if (!foreign.isEmpty()) {
            errors++;
            if (json) {
                terminal.warn(foreign.toString());
            } else {
                terminal.write(foreign.toString());
            }
        }
    }

    private void print(String file, long number, Report report, ProgressLine progress) {
        errors += report.errors;
        warnings += report.warnings;
        if (!report.text.isEmpty()) {
            progress.erase();
            terminal.write(json ? Json.numbered(file, number, report.text) : report.text);
        }
    }

    private Scan.GameJob<Report> job(String file, PgnInput source) {
        GameChecker checker = new GameChecker(json);
        return (lexer, locator) -> {
            List<Fault> faults = Fault.withGuess(checker.check(lexer, locator), source.guess(), lexer, locator);
            return faults.isEmpty() && !json && lexer.isGame()
                    ? Report.SOUND
                    : report(file, checker, faults, lexer, locator);
        };
    }

    private Report report(String file, GameChecker checker, List<Fault> faults, Lexer lexer, Locator locator) {
        if (!lexer.isGame()) {
            return lexer.isBlank()
                    ? Report.BLANK
                    : new Report(
                            false,
                            0,
                            0,
                            Inputs.line(
                                    file,
                                    locator.location(lexer.gameStart()),
                                    true,
                                    Words.of("pgn").say("not-games")));
        }
        int errorCount = (int) faults.stream().filter(Fault::isError).count();
        String text = json
                ? Json.fields(checker, faults, errorCount == 0)
                : String.join(
                        "",
                        faults.stream().map(fault -> Inputs.line(file, fault)).toList());
        return new Report(true, errorCount, faults.size() - errorCount, text);
    }

    private static final class Json {
        /** A game's number is known only when its turn comes, so it is put in front of the finished object. */
        static String numbered(String file, long number, String fields) {
            return "{\"file\":" + new JsonPrimitive(file) + ",\"game\":" + number + "," + fields.substring(1) + "\n";
        }

        static String fields(GameChecker checker, List<Fault> faults, boolean ok) {
            JsonObject tags = new JsonObject();
            checker.tags().forEach(tags::addProperty);
            JsonArray problems = new JsonArray();
            for (Fault fault : faults) {
                JsonObject problem = new JsonObject();
                problem.addProperty("line", fault.location().line());
                problem.addProperty("column", fault.location().column());
                problem.addProperty("severity", fault.isError() ? "error" : "warning");
                problem.addProperty("kind", fault.kind().id());
                problem.addProperty("message", FaultText.explain(fault));
                problems.add(problem);
            }
            JsonObject game = new JsonObject();
            game.add("tags", tags);
            game.addProperty("plies", checker.plies());
            game.addProperty("fen", checker.position().map(Fen::write).orElse(null));
            game.addProperty("result", checker.result());
            game.addProperty("ok", ok);
            game.add("problems", problems);
            return game.toString();
        }
    }
}
