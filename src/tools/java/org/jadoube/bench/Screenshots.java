package org.jadoube.bench;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.event.Event;
import javafx.scene.control.ListView;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javax.imageio.ImageIO;
import org.jadoube.club.ClassList;
import org.jadoube.club.Club;
import org.jadoube.club.Pupils;
import org.jadoube.club.tournament.BoardPairing;
import org.jadoube.club.tournament.BoardResult;
import org.jadoube.club.tournament.Format;
import org.jadoube.club.tournament.Terms;
import org.jadoube.club.tournament.Tournament;
import org.jadoube.coach.tactics.MotifKind;
import org.jadoube.engine.Engine;
import org.jadoube.engine.SearchLimits;
import org.jadoube.engine.opponent.BuiltInEngine;
import org.jadoube.engine.opponent.Level;
import org.jadoube.game.Game;
import org.jadoube.learn.course.Course;
import org.jadoube.learn.course.Lesson;
import org.jadoube.learn.games.OwnGame;
import org.jadoube.learn.games.ReviewCache;
import org.jadoube.learn.practice.Drill;
import org.jadoube.library.MyGames;
import org.jadoube.people.Count;
import org.jadoube.people.Face;
import org.jadoube.people.Hat;
import org.jadoube.people.People;
import org.jadoube.people.Person;
import org.jadoube.people.PersonId;
import org.jadoube.people.Roster;
import org.jadoube.pgn.Pgn;
import org.jadoube.play.GamesImport;
import org.jadoube.play.PlayerCodes;
import org.jadoube.rules.History;
import org.jadoube.rules.Position;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;
import org.jadoube.store.DataFolder;
import org.jadoube.store.SaveQueue;
import org.jadoube.task.Background;
import org.jadoube.task.Progress;
import org.jadoube.text.MatchText;

/** Makes the manual's pictures from the real window. */
public final class Screenshots {
    private static final String SIZE = "window=0 0 1040 680\nanimation=false\n";
    private static final String PINNED = """
            [White "Mia"]
            [Black "Leo"]
            [JadoubeWhite "600+5;HIGHLIGHTS,TAKE_BACKS;person"]
            [JadoubeBlack "600+5;HIGHLIGHTS,TAKE_BACKS;person"]
            [JadoubeClock "581000 563000 0"]

            1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. Nc3 Bb4 5. d3 d6 6. Bg5 h6 7. Bxf6 Qxf6 *
            """;
    private static final String ANNOTATED = """
            [White "Morphy, Paul"]
            [Black "Duke of Brunswick and Count Isouard"]
            [Event "Paris Opera"]
            [Date "1858.??.??"]

            1. e4 e5 2. Nf3 d6 3. d4 Bg4?! (3... exd4 4. Nxd4 Nf6) 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6?
            7. Qb3! {Two threats at once. [%cal Gb3b7,Gc4f7]} Qe7 (7... Qd7 8. Qxb7 {wins the rook.})
            (7... Bc5 8. Bxf7+ Ke7 9. Qe6+) 8. Nc3 c6 9. Bg5 b5 10. Nxb5! cxb5 11. Bxb5+ Nbd7
            12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6 15. Bxd7+ Nxd7 16. Qb8+!! Nxb8 17. Rd8# 1-0
            """;

    private static final String HASTY = """
            [White "Mia"]
            [Black "Leo"]

            1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. Ng5 d5 5. exd5 Nxd5 6. Nxf7 Kxf7 7. Qf3+ Kg8 8. Bxd5+ Qxd5 9. Qxd5+ Be6 10. Qxe6# 1-0
            """;

    /** Mia's opponents, and how she did. Each game is a few moves, since only its players and result are shown. */
    private static final List<String> RECORD = List.of(
            "1 0-1",
            "1 0-1",
            "Leo 1-0",
            "1 1-0",
            "1 1-0",
            "2 0-1",
            "Leo 1/2-1/2",
            "2 1-0",
            "Leo 1-0",
            "2 1-0",
            "3 1-0");

    private Screenshots() {}

