package org.jadoube.library;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jadoube.library.edit.GameCollection;
import org.jadoube.library.file.GameFile;
import org.jadoube.library.index.IndexCache;
import org.jadoube.library.index.MoveTree;
import org.jadoube.notation.San;
import org.jadoube.task.Progress;
import org.junit.jupiter.api.io.TempDir;

/** Files of games, opened and indexed as the window does it. */
public abstract class CollectionTest {
    @TempDir
    protected Path folder;

    @TempDir
    protected Path home;

    protected Path write(String text) throws IOException {
        return Files.writeString(folder.resolve("games.pgn"), text);
    }

    protected GameFile indexed(Path path) throws IOException {
        GameFile file = GameFile.open(path);
        if (!file.loadCachedIndex(new IndexCache(home), new Progress())) {
            file.readHeaders(new Progress());
            file.buildIndex(new IndexCache(home), new Progress());
        }
        return file;
    }

    protected GameCollection collection(String text) throws IOException {
        GameFile file = indexed(write(text));
        return new GameCollection(file, file.size(), Map.of());
    }

    /** Each move with its games, White's wins, the draws and Black's wins. */
    protected static List<String> moves(MoveTree tree) {
        return tree.branches().stream()
                .map(branch -> "%s %d +%d =%d -%d"
                        .formatted(
                                San.write(tree.position(), branch.move()),
                                branch.games(),
                                branch.white(),
                                branch.draws(),
                                branch.black()))
                .toList();
    }
}
