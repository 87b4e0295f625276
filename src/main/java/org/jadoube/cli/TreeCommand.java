package org.jadoube.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.apache.commons.io.function.IOSupplier;
import org.jadoube.game.opening.Opening;
import org.jadoube.language.OpeningNames;
import org.jadoube.library.index.GameIndex;
import org.jadoube.library.index.IndexCache;
import org.jadoube.library.index.MoveTree;
import org.jadoube.notation.San;
import org.jadoube.pgn.input.Charsets;
import org.jadoube.pgn.input.PgnInput;
import org.jadoube.rules.Position;
import org.jadoube.store.FileNames;
import org.jadoube.text.Words;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "tree")
final class TreeCommand implements Callable<Integer> {
    private static final Words WORDS = Words.of("cli");

    @Parameters(paramLabel = "FILE", descriptionKey = "tree.file")
    String file = "";

    @Mixin
    EncodingOption encoding = new EncodingOption();

    @Option(names = "--fen", paramLabel = "FEN", descriptionKey = "explain.fen")
    @Nullable
    String fen;

    @Option(names = "--moves", paramLabel = "MOVES", descriptionKey = "explain.moves")
    String moves = "";

    @Option(names = "--json", descriptionKey = "explain.json")
    boolean json;

    private final Terminal terminal;
    private final IOSupplier<Path> home;

    TreeCommand(Terminal terminal, IOSupplier<Path> home) {
        this.terminal = terminal;
        this.home = home;
    }

    @Override
    public Integer call() throws BadInput {
        Position position = Positions.replay(Positions.read(fen), moves).position();
        MoveTree tree;
        try {
            GameIndex index = index();
            tree = index.tree(position);
            if (encoding.chosen == null && !Charsets.isUnicode(index.encoding().charset())) {
                Inputs.warnOfGuess(file, index.encoding().charset(), terminal);
            }
        } catch (IOException problem) {
            return Inputs.report(file, problem, terminal);
        }
        if (json) {
            terminal.print(json(tree));
        } else {
            table(tree);
        }
        return Exit.OK;
    }

    private GameIndex index() throws IOException {
        try (ProgressLine progress = new ProgressLine(terminal, file)) {
            if (!file.equals("-")) {
                return GameIndex.of(FileNames.path(file), encoding.chosen, new IndexCache(home.get()), progress::show);
            }
            try (PgnInput text = Inputs.open(file, encoding.chosen, terminal)) {
                return GameIndex.of(text, progress::show);
            }
        }
    }

    private void table(MoveTree tree) {
        terminal.print(WORDS.say("tree.games", "count", tree.games().cardinality()));
        if (!tree.branches().isEmpty()) {
            line((Object[]) WORDS.say("tree.columns").split(",", -1));
        }
        for (MoveTree.Branch branch : tree.branches()) {
            line(
                    San.write(tree.position(), branch.move()),
                    branch.games(),
                    branch.white(),
                    branch.draws(),
                    branch.black(),
                    tree.opening(branch)
                            .map(Opening::name)
                            .map(OpeningNames::local)
                            .orElse(""));
        }
    }

    private void line(Object... cells) {
        terminal.print(String.format(Locale.ROOT, "%-8s%9s%9s%9s%9s  %s", cells).stripTrailing());
    }

    private static JsonObject json(MoveTree tree) {
        JsonArray moves = new JsonArray();
        for (MoveTree.Branch branch : tree.branches()) {
            JsonObject move = new JsonObject();
            move.addProperty("san", San.write(tree.position(), branch.move()));
            move.addProperty("games", branch.games());
            move.addProperty("white", branch.white());
            move.addProperty("draws", branch.draws());
            move.addProperty("black", branch.black());
            tree.opening(branch).ifPresent(opening -> move.addProperty("opening", opening.name()));
            moves.add(move);
        }
        JsonObject answer = new JsonObject();
        answer.addProperty("games", tree.games().cardinality());
        answer.add("moves", moves);
        return answer;
    }
}
