package org.jadoube.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.jadoube.coach.Advice;
import org.jadoube.coach.Audience;
import org.jadoube.coach.Judge;
import org.jadoube.engine.TestGames;
import org.jadoube.notation.San;
import org.jadoube.rules.History;
import org.jadoube.rules.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SentencesTest {
    @Test
    void noLegalMoveIsSpokenInNotationOrLikeAnother() {
        Position position =
                TestGames.at("r3k2r/1P6/8/3pP3/8/2N3N1/8/R3K2R w KQkq d6 0 1").position();
        assertThat(position.legalMoves().stream().map(move -> MoveText.spoken(position, move)))
                .hasSizeGreaterThan(40)
                .doesNotHaveDuplicates()
                .allSatisfy(words -> assertThat(words)
                        .matches("[A-Z][a-z]+ .*\\.")
                        .doesNotContainPattern("[KQRBNx][a-h][1-8]|[=+#]|O-O"));
    }

    @Test
    void adviceInNotationIsSpokenInWords() {
        History game = TestGames.after("e4 e5 Bc4 Nc6 Qh5");
        Advice advice = new Judge()
                .verdict(game, TestGames.move(game.position(), "Nf6"))
                .remark()
                .orElseThrow();
        Remark remark = AdviceText.STANDARD.explain(advice);
        assertThat(remark.sentence())
                .contains(San.write(game.position(), advice.better().move()) + " was better.");
        assertThat(remark.spoken()).contains("It was better to move your ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        e4 g6 Qh5                  | Their pawn can take your queen!
        e4 e5 Bc4 Nc6 Qh5 Nf6      | Their queen can give checkmate!
        e4 e5 Qf3 Nf6 Qxf6         | You would lose your queen for a knight.
        """)
    void aNewPlayerHearsOneShortSentence(String moves, String sentence) {
        History game = TestGames.after(moves);
        Advice advice = new Judge()
                .verdict(game.previous().orElseThrow(), game.lastMove().orElseThrow())
                .remark()
                .orElseThrow();
        var child = new Audience(Audience.Detail.SIMPLE, Audience.MoveStyle.WORDS, Set.of(), Set.of());
        assertThat(new AdviceText(child).cause(advice).sentence()).isEqualTo(sentence);
    }
}
