package org.jadoube.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.jadoube.engine.TestGames;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FinishTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        6k1/8/6K1/8/8/8/8/R7 w - - 0 1         | MATE_IN_ONE
        7k/8/8/8/8/8/8/K4Q2 w - - 0 1          | BEWARE_STALEMATE
        8/8/8/4k3/3R4/8/8/K7 w - - 0 1         | RESCUE
        8/8/8/4k3/8/8/R7/KR6 w - - 0 1         | LADDER
        8/8/8/4k3/8/8/8/KQ6 w - - 0 1          | BOX
        4k3/R7/8/8/8/8/8/K7 w - - 0 1          | BRING_KING
        8/8/8/4k3/R7/4K3/8/8 w - - 0 1         | PUSH_BACK
        8/8/8/4k3/8/8/P7/K7 w - - 0 1          | MAKE_QUEEN
        8/8/8/4k3/8/8/8/KB6 w - - 0 1          |
        6k1/5ppp/8/8/8/8/r7/1R4K1 w - - 0 1    |
        """)
    void namesTheNextStepForAPlayerWhoIsFarAhead(String fen, Finish.Step step) {
        assertThat(Finish.in(TestGames.at(fen).position()).map(Finish::step)).isEqualTo(Optional.ofNullable(step));
    }
}
