package org.jadoube.ui.learn;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import javafx.scene.control.ButtonBase;
import org.jadoube.coach.tactics.MotifKind;
import org.jadoube.learn.course.Course;
import org.jadoube.learn.opening.Repertoires;
import org.jadoube.learn.practice.Practice;
import org.jadoube.people.Card;
import org.jadoube.people.PuzzleRecord;
import org.jadoube.ui.WindowTest;
import org.junit.jupiter.api.Test;

class PuzzleWindowTest extends WindowTest {
    private void awaitTask(String part) {
        await(() -> shows(".task") && text(".task").contains(part));
    }

    private void loseAGame() {
        addPerson("Ada");
        clickMoves("f2f3 e7e5 g2g4 d8h4");
        click("#game-review");
        await(() -> shows("#review-guide-white"));
    }

    private void press(String id) {
        interact(lookup(id).queryAs(ButtonBase.class)::fire);
    }

    @Test
    void aReviewLeadsThroughTheMistakesAndBack() {
        loseAGame();
        assertThat(text("#review-accuracy-white")).matches("White: [0-9]+% accurate");
        press("#review-guide-white");
        awaitTask("On move 2, White played pawn to g4");
        clickMoves("g2g4");
        awaitText("can give checkmate");
        click("#learn-retry");
        await(() -> square("g2").contains("pawn"));
        clickMoves("e2e4");
        awaitText("That puts a pawn in the centre");
        click("#learn-next");
        await(() -> shows("#review-guide-white"));
    }

    @Test
    void aMissedPuzzleFromOnesOwnGameComesBackInPractice() throws Exception {
        loseAGame();
        press("#review-puzzles");
        awaitTask("Black to move");
        await(() -> square("g4").contains("pawn"));
        clickMoves("d8g5");
        await(() -> stored("Ada").orElseThrow().learning().cards().stream()
                .anyMatch(card -> card.subject() instanceof Card.MissedPuzzle));
        restart(() -> {});
        assertThat(Practice.plan(
                        stored("Ada").orElseThrow().learning(), Course.standard(), Repertoires.NONE, LocalDate.MAX))
                .anyMatch(drill -> drill.exercise().task().startsWith("You missed this puzzle"));
        click("#place-learn");
        await(() -> shows("#learn-training"));
        press("#learn-training");
        await(() -> shows("#puzzles-own"));
        awaitText("One game is too few to tell");
        press("#puzzles-own");
        awaitTask("Black to move");
    }

    @Test
    void onlyTheFirstTryCountsForTheRating() {
        addPerson("Ada");
        interact(() -> window.solvePuzzles(MotifKind.BACK_RANK_MATE));
        awaitTask("Find the best move");
        assertThat(text("#learn-count")).endsWith("Your rating 600");
        await(() -> {
            menu("hint");
            return shows("#learn-help");
        });
        await(() -> stored("Ada").orElseThrow().learning().puzzles().total().tried() == 1);
        menu("hint");
        menu("retry");
        PuzzleRecord record = stored("Ada").orElseThrow().learning().puzzles();
        assertThat(record.rating().value()).isLessThan(600);
        assertThat(record.motifs()).containsEntry("back-rank-mate", new PuzzleRecord.PuzzleTally(0, 1));
        click("#place-people");
        await(() -> shows("#person-puzzles"));
        awaitText("0 of 1 solved");
    }
}
