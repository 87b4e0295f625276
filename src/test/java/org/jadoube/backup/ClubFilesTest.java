package org.jadoube.backup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.jadoube.club.BoardGames;
import org.jadoube.club.ClassList;
import org.jadoube.club.ClassTables;
import org.jadoube.club.Club;
import org.jadoube.club.Homework;
import org.jadoube.club.Pupils;
import org.jadoube.club.Worksheet;
import org.jadoube.club.tournament.BoardResult;
import org.jadoube.club.tournament.Format;
import org.jadoube.club.tournament.Standing;
import org.jadoube.club.tournament.Terms;
import org.jadoube.club.tournament.Tournament;
import org.jadoube.club.tournament.TournamentTables;
import org.jadoube.club.tournament.TournamentText;
import org.jadoube.ending.Tablebase;
import org.jadoube.game.Result;
import org.jadoube.learn.course.CourseProgress;
import org.jadoube.learn.exercise.Answer;
import org.jadoube.learn.exercise.Attempt;
import org.jadoube.learn.exercise.AttemptRunner;
import org.jadoube.learn.exercise.AttemptSnapshot;
import org.jadoube.learn.practice.Round;
import org.jadoube.learn.practice.TaskResult;
import org.jadoube.library.Document;
import org.jadoube.library.MyGames;
import org.jadoube.notation.UciMove;
import org.jadoube.people.Count;
import org.jadoube.people.People;
import org.jadoube.people.Person;
import org.jadoube.people.PersonId;
import org.jadoube.play.Match;
import org.jadoube.play.TimeControl;
import org.jadoube.print.Paper;
import org.jadoube.print.TablePages;
import org.jadoube.rules.Side;
import org.jadoube.store.Bin;
import org.jadoube.store.BinItem;
import org.jadoube.store.DataFolder;
import org.jadoube.store.SaveQueue;
import org.jadoube.store.Settings;
import org.jadoube.task.Progress;
import org.jadoube.text.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Homework, results and tournaments on their way between data folders, and into and out of the bin. */
class ClubFilesTest {
    private static final LocalDate DUE = LocalDate.of(2026, 3, 9);

    @TempDir
    Path disk;

    private Records computer(String name, String list) {
        DataFolder folder =
                new DataFolder(disk.resolve(name), new SaveQueue(Runnable::run, (delay, retry) -> {}, error -> {
                    throw new AssertionError(error);
                }));
        People people = new People(folder, null);
        ClassList.read(list, null, "", people.load()).addTo(people);
        Club club = new Club(folder);
        club.load();
        return new Records(folder, people, new MyGames(folder), club, new Settings(folder));
    }

    private static Person person(Records computer, String name) {
        return computer.people().load().called(name).orElseThrow();
    }

    private Path written(Document document, String name) throws IOException {
        document.writeTo(disk.resolve(name), new Progress());
        return disk.resolve(name);
    }

    private Homework worksheet(String group) throws IOException {
        Path file = Files.writeString(disk.resolve("mates.pgn"), """
                [White "Ben Novak"] [FEN "6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1"] {Mate in one} 1. Ra8# *
                [FEN "6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1"] 1. Qh8# *
                [FEN "3r2k1/5ppp/8/8/8/8/5PPP/6K1 b - - 0 1"] *
                [Event "Not wanted"] 1. e4 *
                """);
        Worksheet sheet = Worksheet.read(file, 1, 3, new Progress());
        assertThat(sheet.leftOut()).containsExactly("Game 2 has a fault, and is left out.");
        return new Homework("Mates", group, DUE, sheet.tasks(), false);
    }

    /** Tries some moves at one task, and records each as the window does. */
    private static void attempt(Records computer, String name, String id, int task, String... moves) {
        Person pupil = person(computer, name);
        Round.OfHomework round = computer.club().homework.find(id).orElseThrow().round(id, pupil);
        Attempt attempt = Attempt.at(
                round.drills().get(task).exercise(),
                new CourseProgress(pupil.learning()).audience(),
                new Random(1),
                () -> 0,
                Tablebase.THREE_MEN);
        for (String move : moves) {
            AttemptSnapshot before = attempt.snapshot();
            attempt.answer(new Answer.Played(UciMove.parse(move).orElseThrow()));
            computer.people()
                    .update(
                            pupil.id(),
                            learner -> learner,
                            TaskResult.counts(
                                    round.tasks().get(task), new AttemptRunner.Step<>("", attempt.snapshot(), before)));
        }
    }

    private static String contents(Path zipped) throws IOException {
        StringBuilder all = new StringBuilder();
        try (ZipFile zip = new ZipFile(zipped.toFile())) {
            for (ZipEntry entry : zip.stream().toList()) {
                all.append(new String(zip.getInputStream(entry).readAllBytes(), StandardCharsets.UTF_8));
            }
        }
        return all.toString().toLowerCase(Locale.ROOT);
    }

