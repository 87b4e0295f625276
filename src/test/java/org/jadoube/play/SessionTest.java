package org.jadoube.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jadoube.arbiter.Outcome;
import org.jadoube.game.Result;
import org.jadoube.notation.Fen;
import org.jadoube.notation.San;
import org.jadoube.pgn.Pgn;
import org.jadoube.rules.Samples;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;
import org.jadoube.text.EndingText;
import org.junit.jupiter.api.Test;

class SessionTest {
    private static final LocalDate TODAY = LocalDate.of(2024, 3, 9);

    private long nanos;
    private Session session;

    private void start(String white, String black, String fen, MatchSettings.MatchOption... options) {
        MatchSettings settings = new MatchSettings(
                PlayerCodes.player(white + ";TAKE_BACKS;person"),
                PlayerCodes.player(black + ";;person"),
                Set.of(options),
                MatchSettings.SeriesScore.NONE);
        session = new Session(Match.start(settings, Samples.position(fen), TODAY), () -> nanos);
    }

    private boolean play(String san) {
        return session.play(San.parse(session.match().history().position(), san).orElseThrow());
    }

    private void think(int seconds) {
        for (int i = 0; i < seconds; i++) {
            nanos += 1_000_000_000L;
            session.tick();
        }
    }

    private long left(Side side) {
        return session.match().clock().left(side).toSeconds();
    }

    @Test
    void clocksStartAfterTheFirstMoveAndAddTheIncrement() {
        start("60+2", "120+2", "");
        think(30);
        play("e4");
        think(10);
        play("e5");
        assertThat(List.of(left(Side.WHITE), left(Side.BLACK))).containsExactly(60L, 112L);
        assertThat(Pgn.write(session.match().game()))
                .contains("[TimeControl \"60+2\"]", "[BlackTimeControl \"120+2\"]", "[%clk 0:01:52]");
    }

    @Test
    void aDelayIsUsedFirstAndNeverBanked() {
        start("60d5", "60d5", "");
        play("e4");
        think(3);
        play("e5");
        think(8);
        assertThat(List.of(left(Side.WHITE), left(Side.BLACK))).containsExactly(57L, 60L);
    }

    @Test
    void sleepCostsNothingAndPauses() {
        start("60", "60", "");
        play("e4");
        nanos += Duration.ofHours(8).toNanos();
        session.tick();
        think(5);
        assertThat(left(Side.BLACK)).isEqualTo(60);
        assertThat(session.match().clock().paused()).isTrue();
    }

    @Test
    void aTakeBackRestoresBothClocksAndNeedsPermission() {
        start("60+2", "60+2", "");
        play("e4");
        think(4);
        play("e5");
        assertThat(session.match().takeBackPlies()).isZero();
        think(9);
        play("Nf3");
        think(7);
        session.takeBack();
        session.answerTakeBack(true);
        assertThat(session.match().history().plies()).isEqualTo(2);
        assertThat(List.of(left(Side.WHITE), left(Side.BLACK))).containsExactly(60L, 58L);
    }

    @Test
    void aMoveAfterTheFlagDoesNotCount() {
        start("15", "15", "");
        play("e4");
        think(14);
        nanos += 1_500_000_000L;
        assertThat(play("e5")).isFalse();
        assertThat(session.match().outcome()).isEqualTo(new Outcome(Outcome.Cause.FLAG_FALL, Side.BLACK));
        assertThat(session.match().game().tags().get("Termination")).contains("time forfeit");
    }

    @Test
    void aLateProofTurnsAResignationIntoADraw() {
        start("-", "-", "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1");
        session.resign(Side.WHITE);
        session.proved(session.match().history(), Set.of(Side.BLACK));
        assertThat(session.match().game().result()).isEqualTo(Result.DRAW);
    }

    @Test
    void anOfferNeedsAMoveEachAndLapsesWhenTheOpponentMoves() {
        start("-", "-", "");
        play("e4");
        session.offerDraw(Side.WHITE);
        assertThat(session.match().offer()).isNull();
        play("e5");
        session.offerDraw(Side.WHITE);
        play("Nf3");
        assertThat(session.match().offer()).isEqualTo(Side.WHITE);
        play("Nc6");
        session.answerOffer(true);
        assertThat(session.match().isOver()).isFalse();
    }

