package org.jadoube.play;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.jadoube.game.Game;
import org.jadoube.game.Result;
import org.jadoube.library.MyGames;
import org.jadoube.pgn.Pgn;
import org.jadoube.rules.Position;
import org.jadoube.store.AtomicFile;
import org.jadoube.store.DataFolder;
import org.jadoube.store.DataKind;
import org.jadoube.store.FileLocks;
import org.jadoube.store.NewerFormatException;
import org.jadoube.store.SaveQueue;
import org.jadoube.store.StorageEvent.Happening;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the game in progress in current.pgn, and decides what goes to My games. A game waits in current.pgn, ahead of
 * the live one, until My games has it, so that no failure of one file loses it. A second running copy has current-2.pgn.
 */
public final class Autosave {
    private static final int MAX_COPIES = 64;
    private static final long CLOCK_MILLIS = 3000;

    private final DataFolder folder;
    private final MyGames myGames;
    private final SaveQueue.Lane lane;
    private final List<Game> waiting = new ArrayList<>();
    private int slot;
    private boolean secondCopy;
    private Closeable lock = () -> {};
    private AutosaveFile found = new AutosaveFile(List.of(), false);
    private final Optional<Match> last;
    private volatile boolean damaged;
    private @Nullable Match live;

    /** Claims the first file that is neither another copy's nor a newer Jadoube's, and reads it. So it blocks. */
    public Autosave(DataFolder folder, MyGames myGames) {
        this.folder = folder;
        this.myGames = myGames;
        lane = folder.saves().lane(DataKind.LIVE_GAME);
        do {
            slot++;
        } while (!claim() && slot < MAX_COPIES);
        last = found.live();
        if (secondCopy) {
            folder.saves().tell(Happening.SECOND_COPY, DataKind.LIVE_GAME, file(slot), null);
        }
    }

    /** The match that was on the board when the program last stopped, unless it had ended. */
    public Optional<Match> resumed() {
        return last.filter(match -> match.game().result() == Result.UNFINISHED);
    }

    /** Saves every change from now on, and stores what earlier runs left waiting. */
    public synchronized void follow(Session session) {
        live = session.match();
        List<Game> left = new ArrayList<>(
                found.games().subList(0, Math.max(0, found.games().size() - 1)));
        // A game that we saw end has been waiting since then. One that ended in an editor has not.
        last.filter(match -> resumed().isEmpty()
                        && found.games()
                                .get(left.size())
                                .tags()
                                .get(MatchTags.ENDING)
                                .isEmpty())
                .map(MatchTags::write)
                .ifPresent(left::add);
        left.forEach(myGames::findEarlierStates);
        left.forEach(this::retire);
        resumed().map(MatchTags::write).filter(Autosave::isWorthKeeping).ifPresent(myGames::findEarlierStates);
        save(session.match());
        session.listen(this::changed);
        if (!secondCopy) {
            folder.saves().lane(DataKind.MY_GAMES).add(folder.path(), this::adoptAbandoned);
        }
    }

    /** Saves a running clock every few seconds. */
    public synchronized void ticked(Match match) {
        if (live != null
                && live.clock().spent().toMillis() / CLOCK_MILLIS
                        != match.clock().spent().toMillis() / CLOCK_MILLIS) {
            save(match);
        }
    }

    /** A second copy hands its game to My games, as no later start would resume it. */
    public synchronized void finish() {
        if (secondCopy && live != null) {
            retireUnfinished(live);
            save(null);
        }
    }

    /** Lets another copy have the file, once the queue has written it. */
    public void release() {
        IOUtils.closeQuietly(lock);
    }

    private boolean claim() {
        Optional<Closeable> held = FileLocks.tryHold(lockOf(slot));
        secondCopy |= held.isEmpty();
        try {
            if (held.isPresent()) {
                lock = held.get();
                found = AutosaveFile.read(file(slot));
                damaged = found.damaged();
            }
            return held.isPresent();
        } catch (NewerFormatException newer) {
            folder.saves().tell(Happening.UNREADABLE, DataKind.LIVE_GAME, file(slot), newer);
            release();
            return false;
        }
    }

    private synchronized void changed(Match before, Match after) {
        boolean replaced = !before.id().equals(after.id());
        if (replaced) {
            retireUnfinished(before);
        }
        if (after.isOver()
                && after.history().plies() > 0
                && (replaced || !Objects.equals(before.outcome(), after.outcome()))) {
            retire(MatchTags.write(after));
        }
        save(after);
    }

    private void retireUnfinished(Match match) {
        if (!match.isOver() && isWorthKeeping(match.game())) {
            retire(MatchTags.write(match));
        }
    }

    /** A position that somebody set up is work, even before its first move. */
    private static boolean isWorthKeeping(Game game) {
        Position start = game.root().position();
        boolean offered = start.equals(Position.standard())
                || Odds.isStart(start)
                || (start.isChess960()
                        && IntStream.range(0, 960).mapToObj(Position::chess960).anyMatch(start::equals));
        return !game.root().children().isEmpty() || !offered;
    }

    private void retire(Game game) {
        waiting.add(game);
        myGames.put(game);
        myGames.afterwards(() -> stored(game));
    }

    private synchronized void stored(Game game) {
        waiting.remove(game);
        save(live);
    }

    private void save(@Nullable Match match) {
        live = match;
        List<Game> earlier = List.copyOf(waiting);
        Path file = file(slot);
        lane.replace(file, () -> {
            if (damaged && Files.exists(file)) {
                keepDamaged(file);
            }
            damaged = false;
            if (match == null && earlier.isEmpty()) {
                Files.deleteIfExists(file);
            } else {
                AtomicFile.write(
                        file,
                        Stream.concat(earlier.stream(), Stream.ofNullable(match).map(MatchTags::write))
                                .map(Pgn::write)
                                .collect(Collectors.joining()));
            }
        });
    }

    /** The games of second copies that were killed. Each file's lock is held until My games has them all. */
    private void adoptAbandoned() {
        for (int other = slot + 1; other <= MAX_COPIES; other++) {
            Path file = file(other);
            Optional<Closeable> held = Files.exists(file) ? FileLocks.tryHold(lockOf(other)) : Optional.empty();
            held.ifPresent(theirs -> adopt(file, theirs));
        }
    }

    private void adopt(Path file, Closeable theirs) {
        try {
            AutosaveFile left = AutosaveFile.read(file);
            for (Game game : left.games()) {
                if (isWorthKeeping(game)) {
                    myGames.findEarlierStates(game);
                    myGames.put(game);
                }
            }
            myGames.afterwards(() -> {
                if (left.damaged()) {
                    keepDamaged(file);
                } else {
                    Files.deleteIfExists(file);
                }
                theirs.close();
            });
        } catch (NewerFormatException newer) {
            IOUtils.closeQuietly(theirs);
        }
    }

    private void keepDamaged(Path file) throws IOException {
        folder.saves().tell(Happening.DAMAGED, DataKind.LIVE_GAME, AtomicFile.moveAside(file, "damaged"), null);
    }

    private Path file(int number) {
        return folder.resolve(stem(number) + ".pgn");
    }

    private Path lockOf(int number) {
        return folder.resolve(stem(number) + ".lock");
    }

    private static String stem(int number) {
        return number == 1 ? "current" : "current-" + number;
    }
}
