package org.jadoube.library.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.jadoube.engine.TestGames;
import org.jadoube.game.Game;
import org.jadoube.game.NodePath;
import org.jadoube.pgn.Pgn;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.junit.jupiter.api.Test;

/** Moves that are tried on the board, and are no part of the game until they are kept. */
class TrialTest {
    private static final String GAME = "1. e4 e5 2. Nf3 Nc6 1-0";

    private final GameEditor editor =
            GameEditor.unfiled(0, Pgn.read(GAME).get(0).game());

    private void tryOut(String line, int steps) {
        Position position = editor.shown().game().node(editor.shown().path()).position();
        List<Move> moves = new ArrayList<>();
        for (String san : line.split(" ", -1)) {
            moves.add(TestGames.move(position, san));
            position = position.play(moves.get(moves.size() - 1));
        }
        editor.tryOut(moves, steps);
    }

    private static String text(Game game) {
        return Pgn.write(game).replaceFirst("(?s).*\\]\n\n", "").strip();
    }

    @Test
    void aTriedLineCanBeSteppedThroughAndChangesNothing() {
        editor.go(NodePath.mainLine(1));
        tryOut("c5 Nf3 d6", 1);
        editor.go(editor.shown().path().child(0));
        assertThat(text(editor.shown().game())).contains("(1... c5 2. Nf3 d6)");
        assertThat(editor.shown().path().steps()).containsExactly(0, 1, 0);
        assertThat(text(editor.game())).isEqualTo(GAME);
        assertThat(editor.canUndo()).isFalse();
        editor.discardTrial();
        assertThat(editor.shown()).isEqualTo(new Game.At(editor.game(), NodePath.mainLine(1)));
    }

    @Test
    void keepingIsOneStepToUndo() {
        tryOut("d4", 1);
        tryOut("d5", 1);
        editor.keepTrial();
        assertThat(text(editor.game())).isEqualTo("1. e4 (1. d4 d5) 1... e5 2. Nf3 Nc6 1-0");
        assertThat(editor.firstTried()).isEmpty();
        editor.undo();
        assertThat(text(editor.game())).isEqualTo(GAME);
    }

    @Test
    void aLineThatIsTriedElsewhereReplacesTheFirst() {
        tryOut("d4", 1);
        editor.go(NodePath.mainLine(2));
        tryOut("f4", 1);
        editor.keepTrial();
        assertThat(text(editor.game())).contains("(2. f4)").doesNotContain("d4");
    }

    @Test
    void theGamesOwnMovesAreFollowedAndNotTried() {
        tryOut("e4 e5 Nf3", 2);
        assertThat(editor.firstTried()).isEmpty();
        assertThat(editor.path()).isEqualTo(NodePath.mainLine(2));
    }

    @Test
    void movesTriedAfterTheResultNeverLengthenTheGame() {
        editor.go(NodePath.mainLine(4));
        tryOut("Bb5", 1);
        editor.discardTrial();
        assertThat(editor.path()).isEqualTo(NodePath.mainLine(4));
        tryOut("Bb5", 1);
        editor.keepTrial();
        assertThat(text(editor.game())).isEqualTo("1. e4 e5 2. Nf3 Nc6 (2... Nc6 3. Bb5) 1-0");
    }

    @Test
    void deletingATriedMoveLeavesTheGameAlone() {
        tryOut("d4 d5 c4", 2);
        editor.deleteMoves();
        assertThat(text(editor.shown().game())).contains("(1. d4)");
        editor.deleteMoves();
        assertThat(text(editor.shown().game())).isEqualTo(GAME);
        assertThat(editor.canUndo()).isFalse();
    }

    @Test
    void redoBringsBackMovesThatWereDiscardedOrReplacedUntilTheGameChanges() {
        tryOut("d4 d5", 2);
        Game.At tried = editor.shown();
        editor.discardTrial();
        editor.redo();
        assertThat(editor.shown()).isEqualTo(tried);
        editor.go(NodePath.mainLine(2));
        tryOut("f4", 1);
        editor.redo();
        assertThat(text(editor.shown().game())).contains("(1. d4 d5)").doesNotContain("f4");
        assertThat(text(editor.game())).isEqualTo(GAME);
        editor.keepTrial();
        assertThat(editor.canRedo()).isFalse();
    }
}
