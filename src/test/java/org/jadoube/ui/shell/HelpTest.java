package org.jadoube.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import org.jadoube.ui.WindowTest;
import org.junit.jupiter.api.Test;

class HelpTest extends WindowTest {
    private void assertHelpOpensAt(String heading) {
        menu("help-manual");
        await(() -> lookup("#section-" + heading).tryQuery().isPresent()
                && isInView(lookup("#section-" + heading).query()));
        click("Close");
    }

    private boolean isInView(Node heading) {
        Node frame = lookup("#manual").query();
        return frame.localToScene(frame.getLayoutBounds()).contains(heading.localToScene(5, 5));
    }

    @Test
    void theManualOpensWhereTheScreenIsExplained() {
        assertHelpOpensAt("playing");
        click("#choice-two-players");
        assertHelpOpensAt("two-people-at-one-computer");
        click("#new-computer");
        assertHelpOpensAt("playing-the-computer");
        menu("set-up");
        assertHelpOpensAt("setting-up-a-position");
        menu("bin");
        assertHelpOpensAt("the-bin");
        interact(() -> window.paste("1. e4 e5 2. Nf3 Nc6 1-0"));
        await(() -> shows("#tool-review"));
        assertHelpOpensAt("replaying-a-game");
        menu("games-solve");
        assertHelpOpensAt("solve");
        interact(window::showWeek);
        assertHelpOpensAt("everyones-week");
        interact(window::showClub);
        click("#club-homework");
        assertHelpOpensAt("homework");
        Map.of("learn", "learning", "practice", "the-practice-board", "settings", "settings", "people", "people")
                .forEach((place, heading) -> {
                    click("#place-" + place);
                    assertHelpOpensAt(heading);
                });
    }

    @Test
    void aLinkTurnsThePageAndBackReturns() {
        menu("help-manual");
        await(() -> shows("#section-playing"));
        assertThat(lookup("#manual-back").query().isDisabled()).isTrue();
        ScrollPane page = lookup("#manual").queryAs(ScrollPane.class);
        await(page::isFocused);
        type(KeyCode.PAGE_DOWN);
        assertThat(page.getVvalue() * (page.getContent().getLayoutBounds().getHeight() - page.getHeight()))
                .isBetween(page.getHeight() / 2, page.getHeight());
        click("#manual-contents");
        await(() -> shows("#section-the-jadoube-manual"));
        click("For a teacher");
        await(() -> shows("#section-for-a-teacher"));
        click("#manual-back");
        await(() -> shows("#section-the-jadoube-manual"));
    }
}
