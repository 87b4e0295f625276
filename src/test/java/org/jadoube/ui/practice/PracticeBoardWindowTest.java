package org.jadoube.ui.practice;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.input.MouseButton;
import org.jadoube.ui.WindowTest;
import org.junit.jupiter.api.Test;

class PracticeBoardWindowTest extends WindowTest {
    private void put(String piece, String square) {
        drag("#palette-" + piece, "#" + square, MouseButton.PRIMARY);
    }

    private void openEmpty() {
        click("#choice-practice");
        menu("board-clear");
    }

    @Test
    void aRookThatWasRefusedMovesAndIsNotDoubled() {
        openEmpty();
        click("#palette-white-rook");
        tap("d4");
        tap("d4");
        tap("f6");
        assertThat(message()).contains("A rook only moves", "where the rook can go");
        tap("d6");
        assertThat(List.of(square("d4"), square("f6"), square("d6")))
                .containsExactly("empty, d4", "empty, f6", "white rook, d6");
        menu("board-undo");
        assertThat(square("d4")).isEqualTo("white rook, d4");
    }

    @Test
    void piecesAreDraggedOnAndOffAndTheBoardIsSaved() throws Exception {
        openEmpty();
        put("white-knight", "d4");
        put("black-queen", "h8");
        drag("#h8", "#board-erase", MouseButton.PRIMARY);
        restart(() -> {});
        await(() -> shows("#board-erase"));
        assertThat(List.of(square("d4"), square("h8"))).containsExactly("white knight, d4", "empty, h8");
    }

    @Test
    void aPastedPositionStaysHereAndARefusalLeadsToItsLesson() {
        openEmpty();
        interact(() -> window.paste("8/8/8/8/3N4/8/8/8 w - - 0 1"));
        assertThat(shows("#board-erase")).isTrue();
        clickMoves("d4d6");
        click("Learn this rule");
        await(() -> shows("#learn-next"));
        awaitText("The knight");
    }

    @Test
    void analysisIsOneClickAwayAndLeadsBack() {
        click("#choice-practice");
        menu("board-reset");
        clickMoves("e2e4");
        click("#analyse");
        await(() -> shows(".analysis-move"));
        assertThat(square("e4")).isEqualTo("white pawn, e4");
        click("#games-back");
        assertThat(shows("#board-erase")).isTrue();
    }

    @Test
    void findEveryMoveIsOneClickAway() {
        click("#choice-practice");
        click("#every-move");
        awaitText("Click every square that the knight on");
    }
}
