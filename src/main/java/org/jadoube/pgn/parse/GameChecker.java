package org.jadoube.pgn.parse;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jadoube.bitboard.Board;
import org.jadoube.pgn.scan.Lexer;
import org.jadoube.pgn.scan.Locator;
import org.jadoube.pgn.scan.Token;
import org.jadoube.rules.Position;

/** Replays games without building their trees, and tells about the last one. For one thread. */
public final class GameChecker {
    private final Map<String, String> tags = new LinkedHashMap<>();
    private final GameReplay replay;

    public GameChecker(boolean keepTags) {
        replay = new GameReplay(new ReplayListener() {
            @Override
            public boolean wantsTags() {
                return keepTags;
            }

            @Override
            public void begin() {
                tags.clear();
            }

            @Override
            public void tag(String name, String value) {
                tags.putIfAbsent(name, value);
            }

            @Override
            public boolean move(int move, Board after, int depth) {
                return true;
            }
        });
    }

    /** A game's tags as {@link #tags} would give them, without playing its moves where that can be helped. */
    public static Map<String, String> tagsOf(Lexer lexer) {
        Map<String, String> tags = new LinkedHashMap<>();
        while (!lexer.isPastTags()) {
            if (lexer.nextPlainTag() || lexer.next() == Token.TAG) {
                tags.putIfAbsent(lexer.tag().name(), lexer.tag().value());
            }
        }
        if (lexer.positionLine() == null) {
            return tags;
        }
        var checker = new GameChecker(true);
        checker.replay.read(lexer);
        return checker.tags();
    }

    public List<Fault> check(Lexer lexer, Locator locator) {
        replay.read(lexer);
        return replay.faults(lexer, locator);
    }

    public Map<String, String> tags() {
        return Collections.unmodifiableMap(tags);
    }

    /** Of the main line, as far as it could be read. */
    public int plies() {
        return replay.plies();
    }

    /** Where the main line ends; absent if the game has no start that we can play from. */
    public Optional<Position> position() {
        return Optional.ofNullable(replay.position());
    }

    /** The Result tag, else the mark that ends the moves, else "*". */
    public String result() {
        return replay.result();
    }
}
