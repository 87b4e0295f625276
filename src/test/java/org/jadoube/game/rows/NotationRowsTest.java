package org.jadoube.game.rows;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.Function;
import java.util.stream.Collectors;
import org.jadoube.game.Game;
import org.jadoube.game.NodePath;
import org.jadoube.notation.San;
import org.jadoube.pgn.Pgn;
import org.jadoube.rules.Move;
import org.jadoube.rules.Square;
import org.junit.jupiter.api.Test;

class NotationRowsTest {
    private static String outline(NotationRow row) {
        Function<NotationRow.ListedMove, String> san =
                step -> step == null ? "_" : San.write(step.before(), step.move());
        if (row instanceof NotationRow.Pair pair) {
            return pair.number() + " " + san.apply(pair.white()) + " " + san.apply(pair.black());
        }
        if (row instanceof NotationRow.Variation variation) {
            return ">".repeat(variation.depth())
                    + variation.steps().stream().map(san).collect(Collectors.joining(" "));
        }
        return row instanceof NotationRow.Prose prose
                ? prose.text()
                : row.getClass().getSimpleName();
    }

    @Test
    void commentsAndVariationsInterruptTheColumnsWhereTheyBelong() {
        Game game = Pgn.read("{Intro} 1. e4 (1. d4 d5 (1... f5) 2. c4) 1... e5 2. Nf3 {Why} Nc6 3. Ke3 1-0")
                .get(0)
                .game();
        assertThat(new NotationRows(game).rows())
                .map(NotationRowsTest::outline)
                .containsExactly(
                        "Intro", "1 e4 _", ">d4 d5", ">>f5", ">c4", "1 _ e5", "2 Nf3 _", "Why", "2 _ Nc6", "Unread",
                        "Ending");
    }

    @Test
    void aNewMoveLeavesTheEarlierRowsEqual() {
        Game game = Pgn.read("1. e4 e5 2. Nf3 Nc6 *").get(0).game();
        Game.At longer = game.play(NodePath.mainLine(4), new Move(Square.F1, Square.B5));
        NotationRows model = new NotationRows(longer.game());
        assertThat(model.rows()).hasSize(3).containsSequence(new NotationRows(game).rows());
        assertThat(model.pathOf(((NotationRow.Pair) model.rows().get(2)).white()))
                .isEqualTo(longer.path());
    }
}