    private static List<String> rows(Table table) {
        return table.rows().stream()
                .map(row -> row.stream().map(Table.Cell::text).collect(Collectors.joining("|")))
                .toList();
    }

    @Test
    void homeworkGoesHomeAndItsResultsComeBackOnceWithNobodyElsesName() throws IOException {
        Records school = computer("school", "Ada Okafor,4B\nBen Novak,4B\nDev O'Neill,4B\nKai Tanaka,5A");
        Records home = computer("home", "Ada\nGrandad");
        Homework set = worksheet("4B");
        String id = school.club().homework.add(set);
        Path sent = written(HomeworkFile.of(school.club(), id, set), "mates.homework");
        assertThat(contents(sent)).doesNotContain("okafor", "novak");

        HomeworkFile.read(sent, new Progress()).joinTo(home, person(home, "Ada").id());
        Homework copy = home.club().homework.find(id).orElseThrow();
        assertThat(home.people().load().people())
                .filteredOn(each -> copy.awaits(id, each, DUE))
                .extracting(Person::name)
                .containsExactly("Ada");
        attempt(home, "Ada", id, 0, "a1a7", "g2g3", "a1a8");
        attempt(home, "Ada", id, 1, "d8d1");
        attempt(school, "Ben Novak", id, 0, "g2g3", "g2g3");
        Path back = written(ResultsFile.of(person(home, "Ada")), "ada.results");
        assertThat(contents(back)).doesNotContain("grandad");

        ResultsFile results = ResultsFile.read(back, new Progress());
        assertThat(results.known(school.people())).isEmpty();
        PersonId ada = results.likeliest(school.people().roster()).orElseThrow().id();
        assertThat(results.joinTo(school, ada)).isTrue();
        assertThat(results.known(school.people()).map(Person::name)).contains("Ada Okafor");
        assertThat(results.joinTo(school, ada)).isFalse();
        assertThat(rows(ClassTables.results(id, set, school.people().load())))
                .containsExactly(
                        "Right first time||0|1",
                        "Commonest wrong move||g3|",
                        "Ada Okafor|2|(✓)|✓",
                        "Ben Novak|0|✗|",
                        "Dev O'Neill|0||");
        assertThat(set.awaits(id, person(school, "Ada Okafor"), DUE)).isFalse();
        assertThat(set.awaits(id, person(school, "Ben Novak"), DUE.plusDays(15)))
                .isFalse();
    }

    @Test
    void homeworkForEveryoneIsNotForAPupilsFamily() throws IOException {
        Person parent = person(computer("home", "Mum"), "Mum");
        assertThat(worksheet("").isFor("id", parent)).isTrue();
        assertThat(worksheet("").asSent().isFor("id", parent)).isFalse();
    }

    @Test
    void aWholeBackupPassesNeitherForHomeworkNorForResults() throws IOException {
        Records school = computer("school", "Ada\nBen");
        school.club().homework.add(worksheet(""));
        Path backup = written(new Backup(school.folder(), school.myGames()), "all.zip");
        assertThatThrownBy(() -> HomeworkFile.read(backup, new Progress()))
                .hasMessage("It is not homework that Jadoube saved.");
        assertThatThrownBy(() -> ResultsFile.read(backup, new Progress()))
                .hasMessageContaining("not one pupil's results");
        assertThatThrownBy(() -> ResultsFile.read(disk.resolve("mates.pgn"), new Progress()))
                .hasMessageContaining("not one pupil's results");
    }

    @Test
    void theGridShowsWhoIsStuckOnWhatAndPrints() throws IOException {
        Records school = computer("school", "Ada,4B\nBen,4B");
        school.people()
                .update(
                        person(school, "Ben").id(),
                        learner -> learner.withStars("rook", 0, 1),
                        Map.of(Count.MISSED.key("rook"), 3));
        Table grid = ClassTables.byTopic(school.people().load().people(), "4B", Map.of(), DUE);
        assertThat(rows(grid)).containsExactly("Ada|4B|||||||", "Ben|4B|The rook|0 !|||||");
        try (PDDocument pages = Loader.loadPDF(
                written(new TablePages(grid, Paper.A4), "grid.pdf").toFile())) {
            assertThat(new PDFTextStripper().getText(pages)).contains("Ben 4B The rook 0 !");
        }
    }

