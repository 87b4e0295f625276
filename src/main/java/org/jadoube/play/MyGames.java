package org.jadoube.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.commons.io.function.IOSupplier;
import org.jadoube.game.Game;
import org.jadoube.game.Result;
import org.jadoube.pgn.Pgn;
import org.jadoube.pgn.file.GameArchive;
import org.jadoube.pgn.file.GameArchive.ArchivedGame;
import org.jadoube.pgn.input.UnreadableException;
import org.jadoube.pgn.parse.GameReader;
import org.jadoube.pgn.parse.GameReading;
import org.jadoube.rules.Move;
import org.jadoube.store.AtomicFile;
import org.jadoube.store.DataFolder;
import org.jadoube.store.DataKind;
import org.jadoube.store.NewerFormatException;
import org.jadoube.store.SaveQueue;
import org.jadoube.store.StorageEvent.Happening;

/** The file games.pgn: the games that have ended or been replaced. Changes are queued; only listing blocks. */
public final class MyGames {
    /** In the data folder. The file is always read as UTF-8. */
    public static final String FILE_NAME = "games.pgn";

    private final DataFolder folder;
    private final Path file;
    private final GameArchive archive;
    private final SaveQueue.Lane lane;

    /** By a match's id, the stored states that its next one supersedes. Another copy's games are never among them. */
    private final Map<String, List<ArchivedGame>> earlier = new ConcurrentHashMap<>();

    public MyGames(DataFolder folder) {
        this.folder = folder;
        file = folder.resolve(FILE_NAME);
        archive = new GameArchive(file, folder.resolve("games.lock"));
        lane = folder.saves().lane(DataKind.MY_GAMES);
    }

    /** Oldest first, with every change so far that could be made. */
    public List<ArchivedGame> list() throws IOException {
        lane.flush().join();
        return archive.list("");
    }

    /** Oldest first. Unlike {@link #list}, it takes no lock and clears nothing up, so the folder stays as it is. */
    public List<GameSummary> peek() throws IOException {
        List<GameSummary> games = new ArrayList<>();
        if (Files.exists(file)) {
            Pgn.read(
                    file,
                    UTF_8,
                    read -> games.add(
                            GameSummary.of(read.game().tags(), read.game().result())));
        }
        return games;
    }

    public Path file() {
        return file;
    }

    /** Does work on the file with every change so far made, and with other running copies kept out. It blocks. */
    public <T> T exclusively(IOSupplier<T> work) throws IOException {
        lane.flush().join();
        return archive.locked(work);
    }

    /** The match to go on with, if it is unfinished and can be read whole. */
    public Optional<Match> resume(ArchivedGame stored) {
        GameReading read = stored.read();
        try {
            Match match = MatchTags.read(read.game());
            if (stored.result() == Result.UNFINISHED && !read.hasErrors()) {
                lane.add(file, () -> supersedes(match.id()).add(stored));
                return Optional.of(match);
            }
        } catch (IllegalArgumentException | NewerFormatException unplayable) {
            // It can still be replayed.
        }
        return Optional.empty();
    }

    /** Returns the way to undo it. */
    public Runnable delete(ArchivedGame stored) {
        AtomicReference<GameArchive.Removal> removal = new AtomicReference<>();
        lane.add(file, () -> {
            removal.set(archive.remove(stored));
            earlier.values()
                    .forEach(states -> states.removeIf(state -> state.bytes().equals(stored.bytes())));
        });
        return () -> lane.add(file, () -> archive.restore(Objects.requireNonNull(removal.get())));
    }

    /** Looks for what an earlier run stored of a game. A game begun in this run needs no such search. */
    void recall(Game game) {
        game.tags()
                .get(MatchTags.ID)
                .ifPresent(id -> lane.add(file, () -> {
                    List<Move> moves = game.last().history().moves();
                    for (ArchivedGame stored : readable(() -> archive.list("[" + MatchTags.ID + " \"" + id + "\"]"))) {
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
    void put(Game game) {
        List<ArchivedGame> states =
                game.tags().get(MatchTags.ID).map(this::supersedes).orElseGet(ArrayList::new);
        lane.add(file, () -> {
            if (states.stream().noneMatch(state -> isSame(state, game))) {
                states.add(readable(() -> archive.add(Pgn.write(game))));
            }
            for (ArchivedGame state : List.copyOf(states)) {
                if (!isSame(state, game)) {
                    archive.remove(state);
                    states.remove(state);
                }
            }
        });
    }

    /** Runs once every change so far has been made. */
    void afterwards(SaveQueue.Save work) {
        lane.add(file, work);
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