    @Test
    void touchMoveBindsOnlyWhereAMoveIsPossible() {
        start("-", "-", "", MatchSettings.MatchOption.TOUCH_MOVE);
        session.touch(Square.A1);
        assertThat(session.adjust()).isTrue();
        session.touch(Square.G1);
        session.touch(Square.E2);
        assertThat(session.adjust()).isFalse();
        assertThat(List.of(play("Nf3"), play("e4"), play("d5"))).containsExactly(false, true, true);
        session.touch(Square.D5);
        assertThat(List.of(play("e5"), play("exd5"))).containsExactly(false, true);
    }

    @Test
    void aRematchSwapsPlayersOddsAndPoints() {
        start("60", "300", Fen.write(Odds.ROOK.givenBy(Side.WHITE)));
        session.resign(Side.BLACK);
        Match next = session.match().rematch(TODAY);
        assertThat(next.settings().score()).isEqualTo(new MatchSettings.SeriesScore(0, 2));
        assertThat(next.clock().white()).hasMinutes(5);
        assertThat(Fen.write(next.history().start()))
                .isEqualTo("1nbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQk - 0 1");
    }

    @Test
    void touchingAPieceOfEachColourObligesTheCapture() {
        start("-", "-", "", MatchSettings.MatchOption.TOUCH_MOVE);
        play("e4");
        play("d5");
        session.touch(Square.E4);
        session.touch(Square.D5);
        assertThat(session.binding()).containsExactly(Square.E4, Square.D5);
        assertThat(List.of(play("e5"), play("exd5"))).containsExactly(false, true);
    }

    @Test
    void whereThatCaptureIsIllegalTheFirstTouchBinds() {
        start("-", "-", "", MatchSettings.MatchOption.TOUCH_MOVE);
        play("e4");
        play("d5");
        session.touch(Square.D5);
        session.touch(Square.G1);
        assertThat(List.of(play("Nf3"), play("exd5"))).containsExactly(false, true);
        session.touch(Square.G8);
        session.touch(Square.D5);
        assertThat(List.of(play("Qxd5"), play("Nf6"))).containsExactly(false, true);
    }

    @Test
    void touchingAPieceForfeitsTheClaimOnThatMoveOnly() {
        start("-", "-", "4k3/8/8/8/8/8/8/R3K3 w - - 100 90", MatchSettings.MatchOption.TOUCH_MOVE);
        session.touch(Square.A1);
        assertThat(session.claimDraw()).isFalse();
        assertThat(session.match().isOver()).isFalse();
        play("Ra2");
        session.adjust();
        session.touch(Square.E8);
        assertThat(session.claimDraw()).isTrue();
        assertThat(session.match().outcome()).isEqualTo(new Outcome(Outcome.Cause.FIFTY_MOVES, Side.BLACK));
    }

    @Test
    void aRepetitionIsCountedInWordsAndClaimedByThePlayerToMove() {
        start("-", "-", "");
        Stream.of("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8".split(" ", -1)).forEach(this::play);
        Match match = session.match();
        assertThat(EndingText.explain(match.history(), match.claims().get(0), match.claimant())
                        .sentence())
                .isEqualTo(
                        "This position has come up three times: at the start, after 2... Ng8 and after 4... Ng8. White may claim a draw.");
    }

    @Test
    void noClockStartsWhileTheBoardIsOutOfSight() {
        start("60", "60", "");
        session.lookAway();
        assertThat(session.match().clock().paused())
                .as("a person has yet to start the game")
                .isFalse();
        session.change(Side.WHITE, PlayerCodes.player("60;;level 1"));
        session.lookAway();
        assertThat(session.match().clock().paused()).isTrue();
    }

    @Test
    void aMateIsTakenBackOnlyIfTheWinnerAgrees() {
        start("-", "-", "");
        Stream.of("f3", "e5", "g4", "Qh4#").forEach(this::play);
        session.takeBack(Side.WHITE);
        assertThat(session.askingBack()).contains(Side.WHITE);
        session.answerTakeBack(false);
        assertThat(session.match().isOver()).isTrue();
        session.takeBack(Side.WHITE);
        session.answerTakeBack(true);
        assertThat(session.match().history().plies()).isEqualTo(2);
    }

    @Test
    void aMoveRefusesATakeBack() {
        start("-", "-", "");
        play("e4");
        session.takeBack(Side.WHITE);
        play("e5");
        session.answerTakeBack(true);
        assertThat(session.match().history().plies()).isEqualTo(2);
    }
}
