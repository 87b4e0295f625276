package org.jadoube.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardWatchEventKinds.ENTRY_CREATE;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.WatchService;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jadoube.arbiter.Arbiter;
import org.jadoube.game.Game;
import org.jadoube.notation.UciMove;
import org.jadoube.people.Face;
import org.jadoube.people.People;
import org.jadoube.pgn.Pgn;
import org.jadoube.pgn.PgnGame;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Square;
import org.jadoube.store.Bin;
import org.jadoube.store.BinItem;
import org.jadoube.store.DataFolder;
import org.jadoube.store.SaveQueue;
import org.jadoube.task.Background;

/**
 * Works the real window, kills it in the middle of a write, starts it again and checks all that is stored. Needs X, a
 * window manager and xdotool: {@code KillTrial [ROUNDS]}.
 */
public final class KillTrial {
    private enum Victim {
        LIVE_GAME,
        LEARNER,
        MY_GAMES,
        USERS_FILE,
        LINKED_FILE,
        /** A game goes to the bin, and then leaves its file. */
        DELETION,
        /** A game goes back into its file, and then leaves the bin. */
        UNDO
    }

    private static final String OTHER_GAMES = "[Event \"Other\"]\n\n1. d4 d5 2. c4 e6 1-0\n\n".repeat(5_000);

    private static final List<String> NUMBERED = IntStream.range(0, 5_000)
            .mapToObj(number -> "[Event \"Game " + number + "\"]\n\n1. e4 e5 *\n\n")
            .toList();

    private final Random random = new Random(1);
    private final Path root = Files.createTempDirectory("jadoube-kills");
    private final Path home = Files.createDirectory(root.resolve("home"));
    private final Path people = Files.createDirectory(home.resolve("people"));
    private final Path bin = Files.createDirectory(home.resolve("bin"));
    private final Path documents = Files.createDirectory(root.resolve("documents"));
    private final Map<Victim, Integer> lettersTyped = new EnumMap<>(Victim.class);
    private final Map<Victim, Integer> lettersSaved = new EnumMap<>(Victim.class);
    private final List<List<Move>> replaced = new ArrayList<>();
    private History typed = History.from(Position.standard());
    private int refused;
    private Victim last = Victim.LIVE_GAME;

    private KillTrial() throws IOException {
        for (Victim victim : List.of(Victim.USERS_FILE, Victim.LINKED_FILE)) {
            Files.writeString(fileOf(victim), "[Event \"Edited\"]\n\n1. e4 *\n\n" + OTHER_GAMES);
            lettersTyped.put(victim, 0);
            lettersSaved.put(victim, 0);
        }
        for (Victim victim : List.of(Victim.DELETION, Victim.UNDO)) {
            Files.writeString(fileOf(victim), String.join("", NUMBERED));
        }
        // Both seats are taken, as Guest's refused moves are not kept.
        var folder = new DataFolder(home, new SaveQueue(Runnable::run, Background.TIMER, Throwable::printStackTrace));
        var known = new People(folder, null);
        known.load();
        List.of("A", "B").forEach(name -> known.add(name, Face.SUN));
        Files.writeString(
                home.resolve("settings.properties"), "format=1\nnew-game.white-name=A\nnew-game.black-name=B\n");
        Files.createLink(documents.resolve("link.pgn"), fileOf(Victim.LINKED_FILE));
    }

    public static void main(String[] arguments) throws Exception {
        new KillTrial().run(arguments.length > 0 ? Integer.parseInt(arguments[0]) : 200);
    }

    private void run(int rounds) throws Exception {
        Map<Victim, Integer> midWrite = new EnumMap<>(Victim.class);
        for (int round = 0; round <= rounds; round++) {
            Victim victim = Victim.values()[round % Victim.values().length];
            Process process = Programs.open(
                    Files.exists(fileOf(victim))
                            ? Programs.jadoube(fileOf(victim).toString())
                            : Programs.jadoube(),
                    home);
            try {
                Thread.sleep(2000);
                check();
                if (round < rounds) {
                    work(victim);
                }
            } catch (IllegalStateException fault) {
                throw new IllegalStateException("Round " + round + ", in " + root + ": " + fault.getMessage(), fault);
            } finally {
                process.destroyForcibly().waitFor();
            }
            last = victim;
            midWrite.merge(victim, temporaryFiles().isEmpty() ? 0 : 1, Integer::sum);
        }
        System.out.printf(
                "%d kills: nothing damaged, and no temporary file after the next start. Inside a write: %s%n",
                rounds, midWrite);
        System.out.printf(
                "Kept: %d games, %d refusals, edits %s, %d items in the bin%n",
                replaced.size(), refused, lettersSaved, files(".*\\.item").size());
    }

    /** Returns at the moment to kill. */
    private void work(Victim victim) throws Exception {
        if (!Files.exists(fileOf(victim))) {
            // The window opens at the place that was showing when it was killed.
            press("ctrl+1");
        }
        switch (victim) {
            case LIVE_GAME -> {
                for (int move = 0; move < 4; move++) {
                    typeMove();
                    press("Return");
                }
                typeMove();
                provoke("Return", home);
            }
            case LEARNER -> {
                Square king = typed.position().king(typed.position().turn()).orElseThrow();
                Programs.xdotool("type", king.toString() + Square.values()[(king.ordinal() + 32) % 64]);
                refused++;
                provoke("Return", people);
            }
            case MY_GAMES -> {
                press("ctrl+n");
                Thread.sleep(500);
                replaced.add(typed.moves());
                provoke("Return", home);
            }
            case USERS_FILE, LINKED_FILE -> {
                Thread.sleep(1000);
                for (String key : List.of("Return", "ctrl+d", "x")) {
                    press(key);
                    Thread.sleep(500);
                }
                lettersTyped.merge(victim, 1, Integer::sum);
                provoke("ctrl+s", documents);
            }
            case DELETION -> {
                Thread.sleep(1500);
                provoke("Delete", bin);
            }
            case UNDO -> {
                Thread.sleep(1500);
                press("Delete");
                Thread.sleep(1000);
                provoke("ctrl+z", documents);
            }
        }
    }

