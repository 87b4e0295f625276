package org.jadoube.learn.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jadoube.coach.Advice.Habit;
import org.jadoube.coach.MoveTimes.Pace;
import org.jadoube.game.Result;
import org.jadoube.learn.games.GameDigest.Slip;
import org.jadoube.learn.games.ReviewCache.Reviewed;
import org.jadoube.library.file.GameArchive.ArchivedGame;
import org.jadoube.pgn.Pgn;
import org.jadoube.rules.Side;
import org.jadoube.task.Progress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WeaknessesTest {
    private static final String HUNG_QUEEN = """
        [TimeControl "600+0"]
        [Termination "Time forfeit"]

        1. e4 {[%clk 0:10:00]} e5 2. Qh5 {[%clk 0:05:00]} Nc6 3. Qxe5+ {[%clk 0:00:30]} Nxe5 0-1""";

    @TempDir
    Path home;

    private static OwnGame own(String pgn, int number, Result result) {
        String text = "[Round \"" + number + "\"]\n" + pgn;
        return new OwnGame(
                new ArchivedGame(0, text, Pgn.read(text).get(0).game().tags(), result, 6), Side.WHITE);
    }

    private static Slip slip(Habit habit, Phase phase, Pace pace, double cost) {
        return new Slip(5, "f1c4", habit, null, phase, pace, cost);
    }

    private static List<Reviewed> games(int count, IntFunction<List<Slip>> slips) {
        return IntStream.range(0, count)
                .mapToObj(i -> new Reviewed(
                        own(HUNG_QUEEN, i, i < 3 ? Result.WHITE_WINS : Result.BLACK_WINS),
                        new GameDigest(
                                "Italian Game",
                                Map.of(Phase.OPENING, 10, Phase.MIDDLEGAME, 10),
                                Map.of(Pace.CALM, 15, Pace.SHORT_OF_TIME, 5),
                                slips.apply(i))))
                .toList();
    }

    private static Weaknesses.Chart chart(Weaknesses.Report report, String id) {
        return report.charts().stream()
                .filter(chart -> chart.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void aReviewIsKeptAcrossRestartsAndRepeatedIfItIsDamaged() throws IOException {
        List<OwnGame> games = List.of(own(HUNG_QUEEN, 1, Result.BLACK_WINS));
        new ReviewCache(home).review(games, new Progress(), done -> {});
        GameDigest digest = new ReviewCache(home).reviewed(games).get(0).digest();
        assertThat(digest.slips())
                .extracting(Slip::ply, Slip::phase, Slip::pace)
                .containsExactly(tuple(5, Phase.OPENING, Pace.SHORT_OF_TIME));
        assertThat(digest.paces()).isEqualTo(Map.of(Pace.UNKNOWN, 1, Pace.CALM, 1, Pace.SHORT_OF_TIME, 1));
        try (Stream<Path> files = Files.list(home.resolve("cache/reviews"))) {
            Files.writeString(files.findFirst().orElseThrow(), "{\"version\": 1, \"slips\": [{}]}");
        }
        assertThat(new ReviewCache(home).reviewed(games)).isEmpty();
    }

    @Test
    void aCancelledReviewGoesOnWhereItStopped() {
        List<OwnGame> games = List.of(own(HUNG_QUEEN, 1, Result.BLACK_WINS), own(HUNG_QUEEN, 2, Result.BLACK_WINS));
        var progress = new Progress();
        assertThatThrownBy(() -> new ReviewCache(home).review(games, progress, done -> {
                    if (done == 1) {
                        progress.cancel();
                    }
                }))
                .isInstanceOfAny(CancellationException.class, CompletionException.class);
        List<Integer> told = new ArrayList<>();
        new ReviewCache(home).review(games, new Progress(), told::add);
        assertThat(told).containsExactly(1);
    }

    @Test
    void fewGamesOrFewMistakesNameNothing() {
        assertThat(Weaknesses.of(games(9, i -> List.of(slip(Habit.TACTIC, Phase.OPENING, Pace.CALM, 30)))))
                .isEmpty();
        Weaknesses.Report report = Weaknesses.of(games(
                        10, i -> i < 2 ? List.of(slip(Habit.TACTIC, Phase.OPENING, Pace.CALM, 30)) : List.of()))
                .orElseThrow();
        assertThat(report.worst()).isNull();
        assertThat(chart(report, "phases").sentence()).contains("No part");
        assertThat(report.trend().sentence()).contains("no clear change");
    }

    @Test
    void namesWhatCostsMostAndNotWhatComesMostOften() {
        Slip small = slip(Habit.HANGING_PAWN, Phase.MIDDLEGAME, Pace.SHORT_OF_TIME, 9);
        Slip large = slip(Habit.HANGING_PIECE, Phase.MIDDLEGAME, Pace.CALM, 40);
        Weaknesses.Report report = Weaknesses.of(games(20, i -> i < 10 ? List.of(small, small, large) : List.of()))
                .orElseThrow();
        assertThat(report.worst().label()).isEqualTo("Leaving a piece to be taken");
        assertThat(report.summary()).startsWith("This happened 10 times, in 10 of 20 reviewed games");
        assertThat(report.worst().moments()).extracting(Finding.Moment::move).containsOnly("3. Qxe5+");
        assertThat(chart(report, "phases").sentence()).contains("in the middlegame");
        assertThat(chart(report, "time").sentence()).contains("last tenth of your time", "You lost 17 games on time");
        assertThat(chart(report, "openings").findings())
                .extracting(Finding::label, Finding::figure)
                .containsExactly(tuple("Italian Game, with White", "3 won, 0 drawn, 17 lost"));
        assertThat(report.trend().rates()).containsExactly(15.0, 15.0, 0.0, 0.0);
        assertThat(report.trend().sentence()).contains("less often");
    }
}
