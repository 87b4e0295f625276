package org.jadoube.notation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.jadoube.rules.Position;
import org.jadoube.rules.Samples;
import org.jadoube.text.SetupText;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FenTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            8/8/8/8/8/8/8 w - - 0 1 | this one has 7
            4k3/9/8/8/8/8/8/4K3 w - - 0 1 | “9” does not add up
            4k3/8/8/3X4/8/8/8/4K3 w - - 0 1 | “X” in the FEN is not a piece
            4k3/8/8/8/8/8/8/4K3 x - - 0 1 | must be w or b
            4k3/8/8/8/8/8/8/4K3 w XY - 0 1 | castling rights
            4k3/8/8/8/8/8/8/4K3 w - z9 0 1 | en passant field
            4k3/8/8/8/8/8/8/4K3 w - - 0 99999999999 | move counters
            8/8/8/8/8/8/8/4K3 w - - 0 1 | Black has no king.
            4k3/8/8/8/8/8/8/K3K3 w - - 0 1 | White has 2 kings
            P3k3/8/8/8/8/8/8/4K3 w - - 0 1 | pawn on a8
            4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - - 0 1 | 9 pawns
            8/8/8/8/8/8/4k3/4K3 w - - 0 1 | next to each other
            4k3/4R3/8/8/8/8/8/4K3 w - - 0 1 | Black is in check from e7, but it is White's turn.
            4k3/8/8/8/8/3n1n2/8/4K3 w - - 0 1 | no single move
            4k3/8/8/8/8/8/8/4K3 w K - 0 1 | cannot castle towards h1
            4k3/8/8/8/8/8/8/4K3 w - e6 0 1 | En passant on e6 is impossible
            """)
    void faultsAreNamed(String fen, String words) {
        assertThat(complaint(fen)).contains(words);
    }

    private static String complaint(String fen) {
        try {
            return SetupText.explain(Fen.parse(fen).faults());
        } catch (FenException wrong) {
            return SetupText.explain(wrong);
        }
    }

    @Test
    void enPassantIsWrittenOnlyWhereItIsLegal() {
        assertThat(Fen.write(Samples.game("", "e4").position())).contains(" b KQkq - ");
        assertThat(Fen.write(Samples.game("", "e4 a6 e5 d5").position())).contains(" w KQkq d6 ");
        assertThat(Fen.write(Samples.position("8/8/8/K2pP2r/8/8/8/7k w - d6 0 1")))
                .contains(" w - - ");
    }

    @Test
    void onlyAnInnerRookGetsItsFileLetter() {
        assertThat(Fen.write(Samples.position("1r2k2r/8/8/8/8/8/8/4K1RR w Ghb - 0 1")))
                .contains(" w Gkq ");
    }

    @Test
    void chess960StartsAreNumberedAsScharnaglDoes() {
        assertThat(Position.chess960(518)).isEqualTo(Position.standard());
        assertThat(Fen.write(Position.chess960(0))).startsWith("bbqnnrkr/");
        assertThat(Fen.write(Position.chess960(959))).startsWith("rkrnnqbb/");
        assertThat(IntStream.range(0, 960).mapToObj(Position::chess960).distinct())
                .hasSize(960);
    }
}
