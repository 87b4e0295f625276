package org.jadoube.game.opening;

import static org.assertj.core.api.Assertions.assertThat;

import org.jadoube.notation.San;
import org.jadoube.rules.History;
import org.jadoube.rules.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OpeningsTest {
    private static History game(String moves) {
        History game = History.from(Position.standard());
        for (String san : moves.split(" ", -1)) {
            game = game.play(San.parse(game.position(), san).orElseThrow());
        }
        return game;
    }

    @ParameterizedTest
    @CsvSource({
        "e4 e5 Nf3 Nc6 Bb5, Ruy Lopez",
        "Nf3 Nc6 e4 e5 Bb5, Ruy Lopez",
        "c4 e6 Nc3 Nf6 d4 Bb4, Nimzo-Indian Defence",
        "d4 e6 e4 d5, French Defence",
        "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 a3 h6, 'Sicilian Defence: Najdorf Variation'"
    })
    void namesTheLatestKnownPositionWhateverTheOrderOfMoves(String moves, String name) {
        assertThat(Openings.of(game(moves))).map(Opening::name).contains(name);
    }

    @Test
    void hasNoNameForOtherPositions() {
        assertThat(Openings.of(Position.standard())).isEmpty();
        assertThat(Openings.of(game("e4 h5").position())).isEmpty();
        assertThat(Openings.of(History.from(Position.standard()))).isEmpty();
    }

    @Test
    void everyRowIsLegalAndHasAPositionOfItsOwn() {
        assertThat(Openings.rows()).hasSizeGreaterThan(200).allSatisfy(row -> {
            History game = game(row.substring(row.indexOf('\t') + 1));
            assertThat(Openings.withKey(game.position().key()).name()).isEqualTo(row.substring(0, row.indexOf('\t')));
            assertThat(row).startsWith(Openings.of(game).orElseThrow().family());
            assertThat(game.plies()).isLessThanOrEqualTo(Openings.LONGEST_LINE);
        });
    }
}
