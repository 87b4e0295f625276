package org.jadoube.library;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.io.IOUtils;
import org.jadoube.library.edit.Drafts;
import org.jadoube.library.file.GameFile;
import org.jadoube.library.file.Reinsertion;
import org.jadoube.library.file.SaveEncoding;
import org.jadoube.pgn.input.Packing;
import org.jadoube.pgn.input.UnreadableException;
import org.jadoube.store.AtomicFile;
import org.jadoube.store.Bin;
import org.jadoube.store.BinItem;
import org.jadoube.task.Progress;

/** Brings games and files back from the bin to where they were. An item leaves the bin only once its file is written. */
final class BinRestorer {
    private final Bin bin;
    private final BinFirst binFirst;
    private final Drafts drafts;
    private final ChosenEncodings encodings;

    BinRestorer(Bin bin, BinFirst binFirst, Drafts drafts, ChosenEncodings encodings) {
        this.bin = bin;
        this.binFirst = binFirst;
        this.drafts = drafts;
        this.encodings = encodings;
    }

    /** Splits items into those that one write can bring back, in the order in which to do so: the newest first. */
    static List<List<BinItem>> batches(List<BinItem> newestFirst) {
        List<List<BinItem>> batches = new ArrayList<>();
        Map<String, List<BinItem>> open = new HashMap<>();
        for (BinItem item : newestFirst) {
            String origin = item.label().origin();
            List<BinItem> batch = isWholeFile(item) ? null : open.get(origin);
            if (batch == null) {
                batch = new ArrayList<>();
                batches.add(batch);
            }
            batch.add(item);
            open.put(origin, isWholeFile(item) ? null : batch);
        }
        return batches;
    }

    /** Brings one of the {@link #batches} back. It blocks. */
    Outcome restore(List<BinItem> batch, Path file, Set<Consent> consents, Progress progress) throws IOException {
        List<BinItem> items = batch.stream().filter(bin::holds).toList();
        if (items.isEmpty()) {
            return new Outcome.Refused(file, Outcome.Reason.NOT_IN_BIN);
        }
        Outcome.Done done = isWholeFile(items.get(0))
                ? restoreFile(items.get(0), file, consents, progress)
                : restoreGames(items, file, consents, progress);
        try {
            for (BinItem item : items) {
                bin.erase(item);
            }
        } catch (IOException stillThere) {
            // Failing now would have the write tried again, and a spare copy in the bin does no harm.
        }
        return done;
    }

    /** What the file holds now takes the item's place in the bin. */
    private Outcome.Done restoreFile(BinItem item, Path file, Set<Consent> consents, Progress progress)
            throws IOException {
        List<BinFirst.Loss> present = holdsSame(file, item)
                ? List.of()
                : binFirst.wholeFile(BinItem.Kind.REPLACED_FILE, file, encodings.of(file), progress);
        List<BinItem> binned = binFirst.change(
                file,
                present,
                consents,
                () -> AtomicFile.write(file, out -> {
                    try (InputStream in = bin.open(item)) {
                        BinFirst.copy(in, out, item.bytes(), progress);
                    }
                }));
        encodings.written(file, encodingOf(item).orElse(null));
        return new Outcome.Done(file, binned);
    }

    /** Games whose file can no longer take them come back as pasted text. */
    private Outcome.Done restoreGames(List<BinItem> items, Path file, Set<Consent> consents, Progress progress)
            throws IOException {
        try {
            return reinsert(items, file, consents, progress);
        } catch (UnreadableException otherKind) {
            return reinsert(items, drafts.newPastedFile(), consents, progress);
        }
    }

    private Outcome.Done reinsert(List<BinItem> items, Path path, Set<Consent> consents, Progress progress)
            throws IOException {
        SaveEncoding policy = encodings.policy(path, consents);
        try (GameFile file = GameFile.openOrBegin(path, policy.chosen());
                Reinsertion games = readAll(file, progress)) {
            for (BinItem item : items) {
                try (InputStream in = bin.open(item)) {
                    games.add(in, encodingOf(item).orElse(UTF_8), progress);
                }
            }
            binFirst.change(path, List.of(), consents, () -> encodings.written(path, games.save(policy, progress)));
            return new Outcome.Done(path, List.of(), games.places(), "");
        }
    }

    private static Reinsertion readAll(GameFile file, Progress progress) throws IOException {
        file.readHeaders(progress);
        progress.stopIfCancelled();
        if (!file.isWritable() || Packing.namesArchive(file.path())) {
            throw new UnreadableException(UnreadableException.Defect.NOT_PGN, null);
        }
        return new Reinsertion(file);
    }

    private boolean holdsSame(Path file, BinItem item) throws IOException {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream now = Files.newInputStream(file);
                InputStream binned = bin.open(item)) {
            return IOUtils.contentEquals(now, binned);
        }
    }

    private static Optional<Charset> encodingOf(BinItem item) {
        return Optional.of(item.label().encoding())
                .filter(name -> !name.isEmpty() && Charset.isSupported(name))
                .map(Charset::forName);
    }

    private static boolean isWholeFile(BinItem item) {
        return item.kind() == BinItem.Kind.REPLACED_FILE || item.kind() == BinItem.Kind.PASTED_GAMES;
    }
}
