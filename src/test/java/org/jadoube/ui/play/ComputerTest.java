package org.jadoube.ui.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import javafx.scene.control.ButtonBase;
import javafx.scene.input.KeyCode;
import org.jadoube.engine.opponent.Level;
import org.jadoube.engine.uci.EngineList;
import org.jadoube.engine.uci.FakeEngine;
import org.jadoube.game.Game;
import org.jadoube.game.Result;
import org.jadoube.pgn.Pgn;
import org.jadoube.pgn.PgnGame;
import org.jadoube.play.PlayerKind;
import org.jadoube.store.DataFolder;
import org.jadoube.ui.WindowTest;
import org.junit.jupiter.api.Test;

class ComputerTest extends WindowTest {
    private static final PlayerKind FAKE = new PlayerKind.Outside("Fake");

    @Test
    void aWinAgainstLevelOneOffersTheNextLevel() {
        menu("set-up");
        interact(() -> lookup("#setup-fen").queryTextInputControl().setText("7k/8/6K1/8/8/8/8/1R6 w - - 0 1"));
        click("#setup-play");
        startAgainst(new PlayerKind.Computer(Level.of(1)));
        typeMoves("Ra1");
        await(() -> plies() == 2);
        typeMoves("Ra8");
        await(() -> saved().result() == Result.WHITE_WINS);
        click("#game-level");
        await(() -> saved().tags().get("Black").orElseThrow().startsWith("Kitten"));
    }

    /** The fake answers only when it is stopped, so its move always comes too late. */
    @Test
    void aMoveThoughtOfBeforeATakeBackOrANewGameIsNeverPlayed() throws Exception {
        addFake("stop=bestmove e7e5");
        click("#choice-computer");
        click("#new-more");
        choose("#white-time", 3);
        startAgainst(FAKE);
        typeMoves("e4");
        await(() -> timesTold("go") == 1);
        menu("game-take-back");
        typeMoves("d4");
        await(() -> timesTold("go") == 2);
        assertThat(square("e5")).isEqualTo("empty, e5");

        startAgainst(PlayerKind.PERSON);
        typeMoves("c4");
        await(() -> ProcessHandle.of(Long.parseLong(log().get(0))).isEmpty() && plies() == 1);
        assertThat(square("e5")).isEqualTo("empty, e5");
    }

    @Test
    void anEngineThatFailsLosesNothingAndAPersonMayPlayOn() throws Exception {
        addFake("go=bestmove e7e5");
        startAgainst(FAKE);
        typeMoves("e4");
        await(() -> plies() == 2);
        typeMoves("Nf3");
        await(() -> message().contains("Fake tried to play “e7e5”"));
        click("#game-take-over");
        typeMoves("Nc6");
        await(() -> plies() == 4);
    }

    @Test
    void theCoachOffersABlunderBackBeforeItIsPunished() {
        startAgainst(new PlayerKind.Computer(Level.of(9)));
        typeMoves("e3");
        await(() -> plies() == 2);
        typeMoves("Ba6");
        await(() -> lookup("#coach").tryQuery().isPresent());
        assertThat(text("#coach #message")).endsWith("can take your bishop!");
        assertThat(square("a6")).isEqualTo("white bishop, a6");
        click("#coach #game-take-back");
        await(() -> square("f1").equals("white bishop, f1") && plies() == 2);
    }

    @Test
    void fullAdviceShowsItsProofOnTheBoardAndComesBack() throws IOException {
        menu("settings");
        interact(lookup("#advice-full").queryAs(ButtonBase.class)::fire);
        type(KeyCode.ESCAPE);
        startAgainst(new PlayerKind.Computer(Level.of(9)));
        typeMoves("e3");
        await(() -> plies() == 2);
        typeMoves("Ba6");
        await(() -> shows("#coach #show-me"));
        assertThat(text("#coach #message")).contains("can take your bishop on a6", "It was better to");
        click("#coach #show-me");
        await(() -> square("a6").startsWith("black"));
        await(() -> square("a6").equals("white bishop, a6"));
        assertThat(plies()).isEqualTo(3);
    }

    @Test
    void aHintShowsThePieceAndThenTheMove() {
        typeMoves("f3 e5 g4");
        click("#black-hint");
        await(() -> message().contains("You can checkmate in one! Look at your queen."));
        assertThat(message()).doesNotContain("h4");
        click("#black-hint");
        assertThat(message()).isEqualTo("Follow the blue arrow, from d8 to h4. That is checkmate.");
    }

    @Test
    void theComputerDeclinesAnEarlyDraw() throws IOException {
        startAgainst(new PlayerKind.Computer(Level.of(8)));
        typeMoves("e4");
        await(() -> plies() == 2);
        menu("game-offer");
        await(() -> message().contains("declines"));
        assertThat(saved().result()).isEqualTo(Result.UNFINISHED);
    }