    public static void main(String[] arguments) throws Exception {
        Rig.withJavaFx(() -> {
            try (Rig rig = new Rig(familyFolder(), SIZE, "")) {
                save(rig, "start");
                Rig.run(() -> rig.press("#choice-computer"));
                save(rig, "opponents");
                Rig.run(() -> rig.press("#new-two-players"));
                save(rig, "two-players");
                Rig.run(() -> rig.press("#place-settings"));
                save(rig, "settings");
                Rig.run(() -> rig.press("#place-people"));
                save(rig, "people");
                Rig.run(() -> rig.press("#people-week"));
                Thread.sleep(1000);
                save(rig, "week");
            }
            try (Rig rig = new Rig(familyFolder(), SIZE + "pieces=FRIENDS\n", PINNED)) {
                Rig.run(() -> {
                    rig.press("#game-resume");
                    rig.click(Square.C3);
                    rig.click(Square.D5);
                });
                save(rig, "play");
                Rig.run(() -> rig.press("#place-practice"));
                Rig.run(() -> rig.window.paste("4k3/8/8/q7/8/2B2N2/8/4K3 w - - 0 1"));
                Thread.sleep(500);
                Rig.run(() -> {
                    rig.click(Square.C3);
                    rig.click(Square.F6);
                });
                save(rig, "practice");
                Rig.run(() -> rig.press("#place-learn"));
                save(rig, "learn");
                Rig.run(() -> rig.press("#lesson-knight"));
                Thread.sleep(500);
                Rig.run(() -> rig.press("#learn-next"));
                save(rig, "lesson");
                Rig.run(() -> rig.window.solvePuzzles(MotifKind.FORK));
                Thread.sleep(1500);
                save(rig, "puzzle");
            }
            try (Rig rig = new Rig(improversFolder(), SIZE, "")) {
                Rig.run(rig.window::showWeakSpots);
                Thread.sleep(1500);
                save(rig, "weak-spots");
                Rig.run(() -> rig.press("#training-endings"));
                save(rig, "endings");
            }
            try (Rig rig = new Rig(familyFolder(), SIZE + "theme=DARK\n", PINNED)) {
                Rig.run(() -> rig.window.paste(ANNOTATED));
                Thread.sleep(1500);
                Rig.run(() -> {
                    rig.key(KeyCode.HOME);
                    IntStream.range(0, 13).forEach(ply -> rig.key(KeyCode.RIGHT));
                    rig.press("#tool-analyse");
                });
                save(rig, "games");
                Rig.run(() -> {
                    rig.press("#tool-analyse");
                    rig.window.review(Pgn.read(HASTY).get(0).game());
                });
                Thread.sleep(6000);
                Rig.run(() -> IntStream.range(0, 14).forEach(ply -> rig.key(KeyCode.RIGHT)));
                save(rig, "review");
            }
            try (Rig rig = new Rig(familyFolder(), SIZE, PINNED)) {
                Rig.run(() -> rig.window.paste(clubGames()));
                Thread.sleep(1500);
                Rig.run(() -> rig.press("#games-tree"));
                Thread.sleep(500);
                Rig.run(() -> {
                    rig.click(Square.E2);
                    rig.click(Square.E4);
                });
                save(rig, "tree");
            }
            try (Rig rig = new Rig(familyFolder(), SIZE, "")) {
                Rig.run(() -> rig.press("#place-games"));
                for (int game = 0; game < 3; game++) {
                    Thread.sleep(1500);
                    Rig.run(() -> Stream.of(KeyEvent.KEY_PRESSED, KeyEvent.KEY_RELEASED)
                            .forEach(type -> Event.fireEvent(
                                    rig.find("#games-table"),
                                    new KeyEvent(type, "", "", KeyCode.DELETE, false, false, false, false))));
                }
                Rig.run(() -> rig.press("#place-people"));
                Thread.sleep(6000);
                Rig.run(() -> rig.press("#person-remove"));
                Rig.run(rig.window::showBin);
                Thread.sleep(1000);
                Rig.run(() -> ((ListView<?>) rig.find("#bin-list"))
                        .getSelectionModel()
                        .select(1));
                save(rig, "bin");
            }
            try (Rig rig = new Rig(schoolFolder(), SIZE + "club=true\n", "")) {
                Rig.run(rig.window::showClub);
                Thread.sleep(1500);
                save(rig, "club");
                for (String button : List.of("club-tournaments", "tournament-open", "board-why")) {
                    Rig.run(() -> rig.press("#" + button));
                    Thread.sleep(1000);
                }
                save(rig, "tournament");
            }
        });
    }

    /** Made-up games among the family, enough to fill a tree. */
    private static String clubGames() {
        List<String> answers = List.of("e5", "e5", "e5", "e5", "c5", "c5", "c5", "e6", "e6", "c6", "d5", "d6");
        List<String> names = List.of("Mia", "Leo", "Dad");
        Random random = new Random(3);
        return IntStream.range(0, 120)
                .mapToObj(game ->
                        "[White \"%s\"]\n[Black \"%s\"]\n[BlackElo \"%d\"]\n[Date \"%d.03.14\"]\n\n1. e4 %s %s\n\n"
                                .formatted(
                                        names.get(game % 3),
                                        names.get((game + 1) % 3),
                                        700 + 150 * ((game + 1) % 3),
                                        2020 + game / 20,
                                        answers.get(random.nextInt(answers.size())),
                                        List.of("1-0", "0-1", "1/2-1/2").get(random.nextInt(3))))
                .collect(Collectors.joining());
    }

