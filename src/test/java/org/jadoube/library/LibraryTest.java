package org.jadoube.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jadoube.library.edit.GameCollection;
import org.jadoube.library.edit.GameEditor;
import org.jadoube.store.Bin;
import org.jadoube.store.DataFolder;
import org.jadoube.store.DiskTest;
import org.jadoube.store.Settings;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A library on a disk that can be made to fail, with no window and no model. */
public abstract class LibraryTest extends DiskTest {
    @TempDir
    protected Path documents;

    protected final List<LibraryEvent> heard = new ArrayList<>();
    protected Instant now = Instant.parse("2026-03-09T10:00:00Z");
    protected long binBytes = Bin.MAX_BYTES;
    protected DataFolder folder;
    protected MyGames myGames;
    protected Bin bin;
    protected Library library;

    /** Starts another copy, which is all that a restart is once every write has been made. */
    @BeforeEach
    protected void restart() {
        loop.settle();
        start(copy());
    }

    protected void start(DataFolder data) {
        folder = data;
        myGames = new MyGames(folder);
        bin = new Bin(folder, () -> now, binBytes);
        library = new Library(folder, new Settings(folder), myGames, bin, loop.background, Runnable::run);
        library.listen(heard::add);
    }

    protected static String game(Object name) {
        return "[White \"" + name + "\"]\r\n\r\n1.e4  e5 *\r\n\r\n";
    }

    protected static String games(int count) {
        return IntStream.range(0, count).mapToObj(LibraryTest::game).collect(Collectors.joining());
    }

    protected Path path(String name) {
        return disk.wrap(documents.resolve(name));
    }

    protected Path write(String name, String text) throws IOException {
        return disk.wrap(Files.writeString(documents.resolve(name), text));
    }

    protected OpenCollection open(Path file) {
        OpenCollection collection = library.open(file);
        loop.settle();
        return collection;
    }

    protected OpenCollection openMyGames() {
        library.myGames().reloadIfChanged(() -> {});
        loop.settle();
        return library.myGames();
    }

    /** Gives null while the write waits to be tried again. */
    protected Outcome run(Command command) {
        List<Outcome> outcomes = new ArrayList<>();
        command.run(outcomes::add);
        loop.settle();
        return outcomes.isEmpty() ? null : outcomes.get(0);
    }

    protected Outcome.Done done(Command command) {
        Outcome outcome = run(command);
        assertThat(outcome).isInstanceOf(Outcome.Done.class);
        return (Outcome.Done) outcome;
    }

    protected static GameCollection games(OpenCollection collection) {
        return collection.state().games().orElseThrow();
    }

    protected static Selection select(OpenCollection collection, int... indexes) {
        return new Selection(games(collection), indexes);
    }

    protected static List<String> whites(OpenCollection collection) {
        GameCollection games = games(collection);
        return IntStream.range(0, games.size())
                .mapToObj(game -> games.shownRow(game).white())
                .toList();
    }

    protected GameEditor edit(OpenCollection collection, int index, Consumer<GameEditor> change) {
        List<GameEditor> opened = new ArrayList<>();
        collection.openGame(index, opened::add);
        loop.settle();
        assertThat(collection.edit(opened.get(0), change)).isTrue();
        loop.settle();
        return opened.get(0);
    }

    protected GameEditor comment(OpenCollection collection, int index, String words) {
        return edit(collection, index, game -> game.annotate(notes -> notes.withProse(words)));
    }

    protected void bringBackAll() throws IOException {
        library.restore(bin.items()).forEach(this::done);
    }
}
