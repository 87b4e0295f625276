package org.jadoube.ui.learn;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.MenuButton;
import org.jadoube.learn.practice.Practice;
import org.jadoube.people.Card;
import org.jadoube.ui.WindowTest;
import org.jadoube.ui.shell.FileChoosing;
import org.junit.jupiter.api.Test;

class TrainingWindowTest extends WindowTest {
    private void open(String tab) {
        click("#place-learn");
        await(() -> shows("#learn-training"));
        click("#learn-training");
        await(() -> shows("#training-" + tab));
        click("#training-" + tab);
    }

    private void press(String id) {
        await(() -> shows(id));
        interact(lookup(id).queryAs(ButtonBase.class)::fire);
    }

    @Test
    void gamesFromAFileShowAWeaknessWhosePositionsCanBePractised() throws Exception {
        Path file = Files.writeString(
                home.resolve("export.pgn"),
                IntStream.range(0, 10)
                        .mapToObj(i -> "[White \"ada77\"]\n[Black \"rival" + i + "\"]\n\n1. e4 e5 2. Ba6 bxa6 0-1\n\n")
                        .collect(Collectors.joining()));
        addPerson("Ada");
        open("games");
        awaitText("download yours from Lichess");
        interact(() -> FileChoosing.answerNext(window, file));
        press("#import");
        awaitText("ada77 (10 games)");
        click("#pick-list .list-cell");
        await(() -> shows("#worst"));
        assertThat(text("#worst")).isEqualTo("Leaving a piece to be taken");

        restart(() -> {});
        open("games");
        press("#look");
        awaitText("You played 2. Ba6");
        press("#finding-practise");
        awaitText("Find a better move");
        clickMoves("f1a6");
        await(() -> stored("Ada").orElseThrow().learning().mistakes().size() == 1);
        assertThat(Practice.due(stored("Ada").orElseThrow().learning(), LocalDate.MAX))
                .hasSize(1);
        click("#learn-back");
        await(() -> shows("#moments"));
    }

    @Test
    void aLineOfOnesOwnFileIsShownAskedForAndDueTomorrow() throws Exception {
        addPerson("Ada");
        open("openings");
        await(() -> shows("#change-white"));

        Path file = Files.writeString(home.resolve("mine.pgn"), "1. d4 {Take the centre.} d5 2. c4 {Attack theirs.} *");
        interact(() -> FileChoosing.answerNext(window, file));
        interact(() -> lookup("#change-white")
                .queryAs(MenuButton.class)
                .getItems()
                .get(1)
                .fire());
        awaitText("You have learnt 0 of 2 positions.");
        press("#train-white");
        awaitText("Move your pawn to d4. Take the centre.");
        clickMoves("d2d4");
        awaitText("Attack theirs.");
        clickMoves("c2c4");
        awaitText("What do you play here?");
        clickMoves("d2d4");
        press("#learn-next");
        awaitText("1. d4 d5");
        clickMoves("c2c4");
        awaitText("That is all for now.");
        press("#learn-next");
        awaitText("You have learnt 2 of 2 positions.");
        await(() -> stored("Ada").orElseThrow().learning().cards().size() == 2);
        assertThat(stored("Ada").orElseThrow().learning().cards())
                .allMatch(card -> card.subject() instanceof Card.OpeningPosition && card.streak() == 1);

        restart(() -> Files.delete(file));
        open("openings");
        awaitText("could not be read from");
    }

    @Test
    void anEndingThatNeedsAHintComesBackInPractice() {
        addPerson("Ada");
        open("endings");
        press("#ending-pawn-win");
        awaitText("You can win this.");
        menu("hint");
        awaitText("Lead with your king");
        await(() -> stored("Ada").orElseThrow().learning().cards().stream()
                .anyMatch(card -> card.subject() instanceof Card.MissedEnding));
        menu("practise");
        awaitText("Today's practice");
        assertThat(text("#learn-count")).endsWith("Endings");
    }
}
