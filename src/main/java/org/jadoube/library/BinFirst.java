package org.jadoube.library;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import org.apache.commons.io.function.IORunnable;
import org.jadoube.library.edit.GameCollection;
import org.jadoube.library.file.GameFile;
import org.jadoube.library.file.LooseGames;
import org.jadoube.library.index.FileVersion;
import org.jadoube.library.index.GameRow;
import org.jadoube.store.AtomicFile;
import org.jadoube.store.Bin;
import org.jadoube.store.BinItem;
import org.jadoube.store.DataFolder;
import org.jadoube.task.Progress;
import org.jspecify.annotations.Nullable;

/** The one way to remove or replace something of the user's: it goes to the bin, and only then is the file changed. */
public final class BinFirst {
    /** Something that is about to be lost. */
    record Loss(BinItem.Label label, long bytes, AtomicFile.Content content) {}

    private final DataFolder folder;
    private final Bin bin;

    public BinFirst(DataFolder folder, Bin bin) {
        this.folder = folder;
        this.bin = bin;
    }

    /**
     * Replaces a file whole. If there is none, the data folder is not touched. It blocks.
     *
     * @throws NoRoomInBinException if the old contents cannot go to the bin, and nothing was written
     */
    public void replace(Path file, IORunnable write) throws IOException {
        if (holdsSomething(file)) {
            change(file, wholeFile(BinItem.Kind.REPLACED_FILE, file, null, new Progress()), Set.of(), write);
        } else {
            write.run();
        }
    }

    /** If the change fails with the file untouched, what was put in the bin is taken out again. */
    List<BinItem> change(Path file, List<Loss> losses, Set<Consent> consents, IORunnable write) throws IOException {
        FileVersion before = losses.isEmpty() ? FileVersion.ABSENT : FileVersion.ofAny(file);
        List<BinItem> binned = new ArrayList<>();
        try {
            for (Loss loss : consents.contains(Consent.SKIP_BIN) ? List.<Loss>of() : losses) {
                binned.add(bin.put(loss.label, loss.bytes, loss.content));
            }
            folder.noteWriting(file);
            write.run();
            return binned;
        } catch (IOException | RuntimeException failure) {
            if (!binned.isEmpty() && before.isOf(file)) {
                for (BinItem item : binned) {
                    bin.erase(item);
                }
            }
            throw failure;
        }
    }

    /** A file's present bytes, unless it has none. */
    List<Loss> wholeFile(BinItem.Kind kind, Path file, @Nullable Charset chosen, Progress progress) throws IOException {
        if (!holdsSomething(file)) {
            return List.of();
        }
        var label = new BinItem.Label(kind, folder.nameOf(file), 0, List.of(), chosen == null ? "" : chosen.name());
        long length = Files.size(file);
        return List.of(new Loss(label, length, out -> {
            try (InputStream in = Files.newInputStream(file)) {
                copy(in, out, length, progress);
            }
        }));
    }

    /** Some of a file's own games, which cost only their own bytes. */
    List<Loss> games(BinItem.Kind kind, GameFile file, BitSet games, Progress progress) throws IOException {
        if (games.isEmpty()) {
            return List.of();
        }
        return loss(kind, file, LooseGames.of(file, games), file.row(games.nextSetBit(0)), progress);
    }

    /** The unsaved edits of some games. */
    List<Loss> edits(GameCollection games, IntPredicate chosen, Progress progress) throws IOException {
        Map<Integer, String> edits = games.editsOf(chosen);
        if (edits.isEmpty()) {
            return List.of();
        }
        return loss(
                BinItem.Kind.DISCARDED_EDITS,
                games.file(),
                LooseGames.ofEdits(games.file(), edits),
                games.row(Collections.min(edits.keySet())),
                progress);
    }

    static boolean holdsSomething(Path file) throws IOException {
        return Files.isRegularFile(file) && Files.size(file) > 0;
    }

    static void copy(InputStream in, OutputStream out, long length, Progress progress) throws IOException {
        byte[] piece = new byte[256 << 10];
        long done = 0;
        for (int count = in.read(piece); count >= 0; count = in.read(piece)) {
            progress.stopIfCancelled();
            out.write(piece, 0, count);
            done += count;
            progress.reached(done, length);
        }
    }

    Loss loss(BinItem.Kind kind, Path file, LooseGames games, List<String> names, Progress progress) {
        var label = new BinItem.Label(
                kind, folder.nameOf(file), games.count(), names, games.charset().name());
        return new Loss(label, games.length(), out -> games.writeTo(out, progress));
    }

    private List<Loss> loss(BinItem.Kind kind, GameFile file, LooseGames games, GameRow first, Progress progress) {
        return List.of(loss(kind, file.path(), games, List.of(first.white(), first.black(), first.event()), progress));
    }
}
