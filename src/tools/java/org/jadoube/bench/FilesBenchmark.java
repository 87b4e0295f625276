package org.jadoube.bench;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.file.PathUtils;

/**
 * Times {@code check} beside Scid and pgn-extract, as whole processes, on a PGN file joined to about 230,000 games.
 * Then, joined to a million games, times {@code tree} and opens it in the real window, which needs a display. Needs the jar to have been built.
 */
public final class FilesBenchmark {
    private static final int RUNS = 3;
    private static final int CHECKED_GAMES = 230_000;
    private static final int INDEXED_GAMES = 1_000_000;
    private static final Path SCID = Path.of("/usr/games/tkscid");
    private static final Path PGN_EXTRACT = Path.of("/usr/games/pgn-extract");

    private FilesBenchmark() {}

    public static void main(String[] arguments) throws Exception {
        if (arguments.length != 1) {
            System.err.println("Usage: FilesBenchmark GAMES.pgn");
            System.exit(2);
        }
        Path sample = Path.of(arguments[0]);
        int games = Integer.parseInt(Programs.run(Programs.jadoube("check", sample.toString()), "")
                .lines()
                .reduce("", (unused, last) -> last)
                .replaceFirst(" .*", ""));
        Path folder = Files.createTempDirectory("jadoube-files");
        try {
            int copies = (CHECKED_GAMES + games - 1) / games;
            againstPeers(joined(sample, copies, folder.resolve("peers.pgn")), copies * games, folder);
            copies = (INDEXED_GAMES + games - 1) / games;
            aMillion(joined(sample, copies, folder.resolve("million.pgn")), copies * games);
        } finally {
            PathUtils.deleteDirectory(folder);
        }
    }

    private static Path joined(Path sample, int copies, Path target) throws IOException {
        try (OutputStream out = Files.newOutputStream(target)) {
            for (int i = 0; i < copies; i++) {
                Files.copy(sample, out);
            }
        }
        return target;
    }

    private static void againstPeers(Path file, int games, Path folder) throws Exception {
        double ours = seconds(Programs.jadoube("check", file.toString()), games + " games", RUNS);
        System.out.printf("check, %,d games: %.2f s, %,.0f games/s%n", games, ours, games / ours);
        if (Files.isExecutable(SCID)) {
            Path script = Files.writeString(folder.resolve("import.tcl"), """
                    set base [sc_base create MEMORY games]
                    puts "[lindex [sc_base import $base [lindex $argv 0]] 0] games"
                    exit
                    """);
            compare(
                    "Scid's import into memory",
                    seconds(List.of(SCID.toString(), script.toString(), file.toString()), games + " games", RUNS),
                    ours,
                    games);
        }
        if (Files.isExecutable(PGN_EXTRACT)) {
            compare(
                    "pgn-extract -r",
                    seconds(List.of(PGN_EXTRACT.toString(), "-r", "--quiet", file.toString()), "", 1),
                    ours,
                    games);
        }
    }

    private static void compare(String peer, double theirs, double ours, int games) {
        System.out.printf(
                "%s: %.2f s, %,.0f games/s; check has %.2f times its speed%n",
                peer, theirs, games / theirs, theirs / ours);
    }

    private static void aMillion(Path file, int games) throws Exception {
        double check = seconds(
                Programs.jadoubeWith(List.of("JAVA_TOOL_OPTIONS=-Xmx256m"), "check", file.toString()),
                games + " games",
                RUNS);
        System.out.printf(
                "check in 256 MB, %,d games (%d MB): %.2f s, %,.0f games/s%n",
                games, Files.size(file) / 1_000_000, check, games / check);
        tree(file, games, check);
        System.out.print(Programs.run(
                Programs.window(
                        List.of("-Xmx512m", "-XX:MarkSweepDeadRatio=0"),
                        GamesWindowBenchmark.class,
                        file.toString(),
                        Double.toString(check)),
                ""));
    }

    /** The data folder is emptied before each building, so that it finds no index. */
    private static void tree(Path file, int games, double check) throws Exception {
        List<Double> building = new ArrayList<>();
        Path home = file.resolveSibling("home");
        List<String> command = Programs.jadoubeWith(
                List.of("JADOUBE_HOME=" + home, "JAVA_TOOL_OPTIONS=-Xmx512m"),
                "tree",
                file.toString(),
                "--moves",
                "e4 c5 Nf3");
        for (int run = 0; run < RUNS; run++) {
            PathUtils.deleteDirectory(Files.createDirectories(home));
            building.add(seconds(command, "games reach", 1));
        }
        double built = Programs.median(building);
        double cached = seconds(command, "games reach", RUNS);
        System.out.printf(
                "tree in 512 MB, %,d games: built in %.2f s, %.2f of check's time; cached %.2f s, %.2f of it; index %d MB%n",
                games, built, built / check, cached, cached / check, PathUtils.sizeOfDirectory(home) / 1_000_000);
    }

    /** The median time of a program, which must print some text to show that it did the work. */
    private static double seconds(List<String> command, String wanted, int runs) throws Exception {
        List<Double> times = new ArrayList<>();
        for (int run = 0; run < runs; run++) {
            long start = System.nanoTime();
            String output = Programs.run(command, "");
            times.add((System.nanoTime() - start) / 1e9);
            if (!output.contains(wanted)) {
                throw new IOException(command + " printed " + output);
            }
        }
        return Programs.median(times);
    }
}
