package org.jadoube.ui.people;

import static org.assertj.core.api.Assertions.assertThat;

import java.text.Bidi;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.control.TableView;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import org.controlsfx.control.ToggleSwitch;
import org.jadoube.people.Face;
import org.jadoube.people.Person;
import org.jadoube.ui.WindowTest;
import org.junit.jupiter.api.Test;

class PeopleWindowTest extends WindowTest {
    private static final String FOOLS_MATE = "f3 e5 g4 Qh4";

    /** Mia has White, and loses to Tom. */
    private void playAGame() {
        addPerson("Mia");
        click("#choice-two-players");
        click("#black-add");
        fillInPerson("Tom");
        click("#new-start");
        typeMoves(FOOLS_MATE);
    }

    private void awaitPage(String name, String games) {
        await(() -> name.equals(text("#person-name"))
                && lookup("#figure-games .text-muted").tryQuery().isPresent()
                && text("#figure-games .text-muted").equals(games));
    }

    @Test
    void twoChildrenKeepTheirOwnRecordsAcrossARestart() throws Exception {
        addPerson("Mia");
        addPerson("Tom");
        click("#choice-two-players");
        click("#black-mia");
        click("#white-mia");
        click("#new-start");
        assertThat(List.of(text("#white-player"), text("#black-player"))).containsExactly("Mia", "Tom");
        clickMoves("g1g3 f2f3 d2d4 b8b6 a8a6");
        typeMoves("e5 g4 Qh4");
        restart(() -> {});

        assertThat(text("#user")).isEqualTo("Tom");
        assertThat(Stream.of("Mia", "Tom")
                        .map(name -> stored(name).orElseThrow().learning().totalRefusals()))
                .containsExactly(1, 2);
        click("#place-people");
        awaitPage("Tom", "1 won, 0 drawn, 0 lost");
        assertThat(Integer.parseInt(text("#figure-rating .figure-value"))).isGreaterThan(600);
        click("#people-mia");
        awaitPage("Mia", "0 won, 0 drawn, 1 lost");
        assertThat(text("#user")).isEqualTo("Tom");
    }

    @Test
    void aNameThatWillNotDoKeepsTheFormOpenAndSaysWhy() {
        addPerson("Mia");
        addPerson("");
        assertThat(text("#person-form-problem")).isEqualTo("Type a name first.");
        fillInPerson("MIA");
        assertThat(text("#person-form-problem")).startsWith("Mia is here already");
        fillInPerson("x".repeat(40));
        assertThat(text("#person-form-problem")).contains("at most 40");
        type(KeyCode.ESCAPE);
        assertThat(lookup("#person-form-name").tryQuery()).isEmpty();
        assertThat(text("#user")).isEqualTo("Mia");
    }

    @Test
    void theUserTakesTheSeatOnlyUntilTheFirstMove() {
        addPerson("Mia");
        addPerson("Tom");
        click("#become-mia");
        assertThat(text("#white-player")).isEqualTo("Mia");
        assertThat(lookup("#choice-learn").tryQuery()).isPresent();
        typeMoves("e4");
        click("#become-tom");
        assertThat(List.of(text("#white-player"), text("#black-player"), text("#user")))
                .containsExactly("Mia", "Guest", "Tom");
        assertThat(lookup("#choice-learn").tryQuery()).isEmpty();
    }

    @Test
    void gamesFollowARenameAMergeAndARemovalWithTheirUndo() {
        playAGame();
        click("#place-people");
        awaitPage("Mia", "0 won, 0 drawn, 1 lost");
        click("#person-edit");
        click("#face-pigtails");
        interact(() -> lookup("#person-form-name").queryTextInputControl().setText("Amelia"));
        click("#form-save");
        awaitPage("Amelia", "0 won, 0 drawn, 1 lost");
        await(() -> stored("Amelia").map(Person::face).equals(Optional.of(Face.PIGTAILS)));

        click("#people-add");
        fillInPerson("Mel");
        await(() -> text("#user").equals("Mel"));
        click("#become-mia");
        click("#people-mia");
        awaitPage("Amelia", "0 won, 0 drawn, 1 lost");
        click("#merge");
        click("#menu-merge-mel");
        click("Merge");
        awaitPage("Mel", "0 won, 0 drawn, 1 lost");
        assertThat(text("#user")).isEqualTo("Mel");
        click("#undo");
        awaitPage("Amelia", "0 won, 0 drawn, 1 lost");

        click("#person-remove");
        awaitPage("Mel", "0 won, 0 drawn, 0 lost");
        assertThat(text("#user")).isEqualTo("Guest");
        click("#undo");
        awaitPage("Amelia", "0 won, 0 drawn, 1 lost");
        click("#place-play");
        assertThat(text("#white-player")).isEqualTo("Amelia");
    }

    @Test
    void gamesOpensOnOnesOwnAndComesBackToThem() {
        playAGame();
        addPerson("Ann");
        click("#game-rematch");
        assertThat(text("#white-player")).isEqualTo("Tom");
        click("#become-mia");
        click("#become-ann");
        typeMoves(FOOLS_MATE);
        click("#game-review");
        await(() -> lookup("#games-list").tryQuery().isPresent());
        click("#games-list");
        TableView<Object> table = lookup("#games-table").queryTableView();
        await(() -> table.getItems().size() == 1);
        assertThat(lookup("#mine-of-ann").queryAs(ToggleButton.class).isSelected())
                .isTrue();
        click("#mine-everyone");
        await(() -> table.getItems().size() == 2);
        assertThat(lookup("#games-open").tryQuery()).isPresent();
    }

    @Test
    void aWinIsCelebratedWithMovementOnlyWhereAnimationIsOn() {
        playAGame();
        assertThat(text("#message-title")).isEqualTo("Tom wins!");
        assertThat(message()).endsWith("Well fought, Mia.");
        Group confetti = lookup(".confetti").query();
        assertThat(confetti.getChildren()).isEmpty();
        menu("settings");
        interact(lookup("#animation").queryAs(ToggleSwitch.class)::fire);
        type(KeyCode.ESCAPE);
        click("#game-rematch");
        var scraps = new AtomicInteger();
        interact(() -> confetti.getChildren()
                .subscribe(() -> scraps.addAndGet(confetti.getChildren().size())));
        typeMoves(FOOLS_MATE);
        assertThat(scraps).hasPositiveValue();
        await(() -> confetti.getChildren().isEmpty());
    }

    @Test
    void aRightToLeftNameDoesNotTurnTheSentenceRound() {
        addPerson("محمد");
        typeMoves("e4 f6 d4 g5 Qh5");
        assertThat(text("#user")).isEqualTo("محمد");
        assertThat(text("#message-title")).contains("محمد");
        assertThat(new Bidi(text("#message-title"), Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT).baseIsLeftToRight())
                .isTrue();
    }
}
