package org.jadoube.library;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOSupplier;
import org.jadoube.game.Game;
import org.jadoube.game.Result;
import org.jadoube.library.edit.GameContent;
import org.jadoube.library.file.GameArchive;
import org.jadoube.library.file.GameArchive.ArchivedGame;
import org.jadoube.library.file.LooseGames;
import org.jadoube.pgn.Pgn;
import org.jadoube.pgn.input.UnreadableException;
import org.jadoube.pgn.parse.GameReader;
import org.jadoube.rules.Move;
import org.jadoube.store.AtomicFile;
import org.jadoube.store.Bin;
import org.jadoube.store.BinItem;
import org.jadoube.store.DataFolder;
import org.jadoube.store.DataKind;
import org.jadoube.store.NoRoomInBinException;
import org.jadoube.store.SaveQueue;
import org.jadoube.store.StorageEvent.Happening;
import org.jadoube.task.Progress;

/** The file games.pgn: the games that have ended or been replaced. It is always read as UTF-8. Changes are queued; only reading blocks. */
public final class MyGames {
    /** The tag by which a game that is resumed replaces its earlier self. */
    public static final String ID_TAG = "JadoubeId";

    private final DataFolder folder;
    private final Path file;
    private final GameArchive archive;
    private final BinFirst binFirst;
    private final SaveQueue.Lane lane;

    /** By a match's id, the stored states that its next one supersedes. Another copy's games are never among them. */
    private final Map<String, List<ArchivedGame>> earlier = new ConcurrentHashMap<>();

    public MyGames(DataFolder folder) {
        this.folder = folder;
        file = folder.resolve("games.pgn").toAbsolutePath().normalize();
        archive = new GameArchive(file, folder.resolve("games.lock"));
        binFirst = new BinFirst(folder, new Bin(folder));
        lane = folder.saves().lane(DataKind.MY_GAMES);
    }

    /** Returns the games, oldest first, with every change so far that could be made. */
    public List<ArchivedGame> list() throws IOException {
        lane.flush().join();
        return archive.list("");
    }

    /** The games whose id begins with some ASCII text, oldest first. It blocks. */
    public List<ArchivedGame> withIdBeginning(String start) throws IOException {
        lane.flush().join();
        return archive.list("[" + ID_TAG + " \"" + start);
    }

    /** Reads the games, oldest first. Unlike {@link #list}, it takes no lock and clears nothing up. */
    public void peek(Consumer<Game> each) throws IOException {
        if (Files.exists(file)) {
            Pgn.read(file, UTF_8, read -> each.accept(read.game()));
        }
    }

    Path file() {
        return file;
    }

    boolean isStoredIn(Path other) {
        return file.equals(other.toAbsolutePath().normalize());
    }

    /** Does work on the file with every change so far made, and with other running copies kept out. It blocks. */
    public <T> T exclusively(IOSupplier<T> work) throws IOException {
        lane.flush().join();
        return archive.locked(work);
    }

    /** Notes that a stored game is being played on under this id, so that its next state takes its place. */
    public void resumed(String id, ArchivedGame stored) {
        lane.add(file, () -> supersedes(id).add(stored));
    }

    /** Looks for what an earlier run stored of a game. A game begun in this run needs no such search. */
    public void findEarlierStates(Game game) {
        game.tags()
                .get(ID_TAG)
                .ifPresent(id -> lane.add(file, () -> {
                    List<Move> moves = game.last().history().moves();
                    for (ArchivedGame stored : readable(() -> archive.list("[" + ID_TAG + " \"" + id + "\"]"))) {
                        boolean unfinished = stored.result() == Result.UNFINISHED
                                && stored.plies() <= moves.size()
                                && stored.read()
                                        .game()
                                        .last()
                                        .history()
                                        .moves()
                                        .equals(moves.subList(0, stored.plies()));
                        if (unfinished || isSame(stored, game)) {
                            supersedes(id).add(stored);
                        }
                    }
                }));
    }

    /** Adds a game at the end, in place of its earlier states. */
    public void put(Game game) {
        List<ArchivedGame> states =
                game.tags().get(ID_TAG).map(this::supersedes).orElseGet(ArrayList::new);
        lane.add(file, () -> {
            // The user may have deleted a state since it was stored.
            for (ArchivedGame state : List.copyOf(states)) {
                if (isSame(state, game) && !readable(() -> archive.holds(state))) {
                    states.remove(state);
                }
            }
            if (states.stream().noneMatch(state -> isSame(state, game))) {
                states.add(readable(() -> archive.add(Pgn.write(game))));
            }
            for (ArchivedGame state : List.copyOf(states)) {
                if (!isSame(state, game)) {
                    removeSuperseded(state);
                    states.remove(state);
                }
            }
        });
    }

    /** Adds some games at the end, and takes out the stored states that they supersede. It blocks. */
    public void join(String pgn, List<ArchivedGame> superseded) throws IOException {
        lane.flush().join();
        if (!pgn.isEmpty()) {
            archive.add(pgn);
        }
        for (ArchivedGame state : superseded) {
            removeSuperseded(state);
        }
    }

    /** Runs once every change so far has been made. */
    public void afterwards(SaveQueue.Save work) {
        lane.add(file, work);
    }

    /** A state that somebody has written notes on goes to the bin, or stays in the file if the bin cannot take it. */
    private void removeSuperseded(ArchivedGame state) throws IOException {
        List<BinFirst.Loss> losses = new ArrayList<>();
        if (GameContent.hasNotes(state.read().game())) {
            List<String> names = Stream.of("White", "Black", "Event")
                    .map(tag -> state.tags().known(tag).orElse(""))
                    .toList();
            LooseGames loose = LooseGames.of((state.bytes() + "\n\n").getBytes(ISO_8859_1));
            losses.add(binFirst.loss(BinItem.Kind.EARLIER_VERSIONS, file, loose, names, new Progress()));
        }
        try {
            binFirst.change(file, losses, Set.of(), () -> archive.remove(state));
        } catch (NoRoomInBinException full) {
            // It stays beside the later state, where the user can delete it.
        }
    }

    private List<ArchivedGame> supersedes(String id) {
        return earlier.computeIfAbsent(id, unused -> new ArrayList<>());
    }

    private static boolean isSame(ArchivedGame stored, Game game) {
        return Pgn.write(stored.read().game())
                .equals(Pgn.write(GameReader.first(Pgn.write(game)).game()));
    }

    /** A file that no game can be added to makes way for a new one. */
    private <T> T readable(IOSupplier<T> call) throws IOException {
        try {
            return call.get();
        } catch (UnreadableException damaged) {
            folder.saves().tell(Happening.DAMAGED, DataKind.MY_GAMES, AtomicFile.moveAside(file, "damaged"), null);
            return call.get();
        }
    }
}
