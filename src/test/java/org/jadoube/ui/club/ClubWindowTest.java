package org.jadoube.ui.club;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.jadoube.backup.ResultsFile;
import org.jadoube.club.Club;
import org.jadoube.club.tournament.BoardResult;
import org.jadoube.club.tournament.Tournament;
import org.jadoube.game.Result;
import org.jadoube.library.MyGames;
import org.jadoube.people.Face;
import org.jadoube.people.People;
import org.jadoube.people.Person;
import org.jadoube.people.Roster;
import org.jadoube.play.GameSummary;
import org.jadoube.play.Results;
import org.jadoube.play.StoredMatches;
import org.jadoube.store.DataFolder;
import org.jadoube.task.Progress;
import org.jadoube.ui.WindowTest;
import org.jadoube.ui.shell.FileChoosing;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClubWindowTest extends WindowTest {
    @TempDir
    Path elsewhere;

    private void addClass(String list) {
        assertThat(shows("#place-club")).isFalse();
        click("#place-people");
        click("#people-club");
        interact(() -> window.paste(list));
        await(() -> shows("#add-confirm") && !lookup("#add-confirm").query().isDisabled());
        click("#add-confirm");
        await(() -> shows("#class-grid"));
    }

    private void beginTournament(String list) {
        addClass(list);
        click("#club-tournaments");
        click("#tournament-new");
        click("#form-save");
        pair(1);
    }

    private void pair(int round) {
        click("#tournament-pair");
        awaitText("Round " + round + " still needs");
    }

    private Tournament stored() {
        Club club = new Club(DataFolder.readOnly(home));
        club.load();
        return club.tournaments.all().values().stream().findFirst().orElse(null);
    }

    private void chooseForFirstBoard(String item) {
        interact(() -> lookup("#boards").queryListView().getSelectionModel().select(0));
        interact(() -> lookup("#boards").query().requestFocus());
        type(KeyCode.ENTER);
        click("#menu-" + item);
    }

    private int games(String name) throws IOException {
        Person person = stored(name).orElseThrow();
        return Results.of(new Roster(List.of(person), null), StoredMatches.peek(new MyGames(DataFolder.readOnly(home))))
                .get(person.id())
                .total()
                .games();
    }

    @Test
    void aSwissGoesOnAfterARestartAndNothingThatIsTakenOffIsLost() throws Exception {
        beginTournament("Ada\nBen\nChloe\nDev");
        click("#board-1-draw");
        restart(() -> {});
        awaitText("Round 1 still needs one result.");
        write("0");
        click("#tournament-attendance");
        click("#entrant-name");
        write("Late").type(KeyCode.ENTER);
        click("#here-2");
        pair(2);
        await(() -> stored().rounds().size() == 2
                && stored().rounds().get(1).includes(5)
                && !stored().rounds().get(1).includes(2));

        write("1");
        click("#round-earlier");
        click("#board-1-white-wins");
        click("#tournament-undo-last");
        click("#round-later");
        click("#round-undo");
        click("Undo the round");
        await(() -> stored().rounds().size() == 1
                && stored().rounds().get(0).boards().get(0).result() == BoardResult.DRAW);

        click("#tournament-more");
        click("#menu-tournament-delete");
        await(() -> stored() == null);
        menu("bin");
        awaitText("A tournament that was deleted from Club.");
        click("#bin-select-all");
        click("#bin-bring-back");
        await(() -> stored() != null && stored().rounds().size() == 2);
    }

    @Test
    void aGameThatIsPlayedHereFillsInItsResultAndCountsOnce() throws Exception {
        beginTournament("Ada\nBen");
        chooseForFirstBoard("board-play");
        await(() -> shows("#move-field"));
        typeMoves("f3 e5");
        restart(() -> {});
        typeMoves("g4 Qh4");
        click("#game-tournament");
        awaitText("Round 1 of 5 is over.");
        chooseForFirstBoard("board-type-in");
        awaitText("Black wins");
        click("#games-back");
        await(() -> shows("#boards"));
        await(() -> stored().rounds().get(0).boards().get(0).result() == BoardResult.BLACK_WINS);
        assertThat(games("Ada")).isEqualTo(1);

        click("#tournament-pair");
        awaitText("would play each other again.");
        click("Pair it like that anyway");
        awaitText("Round 2 still needs");
        chooseForFirstBoard("board-type-in");
        awaitText("Type White's move 1");
        click("#games-back");
        await(() -> shows("#boards"));
        assertThat(games("Ada")).isEqualTo(1);
        chooseForFirstBoard("board-type-in");
        awaitText("Type White's move 1");
        typeMoves("e4 1/2");
        click("#games-back");
        awaitText("Round 2 of 5 is over.");
        assertThat(games("Ada")).isEqualTo(2);

        click("#tournament-pair");
        awaitText("would play each other again.");
        click("Pair it like that anyway");
        awaitText("Round 3 still needs");
        click("#board-1-white-wins");
        chooseForFirstBoard("board-type-in");
        awaitText("Type White's move 1");
        typeMoves("d4");
        click("#games-back");
        await(() -> shows("#boards"));
        assertThat(StoredMatches.peek(new MyGames(DataFolder.readOnly(home))))
                .extracting(GameSummary::result)
                .containsExactly(Result.BLACK_WINS, Result.DRAW, Result.WHITE_WINS);
    }

    @Test
    void homeworkIsTheFirstThingInLearnAndReachesTheTeachersGrid() throws Exception {
        addClass("Ada,4B");
        Path sheet = Files.writeString(
                elsewhere.resolve("Mates.pgn"), "[FEN \"6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1\"] 1. Ra8# *");
        click("#club-homework");
        click("#homework-start");
        click("#source-file");
        interact(() -> FileChoosing.answerNext(window, sheet));
        click("#set-file");
        awaitText("That makes one position.");
        click("#set-save");
        await(() -> shows("#homework-grid"));

        click("#user");
        click("#menu-user-ada");
        click("#place-learn");
        await(() -> shows("#learn-homework-start"));
        click("#learn-homework-start");
        awaitText("Find White's move.");
        clickMoves("a1a7");
        awaitText("is not the move");
        clickMoves("a1a8");
        awaitText("Your homework is done!");
        click("#place-club");
        awaitText("Ra7");
        awaitText("(✓)");
    }

    @Test
    void resultsThatWentToTheWrongPupilCanBeTakenBack() throws Exception {
        People family = new People(DataFolder.forCommand(elsewhere.resolve("home")), null);
        family.load();
        family.update(family.add("Ada", Face.CAP), learner -> learner.withStars("rook", 0, 3));
        Path results = elsewhere.resolve("ada.results");
        ResultsFile.of(family.roster().people().get(0)).writeTo(results, new Progress());
        addClass("Ada Okafor\nBen Novak");
        interact(() -> window.open(results));
        awaitText("Whose results are these?");
        click("#results-join");
        awaitText("One pupil's results were added.");
        assertThat(stored("Ada Okafor").orElseThrow().learning().totalStars()).isEqualTo(3);
        click("#undo");
        await(() -> stored("Ada Okafor").orElseThrow().learning().totalStars() == 0);
    }
}
