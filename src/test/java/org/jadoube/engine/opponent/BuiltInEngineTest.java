package org.jadoube.engine.opponent;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import org.jadoube.engine.Analysis;
import org.jadoube.engine.Engine;
import org.jadoube.engine.SearchLimits;
import org.jadoube.engine.TestGames;
import org.jadoube.rules.History;
import org.jadoube.rules.Side;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(60)
class BuiltInEngineTest {
    private static final History START = TestGames.after("");

    @Test
    void stoppingGivesTheBestSoFar() throws InterruptedException {
        try (Engine engine = BuiltInEngine.fullStrength()) {
            var thinking = new CountDownLatch(3);
            CompletableFuture<Analysis> request =
                    engine.think(START, SearchLimits.NONE, progress -> thinking.countDown());
            thinking.await();
            engine.stop();
            assertThat(request.join().depth()).isGreaterThanOrEqualTo(3);
        }
    }

    @Test
    void cancellingFreesTheEngineForTheNextRequest() {
        try (Engine engine = BuiltInEngine.fullStrength()) {
            engine.think(START, SearchLimits.NONE).cancel(true);
            History next = TestGames.after("e4");
            assertThat(engine.think(next, SearchLimits.NONE.withDepth(3)).join().position())
                    .isEqualTo(next.position());
        }
    }

    @Test
    void closingCancelsEverything() {
        Engine engine = BuiltInEngine.fullStrength();
        CompletableFuture<Analysis> request = engine.think(START, SearchLimits.NONE);
        engine.close();
        assertThat(request).isCancelled();
        assertThat(engine.think(START, SearchLimits.NONE)).isCancelled();
    }

    @Test
    void suggestsANeighbouringLevel() {
        assertThat(Level.FOUR.suggestedAfter(1)).isEqualTo(Level.FIVE);
        assertThat(Level.FOUR.suggestedAfter(0.5)).isEqualTo(Level.FOUR);
        assertThat(Level.FIRST_STEP.suggestedAfter(0)).isEqualTo(Level.FIRST_STEP);
    }

    @ParameterizedTest
    @CsvSource({
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1, BLACK, false",
        "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1, BLACK, true",
        "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1, WHITE, false",
        "r5k1/5pp1/7p/8/8/7P/5PP1/1R4K1 w - - 0 40, BLACK, true"
    })
    void acceptsADrawWhenWorseOrPlayedOut(String fen, Side computer, boolean accepts) {
        assertThat(DrawOffers.accepts(TestGames.at(fen), computer)).isEqualTo(accepts);
    }
}