    private void typeMove() throws Exception {
        History before = typed;
        List<Move> moves = before.position().legalMoves().stream()
                .filter(move -> !Arbiter.status(before.play(move)).isOver())
                .toList();
        Move move = moves.get(random.nextInt(moves.size()));
        Programs.xdotool("type", UciMove.write(before.position(), move));
        typed = before.play(move);
    }

    private static void press(String key) throws Exception {
        Programs.xdotool("key", key);
        Thread.sleep(300);
    }

    /** Presses a key, and waits for the write that it causes to begin, and then from 0.1 to 100 ms more. */
    private void provoke(String key, Path folder) throws Exception {
        try (WatchService watcher = folder.getFileSystem().newWatchService()) {
            folder.register(watcher, ENTRY_CREATE);
            new ProcessBuilder("xdotool", "key", "--delay", "0", key).start();
            require(watcher.poll(10, TimeUnit.SECONDS) != null, key + " wrote nothing");
            LockSupport.parkNanos((long) Math.pow(10, 5 + 3 * random.nextDouble()));
        }
    }

    /** Only what was being written at the kill may be missing. */
    private void check() throws IOException {
        require(temporaryFiles().isEmpty(), "left behind: " + temporaryFiles());
        require(files(".*(damaged|\\.log).*").isEmpty(), "damage or an error: " + files(".*(damaged|\\.log).*"));
        checkGames();
        checkBin();
        int recorded = new People(DataFolder.readOnly(home), null)
                .load().people().stream()
                        .mapToInt(person -> person.learning().totalRefusals())
                        .sum();
        require(
                recorded == refused || (last == Victim.LEARNER && recorded == refused - 1),
                recorded + " of " + refused + " refusals");
        refused = recorded;
        for (Victim victim : lettersTyped.keySet()) {
            String text = Files.readString(fileOf(victim));
            require(text.endsWith(OTHER_GAMES), victim + " lost other games");
            // An edit that missed the file comes back as a draft, and is saved with the next.
            int letters = read(text.substring(0, text.length() - OTHER_GAMES.length()))
                    .get(0)
                    .root()
                    .annotations()
                    .prose()
                    .length();
            require(
                    letters == lettersSaved.get(victim) || letters == lettersTyped.get(victim),
                    victim + " lost an edit");
            lettersSaved.put(victim, letters);
        }
        require(Files.isSameFile(documents.resolve("link.pgn"), fileOf(Victim.LINKED_FILE)), "the link is broken");
    }

    /** Every numbered game is whole, in its file or in the bin. */
    private void checkBin() throws IOException {
        Bin kept = new Bin(DataFolder.readOnly(home));
        require(kept.items().size() == files(".*\\.item").size(), "an item of the bin cannot be read");
        for (Victim victim : List.of(Victim.DELETION, Victim.UNDO)) {
            Set<String> found =
                    new HashSet<>(List.of(Files.readString(fileOf(victim)).split("(?=\\[Event )", -1)));
            require(new HashSet<>(NUMBERED).containsAll(found), victim + " has a damaged game");
            for (BinItem item : kept.items()) {
                if (item.label().origin().equals(fileOf(victim).toString())) {
                    try (InputStream in = kept.open(item)) {
                        String text = new String(in.readAllBytes(), UTF_8);
                        NUMBERED.stream().filter(text::contains).forEach(found::add);
                    }
                }
            }
            require(found.size() == NUMBERED.size(), victim + " lost a game");
        }
    }

    private void checkGames() throws IOException {
        List<History> current = histories("current.pgn");
        require(current.size() == 1, "current.pgn holds " + current.size() + " games");
        List<Move> live = current.get(0).moves();
        List<List<Move>> stored = new ArrayList<>(
                histories("games.pgn").stream().map(History::moves).toList());
        if (last == Victim.MY_GAMES && !live.isEmpty()) {
            replaced.remove(live);
        }
        boolean missedOne =
                last == Victim.LIVE_GAME && typed.previous().map(History::moves).equals(Optional.of(live));
        require(
                live.equals(typed.moves()) || missedOne || (last == Victim.MY_GAMES && live.isEmpty()),
                "typed " + typed.moves() + " but saved " + live);
        // A game that reached My games and is still on the board has an earlier state there.
        stored.removeIf(moves ->
                moves.size() <= live.size() && live.subList(0, moves.size()).equals(moves));
        require(stored.equals(replaced), "My games has " + stored.size() + " of " + replaced.size() + " games");
        typed = current.get(0);
    }

    private List<History> histories(String name) throws IOException {
        Path file = home.resolve(name);
        return read(Files.exists(file) ? Files.readString(file) : "").stream()
                .map(game -> game.last().history())
                .toList();
    }

    private static List<Game> read(String text) {
        List<PgnGame> games = Pgn.read(text);
        games.forEach(game -> require(game.problems().isEmpty(), "damaged: " + game.problems()));
        return games.stream().map(PgnGame::game).toList();
    }

    private Path fileOf(Victim victim) {
        return documents.resolve(victim + ".pgn");
    }

    private List<Path> temporaryFiles() throws IOException {
        return files("\\.jadoube-.*");
    }

    private List<Path> files(String pattern) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            return files.filter(file -> file.getFileName().toString().matches(pattern))
                    .toList();
        }
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalStateException(otherwise);
        }
    }
}
