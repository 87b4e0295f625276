package org.jadoube.library.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.jadoube.engine.TestGames;
import org.jadoube.game.Game;
import org.jadoube.game.NodePath;
import org.jadoube.pgn.Pgn;
import org.jadoube.pgn.parse.GameReader;
import org.jadoube.rules.Move;
import org.jadoube.text.FaultText;
import org.junit.jupiter.api.Test;

/** Moves put into, changed in and taken out of a game that is there already. */
class EditingTest {
    private static Game.At at(String moves, int ply) {
        return new Game.At(Pgn.read(moves).get(0).game(), NodePath.mainLine(ply));
    }

    private static GameEditor editor(String moves, int ply) {
        GameEditor editor = GameEditor.unfiled(0, at(moves, ply).game());
        editor.go(NodePath.mainLine(ply));
        return editor;
    }

    private static Move move(Game.At at, String san) {
        return TestGames.move(at.game().node(at.path()).position(), san);
    }

    private static Game.At inserted(Game.At at, String san) {
        return LineEdit.insert(at, move(at, san));
    }

    private static Game.At replaced(Game.At at, String san) {
        return LineEdit.replace(at, TestGames.move(at.game().node(at.path()).positionBefore(), san));
    }

    private static String text(Game game) {
        return Pgn.write(game).replaceFirst("(?s).*\\]\n\n", "").strip().replace('\n', ' ');
    }

    @Test
    void aReplacedMoveKeepsTheLaterOnesWithTheirNotesAndVariations() {
        Game.At after = replaced(at("1. e4 e5 2. Nf3 {first} Nc6 $1 (2... d6 3. d4) 3. Bb5 1-0", 2), "c5");
        assertThat(text(after.game())).isEqualTo("1. e4 c5 2. Nf3 {first} 2... Nc6 $1 (2... d6 3. d4) 3. Bb5 1-0");
        assertThat(after.path()).isEqualTo(NodePath.mainLine(2));
    }

    @Test
    void whatIsNoLongerLegalStaysAsTextAndReadsOnOnceItIs() {
        String game = "1. e4 e5 2. Nf3 Nc6 3. Nxe5 {Bold} 3... Nxe5 0-1";
        Game.At broken = replaced(at(game, 3), "Nc3");
        assertThat(broken.game().mainLine()).hasSize(4);
        assertThat(broken.game().last().unread()).singleElement().asString().contains("Nxe5 {Bold}");
        assertThat(text(replaced(broken, "Nf3").game())).isEqualTo(game);
    }

    @Test
    void aMoveForEachSideGoesInAndComesOutAgain() {
        String game = "1. e4 e5 2. Nf3 Nc6 3. Bb5 *";
        Game.At longer = inserted(inserted(at(game, 2), "h3"), "h6");
        assertThat(text(longer.game())).isEqualTo("1. e4 e5 2. h3 h6 3. Nf3 Nc6 4. Bb5 *");
        assertThat(text(LineEdit.remove(LineEdit.remove(longer)).game())).isEqualTo(game);
    }

    @Test
    void theVariationsOnARemovedMoveAreNotLost() {
        Game without = LineEdit.remove(at("1. e4 e5 2. Nf3 (2. f4 {gambit}) Nc6 3. Bb5 *", 3))
                .game();
        assertThat(text(without)).contains("Nc6", "f4 {gambit}", "Bb5").doesNotContain("Nf3");
    }

    @Test
    void typedTextCannotEndTheGameOrOpenAComment() {
        Game.At at = LineEdit.keepAsText(LineEdit.keepAsText(at("1. e4 *", 1), "{Qh4"), "Nf3*");
        assertThat(Pgn.read(Pgn.write(at.game())))
                .singleElement()
                .satisfies(read -> assertThat(read.game().last().unread())
                        .singleElement()
                        .asString()
                        .endsWith("Qh4 Nf3"));
    }

    @Test
    void afterAResultNewMovesAreAVariationUnlessTheyAreEntered() {
        GameEditor editor = editor("1. e4 e5 2. Nf3 1-0", 3);
        editor.play(move(editor.at(), "Nc6"));
        editor.go(NodePath.mainLine(3));
        editor.tryOut(List.of(move(editor.at(), "d6")), 1);
        editor.keepTrial();
        assertThat(text(editor.game())).isEqualTo("1. e4 e5 2. Nf3 (2. Nf3 Nc6 (2... d6)) 1-0");
        editor.go(NodePath.mainLine(3));
        editor.enter(move(editor.at(), "f6"));
        assertThat(editor.game().mainLine()).hasSize(4);
    }

    @Test
    void anEnginesLineNeverRepairsAFault() {
        GameEditor editor = editor("1. e4 e5 2. Nf3 Nc6 3. Bb6 a6 4. Ba4 1-0", 4);
        editor.tryOut(List.of(move(editor.at(), "Bb5")), 1);
        editor.keepTrial();
        assertThat(editor.game().mainLine()).hasSize(4);
        assertThat(text(editor.game())).contains("(2... Nc6 3. Bb5)", "Bb6 a6 4. Ba4");
    }

    @Test
    void aMoveThatWasLeftOutIsInsertedAndEatsNoOther() {
        String paper = "1. e4 e5 2. Nf3 Nc6 3. Bb5 4. Ba4 Nf6 5. O-O Be7 1-0";
        GameEditor editor = editor(paper, 5);
        Repair.Mend best = Repair.at(editor.at()).orElseThrow().suggestions(4).get(0);
        assertThat(best).isEqualTo(new Repair.Mend(move(editor.at(), "a6"), Repair.Remedy.INSERT, 5));
        editor.play(move(editor.at(), "a6"));
        assertThat(text(editor.game())).isEqualTo(paper.replace("Bb5", "Bb5 a6"));
        assertThat(GameReader.first(paper).faults())
                .map(FaultText::explain)
                .anyMatch(text -> text.contains("Black's move 3 is missing"));
    }

    @Test
    void aMoveThatWasWrittenTwiceIsLeftOut() {
        Game.At at = at("1. e4 e5 2. Nf3 Nf3 Nc6 3. Bb5 *", 3);
        assertThat(text(Repair.at(at).orElseThrow().skip(at.game()).game())).isEqualTo("1. e4 e5 2. Nf3 Nc6 3. Bb5 *");
    }
}
