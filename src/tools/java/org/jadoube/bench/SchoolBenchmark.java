package org.jadoube.bench;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.TableView;
import org.apache.commons.io.FileUtils;
import org.jadoube.library.MyGames;
import org.jadoube.people.Card;
import org.jadoube.people.Face;
import org.jadoube.people.LearnerRecord;
import org.jadoube.people.People;
import org.jadoube.people.PersonId;
import org.jadoube.play.StoredMatches;
import org.jadoube.rules.Position;
import org.jadoube.rules.Square;
import org.jadoube.store.DataFolder;
import org.jadoube.store.SaveQueue;
import org.jadoube.task.Background;
import org.jadoube.task.Worker;

/**
 * Measures what an answer, the end of a game and opening People cost the JavaFX thread, at a club's size and at a
 * school's. Each figure is that thread's CPU time from the gesture until the thread has gone quiet. Needs X.
 */
public final class SchoolBenchmark {
    private static final int ROUNDS = 15;
    private static final int CARDS = 100;
    private static final long QUIET_MILLIS = 700;

    private final Rig rig;

    private SchoolBenchmark(Rig rig) {
        this.rig = rig;
    }

    public static void main(String[] arguments) throws Exception {
        Rig.withJavaFx(() -> {
            // The first run only warms the code, and the sizes then alternate so that neither has the warmer code.
            measure(30, 3_000);
            for (int people : List.of(300, 30, 300, 30)) {
                System.out.println(measure(people, 100 * people));
            }
        });
    }

    private static String measure(int people, int games) throws Exception {
        Path home = school(people, games);
        String seats = "animation=false\nnew-game.white-name=Pupil 0\nnew-game.black-name=Pupil 1\n";
        try (Rig rig = new Rig(home, seats, "")) {
            SchoolBenchmark benchmark = new SchoolBenchmark(rig);
            String figures =
                    "%d people, %,d games: opening People %.1f ms, ending a game %.1f ms, an answer %.1f ms (medians of %d)"
                            .formatted(
                                    people,
                                    games,
                                    benchmark.openPeople(),
                                    benchmark.endGames(),
                                    benchmark.answer(),
                                    ROUNDS);
            verify(home, games);
            return figures;
        } finally {
            FileUtils.deleteQuietly(home.toFile());
        }
    }

    private double openPeople() throws InterruptedException {
        List<Double> costs = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            Rig.run(rig.window::showGame);
            costs.add(cost(() -> rig.press("#place-people"), () -> rig.find("#figure-games") != null));
        }
        return Programs.median(costs);
    }

    /** My games has been shown first, so that its table is listening too. */
    private double endGames() throws InterruptedException {
        cost(
                () -> rig.press("#place-games"),
                () -> rig.find("#games-table") instanceof TableView<?> table
                        && !table.getItems().isEmpty());
        Rig.run(rig.window::showGame);
        List<Double> costs = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            cost(() -> click(Square.F2, Square.F3, Square.E7, Square.E5, Square.G2, Square.G4), () -> true);
            costs.add(cost(() -> click(Square.D8, Square.H4), () -> rig.find("#game-rematch") != null));
            cost(() -> rig.press("#game-rematch"), () -> true);
        }
        return Programs.median(costs);
    }

    /** Asking for a hint records a puzzle as missed, and changes the rating. */
    private double answer() throws InterruptedException {
        List<Double> costs = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            cost(
                    () -> rig.window.solvePuzzles(null),
                    () -> rig.find("#learn-hint") != null
                            && !rig.find("#learn-hint").isDisabled());
            costs.add(cost(() -> rig.press("#learn-hint"), () -> true));
        }
        return Programs.median(costs);
    }

    private void click(Square... squares) {
        Stream.of(squares).forEach(rig::click);
    }

    private static double cost(Runnable gesture, Supplier<Boolean> done) throws InterruptedException {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long before = Rig.call(threads::getCurrentThreadCpuTime);
        Rig.run(gesture);
        for (int waits = 0; waits == 0 || !Rig.call(done); waits++) {
            if (waits == 50) {
                throw new IllegalStateException("The window did not get there");
            }
            Thread.sleep(QUIET_MILLIS);
        }
        Thread.sleep(QUIET_MILLIS);
        return (Rig.call(threads::getCurrentThreadCpuTime) - before) / 1e6;
    }

    /** A figure for work that recorded nothing would mean nothing. */
    private static void verify(Path home, int games) throws IOException {
        DataFolder folder = DataFolder.readOnly(home);
        int tried = new People(folder, null)
                .load()
                .user()
                .orElseThrow()
                .learning()
                .puzzles()
                .total()
                .tried();
        int stored = StoredMatches.peek(new MyGames(folder)).size() - games;
        if (tried != ROUNDS || stored != ROUNDS) {
            throw new IllegalStateException(tried + " answers and " + stored + " games were recorded");
        }
    }

    private static Path school(int size, int games) throws IOException {
        Path home = Files.createTempDirectory("jadoube-school");
        var folder = new DataFolder(home, new SaveQueue(Worker.THREADS, Background.TIMER, Throwable::printStackTrace));
        People people = new People(folder, null);
        people.load();
        Random random = new Random(1);
        List<PersonId> ids = new ArrayList<>();
        for (int number = 0; number < size; number++) {
            ids.add(people.add("Pupil " + number, Face.values()[number % Face.values().length]));
            LearnerRecord record = practised(random);
            people.update(ids.get(number), old -> record);
        }
        folder.saves().flush().join();
        StringBuilder text = new StringBuilder();
        for (int game = 0; game < games; game++) {
            text.append("[Event \"Club\"]\n");
            for (String side : List.of("White", "Black")) {
                int pupil = random.nextInt(size);
                text.append("[%s \"Pupil %d\"]\n[Jadoube%sPerson \"%s\"]\n"
                        .formatted(side, pupil, side, ids.get(pupil).text()));
            }
            text.append("[Result \"1-0\"]\n\n")
                    .append("Nf3 Nf6 Ng1 Ng8\n".repeat(10))
                    .append("1-0\n\n");
        }
        Files.writeString(home.resolve("games.pgn"), text);
        return home;
    }

    private static LearnerRecord practised(Random random) {
        LearnerRecord record = LearnerRecord.EMPTY;
        for (int card = 0; card < CARDS; card++) {
            Position position = Position.standard();
            for (int ply = 0; ply < 3; ply++) {
                position = position.play(position.legalMoves()
                        .get(random.nextInt(position.legalMoves().size())));
            }
            record = record.withSlip(
                    new Card.StudyMove(position, position.legalMoves().get(0)), LocalDate.EPOCH);
        }
        return record;
    }
}
