package org.jadoube.learn.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.jadoube.learn.exercise.AttemptSnapshot.AttemptState;
import org.jadoube.learn.small.SmallGame;
import org.jadoube.learn.small.SmallOpponent;
import org.jadoube.learn.small.SmallRules;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Side;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SmallGameTest {
    /** The winner, or null for a draw. */
    private static Side match(SmallGame game, SmallOpponent white, SmallOpponent black, long seed) {
        Random random = new Random(seed);
        SmallRules rules = game.deal(random);
        Position position = rules.start();
        for (int ply = 0; rules.ending(position).isEmpty(); ply++) {
            assertThat(ply).isLessThan(400);
            Move move = (position.turn() == Side.WHITE ? white : black).choose(rules, position, random);
            assertThat(position.isLegal(move)).isTrue();
            position = position.play(move);
        }
        return rules.ending(position).orElseThrow().winner();
    }

    private static Attempt begin(String lesson, SmallOpponent opponent, Side side) {
        SmallGame game = Pupil.lesson(lesson).smallGame().orElseThrow().game();
        return Pupil.begin(Pupil.exercise(lesson, 0).playedAs(new Challenge.PlaySmall(game, opponent, side)));
    }

    @ParameterizedTest
    @EnumSource(SmallGame.class)
    void everyGameEndsAndTheStrongerPlayerWinsMoreOften(SmallGame game) {
        int lead = 0;
        for (int seed = 0; seed < 12; seed++) {
            Side stronger = Side.values()[seed % 2];
            Side winner = stronger == Side.WHITE
                    ? match(game, SmallOpponent.MEDIUM, SmallOpponent.EASY, seed)
                    : match(game, SmallOpponent.EASY, SmallOpponent.MEDIUM, seed);
            lead += winner == null ? 0 : winner == stronger ? 1 : -1;
        }
        assertThat(lead).isPositive();
    }

    @ParameterizedTest
    @ValueSource(strings = {"capture-them-all", "pawn-race", "rook-and-pawns", "queen-and-pawns", "knights-maze"})
    void theHintsBeatTheEasyComputer(String lesson) {
        Attempt attempt = Pupil.begin(lesson, 0);
        Pupil.finish(attempt);
        assertThat(attempt.snapshot().remark().sentence()).startsWith("You win!");
        assertThat(attempt.snapshot().stars()).isEqualTo(3);
    }

    @Test
    void twoPeopleTakeTurnsAndThePawnThatArrivesWins() {
        Attempt attempt = begin("pawn-race", SmallOpponent.FRIEND, Side.WHITE);
        assertThat(Pupil.play(attempt, "a2a4", "b2b4").remark().sentence()).contains("Black's turn");
        AttemptSnapshot end =
                Pupil.play(attempt, "b7b5", "h2h3", "b5a4", "h3h4", "a4a3", "h4h5", "a3b2", "h5h6", "b2b1");
        assertThat(end.remark().sentence()).isEqualTo("Black wins! A pawn has reached the far side.");
    }

    @Test
    void theComputerOpensWhenThePersonHasBlack() {
        Attempt attempt = begin("rook-and-pawns", SmallOpponent.EASY, Side.BLACK);
        assertThat(attempt.snapshot().state()).isEqualTo(AttemptState.REPLYING);
        attempt.proceed();
        assertThat(attempt.snapshot().game().position().turn()).isEqualTo(Side.BLACK);
        assertThat(attempt.snapshot().state()).isEqualTo(AttemptState.OPEN);
    }
}
