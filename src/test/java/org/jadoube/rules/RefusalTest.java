package org.jadoube.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.stream.Collectors;
import org.jadoube.notation.San;
import org.jadoube.notation.UciMove;
import org.jadoube.notation.lenient.MoveReader;
import org.jadoube.text.RefusalText;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefusalTest {
    @Test
    void reasonsAndSquaresMatchTheTable() throws IOException {
        assertThat(Samples.table("refusals.tsv")).hasSizeGreaterThan(400).allSatisfy(row -> {
            String verdict = Samples.game(row[0], row[1])
                    .refusal(UciMove.parse(row[2]).orElseThrow())
                    .map(refusal -> refusal.reason().id() + " "
                            + refusal.squares().stream()
                                    .map(Square::toString)
                                    .sorted()
                                    .collect(Collectors.joining(",")))
                    .orElse("legal ");
            assertThat(verdict).as(String.join(" | ", row)).isEqualTo(row[3] + " " + row[4]);
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            "" | e4 e5 Nc3 Bb4 d4 a6 | Nd5 | Your knight on c3 is pinned: it shields your king from their bishop on b4.
            "" | e4 e5 Ke2 a6 Ke1 a5 | O-O | because your king has already moved
            "" | h4 e5 Rh2 a6 Rh1 a5 | 0-0 | your rook on h1 has already moved
            "" | h4 e5 Rh2 a6 | e1g1 | your rook is no longer in its place
            4k3/8/8/8/8/8/8/4K2R w - - 0 1 | "" | O-O | your king or that rook has already moved
            "" | "" | O-O | the bishop on f1 and the knight on g1 are in the way
            4kr2/8/8/8/8/8/8/4K2R w K - 0 1 | "" | O-O | would cross f1, which their rook on f8 attacks
            4k3/8/8/8/8/8/8/4K2R w K - 0 1 | "" | Kg1 | only by castling
            4k3/8/8/8/8/8/8/rR1K4 w B - 0 1 | "" | O-O-O | land on c1, which their rook on a1 attacks
            8/8/8/K2pP2r/8/8/8/7k w - d6 0 1 | "" | exd6 | Taking en passant would clear both pawns away
            "" | e4 a6 e5 d5 a3 a5 | exd6 | too late to take their pawn on d5
            "" | e4 d5 | d5 | Your pawn cannot go to d5
            "" | Nf3 a6 d4 a5 | Nd2 | so type Nbd2 or Nfd2 to say which.
            "" | "" | Nd4 | No knight can reach d4 from b1 or g1
            4k3/8/8/8/8/8/8/4K2R w - - 0 1 | "" | Qd4 | White has no queen left
            "" | "" | Ba9 | There is no square a9
            "" | "" | hello | “hello” is not a move
            "" | "" | -- | Nobody may pass
            4k3/8/8/8/8/8/8/1R2K1R1 w GB - 0 1 | Rg2 Kd8 Rg1 Ke8 | O-O | your rook on g1 has already moved
            4k3/8/8/8/8/8/8/1R2K1R1 w GB - 0 1 | Rb2 Kd8 Rb1 Ke8 | O-O-O | your rook on b1 has already moved
            4k3/8/8/8/8/8/8/1R2K1R1 w GB - 0 1 | Rg2 Kd8 | O-O | your rook is no longer in its place
            4k3/8/8/8/8/8/8/1R2K1R1 w GB - 0 1 | Kf1 Kd8 | O-O | your king has already moved
            4k3/8/8/8/8/8/8/1R2K1R1 w GB - 0 1 | Kf1 Kd8 Ke1 Ke8 | O-O | your king has already moved
            "" | "" | e4=Q | only when it reaches the far side
            """)
    void typedMovesAreExplained(String fen, String moves, String typed, String words) {
        History history = Samples.game(fen, moves);
        assertThat(RefusalText.explain(history.position(), MoveReader.read(history, typed))
                        .sentence())
                .contains(words);
    }

    @Test
    void theRookMayCrossAnAttackedSquare() {
        assertThat(San.parse(Samples.position("1r2k3/8/8/8/8/8/8/R3K3 w Q - 0 1"), "O-O-O"))
                .isPresent();
    }

    @ParameterizedTest
    @CsvSource({
        "1r4kr/8/8/8/8/8/8/1R2K2R w HBhb, e1g1, O-O",
        "1r4kr/8/8/8/8/8/8/1R2K2R w HBhb, e1c1, O-O-O",
        "4k3/8/8/8/8/8/8/RK5R w HA, b1g1, O-O",
        "4k3/8/8/8/8/8/8/RK5R w HA, b1c1, Kc1"
    })
    void inChess960TheKingCastlesByLeapingToItsSquare(String fen, String attempt, String meant) {
        Position position = Samples.position(fen + " - 0 1");
        Move move = UciMove.parse(attempt).orElseThrow();
        assertThat(History.from(position).refusal(move)).isEmpty();
        assertThat(San.write(position, position.normalise(move))).isEqualTo(meant);
        assertThat(position.targets(move.from())).contains(move.to());
    }
}
