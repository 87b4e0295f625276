package org.jadoube.library.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.jadoube.game.Game;
import org.jadoube.library.CollectionTest;
import org.jadoube.library.edit.GameCollection;
import org.jadoube.library.edit.GameOrder;
import org.jadoube.notation.Fen;
import org.jadoube.task.Progress;
import org.junit.jupiter.api.Test;

class RearrangingTest extends CollectionTest {
    private static final String ANN = "[White \"Ann\"]\r\n\r\n1.e4   e5 1-0\r\n\r\n";
    private static final String BOB = "[White \"Bob\"]\r\n\r\n1.d4 {é}  d5 0-1\r\n\r\n";
    private static final String CID = "[White \"Cid\"]\r\n\r\n1.c4 *\r\n\r\n";

    private static BitSet bits(int... games) {
        BitSet bits = new BitSet();
        IntStream.of(games).forEach(bits::set);
        return bits;
    }

    @Test
    void movedGamesKeepTheirBytesAndTheMarkStaysFirst() throws IOException {
        collection("\uFEFF" + ANN + BOB + CID).only(new int[] {2, 0}).save(SaveEncoding.KEEP, new Progress());
        assertThat(Files.readString(folder.resolve("games.pgn"))).isEqualTo("\uFEFF" + CID + ANN);
    }

    @Test
    void gamesThatLackTheirEndOrTheirTagsNeverRunTogether() throws IOException {
        List<String> endings = List.of(
                "[White \"Last\"]\n1. a3 a6",
                "1. b3 {unclosed",
                "1. g3 ; remark",
                "[White \"Tags only\"]",
                "1. h3 h6 1-0");
        for (String last : endings) {
            GameCollection games = collection(
                    "1. f4 f5 2. Nf3 0-1\n" + CID + "1. e4 *\n\n[White \"No result\"]\n1. d4 d5\n\n" + ANN + last);
            List<Integer> order =
                    new ArrayList<>(IntStream.range(0, games.size()).boxed().toList());
            assertThat(order).hasSize(6);
            Random random = new Random(1);
            for (int round = 0; round < 20; round++) {
                Collections.shuffle(order, random);
                Path target = folder.resolve("shuffled.pgn");
                games.only(order.stream().mapToInt(game -> game).toArray())
                        .writeTo(target, SaveEncoding.KEEP, new Progress());
                GameFile read = indexed(target);
                assertThat(read.size()).as(Files.readString(target)).isEqualTo(order.size());
                for (int place = 0; place < order.size(); place++) {
                    Game expected = games.game(order.get(place));
                    Game actual = read.read(place).game();
                    assertThat(Fen.write(actual.last().position())
                                    + actual.tags().known("White"))
                            .as(Files.readString(target))
                            .isEqualTo(Fen.write(expected.last().position())
                                    + expected.tags().known("White"));
                }
            }
        }
    }

    @Test
    void chosenGamesMoveAsOneAndStopAtTheEnds() {
        assertThat(GameOrder.moved(5, bits(0, 2, 3), GameOrder.Direction.UP)).containsExactly(0, 2, 3, 1, 4);
        assertThat(GameOrder.moved(5, bits(1, 4), GameOrder.Direction.DOWN)).containsExactly(0, 2, 1, 3, 4);
        assertThat(GameOrder.moved(4, bits(1, 3), GameOrder.Direction.FIRST)).containsExactly(1, 3, 0, 2);
        assertThat(GameOrder.moved(4, bits(0, 2), GameOrder.Direction.LAST)).containsExactly(1, 3, 0, 2);
    }
}
