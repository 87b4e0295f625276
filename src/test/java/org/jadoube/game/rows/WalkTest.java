package org.jadoube.game.rows;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jadoube.game.Game;
import org.jadoube.game.NodePath;
import org.jadoube.notation.San;
import org.jadoube.pgn.Pgn;
import org.junit.jupiter.api.Test;

class WalkTest {
    private static final Game GAME = Pgn.read(
                    "1. e4 (1. d4 d5 (1... Nf6 2. c4) 2. c4) (1. c4) 1... e5 {Open.} 2. Nf3 (2. f4 exf4) 2... Nc6 1-0")
            .get(0)
            .game();

    private static String san(NodePath path) {
        return San.write(GAME.node(path).positionBefore(), GAME.node(path).move());
    }

    @Test
    void readingOnMeetsEveryMoveOnceInTheOrderInWhichItIsPrinted() {
        List<String> read = new ArrayList<>();
        Optional<NodePath> next = Walk.readOn(new Game.At(GAME, NodePath.ROOT));
        while (next.isPresent()) {
            read.add(san(next.get()));
            next = Walk.readOn(new Game.At(GAME, next.get()));
        }
        assertThat(String.join(" ", read)).isEqualTo("e4 d4 d5 Nf6 c4 c4 c4 e5 Nf3 f4 exf4 Nc6");
    }

    @Test
    void theWayBackLeavesEveryLevelOfVariation() {
        assertThat(Walk.backOnMainLine(Walk.follow(GAME, 1, 1, 0))).isEqualTo(NodePath.ROOT);
        assertThat(Walk.backOnMainLine(Walk.follow(GAME, 0, 0, 1, 0))).isEqualTo(NodePath.mainLine(2));
        assertThat(Walk.backOnMainLine(NodePath.mainLine(3))).isEqualTo(NodePath.mainLine(3));
    }

    @Test
    void stepsThatTheGameLacksAreLeftOut() {
        assertThat(Walk.follow(GAME, 0, 0, 7, 0)).isEqualTo(NodePath.mainLine(2));
        assertThat(Walk.follow(GAME, -1)).isEqualTo(NodePath.ROOT);
    }

    @Test
    void theGameSoFarGivesNothingAway() {
        Game.At soFar = Walk.soFar(new Game.At(GAME, Walk.follow(GAME, 0, 0, 1)));
        assertThat(Pgn.write(soFar.game()).strip()).endsWith("\n1. e4 e5 {Open.} 2. f4 *");
        assertThat(soFar.path()).isEqualTo(NodePath.mainLine(3));
    }
}
