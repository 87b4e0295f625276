package org.jadoube.library.edit;

import static org.assertj.core.api.Assertions.assertThat;

import org.jadoube.game.Game;
import org.jadoube.pgn.Pgn;
import org.junit.jupiter.api.Test;

class RepairTest {
    private static Game game(String moves) {
        return Pgn.read(moves).get(0).game();
    }

    private static Repair firstRepair(Game game) {
        return Repair.at(new Game.At(game, Repair.places(game).get(0))).orElseThrow();
    }

    private static String mended(Game game) {
        Repair repair = firstRepair(game);
        Game.At at = repair.apply(game, repair.suggestions(1).get(0));
        assertThat(at.path().parent()).isEqualTo(repair.path());
        return Pgn.write(at.game()).replaceFirst("(?s).*\\]\n\n", "").strip();
    }

    @Test
    void ofTwoNearMovesTheOneThatSuitsTheRestComesFirst() {
        assertThat(mended(game("1. d4 d5 2. Nf3 Nf6 3. Nd2!? {hm} e6 4. Nc3 *")))
                .isEqualTo("1. d4 d5 2. Nf3 Nf6 3. Nfd2 $5 {hm} 3... e6 4. Nc3 *");
        assertThat(mended(game("1. d4 d5 2. Nf3 Nf6 3. Nd2 e6 4. Ne5 *")))
                .isEqualTo("1. d4 d5 2. Nf3 Nf6 3. Nbd2 e6 4. Ne5 *");
    }

    @Test
    void aVariationIsMendedInPlace() {
        assertThat(mended(game("1. e4 e5 ({Or} 1... c4 2. d4 cxd4) 2. Nf3 *")))
                .isEqualTo("1. e4 e5 ({Or} 1... c5 2. d4 cxd4) 2. Nf3 *");
    }

    @Test
    void aGameInAnotherLanguageReadsOn() {
        assertThat(mended(game("1. e4 e5 2. Sf3 Sc6 3. Lb6 a6 4. Lxc6 dxc6 *")))
                .isEqualTo("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxc6 *");
    }

    @Test
    void aCorrectedFenBringsTheMovesBack() {
        Game game = game("[FEN \"4k3/8/8/8/8/8/4K2R w - - 0 1\"]\n\n1. Rh8+ Ke7 *");
        assertThat(Repair.restart(game.withTags(game.tags().with("FEN", "4k3/8/8/8/8/8/8/4K2R w - - 0 1")))
                        .game()
                        .mainLine())
                .hasSize(2);
    }
}
