package org.jadoube.ui.games;

import static org.jadoube.ui.games.GamesPlace.WORDS;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jadoube.pgn.file.FileChangedException;
import org.jadoube.text.FaultText;
import org.jadoube.ui.common.Action;
import org.jadoube.ui.common.Desk;
import org.jadoube.ui.common.Notice;
import org.jspecify.annotations.Nullable;

/** Owns the open file. Another replaces it only once that has proved to hold games; whatever goes wrong is told. */
final class OpenController implements FileModel.Listener {
    /** {@code arrived} also hears whether the file is the one that has just been saved. */
    record Owner(BiConsumer<FileModel, Boolean> arrived, Runnable closed, Runnable changed) {}

    private enum Purpose {
        OPEN,
        RELOAD,
        AFTER_SAVE
    }

    private record Arrival(FileModel file, Purpose purpose) {}

    private final Desk desk;
    private final DraftsModel drafts;
    private final Owner owner;
    private @Nullable FileModel file;
    private @Nullable Arrival arrival;

    OpenController(Desk desk, DraftsModel drafts, Owner owner) {
        this.desk = desk;
        this.drafts = drafts;
        this.owner = owner;
    }

    Optional<FileModel> file() {
        return Optional.ofNullable(file);
    }

    /** The file whose progress the user is waiting for. */
    Optional<FileModel> working() {
        return Optional.ofNullable(arrival != null ? arrival.file : file);
    }

    boolean isOpening() {
        return arrival != null;
    }

    /** While a file is saved or read again, an edit would belong to neither version. */
    boolean isBusy() {
        return file != null && (file.isSaving() || (arrival != null && arrival.purpose != Purpose.OPEN));
    }

    String name(Path path) {
        return drafts.isPasted(path) ? WORDS.say("file.untitled") : String.valueOf(path.getFileName());
    }

    void open(Path path) {
        if (isBusy()) {
            desk.tell(Notice.info(WORDS.say("edit.busy")));
        } else {
            begin(
                    path,
                    file != null && file.path().equals(path.toAbsolutePath().normalize())
                            ? Purpose.RELOAD
                            : Purpose.OPEN);
        }
    }

    /** Reads the file afresh; its unsaved edits are put back. */
    void reload(FileModel open) {
        begin(open.path(), Purpose.RELOAD);
    }

    /** Opens what was written in place of the file that was saved. */
    void openSaved(Path target) {
        begin(target, Purpose.AFTER_SAVE);
    }

    void closeFile() {
        FileModel old = file;
        file = null;
        if (old != null) {
            leave(old, false);
        }
        owner.closed.run();
    }

    private void begin(Path path, Purpose purpose) {
        if (arrival != null) {
            arrival.file.close(false);
        }
        FileModel coming = new FileModel(path, drafts, this);
        arrival = new Arrival(coming, purpose);
        coming.start();
    }

    private void arrive(Arrival came) {
        FileModel old = file;
        arrival = null;
        file = came.file;
        if (!drafts.isPasted(came.file.path())) {
            RecentFiles.add(desk.preferences(), came.file.path());
        }
        if (old != null) {
            leave(old, came.purpose == Purpose.OPEN);
        }
        owner.arrived.accept(came.file, came.purpose == Purpose.AFTER_SAVE);
        if (old != null && came.purpose == Purpose.AFTER_SAVE) {
            came.file.rows().ask(old.rows().query());
            old.sought().ifPresent(came.file::find);
        }
    }

    /** Unsaved edits are kept, so nothing need be asked. */
    private void leave(FileModel old, boolean mention) {
        old.close(false);
        if (file == null || !old.path().equals(file.path())) {
            drafts.release(old.path());
        }
        if (mention && !old.edits().isEmpty()) {
            desk.tell(Notice.info(
                    WORDS.say("drafts.kept", name(old.path())),
                    new Action(WORDS, "games.go-back", () -> open(old.path()))));
        }
    }

    @Override
    public void changed(FileModel changed) {
        if (arrival != null
                && arrival.file.equals(changed)
                && arrival.purpose != Purpose.AFTER_SAVE
                && changed.size() > 1) {
            arrive(arrival);
        }
        owner.changed.run();
    }

    @Override
    public void indexed(FileModel read, int recovered, @Nullable IOException problem) {
        String name = name(read.path());
        if (arrival != null && arrival.file.equals(read)) {
            if (read.size() == 0) {
                refuse(arrival, problem);
                return;
            }
            arrive(arrival);
        }
        if (problem != null) {
            desk.tell(Notice.warning(WORDS.say("open.part", name, read.size(), FaultText.cause(problem))));
        } else if (!read.file().isWhole()) {
            desk.tell(Notice.info(WORDS.say("open.stopped", name, read.size()), reloading(read)));
        } else if (recovered > 0) {
            int added = read.size() - read.file().size();
            desk.tell(
                    added > 0
                            ? Notice.warning(WORDS.say("drafts.added", name, added))
                            : Notice.info(WORDS.say("drafts.back", name, recovered)));
        }
    }

    private void refuse(Arrival failed, @Nullable IOException problem) {
        Path path = failed.file.path();
        arrival = null;
        failed.file.close(false);
        drafts.release(path);
        if (failed.purpose == Purpose.AFTER_SAVE) {
            closeFile();
        }
        if (problem instanceof NoSuchFileException) {
            RecentFiles.remove(desk.preferences(), path);
        }
        if (problem != null) {
            String text = drafts.isPasted(path)
                    ? WORDS.say("paste.no-games")
                    : WORDS.say("open.failed", name(path), FaultText.cause(problem));
            Action rescue = new Action(WORDS, "games.rescue", () -> drafts.rescue(path, this::open));
            desk.tell(failed.file.hasHiddenEdits() ? Notice.warning(text, rescue) : Notice.warning(text));
        }
        owner.changed.run();
    }

    @Override
    public void failed(FileModel open, IOException problem) {
        desk.tell(
                problem instanceof FileChangedException
                        ? Notice.warning(WORDS.say("changed.title", name(open.path())), reloading(open))
                        : Notice.warning(WORDS.say("open.failed", name(open.path()), FaultText.cause(problem))));
    }

    private Action reloading(FileModel open) {
        return new Action(WORDS, "games.reload", () -> open(open.path()));
    }

    /** Lets a save finish. */
    void close() {
        if (arrival != null) {
            arrival.file.close(false);
        }
        if (file != null) {
            file.close(true);
            drafts.release(file.path());
        }
    }
}
