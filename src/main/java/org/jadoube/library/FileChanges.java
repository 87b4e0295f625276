package org.jadoube.library;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jadoube.library.edit.GameCollection;
import org.jadoube.library.edit.GameContent;
import org.jadoube.library.edit.GameOrder;
import org.jadoube.library.file.GameFile;
import org.jadoube.library.file.Rewrite;
import org.jadoube.library.file.SaveEncoding;
import org.jadoube.library.index.FileChangedException;
import org.jadoube.pgn.parse.GameReading;
import org.jadoube.store.BinItem;
import org.jadoube.task.Progress;

/** The changes that are made to a collection's own file. Every method blocks, and bins what it would lose. */
final class FileChanges {
    private final BinFirst binFirst;
    private final ChosenEncodings encodings;

    FileChanges(BinFirst binFirst, ChosenEncodings encodings) {
        this.binFirst = binFirst;
        this.encodings = encodings;
    }

    /** With {@link Consent#REPLACE}, it writes the file whatever has become of that on the disk. */
    Outcome save(GameCollection games, Set<Consent> consents, Progress progress) throws IOException {
        GameFile file = games.file();
        Path path = file.path();
        SaveEncoding policy = encodings.policy(path, consents);
        List<BinFirst.Loss> losses =
                new ArrayList<>(binFirst.games(BinItem.Kind.EARLIER_VERSIONS, file, diminished(games), progress));
        boolean overwrite = consents.contains(Consent.REPLACE) && !isUnchanged(file);
        if (overwrite) {
            losses.addAll(binFirst.wholeFile(BinItem.Kind.REPLACED_FILE, path, encodings.of(path), progress));
        }
        return new Outcome.Done(
                path,
                binFirst.change(
                        path,
                        losses,
                        consents,
                        () -> encodings.written(
                                path,
                                overwrite
                                        ? games.whole().writeTo(path, policy, progress)
                                        : games.whole().save(policy, progress))));
    }

    /** Games that were added and never saved are not in the file, so only their edits go. */
    Outcome delete(GameCollection games, BitSet gone, Set<Consent> consents, Progress progress) throws IOException {
        GameFile file = games.file();
        BitSet filed = gone.get(0, file.size());
        List<BinFirst.Loss> losses = new ArrayList<>(binFirst.edits(games, gone::get, progress));
        losses.addAll(binFirst.games(BinItem.Kind.DELETED_GAMES, file, filed, progress));
        return new Outcome.Done(file.path(), binFirst.change(file.path(), losses, consents, () -> {
            if (!filed.isEmpty()) {
                rearrange(file, GameOrder.without(file.size(), filed), progress);
            }
        }));
    }

    Outcome discardEdits(GameCollection games, Set<Consent> consents, Progress progress) throws IOException {
        Path path = games.file().path();
        return new Outcome.Done(
                path, binFirst.change(path, binFirst.edits(games, game -> true, progress), consents, () -> {}));
    }

    /** Moving some games is undone by moving them back, so nothing goes to the bin. */
    Outcome move(GameFile file, int[] order, BitSet moved, Progress progress) throws IOException {
        BitSet landed = new BitSet();
        IntStream.range(0, order.length)
                .filter(place -> moved.get(order[place]))
                .forEach(landed::set);
        binFirst.change(file.path(), List.of(), Set.of(), () -> rearrange(file, order, progress));
        return new Outcome.Done(file.path(), List.of(), landed, "");
    }

    /** The old order could not be found again by hand, so the file goes to the bin as it was. */
    Outcome reorder(GameFile file, int[] order, Set<Consent> consents, Progress progress) throws IOException {
        Path path = file.path();
        return new Outcome.Done(
                path,
                binFirst.change(
                        path,
                        binFirst.wholeFile(BinItem.Kind.REPLACED_FILE, path, encodings.of(path), progress),
                        consents,
                        () -> rearrange(file, order, progress)));
    }

    private static void rearrange(GameFile file, int[] order, Progress progress) throws IOException {
        new Rewrite(file, order, Map.of()).save(SaveEncoding.KEEP, progress);
    }

    private static boolean isUnchanged(GameFile file) throws IOException {
        try {
            file.verifyContent();
            return true;
        } catch (FileChangedException changed) {
            return false;
        }
    }

    /** The games whose edits take something out of them. */
    private static BitSet diminished(GameCollection games) throws IOException {
        BitSet diminished = new BitSet();
        for (var edit : games.edited().entrySet()) {
            if (edit.getKey() < games.file().size()) {
                GameReading old = games.file().read(edit.getKey());
                diminished.set(
                        edit.getKey(),
                        old.hasErrors() || !GameContent.covers(edit.getValue().game(), old.game()));
            }
        }
        return diminished;
    }
}
