package org.jadoube.learn.practice;

import java.util.List;
import org.apache.commons.io.function.IOFunction;
import org.jadoube.game.Game;

/** Games to work through, read one at a time on a worker. */
public record GameSource(int count, IOFunction<Integer, Game> reader) {
    public static GameSource of(List<Game> games) {
        return new GameSource(games.size(), games::get);
    }
}
