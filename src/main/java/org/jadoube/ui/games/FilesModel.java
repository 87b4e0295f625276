package org.jadoube.ui.games;

import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jadoube.pgn.file.Drafts;
import org.jadoube.pgn.file.FileChangedException;
import org.jadoube.store.FileNames;
import org.jadoube.store.Setting;
import org.jadoube.task.Background;
import org.jadoube.text.DiskText;
import org.jadoube.text.FaultText;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Action;
import org.jadoube.ui.common.PromptsModel;
import org.jadoube.ui.common.SaveModel;
import org.jadoube.ui.common.SettingsModel;
import org.jspecify.annotations.Nullable;

/** Owns the open file. Another replaces it only once that has proved to hold games; whatever goes wrong is told. */
public final class FilesModel implements OpenFileModel.FileOwner {
    private static final Words WORDS = Words.of("games");
    private static final int MOST_RECENT = 8;

    /** As text, since a path could not hold a name that the present locale cannot spell. */
    private static final Setting<List<String>> RECENT =
            new Setting<>("recent-files", List.of(), text -> text.lines().toList(), names -> String.join("\n", names));

    enum Purpose {
        OPEN,
        REVIEW,
        RELOAD,
        AFTER_SAVE
    }

    record Arrival(OpenFileModel file, Purpose purpose) {}

    /** The open file, and why it was opened. */
    final ObjectProperty<@Nullable Arrival> arrived = new SimpleObjectProperty<>();

    /** The files with unsaved edits, as of the last {@link #listUnsaved}. */
    final ObjectProperty<List<Path>> unsaved = new SimpleObjectProperty<>(List.of());

    final ObservableValue<List<Path>> recent;
    final SaveModel saver;
    private final Drafts drafts;
    private final SettingsModel settings;
    private final PromptsModel prompts;
    private final Background background;
    private @Nullable Arrival coming;
    private Runnable onChange = () -> {};

    public FilesModel(
            Drafts drafts, SaveModel saver, SettingsModel settings, PromptsModel prompts, Background background) {
        this.drafts = drafts;
        this.saver = saver;
        this.settings = settings;
        this.prompts = prompts;
        this.background = background;
        recent = recent(settings);
    }

    /** The files opened lately, newest first. */
    public static ObservableValue<List<Path>> recent(SettingsModel settings) {
        return settings.property(RECENT)
                .map(names -> names.stream()
                        .flatMap(name -> FileNames.ifSpellable(name).stream())
                        .toList());
    }

    /** If the file cannot be read, the user is told and what was open stays. */
    public void open(Path path) {
        open(path, isOpen(path) ? Purpose.RELOAD : Purpose.OPEN);
    }

    /** Opens text as a file of its own, perhaps with the coach's review under way. */
    public void paste(String text, boolean review) {
        background
                .task()
                .run(
                        progress -> drafts.paste(text),
                        path -> open(path, review ? Purpose.REVIEW : Purpose.OPEN),
                        problem -> prompts.warn(WORDS.say("paste.failed", DiskText.cause(problem))));
    }

    /** Reads a file afresh if it is the open one; its unsaved edits are put back. */
    public void reload(Path path) {
        if (isOpen(path)) {
            begin(path, Purpose.RELOAD);
        }
    }

    /** Unsaved edits are kept, so nothing need be asked. */
    void close() {
        release();
        arrived.set(null);
    }

    /** Lets go of the file without turning the page, which would build a view in a window that has closed. */
    public void release() {
        file().ifPresent(this::leave);
    }

    /** The listener runs whenever the open file, or the one that is being opened, has changed. */
    void onChange(Runnable listener) {
        onChange = listener;
    }

    Optional<OpenFileModel> file() {
        return Optional.ofNullable(arrived.get()).map(Arrival::file);
    }

    Optional<OpenFileModel> opening() {
        return Optional.ofNullable(coming).map(Arrival::file);
    }

    /** While a file is saved or read again, an edit would belong to neither version. */
    boolean isBusy() {
        return saver.saving.get() != null
                || (coming != null && (coming.purpose == Purpose.RELOAD || coming.purpose == Purpose.AFTER_SAVE));
    }

    /** An edit makes a save that is still being retried out of date, so that is given up. */
    boolean mayEdit() {
        return !isBusy() && saver.withdraw();
    }

    boolean isPasted(Path path) {
        return drafts.isPasted(path);
    }

