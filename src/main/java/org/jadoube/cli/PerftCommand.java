package org.jadoube.cli;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jadoube.notation.UciMove;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.text.Words;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "perft")
final class PerftCommand implements Callable<Integer> {
    private static final Words WORDS = Words.of("cli");
    private static final int MAX_DEPTH = 64;
    private static final int MAX_THREADS = 256;

    @Parameters(arity = "0..1", paramLabel = "DEPTH", descriptionKey = "perft.depth")
    String depth = "";

    @Option(names = "--fen", paramLabel = "FEN", descriptionKey = "perft.fen")
    @Nullable
    String fen;

    @Option(names = "--divide", descriptionKey = "perft.divide")
    boolean divide;

    @Option(names = "--threads", paramLabel = "N", descriptionKey = "perft.threads")
    int threads = 1;

    @Option(names = "--batch", descriptionKey = "perft.batch")
    boolean batch;

    private final Terminal terminal;

    PerftCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws BadInput, IOException {
        if (threads < 1 || threads > MAX_THREADS) {
            throw new BadInput(Exit.USAGE, WORDS.say("threads", "most", MAX_THREADS));
        }
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            if (batch) {
                answerLines(pool);
            } else {
                count(pool, depth(depth), Positions.read(fen));
            }
            return Exit.OK;
        } finally {
            pool.shutdownNow();
        }
    }

    private void answerLines(ExecutorService pool) throws BadInput, IOException {
        BufferedReader lines = terminal.lines();
        int number = 1;
        for (String line = lines.readLine(); line != null; line = lines.readLine(), number++) {
            if (line.isBlank()) {
                continue;
            }
            String[] fields = line.split("\t", -1);
            try {
                count(pool, depth(fields.length > 1 ? fields[1].strip() : ""), Positions.read(fields[0]));
                terminal.out().flush();
            } catch (BadInput bad) {
                throw new BadInput(Exit.FAULTY, WORDS.say("line", "line", number, "message", bad.sentence()));
            }
        }
    }

    private static int depth(String text) throws BadInput {
        if (!text.matches("[0-9]{1,2}") || Integer.parseInt(text) > MAX_DEPTH) {
            throw new BadInput(Exit.USAGE, WORDS.say("depth", "most", MAX_DEPTH, "text", text));
        }
        return Integer.parseInt(text);
    }

    private void count(ExecutorService pool, int plies, Position position) {
        Map<String, List<CompletableFuture<Long>>> branches = new TreeMap<>();
        for (Move move : plies == 0 ? List.<Move>of() : position.legalMoves()) {
            branches.put(UciMove.write(position, move), share(pool, position.play(move), plies - 1));
        }
        long total = plies == 0 ? 1 : 0;
        for (var branch : branches.entrySet()) {
            long paths = branch.getValue().stream()
                    .mapToLong(CompletableFuture::join)
                    .sum();
            total += paths;
            if (divide) {
                terminal.print(branch.getKey() + ": " + paths);
            }
        }
        terminal.print(total);
    }

    /** Splits a branch once more, so that no thread is left alone with a large one at the end. */
    private static List<CompletableFuture<Long>> share(ExecutorService pool, Position position, int plies) {
        if (plies < 3) {
            return List.of(CompletableFuture.completedFuture(position.perft(plies)));
        }
        return position.legalMoves().stream()
                .map(move ->
                        CompletableFuture.supplyAsync(() -> position.play(move).perft(plies - 1), pool))
                .toList();
    }
}
