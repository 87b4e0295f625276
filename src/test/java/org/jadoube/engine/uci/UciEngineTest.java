package org.jadoube.engine.uci;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.contentOf;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import org.jadoube.engine.Analysis;
import org.jadoube.engine.EngineException;
import org.jadoube.engine.EngineException.Failure;
import org.jadoube.engine.Score;
import org.jadoube.engine.ScoredLine;
import org.jadoube.engine.SearchLimits;
import org.jadoube.engine.TestGames;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.text.EngineText;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(value = 50, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class UciEngineTest {
    private static final History START = TestGames.after("");
    private static final SearchLimits BRIEF = SearchLimits.NONE.withMoveTime(Duration.ofMillis(10));

    @TempDir
    Path folder;

    @Test
    void readsTheNameAndOptions() {
        try (var engine = new UciEngine(fake())) {
            EngineProfile profile = engine.profile().join();
            assertThat(profile.name()).isEqualTo("Fake 1.0");
            assertThat(profile.options())
                    .filteredOn(UciOption::isForUser)
                    .extracting(UciOption::name, UciOption::defaultValue)
                    .map(Object::toString)
                    .containsExactly(
                            "(\"Skill Level\", \"20\")",
                            "(\"Style\", \"Very Solid\")",
                            "(\"Book File\", \"\")",
                            "(\"Own Book\", \"false\")");
            assertThat(profile.options().get(2).choices()).containsExactly("Very Solid", "Wild");
        }
    }

    @ParameterizedTest
    @CsvSource({"ANALYST, true", "OPPONENT, false"})
    void anAnalystDoesNotPlayFromItsBook(UciEngine.EngineRole role, boolean switchedOff) throws IOException {
        EngineSpec spec =
                fake("uci=id name Bookish;option name OwnBook type check default true;uciok", "go=bestmove e2e4");
        try (var engine = new UciEngine(spec, role)) {
            engine.think(START, BRIEF).join();
            assertThat(Files.readAllLines(log()).contains("setoption name OwnBook value false"))
                    .isEqualTo(switchedOff);
        }
    }

    @Test
    void sendsOptionsTheGameAndTheClocks() throws IOException {
        EngineSpec spec = fake("go=!noise;bestmove e7e5").withOptions(Map.of("Book File", "a b\nquit"));
        var clocks = SearchLimits.Clocks.of(Duration.ofSeconds(50), Duration.ofSeconds(60), Duration.ofSeconds(1));
        try (var engine = new UciEngine(spec)) {
            assertThat(TestGames.best(engine.think(TestGames.after("e4"), SearchLimits.NONE.withClocks(clocks))
                            .join()))
                    .isEqualTo("e5");
            assertThat(Files.readAllLines(log()))
                    .containsSubsequence(
                            "setoption name Book File value a b quit",
                            "position fen rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1 moves e2e4",
                            "go wtime 60000 btime 50000 winc 1000 binc 1000");
        }
        assertNoProcessIsLeft();
    }

    @Test
    void anAnalystIsToldSoAndNeverPonders() throws IOException {
        String options =
                "uci=option name Ponder type check default true;option name UCI_AnalyseMode type check default false;uciok";
        try (var engine = new UciEngine(fake(options), UciEngine.EngineRole.ANALYST)) {
            engine.profile().join();
            assertThat(Files.readAllLines(log()))
                    .contains("setoption name Ponder value false", "setoption name UCI_AnalyseMode value true");
        }
    }

    @Test
    void waitsForAnEngineThatIsSlowToLoadUntilItIsCancelled() throws Exception {
        var readings = new CountDownLatch(5);
        var nanos = new AtomicLong();
        LongSupplier clock = () -> {
            readings.countDown();
            return Math.min(30_000_000_000L, nanos.addAndGet(12_000_000_000L) - 12_000_000_000L);
        };
        var engine = new UciEngine(fake("uci=!hang"), UciEngine.EngineRole.OPPONENT, clock);
        CompletableFuture<EngineProfile> profile = engine.profile();
        readings.await();
        assertThat(profile).isNotDone();
        engine.close();
        assertThat(profile).isCancelled();
    }

    @Test
    void believesOnlyTheLegalPartOfEachLine() throws InterruptedException {
        String go = "go=info depth 9 multipv 1 score cp 31 pv e2e4 e7e5 e4e5;info depth x score;info string pv a2a3;"
                + "info multipv 2 score mate -3 pv g2g4;info multipv 3 score cp 0 pv e1e8;info score cp 900 lowerbound pv a2a3";
        try (var engine = new UciEngine(fake(go, "stop=bestmove e2e4"))) {
            var heard = new CountDownLatch(2);
            CompletableFuture<Analysis> request =
                    engine.think(START, SearchLimits.NONE.withLines(3), progress -> heard.countDown());
            heard.await();
            engine.stop();
            assertThat(request.join().lines())
                    .containsExactly(
                            new ScoredLine(
                                    new Score(31), TestGames.after("e4 e5").moves()),
                            new ScoredLine(
                                    Score.ofMate(-3), TestGames.after("g4").moves()));
        }
    }

    @Test
    void theAnswerToACancelledRequestIsNotTakenForTheNext() throws InterruptedException {
        try (var engine = new UciEngine(fake("go=info score cp 0 pv e2e4", "stop=bestmove e2e4;bestmove e2e4"))) {
            var heard = new CountDownLatch(1);
            CompletableFuture<Analysis> first = engine.think(START, SearchLimits.NONE, progress -> heard.countDown());
            heard.await();
            first.cancel(true);
            var again = new CountDownLatch(1);
            CompletableFuture<Analysis> second = engine.think(START, SearchLimits.NONE, progress -> again.countDown());
            again.await();
            assertThat(second).isNotDone();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "uci=!exit, CRASHED",
        "go=!exit, CRASHED",
        "go=!flood, FLOODED",
        "uci=!endless, FLOODED",
        "go=bestmove e2e5, ILLEGAL_MOVE",
        "go=bestmove (none), ILLEGAL_MOVE",
        "go=bestmove, ILLEGAL_MOVE"
    })
    void aMisbehavingEngineIsReportedAndEnded(String rule, Failure failure) throws IOException {
        try (var engine = new UciEngine(fake(rule))) {
            assertFails(engine.think(START, SearchLimits.NONE), failure);
            assertNoProcessIsLeft();
        }
    }

    @ParameterizedTest
    @CsvSource({"go=!hang, SILENT", "uci=Pardon?, NOT_UCI"})
    void aSilentEngineIsReportedAndEnded(String rule, Failure failure) throws IOException {
        // Time stands still until the engine has been told, and then flies.
        String command = "\n" + rule.substring(0, rule.indexOf('='));
        var nanos = new AtomicLong();
        LongSupplier clock = () -> nanos.addAndGet(
                Files.exists(log()) && contentOf(log().toFile(), UTF_8).contains(command) ? 3_000_000_000L : 0);
        try (var engine = new UciEngine(fake(rule), UciEngine.EngineRole.OPPONENT, clock)) {
            assertFails(engine.think(START, BRIEF), failure);
            assertNoProcessIsLeft();
        }
    }

    @Test
    void anEngineThatIgnoresQuitIsEnded() throws IOException {
        try (var engine = new UciEngine(fake("stop=!hang"))) {
            assertThat(engine.profile().join().options()).isNotEmpty();
        }
        assertNoProcessIsLeft();
    }

    @Test
    void startsAfreshAfterAFailure() {
        try (var engine = new UciEngine(fake("go=bestmove e7e5"))) {
            assertFails(engine.think(START, BRIEF), Failure.ILLEGAL_MOVE);
            assertThat(TestGames.best(engine.think(TestGames.after("d4"), BRIEF).join()))
                    .isEqualTo("e5");
            assertFails(engine.think(History.from(Position.chess960(3)), BRIEF), Failure.NO_CHESS960);
        }
    }

    @Test
    void aMissingFileAndOneThatIsNoProgramDiffer() throws IOException {
        Path file = folder.resolve("engine; echo");
        try (var engine = new UciEngine(EngineSpec.of(file))) {
            assertFails(engine.profile(), Failure.MISSING);
            Files.writeString(file, "notes");
            assertFails(engine.profile(), Failure.CANNOT_START);
        }
    }

    @Test
    void nullMovesAreKeptFromTheEngine() {
        History game = TestGames.play(TestGames.after("e4").play(Move.PASS), "d4");
        assertThat(PositionCommand.write(game))
                .isEqualTo("position fen rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 1 2 moves d2d4");
    }

    @Test
    void findsStockfishOnASearchPath() throws IOException {
        assertThat(EngineSpec.findStockfish(folder.toString())).isEmpty();
        Path file = Files.createFile(folder.resolve("stockfish"));
        assertThat(file.toFile().setExecutable(true)).isTrue();
        assertThat(EngineSpec.findStockfish(folder.toString())).contains(file);
        assertThat(EngineSpec.of(folder.resolve("gnuchess")).arguments()).isEqualTo(List.of("--uci"));
    }

    private EngineSpec fake(String... rules) {
        return FakeEngine.spec(log(), rules);
    }

    private Path log() {
        return folder.resolve("log");
    }

    private static void assertFails(CompletableFuture<?> request, Failure failure) {
        Throwable thrown = catchThrowable(request::join);
        assertThat(thrown).cause().isInstanceOfSatisfying(EngineException.class, cause -> {
            assertThat(cause.failure()).isEqualTo(failure);
            assertThat(EngineText.failure(cause))
                    .startsWith(cause.engine() + " ")
                    .endsWith(".");
        });
    }

    private void assertNoProcessIsLeft() throws IOException {
        ProcessHandle.of(Long.parseLong(Files.readAllLines(log()).get(0)))
                .ifPresent(process -> assertThat(process.onExit()).succeedsWithin(Duration.ofSeconds(20)));
    }
}
