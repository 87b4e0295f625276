package org.jadoube.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.jadoube.ending.Tablebase;
import org.jadoube.learn.ending.EndingDealer;
import org.jadoube.learn.ending.EndingKind;
import org.jadoube.notation.Fen;
import org.jadoube.notation.FenException;
import org.jadoube.notation.San;
import org.jadoube.rules.History;
import org.jadoube.rules.Position;
import org.jadoube.task.Progress;
import org.jadoube.text.AdviceText;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExactJudgeTest {
    private static History game(String fen) throws FenException {
        return History.from(Fen.parse(fen).toPosition());
    }

    private static Verdict verdict(String fen, String san) throws FenException {
        History game = game(fen);
        return new Judge().verdict(game, San.parse(game.position(), san).orElseThrow());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        6k1/8/5K2/4P3/8/8/8/8 w - - 0 1 | e6  | turns a win into a draw. Now they can take the opposition
        8/4k3/8/8/3KP3/8/8/8 w - - 0 1  | Kd5 | Ke5 was better. It takes the opposition
        8/8/8/6k1/1P6/8/8/7K w - - 0 1  | Kg2 | can get into the pawn's square
        8/8/8/6k1/1P6/8/8/7K b - - 0 1  | Kg6 | outside the pawn's square, so he can no longer catch it
        8/8/8/6k1/1P6/8/8/7K b - - 0 1  | Kg6 | into the pawn's square, just in time
        8/4k3/8/8/4K3/4P3/8/8 b - - 0 1 | Ke8 | turns a draw into a loss
        """)
    void namesTheReason(String fen, String san, String words) throws Exception {
        assertThat(AdviceText.STANDARD
                        .explain(verdict(fen, san).fault().orElseThrow())
                        .sentence())
                .contains(words);
    }

    @Test
    void claimsNoWinThatTheFiftyMoveRuleWouldTakeAway() throws Exception {
        assertThat(new Judge()
                        .hint(game("8/8/8/8/8/2k5/1R6/K7 w - - 0 90"))
                        .orElseThrow()
                        .aim())
                .isEqualTo(Purpose.Aim.KEEPS_WIN);
        assertThat(new Judge()
                        .hint(game("8/8/8/8/8/2k5/1R6/K7 w - - 90 90"))
                        .orElseThrow()
                        .aim())
                .isNotEqualTo(Purpose.Aim.KEEPS_WIN);
    }

    @Test
    void aMoveIsAMistakeExactlyWhenItChangesTheResult() {
        var random = new Random(5);
        var judge = new Judge();
        Tablebase tables = Tablebase.THREE_MEN;
        int faults = 0;
        for (int i = 0; i < 40; i++) {
            Position start = EndingDealer.deal(
                    List.of(EndingKind.PAWN_WIN, EndingKind.PAWN_HOLD, EndingKind.ROOK)
                            .get(i % 3),
                    i % 5,
                    tables,
                    random,
                    new Progress());
            for (Tablebase.RankedMove move : tables.moves(start)) {
                Optional<Advice> loss =
                        judge.verdict(History.from(start), move.move()).fault().filter(Advice::isLoss);
                assertThat(loss.isPresent())
                        .as("%s %s", start, move)
                        .isEqualTo(move.result().kind() != tables.result(start).kind());
                if (loss.isPresent()) {
                    faults++;
                    assertThat(tables.bestMoves(start))
                            .contains(loss.get().better().move());
                    assertThat(AdviceText.STANDARD.explain(loss.get()).sentence())
                            .isNotBlank();
                }
            }
        }
        assertThat(faults).isGreaterThan(50);
    }
}
