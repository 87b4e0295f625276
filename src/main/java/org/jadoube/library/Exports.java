package org.jadoube.library;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.commons.io.function.IORunnable;
import org.jadoube.library.file.GameExport;
import org.jadoube.library.file.GameFile;
import org.jadoube.library.file.Rewrite;
import org.jadoube.library.file.SaveEncoding;
import org.jadoube.pgn.input.Packing;
import org.jadoube.store.BinItem;
import org.jadoube.task.Progress;
import org.jspecify.annotations.Nullable;

/** Writes to a file that the user has named, which may hold something already. The writes that it makes block. */
final class Exports {
    /** Games on their way to another file. */
    interface Games {
        /** Whether they are few enough to be added to other games. */
        boolean canAdd();

        List<String> texts() throws IOException;

        /** Writes a file of just these games, and returns the encoding to choose for it, or null. */
        @Nullable
        Charset writeTo(Path target, SaveEncoding policy, Progress progress) throws IOException;
    }

    /** Games that are in no file. */
    record Texts(List<String> texts) implements Games {
        @Override
        public boolean canAdd() {
            return !texts.isEmpty();
        }

        @Override
        public @Nullable Charset writeTo(Path target, SaveEncoding policy, Progress progress) throws IOException {
            return GameExport.replace(target, String.join("", texts));
        }
    }

    /** Games of an open file. They are copied at the first try, so that a later one does not depend on that file. */
    static final class Excerpt implements Games {
        private final GameFile source;
        private volatile Rewrite games;

        Excerpt(Rewrite games) {
            source = games.file();
            this.games = games;
        }

        /** Returns the games, copied out of their file if they fit in memory. */
        Rewrite detach(Progress progress) throws IOException {
            Rewrite now = games;
            if (now.file().equals(source)) {
                games = source.usingRows(
                        () -> !source.isInMemory() && now.fitsInMemory() ? now.inMemory(progress) : now);
            }
            return games;
        }

        @Override
        public boolean canAdd() {
            return games.fitsInMemory();
        }

        @Override
        public List<String> texts() throws IOException {
            return games.texts();
        }

        @Override
        public @Nullable Charset writeTo(Path target, SaveEncoding policy, Progress progress) throws IOException {
            return games.writeTo(target, policy, progress);
        }
    }

    private final BinFirst binFirst;
    private final ChosenEncodings encodings;

    Exports(BinFirst binFirst, ChosenEncodings encodings) {
        this.binFirst = binFirst;
        this.encodings = encodings;
    }

    WriteQueue.Write excerpt(Excerpt games, Path target, Set<Consent> consents) {
        WriteQueue.Write write = games(games, target, consents);
        return progress -> {
            if (games.source.isSameAs(target)) {
                return new Outcome.Refused(target, Outcome.Reason.SAME_FILE);
            }
            games.detach(progress);
            return write.run(progress);
        };
    }

    /** If the target was free at the first try and another waiting write has filled it since, the games are added. */
    WriteQueue.Write games(Games games, Path target, Set<Consent> consents) {
        AtomicBoolean wasFree = new AtomicBoolean();
        return progress -> {
            if (Packing.namesArchive(target)) {
                return new Outcome.Refused(target, Outcome.Reason.ARCHIVE);
            }
            SaveEncoding policy = encodings.policy(target, consents);
            boolean free = !BinFirst.holdsSomething(target);
            if (free) {
                wasFree.set(true);
            }
            if (consents.contains(Consent.ADD) || (!free && wasFree.get() && games.canAdd())) {
                if (!games.canAdd()) {
                    return new Outcome.Refused(target, Outcome.Reason.TOO_MANY_TO_ADD);
                }
                return new Outcome.Done(
                        target,
                        binFirst.change(
                                target,
                                List.of(),
                                consents,
                                () -> encodings.written(
                                        target, GameExport.add(target, games.texts(), policy, progress))));
            }
            if (!free && !consents.contains(Consent.REPLACE)) {
                int held = GameExport.count(target, progress);
                return new Outcome.Occupied(target, held, held > 0 && games.canAdd());
            }
            return new Outcome.Done(
                    target,
                    replace(
                            target,
                            consents,
                            progress,
                            () -> encodings.written(target, games.writeTo(target, policy, progress))));
        };
    }

    Outcome document(Document document, Path target, Set<Consent> consents, Progress progress) throws IOException {
        if (BinFirst.holdsSomething(target) && !consents.contains(Consent.REPLACE)) {
            return new Outcome.Occupied(target, 0, false);
        }
        StringBuilder remark = new StringBuilder();
        List<BinItem> binned = replace(
                target,
                consents,
                progress,
                () -> document.writeTo(target, progress).ifPresent(remark::append));
        return new Outcome.Done(target, binned, new BitSet(), remark.toString());
    }

    private List<BinItem> replace(Path target, Set<Consent> consents, Progress progress, IORunnable write)
            throws IOException {
        return binFirst.change(
                target,
                binFirst.wholeFile(BinItem.Kind.REPLACED_FILE, target, encodings.of(target), progress),
                consents,
                write);
    }
}
