package org.jadoube.coach;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jadoube.game.Game;
import org.jadoube.game.Node;

/** Works out how long each move took, from a game's clock comments and its TimeControl tag. */
final class MoveTimes {
    private static final Pattern INCREMENT = Pattern.compile("\\+([0-9]{1,4})");

    private final List<Node> moves;
    private final Duration increment;

    MoveTimes(Game game) {
        moves = game.mainLine();
        Matcher found = INCREMENT.matcher(game.tags().get("TimeControl").orElse(""));
        increment = Duration.ofSeconds(found.find() ? Integer.parseInt(found.group(1)) : 0);
    }

    /** Unknown for a player's first move, for which many clocks do not run. */
    Optional<MoveTime> at(int ply) {
        return clock(ply)
                .flatMap(left -> clock(ply - 2)
                        .map(earlier -> new MoveTime(earlier.plus(increment).minus(left), left)));
    }

    private Optional<Duration> clock(int ply) {
        return ply < 1 ? Optional.empty() : moves.get(ply - 1).annotations().clock();
    }
}
