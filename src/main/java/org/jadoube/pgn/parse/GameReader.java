package org.jadoube.pgn.parse;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jadoube.game.Game;
import org.jadoube.game.Result;
import org.jadoube.pgn.input.Encoding;
import org.jadoube.pgn.scan.Lexer;
import org.jadoube.pgn.scan.Locator;
import org.jadoube.pgn.scan.Scan;
import org.jadoube.pgn.scan.SourceLocation;

/** Reads games into trees. For one thread. */
public final class GameReader implements Scan.GameJob<GameReading> {
    private final TreeBuilder tree = new TreeBuilder();
    private final GameReplay replay = new GameReplay(tree);

    /** The first game of a text. */
    public static GameReading first(String pgn) {
        return first(pgn.getBytes(UTF_8));
    }

    /** The first game of a text in UTF-8. */
    public static GameReading first(byte[] bytes) {
        Lexer lexer = new Lexer(bytes, bytes.length, Encoding.UNICODE);
        lexer.begin(0);
        return new GameReader().read(lexer, new Locator(bytes, SourceLocation.START));
    }

    @Override
    public GameReading read(Lexer lexer, Locator locator) {
        replay.read(lexer);
        Game game = new Game(
                tree.tags(), tree.root(), Result.ofMark(replay.result()).orElseThrow());
        return new GameReading(
                game,
                replay.faults(lexer, locator),
                replay.isPlayable(),
                replay.isComplete(lexer),
                lexer.firstUndecodable() < 0);
    }
}
