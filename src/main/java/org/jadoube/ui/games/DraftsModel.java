package org.jadoube.ui.games;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import javafx.application.Platform;
import org.jadoube.game.Game;
import org.jadoube.pgn.Pgn;
import org.jadoube.pgn.file.Drafts;
import org.jadoube.pgn.file.Drafts.Draft;
import org.jadoube.text.DiskText;

/** Writes unsaved edits to the data folder as they are made. All goes through one thread, so it happens in order. */
final class DraftsModel {
    private record Edit(Draft original, Game game) {}

    private interface Step<T> {
        T run() throws IOException;
    }

    private final Drafts drafts;
    private final Executor disk;
    private final Consumer<String> warn;
    private final Map<Path, List<Edit>> waiting = new ConcurrentHashMap<>();

    // These two belong to the disk thread.
    private Map<Game, String> written = Map.of();
    private boolean failing;

    DraftsModel(Path folder, Executor disk, Consumer<String> warn) {
        this.drafts = new Drafts(folder);
        this.disk = disk;
        this.warn = warn;
    }

    boolean isPasted(Path file) {
        return drafts.isPasted(file);
    }

    /** Only the newest state is written, however fast edits come. With no edits, what was kept is dropped. */
    void keep(Path file, List<GameModel> games) {
        if (waiting.put(
                        file,
                        games.stream()
                                .map(game -> new Edit(game.original(), game.game()))
                                .toList())
                == null) {
            disk.execute(() -> write(file, Objects.requireNonNull(waiting.remove(file))));
        }
    }

    private void write(Path file, List<Edit> edits) {
        Map<Game, String> texts = new HashMap<>();
        List<Draft> all = edits.stream()
                .map(edit -> edit.original.withPgn(texts.computeIfAbsent(
                        edit.game, game -> Objects.requireNonNullElseGet(written.get(game), () -> Pgn.write(game)))))
                .toList();
        written = texts;
        try {
            drafts.keep(file, all);
            failing = false;
        } catch (IOException problem) {
            if (!failing) {
                warn.accept(GamesPlace.WORDS.say("drafts.unkept", DiskText.cause(problem)));
            }
            failing = true;
        }
    }

    /** Blocks until earlier writes are done, so it is not for the JavaFX thread. */
    List<Draft> kept(Path file) {
        return onDisk(() -> drafts.kept(file), List.<Draft>of()).join();
    }

    /** The files with unsaved edits. */
    void list(Consumer<List<Path>> use) {
        disk.execute(() -> {
            List<Path> files = orWarn(drafts::waiting, List.of());
            Platform.runLater(() -> use.accept(files));
        });
    }

    /** Deletes pasted text that has no edits. */
    void release(Path file) {
        disk.execute(() -> orWarn(() -> drafts.release(file), false));
    }

    void paste(String text, Consumer<Path> use) {
        disk.execute(() -> {
            try {
                Path file = drafts.paste(text);
                Platform.runLater(() -> use.accept(file));
            } catch (IOException problem) {
                warn.accept(GamesPlace.WORDS.say("paste.failed", DiskText.cause(problem)));
            }
        });
    }

    /** Turns the edits of a file that can no longer be opened into games of their own. */
    void rescue(Path file, Consumer<Path> use) {
        disk.execute(() -> orWarn(() -> drafts.rescue(file), Optional.<Path>empty())
                .ifPresent(copy -> Platform.runLater(() -> use.accept(copy))));
    }

    private <T> CompletableFuture<T> onDisk(Step<T> step, T fallback) {
        return CompletableFuture.supplyAsync(() -> orWarn(step, fallback), disk);
    }

    private <T> T orWarn(Step<T> step, T fallback) {
        try {
            return step.run();
        } catch (Drafts.DamagedException damaged) {
            warn.accept(GamesPlace.WORDS.say("drafts.damaged", Objects.toString(damaged.getMessage())));
        } catch (IOException problem) {
            warn.accept(GamesPlace.WORDS.say("drafts.unread", DiskText.cause(problem)));
        }
        return fallback;
    }
}
