package org.jadoube.library.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.jadoube.pgn.input.Packing;
import org.jadoube.pgn.input.UnreadableException;
import org.jadoube.store.AtomicFile;
import org.jadoube.task.Progress;
import org.jspecify.annotations.Nullable;

/** Writes games to a file that the user has named, which may hold others already. Every method blocks. */
public final class GameExport {
    private GameExport() {}

    /** How many games a file holds that more could be added to; 0 for an archive, and for what is no PGN at all. */
    public static int count(Path target, Progress progress) throws IOException {
        try (GameFile games = GameFile.readIfPresent(target, null, progress)) {
            progress.stopIfCancelled();
            return games == null || !games.isWritable() ? 0 : games.size();
        } catch (UnreadableException otherKind) {
            return 0;
        }
    }

    /** The file's own games keep their text. Returns the encoding to choose for it, as {@link Rewrite#save} does. */
    public static @Nullable Charset add(Path target, List<String> pgns, SaveEncoding policy, Progress progress)
            throws IOException {
        try (GameFile games = GameFile.readIfPresent(target, policy.chosen(), progress)) {
            progress.stopIfCancelled();
            if (games == null) {
                return replace(target, String.join("", pgns));
            }
            if (!games.isWritable()) {
                throw new UnreadableException(UnreadableException.Defect.NOT_PGN, null);
            }
            SortedMap<Integer, String> added = new TreeMap<>();
            pgns.forEach(pgn -> added.put(games.size() + added.size(), pgn));
            return Rewrite.whole(games, added).save(policy, progress);
        }
    }

    /** Packs the text as the file's name says. Returns null, as UTF-8 need not be chosen. */
    public static @Nullable Charset replace(Path target, String pgn) throws IOException {
        AtomicFile.write(target, file -> {
            try (OutputStream out = Packing.forName(target).pack(CloseShieldOutputStream.wrap(file))) {
                out.write(pgn.getBytes(UTF_8));
            }
        });
        return null;
    }
}
