package org.jadoube.ui.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.util.List;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.jadoube.ui.WindowTest;
import org.junit.jupiter.api.Test;

class BoardTest extends WindowTest {
    private int count(String query) {
        return lookup(query).queryAll().size();
    }

    @Test
    void bothCastlingsEnPassantAndAnUnderpromotionByMouse() {
        clickMoves("e2e4 b8c6 e4e5 d7d5 e5d6");
        assertThat(square("d5")).isEqualTo("empty, d5");
        assertThat(text("#white-lead")).isEqualTo("+1");
        clickMoves("c8e6 g1f3 d8d7 f1e2 e8c8");
        drag("#e1", "#h1", MouseButton.PRIMARY);
        assertThat(List.of(square("g1"), square("f1"), square("c8"), square("d8")))
                .containsExactly("white king, g1", "white rook, f1", "black king, c8", "black rook, d8");
        clickMoves("a7a6 d6e7 a6a5 e7f8");
        assertThat(count(".promotion-choice")).isEqualTo(4);
        type(KeyCode.ESCAPE);
        assertThat(square("e7")).isEqualTo("white pawn, e7");
        clickMoves("e7f8");
        tap("f7");
        assertThat(square("f8")).isEqualTo("white knight, f8");
        await(() -> Files.readString(home.resolve("current.pgn")).contains("exf8=N"));
    }

    @Test
    void mateEndsTheGameAndStoresIt() {
        clickMoves("f2f3 e7e5 g2g4 d8h4");
        assertThat(text("#message-title")).isEqualTo("Black wins!");
        assertThat(message()).contains("Checkmate", "the queen on h4");
        assertThat(count(".check")).isEqualTo(1);
        clickMoves("a2a3");
        assertThat(message()).contains("The game is over");
        await(() -> Files.exists(home.resolve("games.pgn"))
                && Files.readString(home.resolve("games.pgn")).contains("Qh4# 0-1"));
    }

    @Test
    void stalemateShowsWhyTheKingHasNoSquare() {
        clickMoves("e2e3 a7a5 d1h5 a8a6 h5a5 h7h5 h2h4 a6h6 a5c7 f7f6 c7d7 e8f7 d7b7 d8d3 b7b8 d3h7 b8c8 f7g6 c8e6");
        assertThat(message()).startsWith("Stalemate");
        assertThat(count(".culprit")).isEqualTo(3);
    }

    @Test
    void aRefusalChangesNothingAndPointsAtThePin() {
        clickMoves("e2e4 e7e5 b1c3 f8b4 d2d4 a7a6");
        drag("#c3", "#d5", MouseButton.PRIMARY);
        assertThat(message()).isEqualTo("Your knight on c3 is pinned: it shields your king from their bishop on b4.");
        assertThat(List.of(count(".culprit"), count(".board-arrow"))).containsExactly(2, 1);
        assertThat(square("c3")).isEqualTo("white knight, c3");
        clickMoves("a6a5");
        assertThat(message()).startsWith("It is Player 1's turn");
        clickMoves("a2a3");
        assertThat(count(".culprit")).isZero();
    }

    @Test
    void selectingMarksTargetsReselectsAndDeselects() {
        tap("g1");
        assertThat(count(".target")).isEqualTo(2);
        tap("a1");
        assertThat(List.of(count(".target"), count(".selected"))).containsExactly(0, 1);
        tap("a1");
        assertThat(count(".selected")).isZero();
    }

    @Test
    void drawingAnArrowAgainErasesIt() {
        drag("#e2", "#e4", MouseButton.SECONDARY);
        assertThat(count(".board-arrow")).isEqualTo(1);
        drag("#e2", "#e4", MouseButton.SECONDARY);
        assertThat(count(".board-arrow")).isZero();
    }

    @Test
    void typingCompletesAndReplacesRefusedText() {
        typeMoves("Ke3 e4 e7e5");
        write("nf").type(KeyCode.TAB, KeyCode.ENTER);
        assertThat(square("f3")).isEqualTo("white knight, f3");
        assertThat(text("#opening")).isNotEqualTo("Casual game");
        type(KeyCode.HOME, KeyCode.RIGHT);
        assertThat(List.of(square("e4"), square("e5"))).containsExactly("white pawn, e4", "empty, e5");
        click("Nf3");
        assertThat(message()).isEqualTo("Black to move.");
        push(KeyCode.SHORTCUT, KeyCode.Z);
        push(KeyCode.SHORTCUT, KeyCode.ENTER);
        assertThat(square("g1")).isEqualTo("white knight, g1");
    }

    @Test
    void theSquareCursorPlaysByKeyboardAloneOnAFlippedBoardToo() {
        menu("cursor");
        type(KeyCode.SPACE, KeyCode.UP, KeyCode.UP, KeyCode.SPACE);
        assertThat(lookup(".board").query().getAccessibleText()).isEqualTo("white pawn, e4");
        menu("board-flip");
        type(KeyCode.DOWN, KeyCode.DOWN, KeyCode.DOWN, KeyCode.SPACE, KeyCode.UP, KeyCode.SPACE);
        assertThat(square("e6")).isEqualTo("black pawn, e6");
    }
}
