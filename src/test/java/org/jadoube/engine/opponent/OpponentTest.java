package org.jadoube.engine.opponent;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.jadoube.engine.Analysis;
import org.jadoube.engine.SearchLimits;
import org.jadoube.engine.TestGames;
import org.jadoube.engine.search.Searcher;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class OpponentTest {
    private static final History START = TestGames.after("");

    private static List<String> draws(Level level, Variety variety, History game, int count) {
        var opponent = new Opponent(new Searcher(1), variety, new SplittableRandom(1));
        return Stream.generate(() -> TestGames.best(opponent.choose(level, game, SearchLimits.NONE, () -> false)))
                .limit(count)
                .toList();
    }

    @Test
    void opensAsPeopleDoAndNotAlwaysAlike() {
        List<String> openings = draws(Level.FIVE, Variety.ON, START, 100);
        assertThat(Set.copyOf(openings)).hasSizeGreaterThan(2);
        assertThat(openings).filteredOn(List.of("e4", "d4")::contains).hasSizeGreaterThan(70);
    }

    @Test
    void withoutVarietyItPlaysItsLikeliestMove() {
        assertThat(draws(Level.FIVE, Variety.OFF, TestGames.after("e4 e5 Nf3"), 10))
                .containsOnly("Nc6");
        assertThat(draws(Level.FIVE, Variety.OFF, TestGames.after("e4 d5 exd5"), 10))
                .containsOnly("Qxd5");
    }

    @Test
    void theEasiestLeavesItsQueenAndSeldomSeesAMate() {
        History attacked = TestGames.after("e4 e5 Nf3 Qg5 a3");
        assertThat(draws(Level.FIRST_STEP, Variety.ON, attacked, 50))
                .filteredOn(move -> !move.startsWith("Q"))
                .hasSizeGreaterThan(15);
        assertThat(draws(Level.EIGHT, Variety.ON, attacked, 20)).allMatch(move -> move.startsWith("Q"));
        History mate = TestGames.after("f3 e5 g4");
        assertThat(draws(Level.FIRST_STEP, Variety.ON, mate, 50))
                .filteredOn("Qh4#"::equals)
                .hasSizeLessThan(10);
        assertThat(draws(Level.EIGHT, Variety.ON, mate, 10)).containsOnly("Qh4#");
    }

    @Test
    void aStyleShows() {
        History game = TestGames.after("e4 e5");
        long queens = draws(Level.ONE, Variety.ON, game, 200).stream()
                .filter(move -> move.startsWith("Q"))
                .count();
        assertThat(queens)
                .isGreaterThan(2
                        * draws(Level.TWO, Variety.ON, game, 200).stream()
                                .filter(move -> move.startsWith("Q"))
                                .count());
    }

    @Test
    void oneThatAdaptsEasesOffWhenAheadAndTriesHarderWhenBehind() {
        var opponent = new Opponent(new Searcher(1), Variety.ON, new SplittableRandom(1));
        assertThat(opponent.adapted(Level.FOUR, START)).isEqualTo(Level.FOUR);
        assertThat(opponent.adapted(Level.FOUR, TestGames.after("e4 d5 Ba6 Nxa6 a3")))
                .isLessThan(Level.FOUR);
        assertThat(opponent.adapted(Level.FOUR, TestGames.after("e4 d5 Ba6 Nxa6")))
                .isGreaterThan(Level.FIVE);
    }

    @ParameterizedTest
    @EnumSource
    void everyLevelKeepsToItsLimitsInAnyPosition(Level level) {
        var opponent = new Opponent(new Searcher(1), Variety.ON, new SplittableRandom(level.ordinal()));
        for (History start : List.of(
                History.from(Position.chess960(level.ordinal())),
                TestGames.at("k7/pp6/1q1q1q1q/q1q1q1q1/1Q1Q1Q1Q/Q1Q1Q1Q1/6PP/7K w - - 0 1"))) {
            for (History game = start;
                    game.plies() < 30 && !game.position().legalMoves().isEmpty(); ) {
                Analysis analysis = opponent.choose(level, game, SearchLimits.NONE.withNodes(1_000), () -> false);
                assertThat(analysis.nodes()).isLessThan(1_300);
                game = game.play(analysis.bestMove().orElseThrow());
            }
        }
    }

    @Test
    void keepsToTheMovesThatItIsGiven() {
        Move only = TestGames.move(START.position(), "h3");
        var opponent = new Opponent(new Searcher(1), Variety.ON, new SplittableRandom(1));
        assertThat(opponent.choose(Level.EIGHT, START, SearchLimits.NONE.withOnly(List.of(only)), () -> false)
                        .bestMove())
                .contains(only);
    }
}
