package org.jadoube.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jadoube.learn.games.OwnGame;
import org.jadoube.library.GameStream;
import org.jadoube.library.MyGames;
import org.jadoube.people.Face;
import org.jadoube.people.Person;
import org.jadoube.people.PersonId;
import org.jadoube.people.Roster;
import org.jadoube.pgn.Pgn;
import org.jadoube.rules.Side;
import org.jadoube.store.DataFolder;
import org.jadoube.task.Progress;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GamesImportTest {
    private static final Person MIA = ResultsTest.person("mia", "Mia", Face.SUN);
    private static final Person TOM = ResultsTest.person("tom", "Tom", Face.SUN);
    private static final Roster BOTH = new Roster(List.of(MIA, TOM), MIA.id());
    private static final String MATE = "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0";

    @TempDir
    Path home;

    private MyGames myGames;

    @BeforeEach
    void openMyGames() {
        myGames = new MyGames(DataFolder.forCommand(home));
    }

    private static String game(String white, String black, String site, String moves) {
        return "[Site \"" + site + "\"]\n[Date \"2026.05.01\"]\n[White \"" + white + "\"]\n[Black \"" + black
                + "\"]\n\n" + moves + "\n\n";
    }

    private GamesImport.Report add(String pgn, String name, Person person) throws IOException {
        GameStream file = Pgn.read(pgn)::forEach;
        GamesImport.Seat seat = GamesImport.seats(file, new Progress()).stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow();
        return GamesImport.run(file, seat, person, BOTH, myGames, new Progress());
    }

    private List<Side> sidesOf(Person person) throws IOException {
        return OwnGame.of(myGames.list(), BOTH, person == null ? null : person.id()).stream()
                .map(OwnGame::side)
                .toList();
    }

    @Test
    void theGamesBecomeOnePersonsWhateverTheCaseOfTheNameAndNobodyElses() throws IOException {
        GamesImport.Report report = add(
                game("m77", "Tom", "a", MATE) + game("x", "M77", "b", MATE) + game("x", "y", "c", MATE), "m77", MIA);
        assertThat(report.added()).hasSize(2);
        assertThat(sidesOf(MIA)).containsExactly(Side.WHITE, Side.BLACK);
        assertThat(sidesOf(TOM)).isEmpty();
        assertThat(sidesOf(null)).isEmpty();
    }

    @Test
    void aSecondExportAddsOnlyWhatIsNewEvenWithOtherOptions() throws IOException {
        add(game("m77", "x", "a", MATE), "m77", MIA);
        String withClocks = game("m77", "x", "a", MATE.replace("e5", "{[%clk 0:03:00]} e5"));
        GamesImport.Report report = add(withClocks + withClocks + game("m77", "x", "rematch", MATE), "m77", MIA);
        assertThat(report.added()).hasSize(1);
        assertThat(report.known()).isEqualTo(2);
        assertThat(myGames.list()).hasSize(2);
    }

    @Test
    void aGameBetweenTwoPeopleHereIsKeptOnceRatesNobodyAndCanBeUndone() throws IOException {
        String pgn = game("m77", "t88", "a", MATE);
        add(pgn, "m77", MIA);
        GamesImport.Report second = add(pgn, "t88", TOM);
        assertThat(myGames.list()).hasSize(1);
        Map<PersonId, Results> results =
                Results.of(BOTH, myGames.list().stream().map(GameSummary::of).toList());
        assertThat(results.values())
                .allMatch(each -> each.total().games() == 1
                        && each.elsewhere().games() == 1
                        && each.rating().isEmpty());
        GamesImport.undo(second, myGames);
        assertThat(sidesOf(MIA)).containsExactly(Side.WHITE);
        assertThat(sidesOf(TOM)).isEmpty();
    }

    @Test
    void faultyGamesAndOtherKindsOfChessAreCountedAndLeftOut() throws IOException {
        GamesImport.Report report = add(
                game("m77", "x", "a", "1. e4 e5 2. Ke3 1-0") + "[Variant \"Atomic\"]\n" + game("m77", "x", "b", MATE),
                "m77",
                MIA);
        assertThat(report.faulty()).isEqualTo(2);
        assertThat(myGames.list()).isEmpty();
    }

    @Test
    void aFileWithNoNamesOffersEachSide() throws IOException {
        add(MATE + "\n\n1. f3 e5 2. g4 Qh4# 0-1\n", "", MIA);
        assertThat(sidesOf(MIA)).containsExactly(Side.WHITE, Side.WHITE);
    }

    @Test
    void aFileOverTheLimitIsRefused() {
        assertThatThrownBy(() -> add("1. e4 1-0\n\n".repeat(GamesImport.MAX_GAMES + 1), "", MIA))
                .isInstanceOf(GamesImport.RefusedException.class);
    }

    @Test
    void namesWhoseSpellingIsOnlyAGuessWaitUntilTheEncodingIsChosen() throws IOException {
        Charset western = Charset.forName("windows-1252");
        Path file = Files.writeString(home.resolve("old.pgn"), game("Søren", "x", "a", MATE), western);
        assertThatThrownBy(() -> GamesImport.seats(GameStream.of(file, null), new Progress()))
                .isInstanceOf(GamesImport.RefusedException.class);
        assertThat(GamesImport.seats(GameStream.of(file, western), new Progress())
                        .get(0)
                        .name())
                .isEqualTo("Søren");
    }
}