    String name(Path path) {
        return isPasted(path) ? WORDS.say("file.untitled") : String.valueOf(path.getFileName());
    }

    void listUnsaved() {
        background.task().run(progress -> drafts.waiting(), unsaved::set);
    }

    void begin(Path path, Purpose purpose) {
        opening().ifPresent(OpenFileModel::close);
        coming = new Arrival(new OpenFileModel(path, drafts, this, background), purpose);
        onChange.run();
    }

    @Override
    public void changed(OpenFileModel changed) {
        if (coming != null
                && coming.file.equals(changed)
                && coming.purpose != Purpose.AFTER_SAVE
                && changed.size() > 1) {
            arrive(coming);
        }
        onChange.run();
    }

    @Override
    public void indexed(OpenFileModel read, int recovered, @Nullable Throwable problem) {
        String name = name(read.path);
        if (coming != null && coming.file.equals(read)) {
            if (read.size() == 0) {
                refuse(coming, problem);
                return;
            }
            arrive(coming);
        }
        int added = read.size() - read.file().size();
        if (problem != null) {
            prompts.warn(WORDS.say("open.part", name, read.size(), FaultText.cause(problem)));
        } else if (!read.file().isWhole()) {
            prompts.tell(
                    WORDS.say("open.stopped", name, read.size()),
                    new Action(WORDS, "games.reload", () -> open(read.path)));
        } else if (added > 0) {
            prompts.warn(WORDS.say("drafts.added", name, added));
        } else if (recovered > 0) {
            prompts.tell(WORDS.say("drafts.back", name, recovered));
        }
    }

    @Override
    public void failed(OpenFileModel open, Throwable problem) {
        if (!(problem instanceof FileChangedException)) {
            prompts.warn(WORDS.say("open.failed", name(open.path), FaultText.cause(problem)));
        } else if (!isBusy()) {
            prompts.warn(
                    WORDS.say("changed.title", name(open.path)),
                    new Action(WORDS, "games.reload", () -> open(open.path)));
        }
    }

    private boolean isOpen(Path path) {
        return file().filter(open -> open.path.equals(path.toAbsolutePath().normalize()))
                .isPresent();
    }

    private void open(Path path, Purpose purpose) {
        if (mayEdit()) {
            begin(path, purpose);
        } else {
            prompts.tell(WORDS.say("edit.busy"));
        }
    }

    private void arrive(Arrival came) {
        String name = came.file.path.toString();
        coming = null;
        if (!isPasted(came.file.path)) {
            settings.update(
                    RECENT,
                    names -> Stream.concat(Stream.of(name), names.stream())
                            .distinct()
                            .limit(MOST_RECENT)
                            .toList());
        }
        Optional<OpenFileModel> left = file();
        left.ifPresent(old -> {
            if (old.path.equals(came.file.path)) {
                old.close();
            } else {
                leave(old);
            }
            if (came.purpose == Purpose.AFTER_SAVE) {
                old.sought().ifPresent(came.file::find);
            } else if (came.purpose != Purpose.RELOAD && !old.edits().isEmpty()) {
                prompts.tell(
                        WORDS.say("drafts.kept", name(old.path)),
                        new Action(WORDS, "games.go-back", () -> open(old.path)));
            }
        });
        arrived.set(came);
    }

    private void leave(OpenFileModel old) {
        old.close();
        drafts.release(old.path);
    }

    private void refuse(Arrival failed, @Nullable Throwable problem) {
        Path path = failed.file.path;
        coming = null;
        leave(failed.file);
        if (failed.purpose == Purpose.AFTER_SAVE) {
            close();
        }
        if (problem instanceof NoSuchFileException) {
            settings.update(
                    RECENT,
                    names -> names.stream()
                            .filter(name -> !name.equals(path.toString()))
                            .toList());
        }
        if (problem != null) {
            Action rescue = new Action(
                    WORDS,
                    "games.rescue",
                    () -> background
                            .task()
                            .run(
                                    progress -> drafts.rescue(path),
                                    this::open,
                                    unkept -> prompts.warn(WORDS.say("paste.failed", DiskText.cause(unkept)))));
            prompts.warn(
                    isPasted(path)
                            ? WORDS.say("paste.no-games")
                            : WORDS.say("open.failed", name(path), FaultText.cause(problem)),
                    failed.file.hasHiddenEdits() ? new Action[] {rescue} : new Action[0]);
        }
    }
}