    @Test
    void twoClicksStartAGameAgainstTheEasiestOpponentWithTheCoach() throws IOException {
        click("#choice-computer");
        assertThat(lookup("#opponent-0a").query().getAccessibleHelp()).contains("very first game");
        click("#opponent-0a");
        assertThat(lookup("#choice-computer").tryQuery()).isEmpty();
        assertThat(List.of(text("#white-player"), text("#black-player"), text("#game-take-back"), text("#coach-hint")))
                .containsExactly("Player 1", "Snail", "Take back", "Hint");
        typeMoves("e4");
        await(() -> plies() == 2);
        assertThat(saved().tags().get("JadoubeWhite"))
                .hasValueSatisfying(code -> assertThat(code).contains("COACH"));
    }

    @Test
    void colourClockAndOddsAreRememberedAndTheNextBoardStillWaitsForAMove() throws Exception {
        click("#choice-computer");
        click("#new-more");
        choose("#colour", 1);
        choose("#white-time", 3);
        choose("#start", 2);
        click("#opponent-3");
        await(() -> plies() == 1);
        assertThat(saved().tags().get("FEN"))
                .hasValueSatisfying(fen -> assertThat(fen).contains("R1BQKBNR"));
        click("#game-resign");
        click("#game-give-up");
        restart(() -> {});
        assertThat(List.of(text("#white-player"), text("#black-player"))).containsExactly("Player 1", "Rabbit");
        click("#choice-computer");
        assertThat(text("#new-summary")).isEqualTo("Play Black · 5 min · Piece odds · Coach on");
        click("#new-two-players");
        assertThat(text("#new-summary")).isEqualTo("No clock · Standard");
    }

    @Test
    void aLossIsMetKindlyAndPlayingAgainKeepsTheColour() {
        startAgainst(new PlayerKind.Computer(Level.of(9)));
        typeMoves("e4");
        await(() -> plies() == 2);
        click("#game-resign");
        click("#game-give-up");
        assertThat(text("#message-title")).isEqualTo("Good game, Player 1");
        assertThat(List.of(text("#game-rematch"), text("#game-review"), text("#game-level")))
                .containsExactly("Play again", "Look at the game", "Play Bear");
        click("#game-rematch");
        assertThat(text("#score")).isEqualTo("Match: Player 1 0 – 1 Wolf");
    }

    @Test
    void theComputerWaitsWhileItsOpponentDecidesWhetherToClaim() {
        menu("set-up");
        interact(() -> lookup("#setup-fen").queryTextInputControl().setText("4k3/8/8/8/8/8/8/R3K3 w - - 99 90"));
        click("#setup-play");
        startAgainst(new PlayerKind.Computer(Level.of(1)));
        typeMoves("Ra2");
        assertThat(message()).endsWith("White may claim a draw.");
        assertThat(lookup("#game-claim").tryQuery()).isPresent();
        click("#game-play-on");
        await(() -> plies() == 2);
    }

    private void startAgainst(PlayerKind kind) {
        if (lookup("#new-more").tryQuery().isEmpty()) {
            menu("new");
        }
        if (kind.equals(PlayerKind.PERSON)) {
            click("#new-two-players");
            click("#new-start");
        } else {
            click("#new-computer");
            click(
                    kind instanceof PlayerKind.Computer computer
                            ? "#opponent-" + computer.level().code()
                            : "#opponent-engine");
        }
    }

    private void addFake(String rule) throws Exception {
        restart(() -> {
            DataFolder folder = folder();
            new EngineList(folder).add(FakeEngine.spec(home.resolve("log"), rule));
            folder.saves().flush().join();
        });
        await(() -> Files.exists(home.resolve("current.pgn")));
    }

    private List<String> log() throws IOException {
        return Files.exists(home.resolve("log")) ? Files.readAllLines(home.resolve("log")) : List.of();
    }

    private long timesTold(String command) throws IOException {
        return log().stream().filter(line -> line.startsWith(command + " ")).count();
    }

    private int plies() throws IOException {
        return saved().last().history().plies();
    }

    private Game saved() throws IOException {
        List<PgnGame> games = Pgn.read(Files.readString(home.resolve("current.pgn")));
        return games.get(games.size() - 1).game();
    }

    @Test
    void theOpponentThatAdaptsStartsFromTheSuggestedLevelAndIsResumed() throws Exception {
        addPerson("Ada");
        click("#choice-computer");
        await(() -> text("#opponent-0a").equals("Try next"));
        click("#opponent-adaptive");
        typeMoves("e4");
        await(() -> plies() == 2);
        assertThat(saved().tags().get("JadoubeBlack"))
                .hasValueSatisfying(code -> assertThat(code).endsWith("adaptive 0a"));
        restart(() -> {});
        assertThat(text("#black-player")).isEqualTo("Chameleon");
    }
}
