package org.jadoube.coach;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jadoube.coach.Advice.Habit;
import org.jadoube.engine.TestGames;
import org.jadoube.game.Game;
import org.jadoube.game.NodePath;
import org.jadoube.pgn.Pgn;
import org.jadoube.rules.Side;
import org.jadoube.text.AdviceText;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReviewTest {
    private static final Game GAME = Game.of(TestGames.after("e4 e5 Qh5 Nc6 Bc4 Nf6 d3 a6 Qxf7"));
    private static final Review REVIEW = review(GAME);

    private static Review review(Game game) {
        return Reviewer.review(game, new Judge(), done -> {});
    }

    @Test
    void findsTheMomentsAndKeepsScore() {
        assertThat(REVIEW.moments()).extracting(Advice::ply).containsExactly(6, 7, 8);
        assertThat(REVIEW.scores()).hasSize(10).last().matches(score -> score.mates());
        assertThat(REVIEW.slips(Side.WHITE, Habit.EARLY_QUEEN))
                .extracting(Advice::ply)
                .containsExactly(3);
        assertThat(REVIEW.count(Side.BLACK, Advice.Severity.BLUNDER)).isEqualTo(2);
        assertThat(REVIEW.habits()).contains(Habit.CENTRE, Habit.MISSED_MATE).doesNotContain(Habit.STALEMATE);
    }

    @Test
    void commentsJoinTheUsersOwnAndAreNeverDoubled() {
        NodePath blunder = NodePath.mainLine(6);
        Game mine = GAME.annotate(blunder, notes -> notes.withProse("Oh dear"));
        Game twice = REVIEW.annotate(REVIEW.annotate(mine, AdviceText::comment), AdviceText::comment);
        assertThat(twice.node(blunder).annotations().prose())
                .startsWith("Oh dear Coach: ")
                .contains("checkmate on f7")
                .containsOnlyOnce("Coach:");
        assertThat(twice.node(blunder).annotations().glyphs()).containsExactly(4);
        assertThat(Review.isSamePlay(GAME, twice)).isTrue();
    }

    /** The last move hangs a knight. The comments are those of White's second and third moves. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        [TimeControl "600"]                                | [%clk 0:09:50] | [%clk 0:09:49] | true
        [TimeControl "600"]                                | [%clk 0:00:10] | [%clk 0:00:09] | false
        [TimeControl "600+30"]                             | [%clk 0:09:50] | [%clk 0:09:49] | false
        [TimeControl "600"] [WhiteTimeControl "600+30"]    | [%clk 0:09:50] | [%clk 0:09:49] | false
        [TimeControl "600"] [BlackTimeControl "600+30"]    | [%clk 0:09:50] | [%clk 0:09:49] | true
        [TimeControl "600"] [JadoubeWhite "600d30;;person"] | [%clk 0:10:00] | [%clk 0:10:00] | false
        [TimeControl "600"]                                | [%emt 0:00:20] | [%emt 0:00:01] | true
        [TimeControl "600"]                                | [%emt 0:00:01] | [%emt 0:00:20] | false
        """)
    void hasteIsMeasuredOnThePlayersOwnClock(String tags, String earlier, String last, boolean hasty) {
        Game game = Pgn.read("%s 1. e4 e5 2. Nf3 {%s} Nc6 3. Ng5 {%s} *".formatted(tags, earlier, last))
                .get(0)
                .game();
        assertThat(review(game).slips(Side.WHITE, Habit.TOO_FAST)).hasSize(hasty ? 1 : 0);
    }

    @Test
    void reportsProgressAndCanBeCancelled() {
        List<Double> progress = new CopyOnWriteArrayList<>();
        Reviewer.review(GAME, new Judge(), progress::add);
        assertThat(progress).isSorted().endsWith(1.0);
        assertThatThrownBy(() -> Reviewer.review(GAME, new Judge(() -> true), done -> {}))
                .isInstanceOf(CancellationException.class);
    }

    @Test
    void aHabitIsTickedOnlyWhereItWasShown() {
        Review fools = review(Game.of(TestGames.after("f3 e5 g4 Qh4")));
        assertThat(fools.habits()).noneMatch(habit -> fools.kept(Side.WHITE, habit));
        assertThat(fools.habits())
                .filteredOn(habit -> fools.kept(Side.BLACK, habit))
                .containsExactly(Habit.CENTRE);
        Review sound = review(Game.of(TestGames.after("e4 e5 Nf3 Nc6 Bb5 Nf6 Nc3 Bb4 O-O")));
        assertThat(sound.habits())
                .filteredOn(habit -> sound.kept(Side.WHITE, habit))
                .contains(Habit.CASTLE_LATE, Habit.DEVELOPMENT);
    }

    @Test
    void oneBlunderWeighsOnAccuracyAndBreaksItsHabits() {
        Review hung = review(
                Game.of(TestGames.after("e4 e5 Nf3 Nc6 Bc4 Qh4 Nxh4 Bb4 c3 Bxc3 Nxc3 Nd4 Bxf7 Kxf7 Qh5 Ke7 Qxe5 Kd8")));
        assertThat(hung.accuracy(Side.BLACK).orElseThrow()).isBetween(33.0, 53.0);
        assertThat(List.of(Habit.HANGING_PIECE, Habit.EARLY_QUEEN, Habit.TACTIC))
                .noneMatch(habit -> hung.kept(Side.BLACK, habit));
        assertThat(review(Game.of(TestGames.after("e4"))).accuracy(Side.BLACK)).isEmpty();
    }

    @Test
    void praiseDoesNotComeOnEveryMove() {
        assertThat(review(Game.of(TestGames.after("e4 e5 Nf3 Nc6 Bb5 a6 Ba4 b5 Bb3 Nf6 O-O")))
                        .praise())
                .filteredOn(word -> word.side() == Side.WHITE)
                .extracting(Praise::ply)
                .containsExactly(7);
    }
}
