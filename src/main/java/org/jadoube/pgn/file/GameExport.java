package org.jadoube.pgn.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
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

    /** How many games replacing the file would destroy. */
    public static int count(Path target, Progress progress) throws IOException {
        try (GameFile games = GameFile.readIfPresent(target, null, progress)) {
            return games == null ? 0 : games.size();
        } catch (UnreadableException unreadable) {
            if (unreadable.reason() == UnreadableException.Defect.NOT_PGN) {
                return 0;
            }
            throw unreadable;
        }
    }

    /** The file's own games keep their text. Returns the encoding to choose for it, as {@link GameFile#save} does. */
    public static @Nullable Charset add(Path target, List<String> pgns, SaveEncoding policy, Progress progress)
            throws IOException {
        try (GameFile games = GameFile.readIfPresent(target, policy.chosen(), progress)) {
            progress.stopIfCancelled();
            if (games == null) {
                return replace(target, String.join("", pgns));
            }
            if (!games.isWritable()) {
                throw new AccessDeniedException(target.toString());
            }
            SortedMap<Integer, String> added = new TreeMap<>();
            pgns.forEach(pgn -> added.put(games.size() + added.size(), pgn));
            return games.save(target, added, false, policy, progress);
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
