package org.jadoube.coach;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.jadoube.coach.Advice.Habit;
import org.jadoube.engine.Score;
import org.jadoube.engine.TestGames;
import org.jadoube.game.Game;
import org.jadoube.game.NodePath;
import org.jadoube.game.Tags;
import org.jadoube.rules.Side;
import org.jadoube.text.AdviceText;
import org.junit.jupiter.api.Test;

class ReviewTest {
    private static final Game GAME = Game.of(TestGames.after("e4 e5 Qh5 Nc6 Bc4 Nf6 d3 a6 Qxf7"));
    private static final Review REVIEW = review(GAME);

    private static Review review(Game game) {
        return new Coach().review(game, done -> {}, () -> false);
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
                .startsWith("Oh dear Coach: Nf6")
                .containsOnlyOnce("Coach:");
        assertThat(twice.node(blunder).annotations().glyphs()).containsExactly(4);
        assertThat(Review.isSamePlay(GAME, twice)).isTrue();
    }

    @Test
    void theIncrementCountsAsTimeSpent() {
        Game game = Game.of(TestGames.after("e4 e5 Nf3 Nc6 Ng5"))
                .annotate(NodePath.mainLine(3), notes -> notes.withClock(Duration.ofSeconds(590)))
                .annotate(NodePath.mainLine(5), notes -> notes.withClock(Duration.ofSeconds(589)));
        assertThat(review(game).slips(Side.WHITE, Habit.TOO_FAST)).hasSize(1);
        assertThat(review(game.withTags(Tags.NONE.with("TimeControl", "600+30")))
                        .slips(Side.WHITE, Habit.TOO_FAST))
                .isEmpty();
    }

    @Test
    void reportsProgressAndCanBeCancelled() {
        List<Double> progress = new ArrayList<>();
        assertThatThrownBy(() -> new Coach().review(GAME, progress::add, () -> progress.size() == 2))
                .isInstanceOf(CancellationException.class);
        assertThat(progress).containsExactly(1 / 9.0, 2 / 9.0);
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
    void accuracyIsTheMeanOverASidesMoves() {
        var review = new Review(
                TestGames.after("e4 e5 Ba6"),
                List.of(Score.EVEN, Score.EVEN, Score.EVEN, new Score(-300)),
                List.of(),
                List.of());
        // Three pawns are 25.1 of the winning chance, which makes a move 31.4% accurate.
        assertThat(review.accuracy(Side.WHITE).orElseThrow()).isCloseTo(65.7, within(0.1));
        assertThat(review.accuracy(Side.BLACK).orElseThrow()).isCloseTo(100, within(0.01));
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
