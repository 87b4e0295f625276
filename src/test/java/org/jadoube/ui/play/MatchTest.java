package org.jadoube.ui.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import javafx.scene.Node;
import javafx.scene.control.TableView;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import org.jadoube.library.MyGames;
import org.jadoube.library.file.GameArchive.ArchivedGame;
import org.jadoube.people.Card;
import org.jadoube.rules.Square;
import org.jadoube.ui.WindowTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MatchTest extends WindowTest {
    private static final String KNIGHTS_OUT_AND_BACK = "g1f3 g8f6 f3g1 f6g8";

    private void fill(String id, String text) {
        interact(() -> lookup(id).queryTextInputControl().setText(text));
    }

    private void offerStart(String fen) {
        menu("set-up");
        fill("#setup-fen", fen);
        click("#setup-play");
    }

    private void startFrom(String fen) {
        offerStart(fen);
        click("#new-start");
    }

    private void startOneMinuteEach() {
        click("#new-more");
        choose("#white-time", 1);
        click("#new-start");
    }

    /** Lets chess time pass, in steps short enough not to be taken for sleep. */
    private void think(int seconds) {
        for (int left = seconds; left > 0; left -= 4) {
            String before = text("#white-clock") + text("#black-clock");
            nanos.addAndGet(TimeUnit.SECONDS.toNanos(Math.min(4, left)));
            await(() -> !before.equals(text("#white-clock") + text("#black-clock")));
        }
    }

    private List<ArchivedGame> archived() throws IOException {
        return new MyGames(folder()).list();
    }

    private void assertEnded(String headline, String words, String result) {
        await(() -> message().contains(words));
        assertThat(text("#message-title")).isEqualTo(headline);
        await(() -> !archived().isEmpty()
                && archived().get(archived().size() - 1).result().mark().equals(result));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4k3/8/8/8/8/8/4p3/4KB2 w - - 0 1 | e1e2 | enough pieces
            4k3/8/8/8/8/8/8/R3K3 w - - 149 90 | a1a2 | seventy-five moves
            4k3/8/8/p1p1p1p1/P1P1P3/6P1/8/4K3 w - - 0 1 | g3g4 | position is dead
            """)
    void automaticDraws(String fen, String move, String words) {
        startFrom(fen);
        clickMoves(move);
        assertEnded("Draw", words, "1/2-1/2");
    }

    @Test
    void threefoldIsOfferedAndFivefoldEnds() {
        clickMoves(KNIGHTS_OUT_AND_BACK + " " + KNIGHTS_OUT_AND_BACK);
        assertThat(message()).contains("at the start, after 2... Ng8 and after 4... Ng8");
        clickMoves(KNIGHTS_OUT_AND_BACK + " " + KNIGHTS_OUT_AND_BACK);
        assertEnded("Draw", "five times", "1/2-1/2");
    }

    @Test
    void drawsAreClaimed() {
        clickMoves(KNIGHTS_OUT_AND_BACK + " " + KNIGHTS_OUT_AND_BACK);
        click("#game-claim");
        assertEnded("Draw", "same position came up", "1/2-1/2");
        startFrom("4k3/8/8/8/8/8/8/R3K3 w - - 99 90");
        clickMoves("a1a2");
        click("#game-claim");
        assertEnded("Draw", "fifty moves", "1/2-1/2");
    }

    @Test
    void anOfferIsDeclinedAndThenAccepted() {
        clickMoves("e2e4 e7e5");
        click("#white-offer");
        awaitText("Black, do you accept the draw that Player 1 offers?");
        click("#game-decline");
        assertThat(shows("#game-accept")).isFalse();
        click("#black-offer");
        awaitText("Player 1, do you accept the draw that Black offers?");
        click("#game-accept");
        assertEnded("Draw", "agreed", "1/2-1/2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"#white-offer", "#black-offer", "#white-resign", "#black-resign", "#white-take-back"})
    void noDoubleClickEndsAGameOrTakesAMoveBack(String button) {
        clickMoves("e2e4 e7e5");
        doubleClick(button);
        assertThat(square("e4")).isEqualTo("white pawn, e4");
        assertThat(shows("#game-rematch")).isFalse();
        assertThat(shows("#game-decline")).isTrue();
    }

    @Test
    void aMateIsTakenBackOnlyWithTheWinnersAgreement() {
        clickMoves("f2f3 e7e5 g2g4 d8h4");
        click("#white-take-back");
        assertThat(square("h4")).isEqualTo("black queen, h4");
        click("#game-allow");
        assertThat(square("g2")).isEqualTo("white pawn, g2");
    }

    @Test
    void twoPeopleAreSeatedWithAClockOnOneScreenAndCalledByName() {
        addPerson("Ada");
        addPerson("Ben");
        click("#choice-two-players");
        click("#time-10");
        click("#new-start");
        assertThat(List.of(text("#white-player"), text("#black-player"), text("#black-clock")))
                .containsExactly("Ben", "Ada", "10:00");
        clickMoves("e2e4");
        assertThat(message()).isEqualTo("Ada to move.");
    }

    @Test
    void faceToFaceTurnsBlacksSideRound() {
        clickMoves("e2e4");
        assertThat(isUpsideDown("#black-resign")).isFalse();
        menu("game-face-to-face");
        assertThat(List.of(isUpsideDown("#black-resign"), isUpsideDown("#white-resign")))
                .containsExactly(true, false);
    }

    private boolean isUpsideDown(String query) {
        return onFx(() -> lookup(query).query().getLocalToSceneTransform().getMyy() < 0);
    }

    @Test
    void capturedPiecesAreCounted() {
        clickMoves("e2e4 d7d5 e4d5 c7c6 d5c6 a7a6 c6b7");
        assertThat(text("#white-captured .label")).isEqualTo("×3");
    }

    @Test
    void resignationThenARematchThatKeepsTheScore() {
        addPerson("Ada \"A\"");
        clickMoves("e2e4");
        click("#black-resign");
        click("#game-give-up");
        assertEnded("Ada \"A\" wins!", "Black resigned", "1-0");
        click("#game-rematch");
        assertThat(text("#score")).isEqualTo("Match: White 0 – 1 Ada \"A\"");
    }

    @Test
    void reviewOpensTheFinishedGameWithTheCoach() {
        clickMoves("f2f3 e7e5 g2g4 d8h4");
        click("#game-review");
        await(() -> lookup("#tool-review")
                .tryQueryAs(ToggleButton.class)
                .filter(ToggleButton::isSelected)
                .isPresent());
        assertThat(lookup("#place-games").queryAs(ToggleButton.class).isSelected())
                .isTrue();
    }

    @Test
    void aReviewedBlunderJoinsThePlayersPractice() throws Exception {
        addPerson("Ada");
        clickMoves("f2f3 e7e5 g2g4 d8h4");
        click("#game-review");
        await(() -> stored("Ada").orElseThrow().learning().cards().stream()
                .anyMatch(card -> card.subject() instanceof Card.Mistake mistake
                        && mistake.played().to() == Square.G4));
    }

    @Test
    void resigningToABareKingIsADraw() {
        startFrom("4k3/8/8/8/8/8/8/R3K3 w - - 0 1");
        clickMoves("a1a2");
        click("#white-resign");
        click("#game-give-up");
        assertEnded("Draw", "could never have given checkmate", "1/2-1/2");
    }

    @ParameterizedTest
    @CsvSource({"r3k3/8/8/8/8/8/8/R3K3 w, Player 1 wins!, 1-0", "r3k3/8/8/8/8/8/8/4K3 w, Draw, 1/2-1/2"})
    void bothKindsOfFlagFall(String fen, String headline, String result) {
        offerStart(fen);
        startOneMinuteEach();
        clickMoves("e1e2");
        think(44);
        assertThat(text("#black-clock")).isEqualTo("0:16.0");
        think(16);
        assertEnded(headline, "Black ran out of time", result);
    }

    @Test
    void aTimedGameIsSavedAsItRunsAndComesBackPaused() throws Exception {
        menu("new");
        startOneMinuteEach();
        clickMoves("e2e4");
        think(8);
        await(() -> Files.readString(home.resolve("current.pgn")).contains("60000 52000"));
        restart(() -> nanos.addAndGet(TimeUnit.SECONDS.toNanos(3)));
        assertThat(List.of(text("#message-title"), text("#black-clock"), square("e4")))
                .containsExactly("Paused", "0:52", "white pawn, e4");
        click("#game-resume");
        think(2);
        assertThat(text("#black-clock")).isEqualTo("0:50");
    }

    @ParameterizedTest
    @ValueSource(strings = {"help-rules", "engines"})
    void aDialogOverTheBoardPausesTheClocks(String dialog) {
        menu("new");
        startOneMinuteEach();
        clickMoves("e2e4");
        menu(dialog);
        nanos.addAndGet(TimeUnit.SECONDS.toNanos(4));
        click("Close");
        assertThat(List.of(text("#message-title"), text("#black-clock"))).containsExactly("Paused", "1:00");
    }

    @Test
    void theEditorOpenedFiveTimesLeavesOneBoardBehind() {
        Set<Node> boards = new HashSet<>();
        for (int times = 0; times < 5; times++) {
            menu("set-up");
            boards.add(lookup(".board").query());
            type(KeyCode.ESCAPE);
            assertThat(lookup("#setup-fen").tryQuery()).isEmpty();
        }
        assertThat(boards).hasSize(1);
    }

    @Test
    void anAbsurdTimeAndAnImpossiblePositionAreExplained() {
        menu("new");
        click("#new-more");
        choose("#white-time", 10);
        fill("#white-minutes", "0");
        click("#new-start");
        assertThat(text("#problem")).startsWith("“0” is not a time");
        menu("set-up");
        click("#setup-clear");
        click("#palette-white-king");
        tap("e1");
        assertThat(message()).isEqualTo("Black has no king.");
        assertThat(lookup("#setup-fen").queryTextInputControl().getText()).isEqualTo("8/8/8/8/8/8/8/4K3 w - - 0 1");
        assertThat(lookup("#setup-play").queryButton().isDisabled()).isTrue();
    }

    @Test
    void touchMoveHoldsUnlessJadoubeIsSaidFirst() {
        menu("new");
        click("#new-more");
        click("#touch-move");
        click("#new-start");
        click("#white-adjust");
        tap("b1");
        tap("g1");
        clickMoves("e2e4");
        assertThat(message()).isEqualTo("Touch-move: you touched the knight on g1 first, so you must move it.");
    }

    @Test
    void playLeadsFromMyGamesToTheBoardButKeepsAHalfFilledNewGame() {
        clickMoves("d2d4");
        click("#place-games");
        assertThat(lookup("#games-table").tryQuery()).isPresent();
        click("#place-play");
        assertThat(square("d4")).isEqualTo("white pawn, d4");
        menu("new");
        click("#place-play");
        assertThat(lookup("#new-start").tryQuery()).isPresent();
    }

    @Test
    void aReplacedGameCanBeDeletedRestoredAndResumed() {
        clickMoves("d2d4 d7d5");
        menu("new");
        click("#new-start");
        click("#place-games");
        TableView<Object> table = lookup("#games-table").queryTableView();
        await(() -> table.getItems().size() == 1);
        click("#games-table .table-row-cell");
        type(KeyCode.DELETE);
        await(() -> archived().isEmpty());
        await(() -> !lookup("#games-undo-change").query().isDisabled());
        click("#games-undo-change");
        await(() -> table.getItems().size() == 1);
        click("#games-table .table-row-cell");
        click("#mine-resume");
        await(() -> lookup("#d5").tryQuery().isPresent());
        assertThat(square("d5")).isEqualTo("black pawn, d5");
    }
}