    /** The window wrote these files, so a change to the stored records shows here. */
    @Test
    void theFirstFormatOfTournamentsAndHomeworkStillOpens() throws Exception {
        Club club = new Club(DataFolder.readOnly(
                Path.of(getClass().getResource("/org/jadoube/club-1").toURI())));
        club.load();
        Tournament cup = club.tournaments.all().values().iterator().next();
        assertThat(TournamentText.summary(cup)).isEqualTo("Swiss with 25 players. It has finished.");
        assertThat(rows(TournamentTables.crosstable(cup, Standing.of(cup))))
                .contains(
                        "9|Nora Lind|3|3 b 0|10 w 0|bye 1|25 b 1|15 w 1",
                        "21|Ben Novak|1½|away ½|25 b 1|12 w 0|5 b 0|14 w 0");
        assertThat(cup.apart()).hasSize(1);
        assertThat(TournamentText.whyPaired(cup, 0, cup.rounds().get(0).boards().get(0)))
                .startsWith("In the first round");
        Homework homework = club.homework.all().values().iterator().next();
        assertThat(ClassTables.about(homework)).isEqualTo("3 positions for 4B, due on 9 January 2027.");
        assertThat(homework.tasks()).allMatch(task -> task.drill().isPresent());
    }

    private static String pairedCup(Records school) {
        Tournament cup = Pupils.entered(
                school.people().roster().people(),
                Tournament.begin(new Terms(
                        "Cup",
                        DUE,
                        Format.SWISS,
                        3,
                        Side.WHITE,
                        Format.SWISS.tieBreaks(),
                        TimeControl.of(10, 5),
                        List.of())));
        return school.club().tournaments.add(cup.withRound(cup.pairNext(new Progress())));
    }

    @Test
    void aTournamentIsStoredWholeAndComesBackFromTheBin() throws IOException {
        Records school = computer("school", "Ada\nBen\nDev");
        String id = pairedCup(school);
        Tournament cup = school.club().tournaments.find(id).orElseThrow();
        assertThat(computer("school", "").club().tournaments.all()).isEqualTo(Map.of(id, cup));
        BinItem binned = school.club().tournaments.delete(id).orElseThrow();
        assertThat(computer("school", "").club().tournaments.all()).isEmpty();
        assertThat(school.club().bringBack(List.of(binned))).containsExactly("Cup");
        assertThat(computer("school", "").club().tournaments.all()).isEqualTo(Map.of(id, cup));
        assertThat(new Bin(school.folder()).items()).isEmpty();
    }

    @Test
    void aBackupBringsATournamentWithItsPlayersAndNeverSetsOneBack() throws IOException {
        Records school = computer("school", "Ada\nBen");
        Records laptop = computer("laptop", "Ada");
        String id = pairedCup(school);
        Path early = written(new Backup(school.folder(), school.myGames()), "early.zip");
        assertThat(Restore.read(early, new Progress()).joinTo(laptop, Set.of()).text())
                .contains("One tournament was added");
        assertThat(laptop.club()
                        .tournaments
                        .find(id)
                        .orElseThrow()
                        .entrants()
                        .get(0)
                        .person())
                .isEqualTo(person(laptop, "Ada (2)").id());

        laptop.club()
                .tournaments
                .update(id, cup -> cup.changingRound(0, round -> round.withResult(1, BoardResult.DRAW)));
        Restore.read(early, new Progress()).joinTo(laptop, Set.of());
        Restore.read(written(new Backup(laptop.folder(), laptop.myGames()), "late.zip"), new Progress())
                .joinTo(school, Set.of());
        assertThat(List.of(school, laptop))
                .allMatch(each -> each.club().tournaments.find(id).orElseThrow().completeRounds() == 1);
        assertThat(new Bin(school.folder()).items())
                .extracting(BinItem::kind)
                .containsExactly(BinItem.Kind.EARLIER_TOURNAMENT);
    }

    @Test
    void aGameThatEndedJustBeforeAKillStillGivesItsBoardTheResult() throws IOException {
        Records school = computer("school", "Ada\nBen");
        String id = pairedCup(school);
        BoardGames games = new BoardGames(school.club(), school.myGames());
        var place = new BoardGames.Place(id, 0, 1, 2);
        Match match = games.fresh(
                place,
                school.club().tournaments.find(id).orElseThrow(),
                school.people().roster(),
                DUE);
        assertThat(match.settings().white().time()).isEqualTo(TimeControl.of(10, 5));
        school.myGames().put(match.stored().withResult(Result.BLACK_WINS));
        games.catchUp(id);
        assertThat(school.club()
                        .tournaments
                        .find(id)
                        .orElseThrow()
                        .rounds()
                        .get(0)
                        .boards()
                        .get(0)
                        .result())
                .isEqualTo(BoardResult.BLACK_WINS);
        assertThat(games.enter(place, Result.DRAW, Result.UNFINISHED)).isEqualTo(BoardGames.Entry.OTHER_RESULT_KEPT);
        assertThat(games.enter(new BoardGames.Place(id, 1, 1, 2), Result.DRAW, Result.UNFINISHED))
                .isEqualTo(BoardGames.Entry.BOARD_GONE);
    }
}
