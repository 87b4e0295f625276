package org.jadoube.pgn.file;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jadoube.notation.San;
import org.jadoube.task.Progress;
import org.junit.jupiter.api.io.TempDir;

/** Files of games, opened and indexed as the window does it. */
abstract class CollectionTest {
    @TempDir
    Path folder;

    @TempDir
    Path home;

    Path write(String text) throws IOException {
        return Files.writeString(folder.resolve("games.pgn"), text);
    }

    GameFile indexed(Path path) throws IOException {
        GameFile file = GameFile.open(path);
        if (!file.recall(new IndexCache(home), new Progress())) {
            file.list(new Progress());
            file.survey(new IndexCache(home), new Progress());
        }
        return file;
    }

    GameCollection collection(String text) throws IOException {
        GameFile file = indexed(write(text));
        return new GameCollection(file, file.size(), Map.of());
    }

    /** Each move with its games, White's wins, the draws and Black's wins. */
    static List<String> moves(MoveTree tree) {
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
