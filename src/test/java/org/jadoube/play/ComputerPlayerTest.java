package org.jadoube.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jadoube.arbiter.Outcome;
import org.jadoube.coach.Advice;
import org.jadoube.coach.Audience;
import org.jadoube.coach.Finish;
import org.jadoube.coach.Judge;
import org.jadoube.coach.Reviewer;
import org.jadoube.engine.Analysis;
import org.jadoube.engine.Engine;
import org.jadoube.engine.Score;
import org.jadoube.engine.ScoredLine;
import org.jadoube.engine.SearchLimits;
import org.jadoube.engine.TestGames;
import org.jadoube.engine.opponent.Level;
import org.jadoube.engine.search.Searcher;
import org.jadoube.engine.uci.EngineList;
import org.jadoube.game.Game;
import org.jadoube.game.Result;
import org.jadoube.game.Shape;
import org.jadoube.learn.exercise.Answer;
import org.jadoube.learn.exercise.Attempt;
import org.jadoube.learn.exercise.Challenge;
import org.jadoube.learn.exercise.Exercise;
import org.jadoube.learn.exercise.Pupil;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Role;
import org.jadoube.rules.Samples;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;
import org.jadoube.store.DiskTest;
import org.jadoube.text.AdviceText;
import org.jadoube.text.EngineText;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ComputerPlayerTest extends DiskTest {
    private final List<String> heard = new ArrayList<>();
    private final List<LiveCoach.Coaching> coaching = new ArrayList<>();
    private Session session;
    private LiveCoach coach;
    private ComputerPlayer computer;
    private Audience audience = Audience.EXPERIENCED;

    /** Plays the moves that it is given, at once. */
    private record Scripted(Iterator<String> moves) implements Engine {
        @Override
        public CompletableFuture<Analysis> think(History game, SearchLimits limits, Consumer<Analysis> progress) {
            return CompletableFuture.completedFuture(new Analysis(
                    game.position(),
                    1,
                    1,
                    1,
                    List.of(new ScoredLine(Score.EVEN, List.of(TestGames.move(game.position(), moves.next()))))));
        }

        @Override
        public void stop() {}

        @Override
        public void close() {}
    }

    private void start(String fen, String white, String black, Function<PlayerKind, Optional<Engine>> engines) {
        var settings = new MatchSettings(
                PlayerCodes.player(white).withName("Mia"),
                PlayerCodes.player(black),
                Set.of(),
                MatchSettings.SeriesScore.NONE);
        session = new Session(Match.start(settings, Samples.position(fen), LocalDate.of(2024, 3, 9)), () -> 0);
        coach = new LiveCoach(
                session,
                loop.background,
                player -> audience,
                (player, advice) ->
                        heard.add(player.name() + " " + advice.kind().id()));
        coach.listen(coaching::add);
        computer = new ComputerPlayer(session, coach, loop.background, engines);
        computer.onDecline(side -> heard.add("declined"));
        computer.onFailure(failure -> heard.add(EngineText.failure(failure)));
    }

    private void script(String fen, String aids, String replies) {
        start(
                fen,
                "-;" + aids + ";person",
                "-;;level 1",
                kind -> Optional.of(new Scripted(List.of(replies.split(" ", -1)).iterator())));
    }

    private void move(String san) {
        assertThat(session.play(TestGames.move(session.match().history().position(), san)))
                .isTrue();
    }

    private void moveAndWait(String moves) {
        for (String san : moves.split(" ", -1)) {
            move(san);
            loop.advance(Duration.ofSeconds(1));
        }
    }

    private int plies() {
        return session.match().history().plies();
    }

    private LiveCoach.Coaching showing() {
        return coaching.get(coaching.size() - 1);
    }

    @Test
    void aGameAgainstLevelOneIsPlayedToItsEnd() {
        start("", "-;;person", "-;;level 1", ComputerPlayer.engines(new EngineList(copy()), new Random(1)));
        var me = new Searcher(2);
        while (!session.match().isOver()) {
            session.play(me.search(session.match().history(), SearchLimits.NONE.withNodes(10_000))
                    .bestMove()
                    .orElseThrow());
            loop.skip(Duration.ofSeconds(5));
            loop.until(
                    () -> session.match().isOver() || session.match().toMove().isPerson());
        }
        assertThat(session.match().game().result()).isEqualTo(Result.WHITE_WINS);
        assertThat(LevelChange.after(session.match()).orElseThrow().suggested()).isEqualTo(Level.TWO);
    }

    @Test
    void theReplyComesAfterAPauseAndNeverAfterATakeBack() {
        script("", "TAKE_BACKS", "e5 d5");
        move("e4");
        loop.advance(Duration.ofMillis(500));
        session.takeBack();
        loop.advance(Duration.ofSeconds(1));
        assertThat(plies()).isZero();
        moveAndWait("d4");
        assertThat(session.match().history().lastMove()).contains(new Move(Square.D7, Square.D5));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theReplyWaitsWhileThePersonMayClaimARepetition(boolean claims) throws IOException {
        script("", "", "Nf6 Ng8 Nf6 Ng8 e5");
        moveAndWait("Nf3 Ng1 Nf3 Ng1");
        assertThat(session.match().clock().paused())
                .as("the computer's own repetition holds nothing")
                .isFalse();
        moveAndWait("Nf3");
        assertThat(plies()).isEqualTo(9);
        assertThat(MatchTags.read(MatchTags.write(session.match())).clock().paused())
                .as("after a restart too")
                .isTrue();
        if (claims) {
            session.claimDraw();
        } else {
            session.setPaused(false);
        }
        loop.advance(Duration.ofSeconds(1));
        assertThat(plies()).isEqualTo(claims ? 9 : 10);
        assertThat(session.match().outcome())
                .isEqualTo(claims ? new Outcome(Outcome.Cause.THREEFOLD_REPETITION, Side.WHITE) : null);
    }

    @Test
    void theReplyWaitsOnceAtTheFiftiethMove() {
        script("4k3/8/8/8/8/8/8/R3K3 w - - 99 90", "", "Ke7 Ke6");
        moveAndWait("Ra2");
        assertThat(plies()).isEqualTo(1);
        session.setPaused(false);
        loop.advance(Duration.ofSeconds(1));
        moveAndWait("Ra3");
        assertThat(plies()).isEqualTo(4);
    }

    @Test
    void aComputerThatMovesFirstWaitsWhileTheBoardIsOutOfSight() {
        start(
                "",
                "60;;level 1",
                "60;;person",
                kind -> Optional.of(new Scripted(List.of("e4", "e4").iterator())));
        session.lookAway();
        loop.advance(Duration.ofSeconds(5));
        assertThat(plies()).isZero();
        session.setPaused(false);
        loop.advance(Duration.ofSeconds(1));
        assertThat(session.match().isClockRunning()).isTrue();
    }

    @Test
    void anEarlyDrawIsDeclined() {
        script("", "", "e5");
        moveAndWait("e4");
        session.offerDraw(Side.WHITE);
        loop.settle();
        assertThat(heard).containsExactly("declined");
        assertThat(session.match().isOver()).isFalse();
    }

    @Test
    void aMissingEnginePausesTheGameAndAPersonMayPlayOn() {
        start("", "-;;person", "-;;engine Gone", ComputerPlayer.engines(new EngineList(copy()), new Random(1)));
        moveAndWait("e4");
        assertThat(heard).singleElement().asString().contains("no longer in your list");
        assertThat(session.match().clock().paused()).isTrue();
        computer.handOver();
        assertThat(session.match().toMove().isPerson()).isTrue();
    }

    @Test
    void theCoachPausesOnABlunderBeforeItIsPunishedEvenWhenItIsSlow() {
        script("", "COACH,TAKE_BACKS", "e5 Nxa6 Nxa6");
        moveAndWait("e3");
        move("Ba6");
        loop.skip(Duration.ofSeconds(1));
        loop.settle();
        assertThat(plies()).isEqualTo(3);
        assertThat(((LiveCoach.Warning) showing().remark()).stops()).isTrue();
        assertThat(heard).endsWith("Mia hanging-piece");
        session.setPaused(false);
        loop.advance(Duration.ofSeconds(1));
        assertThat(plies()).isEqualTo(4);
        assertThat(showing().remark())
                .as("the game has waited for it to be read")
                .isNull();
    }

    @Test
    void theCoachRingsLoosePiecesAndHintsAtThePieceAndThenTheMove() {
        script("", "COACH", "Nf6");
        moveAndWait("e4");
        assertThat(showing().marks()).containsExactly(new Shape(Shape.Colour.YELLOW, Square.E4, Square.E4));
        List<Boolean> whole = new ArrayList<>();
        for (int asked = 0; asked < 2; asked++) {
            coach.hint(hint -> whole.add(hint.whole()));
            loop.settle();
        }
        assertThat(whole).containsExactly(false, true);
    }

    @ParameterizedTest
    @ValueSource(strings = {"none", "hint", "threat", "take-back"})
    void anyHelpKeepsAGameOutOfTheRatingsEvenAfterARestart(String help) throws IOException {
        script("", "COACH,TAKE_BACKS", "e5 e5");
        moveAndWait("e4");
        switch (help) {
            case "hint" -> coach.hint(hint -> {});
            case "threat" -> coach.threat(threat -> {});
            case "take-back" -> session.takeBack();
            default -> {}
        }
        loop.settle();
        Game stored = MatchTags.write(MatchTags.read(MatchTags.write(session.match())));
        assertThat(GameSummary.of(stored.tags(), stored.result()).rated()).isEqualTo(help.equals("none"));
    }

    @Test
    void aNewPlayerIsStoppedThreeTimesAndOnlyForALossInOneMove() {
        audience = new Audience(Audience.Detail.SIMPLE, Audience.MoveStyle.WORDS, Set.of(), Set.of());
        script("", "COACH,TAKE_BACKS", "e5 h6 h6 h6 h6 h6");
        moveAndWait("e3");
        List<Boolean> stops = new ArrayList<>();
        for (int tries = 0; tries < 4; tries++) {
            move("Ba6");
            loop.settle();
            stops.add(session.match().clock().paused());
            session.takeBack();
        }
        assertThat(stops).containsExactly(true, true, true, false);
        move("h4");
        loop.settle();
        assertThat(showing().remark())
                .as("the lesson on the centre is still to come")
                .isNull();
    }

    @Test
    void aPlayerWhoIsFarAheadIsToldOfAMateInOne() {
        script("7k/8/5K2/8/8/8/8/R7 w - - 0 1", "COACH", "Kg8");
        moveAndWait("Kg6");
        assertThat(showing().remark())
                .isEqualTo(new LiveCoach.Guidance(new Finish(Finish.Step.MATE_IN_ONE, Role.ROOK)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "f3 d5 g4",
                "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 h4",
                "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Rg1",
                "e4 c5 Qh5 Nh6 Qxh6",
                "e4 e5 Bc4 Nc6 Qh5 Nf6",
                "e4 e5 Qh5"
            })
    void playReviewAndRetryGiveAMoveOneVerdict(String moves) {
        start("", "-;COACH;person", "-;COACH;person", kind -> Optional.empty());
        moveAndWait(moves);
        History game = session.match().history();
        Advice inPlay = ((LiveCoach.Warning) showing().remark()).advice();
        Advice inReview = Reviewer.review(Game.of(game), new Judge(), done -> {})
                .remarkAt(game.plies())
                .orElseThrow();
        assertThat(AdviceText.STANDARD.explain(inReview).sentence())
                .isEqualTo(AdviceText.STANDARD.explain(inPlay).sentence());
        assertThat(inReview.severity()).isEqualTo(inPlay.severity());

        var retry =
                new Exercise("", "", "", inPlay.game(), inPlay.side(), new Challenge.Improve(inPlay.move()), List.of());
        Attempt again = Pupil.begin(retry);
        again.answer(new Answer.Played(inPlay.move()));
        assertThat(again.snapshot().remark().sentence())
                .endsWith(AdviceText.STANDARD.cause(inPlay).sentence());
        assertThat(again.snapshot().stars()).isEqualTo(inPlay.proof() == null ? 2 : 0);

        Attempt better = Pupil.begin(retry);
        better.answer(new Answer.Played(inPlay.better().move()));
        assertThat(better.snapshot().stars()).isEqualTo(3);
    }

    @Test
    void theCoachPausesBeforeAnAvoidableMateInALostGame() {
        script("r1b3nr/pppp1kpp/2n5/2b1p3/4P3/P4P2/1PPPKqPP/RNB2BNR w - - 7 9", "COACH,TAKE_BACKS", "Qxf1");
        moveAndWait("Kd1");
        assertThat(session.match().clock().paused()).isTrue();
        assertThat(plies()).isEqualTo(1);
    }

    @Test
    void aMissedChanceWaitsForTheReviewButComesBackInPractice() {
        script("", "COACH,TAKE_BACKS", "e5 Nf6 Nxe4 Nf6 d6");
        moveAndWait("e4 Nf3 Nxe5 Qe2 d4");
        assertThat(plies()).isEqualTo(10);
        assertThat(showing().remark()).isNull();
        assertThat(heard).endsWith("Mia tactic");
    }

    @Test
    void aTipLeavesTheOtherPlayersRingsAndCannotReplaceAMoveBehindTheirBack() {
        start("", "-;COACH,TAKE_BACKS;person", "-;COACH;person", kind -> Optional.empty());
        moveAndWait("e4 e5 Qh5");
        Move better = ((LiveCoach.Warning) showing().remark()).advice().better().move();
        assertThat(showing().marks())
                .contains(
                        new Shape(Shape.Colour.YELLOW, Square.E5, Square.E5),
                        new Shape(Shape.Colour.GREEN, better.from(), better.to()));
        assertThat(coach.isAlongArrow(better)).isFalse();
        coach.playBetter();
        assertThat(session.match().history().lastMove()).contains(new Move(Square.D1, Square.H5));
    }

    @Test
    void againstTheComputerATipsMoveCanReplaceTheOneThatWasPlayed() {
        script("rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2", "COACH,TAKE_BACKS", "Nc6 Nc6");
        moveAndWait("Qh5");
        Move better = ((LiveCoach.Warning) showing().remark()).advice().better().move();
        coach.playBetter();
        assertThat(session.match().history().moves()).startsWith(better);
    }
}