    /** A made-up class, some way into the course and into a Swiss. */
    private static Path schoolFolder() throws IOException {
        Path home = Files.createTempDirectory("jadoube-pictures");
        var folder = new DataFolder(home, new SaveQueue(Runnable::run, Background.TIMER, Throwable::printStackTrace));
        var people = new People(folder, null);
        String names =
                "4B:,Ada,Ben,Chloé,Dev,Ella,Finn,Grace,Hugo,Isla,Jamal,5A:,Kai,Lena,Mateo,Nora,Omar,Priya,Rosa,Sam,Tara";
        ClassList.read(names.replace(',', '\n'), null, "", people.load()).addTo(people);
        Random random = new Random(5);
        for (Person pupil : people.roster().people()) {
            List<Lesson> done = Course.standard().lessons().subList(0, 5 + random.nextInt(24));
            Lesson hard = random.nextInt(4) == 0 ? done.get(done.size() - 1) : null;
            for (Lesson lesson : done) {
                int stars = lesson.equals(hard) ? 1 : 3;
                IntStream.range(0, lesson.exercises().size())
                        .forEach(exercise ->
                                people.update(pupil.id(), learner -> learner.withStars(lesson.id(), exercise, stars)));
            }
        }
        Tournament cup = Pupils.entered(
                people.roster().people(),
                Tournament.begin(new Terms(
                        "Spring Cup",
                        LocalDate.now(ZoneId.systemDefault()),
                        Format.SWISS,
                        5,
                        Side.WHITE,
                        Format.SWISS.tieBreaks(),
                        null,
                        List.of())));
        for (int index = 0; index < 3; index++) {
            cup = cup.withRound(cup.pairNext(new Progress()));
            for (BoardPairing board : cup.rounds().get(index).boards().subList(0, index < 2 ? 9 : 5)) {
                BoardResult result = BoardResult.values()[random.nextInt(3)];
                cup = cup.changingRound(index, round -> round.withResult(board.white(), result));
            }
        }
        new Club(folder).tournaments.add(cup);
        return home;
    }

    private static Path familyFolder() throws IOException {
        Path home = Files.createTempDirectory("jadoube-pictures");
        LocalDate today = LocalDate.now(ZoneId.systemDefault());
        var day = new AtomicReference<>(today);
        var people = new People(
                new DataFolder(home, new SaveQueue(Runnable::run, Background.TIMER, Throwable::printStackTrace)),
                null,
                day::get);
        people.load();
        PersonId mia = people.add("Mia", Face.PIGTAILS);
        PersonId leo = people.add("Leo", Face.CURLS);
        people.add("Dad", Face.BEARD);
        List<Lesson> lessons = Course.standard().lessons();
        for (int index = 0; index < 7; index++) {
            day.set(today.minusDays(List.of(6, 6, 5, 3, 3, 1, 0).get(index)));
            for (Drill drill : Drill.of(lessons.get(index))) {
                people.update(mia, record -> drill.credit(record, 3, today), Map.of(Count.SECONDS.key(), 100));
            }
        }
        people.update(
                leo,
                record -> record.withStars("rook", 0, 1),
                Map.of(Count.SECONDS.key(), 400, Count.MISSED.key("rook"), 3));
        people.prefer(people.load().find(mia).orElseThrow(), Hat.SETTING, Hat.PARTY);
        Files.writeString(
                home.resolve("games.pgn"),
                RECORD.stream().map(Screenshots::game).collect(Collectors.joining()));
        return home;
    }

    private static String game(String line) {
        String[] words = line.split(" ", 2);
        String seat = words[0].matches("\\d+") ? "level " + words[0] : "person";
        return """
                [White "Mia"]
                [Black "%1$s"]
                [Result "%2$s"]
                [JadoubeWhite "-;;person"]
                [JadoubeBlack "-;;%3$s"]

                1. e4 e5 2. Nf3 Nc6 %2$s

                """.formatted(
                seat.equals("person")
                        ? words[0]
                        : MatchText.name(PlayerCodes.player("-;;" + seat).kind()),
                words[1],
                seat);
    }

    private static void save(Rig rig, String name) throws Exception {
        Thread.sleep(1500);
        Image shot = Rig.call(() -> rig.stage.getScene().snapshot(null));
        BufferedImage image =
                new BufferedImage((int) shot.getWidth(), (int) shot.getHeight(), BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                image.setRGB(x, y, shot.getPixelReader().getArgb(x, y));
            }
        }
        ImageIO.write(
                image,
                "png",
                Files.createDirectories(Path.of("docs", "images"))
                        .resolve(name + ".png")
                        .toFile());
    }

    /** The chosen person has twenty reviewed games, which two of the opponents played. */
    private static Path improversFolder() throws Exception {
        Path home = familyFolder();
        DataFolder folder = DataFolder.forCommand(home);
        var pgn = new StringBuilder();
        for (int seed = 0; seed < 20; seed++) {
            try (Engine player = BuiltInEngine.at(Level.THREE, seed)) {
                History game = History.from(Position.standard());
                while (game.plies() < 60 && !game.position().legalMoves().isEmpty()) {
                    game = game.play(player.think(game, SearchLimits.NONE)
                            .join()
                            .bestMove()
                            .orElseThrow());
                }
                pgn.append(Pgn.write(Game.of(game)));
            }
        }
        var people = new People(folder, null);
        people.load();
        Roster roster = people.roster();
        var myGames = new MyGames(folder);
        var progress = new Progress();
        GamesImport.run(
                Pgn.read(pgn.toString())::forEach,
                new GamesImport.Seat("", Side.WHITE, 20),
                roster.user().orElseThrow(),
                roster,
                myGames,
                progress);
        new ReviewCache(home).review(OwnGame.of(myGames.list(), roster, roster.chosen()), progress, done -> {});
        return home;
    }
}
