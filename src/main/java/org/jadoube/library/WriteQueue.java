package org.jadoube.library;

import java.io.IOException;
import java.nio.channels.ClosedChannelException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jadoube.library.file.NarrowEncodingException;
import org.jadoube.library.index.DamagedIndexException;
import org.jadoube.library.index.FileChangedException;
import org.jadoube.pgn.input.UnreadableException;
import org.jadoube.store.DataKind;
import org.jadoube.store.NoRoomInBinException;
import org.jadoube.store.SaveQueue;
import org.jadoube.task.Background;
import org.jadoube.task.Progress;

/**
 * Runs the library's writes through the save queue, each in a lane of its own so that none displaces another, and turns
 * the ways in which they can end into outcomes.
 */
final class WriteQueue {
    /** A write that may run again after the disk has failed it. */
    interface Write {
        Outcome run(Progress progress) throws IOException;
    }

    private final SaveQueue saves;
    private final Background background;
    private final MyGames myGames;
    private final Map<Path, Object> turns = new ConcurrentHashMap<>();

    WriteQueue(SaveQueue saves, Background background, MyGames myGames) {
        this.saves = saves;
        this.background = background;
        this.myGames = myGames;
    }

    /**
     * Starts a write. Both listeners are called on the library's thread.
     *
     * @param failed hears of each try that the disk fails
     */
    Pending submit(Path target, Write write, Runnable failed, Consumer<Outcome> ended) {
        Pending pending = new Pending();
        pending.lane.add(target, pending.progress::share, () -> {
            Outcome outcome;
            try {
                outcome = attempt(target, write, pending.progress);
            } catch (IOException | RuntimeException | Error failure) {
                background.post(failed);
                throw failure;
            }
            pending.ended = true;
            background.post(() -> ended.accept(outcome));
        });
        return pending;
    }

    private Outcome attempt(Path target, Write write, Progress progress) throws IOException {
        try {
            synchronized (turns.computeIfAbsent(target, file -> new Object())) {
                return myGames.isStoredIn(target)
                        ? myGames.exclusively(() -> write.run(progress))
                        : write.run(progress);
            }
        } catch (CancellationException stopped) {
            return new Outcome.Cancelled();
        } catch (DamagedIndexException rebuilding) {
            return new Outcome.Busy();
        } catch (ClosedChannelException closed) {
            return new Outcome.Refused(target, Outcome.Reason.SOURCE_CLOSED);
        } catch (FileChangedException changed) {
            return changed.isGone()
                    ? new Outcome.FileGone(changed.file(), false)
                    : new Outcome.ChangedOnDisk(changed.file(), false);
        } catch (NarrowEncodingException narrow) {
            return new Outcome.NeedsUtf8(target, narrow.encoding(), narrow.character());
        } catch (NoRoomInBinException full) {
            return new Outcome.NoRoomInBin(target, (IOException) full.getCause());
        } catch (UnreadableException hopeless) {
            return new Outcome.Unreadable(target, hopeless);
        }
    }

    /** A write that has been started. */
    final class Pending {
        final Progress progress = new Progress();
        private final SaveQueue.Lane lane = saves.lane(DataKind.USER_FILE);
        private volatile boolean ended;

        /** Gives up a write that waits to be tried again; false if it is under way or has just ended. */
        boolean withdraw() {
            return lane.withdraw() && !ended;
        }
    }
}
