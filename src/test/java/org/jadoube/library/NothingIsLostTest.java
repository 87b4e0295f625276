package org.jadoube.library;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jadoube.library.edit.GameCollection;
import org.jadoube.library.edit.GameEditor;
import org.jadoube.library.edit.GameOrder;
import org.jadoube.library.file.GameExport;
import org.jadoube.pgn.Pgn;
import org.jadoube.pgn.input.PgnInput;
import org.jadoube.store.Bin;
import org.jadoube.store.BinItem;
import org.jadoube.store.DataFolder;
import org.jadoube.store.FaultyDisk;
import org.jadoube.store.SaveQueue;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * After any sequence of edits, deletions, moves, copies, saves, outside changes, disk faults, kills and restarts, every
 * game that was ever there is in a file, a draft or the bin. Each game and each note has a word of its own.
 */
class NothingIsLostTest extends LibraryTest {
    private static final Pattern WORD = Pattern.compile("\\b[GN]\\d+x\\b");
    private static final List<String> FILES = List.of("a.pgn", "b.pgn", "c.pgn.gz");
    private static final int STEPS = 70;

    private final List<String> log = new ArrayList<>();
    private final Set<String> expected = new TreeSet<>();

    /** Words that have been typed, but that a failing disk has kept out of every draft so far. */
    private final Set<String> typed = new TreeSet<>();

    private Random random;
    private FaultyDisk own;
    private volatile boolean killed;
    private int words;

