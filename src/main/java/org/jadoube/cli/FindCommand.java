package org.jadoube.cli;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Callable;
import org.apache.commons.io.function.IOSupplier;
import org.jadoube.game.GameDate;
import org.jadoube.library.file.GameFile;
import org.jadoube.library.index.IndexCache;
import org.jadoube.library.index.NumberRange;
import org.jadoube.library.search.FileSearch;
import org.jadoube.library.search.GameSearch;
import org.jadoube.library.search.GameSearch.SearchField;
import org.jadoube.store.FileNames;
import org.jadoube.task.Progress;
import org.jadoube.text.GameText;
import org.jadoube.text.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "find")
final class FindCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", descriptionKey = "tree.file")
    String file = "";

    @Mixin
    EncodingOption encoding = new EncodingOption();

    @Option(names = "--player", paramLabel = "NAME", descriptionKey = "find.player")
    String player = "";

    @Option(names = "--opening", paramLabel = "WORDS", descriptionKey = "find.opening")
    String opening = "";

    @Option(names = "--event", paramLabel = "WORDS", descriptionKey = "find.event")
    String event = "";

    @Option(names = "--from", paramLabel = "DATE", descriptionKey = "find.from")
    String from = "";

    @Option(names = "--to", paramLabel = "DATE", descriptionKey = "find.to")
    String until = "";

    @Option(names = "--duplicates", descriptionKey = "find.duplicates")
    boolean duplicates;

    @Option(names = "--json", descriptionKey = "find.json")
    boolean json;

    private final Terminal terminal;
    private final IOSupplier<Path> home;

    FindCommand(Terminal terminal, IOSupplier<Path> home) {
        this.terminal = terminal;
        this.home = home;
    }

    @Override
    public Integer call() throws BadInput {
        GameSearch search = new GameSearch(
                Map.of(SearchField.PLAYER, player, SearchField.OPENING, opening, SearchField.EVENT, event),
                GameSearch.PlayerColour.EITHER,
                GameSearch.Verdict.ANY,
                new NumberRange(
                        days("--from", from).least(), days("--to", until).most()),
                NumberRange.ANY,
                duplicates);
        try (GameFile games = file.equals("-")
                        ? GameFile.of(Inputs.open(file, encoding.chosen, terminal))
                        : GameFile.open(FileNames.path(file), encoding.chosen);
                ProgressLine line = new ProgressLine(terminal, file)) {
            Progress progress = new Progress();
            line.follow(progress);
            FileSearch.run(games, search, new IndexCache(home.get()), progress, found -> {
                line.stop();
                print(found);
            });
            line.stop();
            Inputs.warnOfGuess(file, games.guess(), terminal);
        } catch (IOException problem) {
            return Inputs.report(file, problem, terminal);
        }
        terminal.requireWritten();
        return Exit.OK;
    }

    private void print(FileSearch.Found found) throws IOException {
        if (json) {
            JsonObject tags = new JsonObject();
            found.tags().forEach(tags::addProperty);
            JsonObject game = new JsonObject();
            game.addProperty("game", found.number());
            game.add("tags", tags);
            terminal.print(game);
        } else {
            terminal.writeGames(found.pgn());
        }
    }

    private static NumberRange days(String option, String typed) throws BadInput {
        String problem = GameText.dateProblem(typed);
        if (!problem.isEmpty()) {
            throw new BadInput(
                    Exit.USAGE, Words.of("cli").say("find.date", "option", option, "text", typed, "problem", problem));
        }
        return GameDate.of(typed).map(NumberRange::of).orElse(NumberRange.ANY);
    }
}
