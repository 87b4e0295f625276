package org.jadoube.library.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jadoube.engine.TestGames;
import org.jadoube.game.Game;
import org.jadoube.game.NodePath;
import org.jadoube.pgn.Pgn;
import org.junit.jupiter.api.Test;

/** The form of a game's details, and games that are entered by hand. */
class EnteringTest {
    private static Game read(String pgn) {
        return Pgn.read(pgn).get(0).game();
    }

    @Test
    void theFormKeepsTheOrderOfTagsAndThoseThatItHides() {
        TagForm form = new TagForm(
                read("[Annotator \"Me\"] [JadoubeId \"7\"] [White \"Ann\"] [Date \"soon\"] [Site \"Here\"] *"));
        Map<TagForm.Field, String> typed = new LinkedHashMap<>();
        form.fields()
                .forEach(field -> typed.put(
                        field,
                        Map.of("White", " Bob ", "Site", "", "Result", "").getOrDefault(field.name(), field.value())));
        typed.put(TagForm.Field.named("Board"), "2");
        assertThat(form.fields()).noneMatch(field -> field.name().equals("JadoubeId"));
        assertThat(form.filledIn(typed).all())
                .map(tag -> tag.name() + "=" + tag.value())
                .containsExactly("Annotator=Me", "JadoubeId=7", "White=Bob", "Date=soon", "Board=2");
    }

    @Test
    void twoMissingMovesAreInsertedOneAfterTheOther() {
        GameEditor game = GameEditor.unfiled(0, read("1. e4 e5 2. Bb5 a6 *"));
        game.go(NodePath.mainLine(2));
        MoveEntry entry = new MoveEntry();
        entry.expectInsertion();
        for (String san : List.of("Nf3", "Nc6")) {
            entry.editFor(TestGames.move(game.node().position(), san))
                    .orElseThrow()
                    .accept(game);
        }
        assertThat(entry.expecting()).isEqualTo(MoveEntry.Expecting.NOTHING);
        assertThat(Pgn.write(game.game())).contains("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 *");
    }

    @Test
    void aTaskIsAPositionWithItsNextMoveAndItsPlayers() {
        Game task = NewGames.task(
                new Game.At(read("[White \"Ann\"] [Round \"3\"] 1. e4 e5 2. Nf3 1-0"), NodePath.mainLine(1)));
        assertThat(Pgn.write(task))
                .contains("[White \"Ann\"]", "[Round \"?\"]", "4P3/8/PPPP1PPP/RNBQKBNR b")
                .endsWith("1... e5 *\n\n");
    }
}