    static IntStream seeds() {
        return IntStream.rangeClosed(1, Integer.getInteger("seeds", 20));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyGameIsInAFileADraftOrTheBin(int seed) throws IOException {
        random = new Random(seed);
        Files.writeString(home.resolve("games.pgn"), fresh(4));
        for (String name : FILES) {
            GameExport.replace(documents.resolve(name), fresh(4));
        }
        expected.addAll(stored());
        relaunch();
        for (int step = 0; step < STEPS; step++) {
            step();
            loop.settle();
            if (killed) {
                typed.clear();
                relaunch();
            }
            if (folder.saves().unsaved().isEmpty()) {
                expected.addAll(typed);
                typed.clear();
            }
            assertThat(stored()).as(() -> String.join("\n", log)).containsAll(expected);
        }
        quit();
        Set<String> broughtBack = inFilesAndDrafts();
        for (BinItem item : bin.items()) {
            done(library.restore(List.of(item)).get(0));
            broughtBack.addAll(inFilesAndDrafts());
        }
        assertThat(broughtBack).as(() -> String.join("\n", log)).containsAll(expected);
    }

    private void step() throws IOException {
        OpenCollection collection = any(library.collections());
        collection.reloadIfChanged(() -> {});
        if (random.nextInt(4) > 0 || collection.state().games().isEmpty()) {
            loop.settle();
        }
        int action = random.nextInt(21);
        log.add(action + " on " + collection.file().getFileName());
        switch (action) {
            case 0, 1, 2 -> note(collection);
            case 3 -> add(collection);
            case 4, 5 -> ask(collection.save());
            case 6, 7 -> withSome(collection, collection::delete);
            case 8 -> withSome(collection, games -> collection.move(games, any(List.of(GameOrder.Direction.values()))));
            case 9 -> withSome(collection, games -> collection.export(games, anyFile()));
            case 10 -> ask(collection.saveAs(anyFile()));
            case 11 -> ask(random.nextBoolean() ? collection.undo() : collection.discardEdits());
            case 12 -> bringBack();
            case 13 -> ask(collection.isClosable() ? library.close(collection) : library.export(List.of(), anyFile()));
            case 14 -> library.open(anyFile());
            case 15 -> paste();
            case 16 -> changeFromOutside(any(FILES));
            case 17 -> fail();
            case 18 -> endAGame();
            case 19 -> saveAfterAnotherProgram();
            default -> quit();
        }
    }

    /** A note is added to the game's others, or takes the place of those that are saved. */
    private void note(OpenCollection collection) {
        int size = collection.state().games().map(GameCollection::size).orElse(0);
        List<GameEditor> opened = new ArrayList<>();
        collection.openGame(random.nextInt(size + 1), opened::add);
        loop.settle();
        String word = "N" + words++ + "x";
        for (GameEditor game : opened) {
            String before = game.node().annotations().prose();
            boolean replaces = !game.isEdited() && random.nextBoolean();
            if (collection.edit(
                    game, now -> now.annotate(notes -> notes.withProse(replaces ? word : before + " " + word)))) {
                typed.add(word);
            }
        }
    }

    private void add(OpenCollection collection) {
        String game = fresh(1);
        collection.add(Pgn.read(game).get(0).game()).ifPresent(added -> typed.addAll(wordsIn(game)));
    }

    private void paste() {
        String games = fresh(2);
        if (run(library.paste(games)) instanceof Outcome.Done done) {
            expected.addAll(wordsIn(games));
            library.open(done.file());
        }
    }

    private void endAGame() {
        String game = fresh(1);
        myGames.put(Pgn.read(game).get(0).game());
        typed.addAll(wordsIn(game));
    }

    private void withSome(OpenCollection collection, Function<Selection, Command> command) {
        collection.state().games().ifPresent(games -> {
            int[] some = IntStream.range(0, games.size())
                    .filter(game -> random.nextInt(3) == 0)
                    .toArray();
            if (some.length > 0) {
                ask(command.apply(new Selection(games, some)));
            }
        });
    }

    private void bringBack() throws IOException {
        library.restore(bin.items().stream()
                        .filter(item -> random.nextBoolean())
                        .toList())
                .forEach(this::ask);
    }

    /** Agrees to whatever is asked, short of passing the bin by. */
    private void ask(Command command) {
        Outcome outcome = run(command);
        log.add("  " + outcome);
        if (outcome instanceof Outcome.Occupied held) {
            run(command.with(held.canAdd() && random.nextBoolean() ? Consent.ADD : Consent.REPLACE));
        } else if (outcome instanceof Outcome.ChangedOnDisk || outcome instanceof Outcome.FileGone) {
            run(command.with(Consent.REPLACE));
        }
    }

    /** Chance alone would seldom put these three steps together. */
    private void saveAfterAnotherProgram() throws IOException {
        String name = any(FILES);
        OpenCollection collection = library.open(own.wrap(documents.resolve(name)));
        loop.settle();
        note(collection);
        changeFromOutside(name);
        ask(collection.save());
    }

    /** What another program destroys is not ours to keep. */
    private void changeFromOutside(String name) throws IOException {
        loop.settle();
        Path file = documents.resolve(name);
        List<String> games = new ArrayList<>(List.of(fresh(1)));
        if (Files.exists(file)) {
            Stream.of(text(file).split("(?=\\[Event )", -1))
                    .filter(game -> random.nextInt(8) > 0)
                    .forEach(game -> games.add(game + "\n\n"));
        }
        Collections.shuffle(games, random);
        Set<String> before = stored();
        if (random.nextInt(4) == 0) {
            Files.deleteIfExists(file);
        } else {
            GameExport.replace(file, String.join("", games));
        }
        Set<String> after = stored();
        Predicate<String> destroyed = word -> before.contains(word) && !after.contains(word);
        expected.removeIf(destroyed);
        typed.removeIf(destroyed);
        after.stream().filter(word -> !before.contains(word)).forEach(expected::add);
    }

    /** Makes the disk fail now or some operations later, for a while or, as a kill, for ever. */
    private void fail() {
        int kind = random.nextInt(5);
        AtomicInteger left = new AtomicInteger(random.nextInt(60));
        FaultyDisk.Fault fault = any(List.of(FaultyDisk.full(), FaultyDisk.readOnly()));
        log.add("  fault " + kind + " after " + left);
        if (kind < 2) {
            own.mend();
            waitForRetry();
        } else {
            own.inject((operation, name) -> {
                if (left.getAndDecrement() > 0) {
                    return;
                }
                if (kind == 2) {
                    fault.before(operation, name);
                } else if (operation != FaultyDisk.Operation.LOCK) {
                    killed = true;
                    throw new IOException("Killed");
                }
            });
        }
    }

    private void quit() {
        own.mend();
        folder.saves().flush().join();
        loop.settle();
        relaunch();
    }

    /** The last copy's disk takes nothing more, so whatever it still meant to write is lost with it. */
    private void relaunch() {
        if (own != null) {
            own.inject(FaultyDisk.readOnly());
        }
        library.release();
        loop.settle();
        loop.forgetTimers();
        killed = false;
        own = new FaultyDisk();
        start(new DataFolder(own.wrap(home), new SaveQueue(loop.threads, loop.timer, loop.errors::add)));
        folder.sweep();
        library.open(anyFile());
        loop.settle();
    }

    private Path anyFile() {
        return own.wrap(documents.resolve(any(FILES)));
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private String fresh(int count) {
        return IntStream.range(0, count)
                .mapToObj(game -> "[Event \"G" + words++ + "x\"]\n\n1. e4 e5 *\n\n")
                .collect(Collectors.joining());
    }

    private Set<String> stored() throws IOException {
        Set<String> found = inFilesAndDrafts();
        Bin kept = new Bin(DataFolder.readOnly(home));
        for (BinItem item : kept.items()) {
            try (InputStream in = PgnInput.open(kept.open(item), UTF_8)) {
                found.addAll(wordsIn(new String(in.readAllBytes(), UTF_8)));
            }
        }
        return found;
    }

    private Set<String> inFilesAndDrafts() throws IOException {
        Set<String> found = new TreeSet<>();
        try (Stream<Path> ours = Files.walk(home);
                Stream<Path> theirs = Files.list(documents)) {
            for (Path file : Stream.concat(ours, theirs).toList()) {
                String name = file.getFileName().toString();
                if (name.matches(".*\\.pgn(\\.gz)?")) {
                    found.addAll(wordsIn(text(file)));
                } else if (name.endsWith(".json")) {
                    found.addAll(wordsIn(Files.readString(file).replace("\\n", " ")));
                }
            }
        }
        return found;
    }

    private static String text(Path file) throws IOException {
        try (InputStream in = PgnInput.open(file, UTF_8)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    private static List<String> wordsIn(String text) {
        return WORD.matcher(text).results().map(MatchResult::group).toList();
    }
}
