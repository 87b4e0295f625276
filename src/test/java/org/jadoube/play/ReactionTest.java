package org.jadoube.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumSet;
import java.util.stream.IntStream;
import org.jadoube.engine.TestGames;
import org.jadoube.engine.opponent.Level;
import org.jadoube.rules.Side;
import org.jadoube.text.EngineText;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReactionTest {
    @ParameterizedTest
    @CsvSource({
        "e4, GREETING",
        "e4 d5 exd5, LOST_A_PIECE",
        "e4 d5 exd5 Nf6, LOST_A_PIECE",
        "e4 d5 exd5 Qxd5, TOOK",
        "e4 d5 exd5 Qxd5 Nc3, NOTHING",
        "e4 d5 Bb5+ c6, IN_CHECK",
        "d4 e6 a4 Bb4+, GAVE_CHECK"
    })
    void blackRemarksOnCapturesAndChecks(String moves, Reaction expected) {
        assertThat(Reaction.to(TestGames.after(moves), Side.BLACK)).isEqualTo(expected);
    }

    @Test
    void everyOpponentHasSomethingToSayToEverything() {
        for (Level level : Level.values()) {
            for (Reaction reaction : EnumSet.complementOf(EnumSet.of(Reaction.NOTHING))) {
                assertThat(IntStream.range(0, 3)
                                .mapToObj(turn -> EngineText.remark(new PlayerKind.Computer(level), reaction, turn)))
                        .allSatisfy(said -> assertThat(said).hasSizeBetween(5, 45));
            }
        }
    }
}
