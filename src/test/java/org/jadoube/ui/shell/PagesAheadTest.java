package org.jadoube.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.Node;
import org.jadoube.ui.WindowTest;
import org.junit.jupiter.api.Test;

class PagesAheadTest extends WindowTest {
    @Test
    void pagesThatWereMadeAheadStayOutOfSightAndThenWork() {
        var view = (WindowView) stage.getScene().getRoot();
        Node focused = onFx(() -> stage.getScene().getFocusOwner());
        int steps = 0;
        while (onFx(view::prepareNextPage)) {
            steps++;
        }
        assertThat(steps).isGreaterThanOrEqualTo(8);
        assertThat(lookup("#games-table, #opponent-1, #setup-fen").queryAll()).isEmpty();
        assertThat(onFx(() -> stage.getScene().getFocusOwner())).isSameAs(focused);
        click("#choice-two-players");
        click("#new-start");
        clickMoves("e2e4");
        menu("set-up");
        assertThat(square("e4")).isEqualTo("white pawn, e4");
        interact(() -> window.paste("1. d4 d5 *"));
        await(() -> shows("#tool-review"));
        click("#replay-last");
        assertThat(square("d5")).isEqualTo("black pawn, d5");
        click("#place-learn");
        await(() -> shows("#lesson-rook"));
    }
}
