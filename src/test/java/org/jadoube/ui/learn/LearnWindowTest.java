package org.jadoube.ui.learn;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import org.jadoube.engine.TestGames;
import org.jadoube.learn.PracticeLog;
import org.jadoube.people.Card;
import org.jadoube.people.People;
import org.jadoube.play.Player;
import org.jadoube.rules.Move;
import org.jadoube.rules.Square;
import org.jadoube.store.DataFolder;
import org.jadoube.ui.WindowTest;
import org.junit.jupiter.api.Test;

class LearnWindowTest extends WindowTest {
    private void goToLearn() {
        push(KeyCode.SHORTCUT, KeyCode.DIGIT3);
        await(() -> shows("#lesson-rook"));
    }

    /** Fires the tile, which may be scrolled out of the pointer's reach. */
    private void open(String lesson) {
        interact(lookup("#lesson-" + lesson).queryAs(ButtonBase.class)::fire);
        await(() -> shows(".task") && !text(".task").isEmpty());
    }

    private boolean shows(String query) {
        return lookup(query)
                .match(node -> {
                    Node at = node;
                    while (at != null && at.isVisible()) {
                        at = at.getParent();
                    }
                    return at == null;
                })
                .tryQuery()
                .isPresent();
    }

    private void awaitText(String query, String part) {
        await(() -> shows(query) && text(query).contains(part));
    }

    private void awaitRemark(String part) {
        awaitText(".remark .words", part);
    }

    private String spoken(String query) {
        return lookup(query).query().getAccessibleText();
    }

    private List<String> labelsIn(String query) {
        return lookup(query).query().lookupAll("*").stream()
                .filter(Labeled.class::isInstance)
                .map(node -> ((Labeled) node).getText())
                .toList();
    }

    @Test
    void aLessonExplainsAWrongMoveAndItsStarsSurviveARestart() throws Exception {
        goToLearn();
        open("check");
        clickMoves("a1a2");
        awaitRemark("not check");
        click("#learn-retry");
        await(() -> square("a1").contains("rook"));
        clickMoves("a1e1");
        awaitRemark("Good.");
        click("#learn-next");
        awaitText(".task", "bishop");
        clickMoves("f1f5");
        awaitRemark("bishop");
        click("#learn-hint");
        awaitRemark("One diagonal");
        restart(() -> {});
        goToLearn();
        assertThat(spoken("#lesson-check")).isEqualTo("Check, 1 of 5");
        open("check");
        assertThat(text(".task")).contains("bishop");
        assertThat(spoken(".step")).isEqualTo("Exercise 1, 2 of 3 stars");
    }

    @Test
    void aLessonCanBeDoneByKeyboardAndLeadsToTheNext() {
        goToLearn();
        open("writing-moves");
        typeMoves("e4");
        awaitRemark("name of the square");
        for (String move : List.of("d4", "Nc3", "Bxc6", "dxe5", "Rfe1")) {
            await(() -> lookup("#learn-written").query().isFocused());
            typeMoves(move);
            await(() -> lookup("#learn-next").query().isFocused());
            type(KeyCode.ENTER);
        }
        awaitText(".task", "Your knight can capture");
        // From e2 to c5, then on to b7.
        type(KeyCode.LEFT, KeyCode.LEFT, KeyCode.UP, KeyCode.UP, KeyCode.UP)
                .type(KeyCode.ENTER, KeyCode.LEFT, KeyCode.UP, KeyCode.UP, KeyCode.ENTER);
        awaitRemark("Five points");
        click("#learn-back");
        await(() -> spoken("#lesson-writing-moves").equals("Writing moves, 3 of 3 stars"));
    }

    @Test
    void theComputerDefendsTheLoneKing() {
        goToLearn();
        open("queen-mate");
        clickMoves("f5g6");
        await(() -> square("g8").contains("black king"));
        clickMoves("e7g7");
        awaitRemark("Checkmate on move 2");
    }

    @Test
    void aRaceNamesSquaresToClick() {
        goToLearn();
        open("square-race");
        for (int found = 1; found <= 5; found++) {
            tap(text(".prompt"));
            awaitText(".tally", found + " of 5");
        }
        awaitRemark("Well done");
    }

    @Test
    void theFreeBoardGoesOnAfterEachExercise() {
        goToLearn();
        click("#learn-free-N");
        awaitText(".task", "with the knight");
        menu("hint");
        for (int moves = 1; !shows("#learn-next"); moves++) {
            menu("hint");
            awaitRemark("Move from");
            clickMoves(text(".remark .words").replaceAll("Move from (..) to (..).", "$1$2"));
            awaitText(".tally", "Moves: " + moves);
        }
        type(KeyCode.PAGE_DOWN);
        awaitText(".steps .label", "Exercise 2");
    }

    @Test
    void aMoveRefusedInPlayComesBackAsPracticeAndShowsOnThePersonsPage() {
        clickMoves("g1g3");
        goToLearn();
        click("#learn-progress");
        await(() -> shows("#person-practice")
                && labelsIn("#person-practice").containsAll(List.of("The knight", "went wrong once")));
        click("#person-practise");
        awaitText(".task", "Jump to the star");
    }

    @Test
    void aBlunderIsRetriedAndCountedAsPutRight() throws Exception {
        restart(() -> {
            DataFolder folder = folder();
            new PracticeLog(new People(folder, "Pat"), () -> LocalDate.now(ZoneId.systemDefault()))
                    .slipped(
                            Player.DEFAULT.withName("Pat"),
                            new Card.Mistake(
                                    TestGames.after("e4 e5 Bc4 Nc6 Qh5").position(),
                                    new Move(Square.G8, Square.F6),
                                    new Move(Square.G7, Square.G6)));
            folder.saves().flush().join();
        });

        goToLearn();
        click("#learn-practise");
        awaitText(".task", "You played Nf6");
        clickMoves("d8e7");
        awaitRemark("better than Nf6");
        click("#learn-back");
        click("#learn-progress");
        awaitText("1 of 1 mistake put right");
    }

    @Test
    void eachPersonHasTheirOwnStarsAndGuestKeepsNone() throws Exception {
        goToLearn();
        for (String name : List.of("Zed", "Pat")) {
            addPerson(name);
            assertThat(spoken("#lesson-rook")).isEqualTo("The rook, 0 of 3 stars");
            if (name.equals("Pat")) {
                click("#user");
                click("#menu-user-as-guest");
                assertThat(text("#learn-guest")).contains("not kept");
            }
            open("rook");
            clickMoves("d2d7");
            awaitRemark("Well done");
        }
        click("#become-zed");
        restart(() -> {});
        goToLearn();
        assertThat(spoken("#lesson-rook")).isEqualTo("The rook, 1 of 5");
        click("#become-pat");
        assertThat(spoken("#lesson-rook")).isEqualTo("The rook, 0 of 3 stars");
    }

    @Test
    void aDamagedRecordIsReported() throws Exception {
        restart(() -> Files.writeString(
                Files.createDirectories(home.resolve("learners")).resolve("learner-me.json"), "{\"form"));
        goToLearn();
        await(() -> shows("#warning"));
        assertThat(text("#warning")).contains("damaged", "learner-me.damaged-1.json");
        click("#notice-close");
        await(() -> !shows("#warning"));
    }
}
