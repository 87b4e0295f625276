package org.jadoube.pgn;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jadoube.game.Game;
import org.jadoube.game.NodePath;
import org.jadoube.library.edit.Repair;
import org.jadoube.pgn.input.Encoding;
import org.jadoube.pgn.parse.GameReader;
import org.jadoube.pgn.parse.GameReading;
import org.jadoube.pgn.scan.Scan;
import org.jadoube.text.FaultText;

/**
 * A Jazzer target; docs/development/pgn.md has the command. For any bytes: nothing throws, every fault can be worded and
 * repaired, small blocks read as one large one does, a game without problems loses no word, and what is written reads
 * back as the same game.
 */
public final class PgnFuzzer {
    /** Longer than any move, and none of the words that are understood as signs or markup. */
    private static final Pattern OWN_WORD = Pattern.compile("(?<![A-Za-z0-9])[jvwyz]{4,}(?![A-Za-z0-9])");

    private PgnFuzzer() {}

    public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
        List<GameReading> games = read(bytes, 1 << 14);
        require(describe(read(bytes, 48)), describe(games));
        for (GameReading reading : games) {
            Game game = reading.game();
            String written = Pgn.write(game);
            List<GameReading> again = read((written + written).getBytes(UTF_8), 1 << 14);
            require(again.size() + " games in\n" + written, "2 games in\n" + written);
            // Writing closes what a faulty game left open, after which more of it may be playable.
            long plies = reading.hasErrors() ? game.mainLine().size() : Long.MAX_VALUE;
            require(essence(again.get(0).game(), plies) + written, essence(game, plies) + written);
            for (NodePath path : Repair.places(game).stream()
                    .limit(reading.playable() ? 1 : 0)
                    .toList()) {
                Repair.at(new Game.At(game, path))
                        .ifPresent(repair -> repair.position().legalMoves().stream()
                                .limit(1)
                                .forEach(move -> repair.apply(game, repair.mendBy(move))));
            }
        }
    }

    private static List<GameReading> read(byte[] bytes, int blockBytes) throws IOException {
        List<GameReading> games = new ArrayList<>();
        Scan.<Optional<GameReading>>run(
                new ByteArrayInputStream(bytes),
                () -> Encoding.UNICODE,
                () -> {
                    GameReader reader = new GameReader();
                    return (lexer, locator) -> {
                        int skippedTo = lexer.finish();
                        int skippedText = lexer.end();
                        GameReading reading = reader.read(lexer, locator);
                        require(skippedText + " " + skippedTo, lexer.end() + " " + lexer.finish());
                        if (lexer.isGame() && reading.faults().isEmpty()) {
                            String written = Pgn.write(reading.game());
                            OWN_WORD.matcher(lexer.decode(lexer.origin(), lexer.end()))
                                    .results()
                                    .forEach(word -> require(
                                            written.contains(word.group()) ? word.group() : written, word.group()));
                        }
                        return Optional.of(reading).filter(unused -> lexer.isGame());
                    };
                },
                (found, done) -> {
                    found.forEach(game -> game.ifPresent(games::add));
                    return true;
                },
                1,
                blockBytes);
        return games;
    }

    private static String describe(List<GameReading> games) {
        return games.stream()
                .map(read -> Pgn.write(read.game())
                        + read.faults().stream()
                                .map(fault -> fault.location() + FaultText.explain(fault))
                                .toList())
                .collect(Collectors.joining());
    }

    private static String essence(Game game, long plies) {
        return game.last().history().moves().stream().limit(plies).toList() + " " + game.result() + "\n";
    }

    private static void require(String got, String wanted) {
        if (!got.equals(wanted)) {
            throw new AssertionError("Wanted\n" + wanted + "\nbut got\n" + got);
        }
    }
}
