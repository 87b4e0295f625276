package org.jadoube.ui.games;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jadoube.game.Game;
import org.jadoube.pgn.file.FileChangedException;
import org.jadoube.pgn.file.GameExport;
import org.jadoube.task.Progress;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Action;
import org.jadoube.ui.common.PromptsModel;
import org.jadoube.ui.common.PromptsModel.FileKind;
import org.jspecify.annotations.Nullable;

/** Saves the open file, and asks what to do where that could lose something. */
public final class FileSavingModel {
    private static final Words WORDS = Words.of("games");

    private enum SaveResult {
        SAVED,
        CONVERTED,
        CHANGED_MEANWHILE,
        ONLY_PART_READ
    }

    /** Returns whether the text had to be converted to UTF-8. */
    private interface Writing {
        boolean write(SortedMap<Integer, String> edits, Progress progress) throws IOException;
    }

    private final FilesModel files;
    private final PromptsModel prompts;

    public FileSavingModel(FilesModel files, PromptsModel prompts) {
        this.files = files;
        this.prompts = prompts;
    }

    void save(OpenFileModel open) {
        if (files.isPasted(open.path) || !open.file().isWritable()) {
            saveAs(open);
        } else {
            replace(open, open.path, false);
        }
    }

    void saveAs(OpenFileModel open) {
        String name = files.isPasted(open.path)
                ? ""
                : files.name(open.path).replaceFirst("(?i)(\\.pgn)?(\\.(gz|bz2|zst|zip))?$", "");
        files.saver.choose(FileKind.PGN, folderOf(open), name, target -> {
            Runnable add = () -> write(
                    open,
                    target,
                    FilesModel.Purpose.RELOAD,
                    (edits, progress) -> GameExport.add(target, open.file().texts(edits), progress));
            if (target.equals(open.path) && open.file().isWritable()) {
                replace(open, target, false);
            } else {
                files.saver.addOrReplace(
                        target, open.file().isSmall() ? add : null, () -> replace(open, target, false));
            }
        });
    }

    void saveGame(OpenFileModel open, Game game) {
        files.saver.export(game, folderOf(open));
    }

    void discard(OpenFileModel open) {
        prompts.ask(
                WORDS.say("discard.title", files.name(open.path)),
                WORDS.say("discard.text", open.edits().size()),
                null,
                new Action(WORDS, "discard.yes", () -> {
                    if (files.mayEdit()) {
                        open.keep(List.of());
                        files.reload(open.path);
                    }
                }));
    }

    private @Nullable Path folderOf(OpenFileModel open) {
        return files.isPasted(open.path) ? null : open.path.getParent();
    }

    private void replace(OpenFileModel open, Path target, boolean overwrite) {
        write(
                open,
                target,
                FilesModel.Purpose.AFTER_SAVE,
                (edits, progress) -> open.file().save(target, edits, overwrite, progress));
    }

    private void write(OpenFileModel open, Path target, FilesModel.Purpose reopening, Writing writing) {
        SortedMap<Integer, String> edits = new TreeMap<>();
        open.edits().forEach(edit -> edits.put(edit.index(), edit.draft().pgn()));
        files.saver.write(
                target,
                progress -> {
                    try {
                        return !open.awaitWhole()
                                ? SaveResult.ONLY_PART_READ
                                : writing.write(edits, progress) ? SaveResult.CONVERTED : SaveResult.SAVED;
                    } catch (FileChangedException changed) {
                        return SaveResult.CHANGED_MEANWHILE;
                    }
                },
                result -> {
                    switch (result) {
                        case ONLY_PART_READ -> prompts.warn(WORDS.say("save.partial", files.name(open.path)));
                        case CHANGED_MEANWHILE -> askAboutChange(open);
                        case SAVED, CONVERTED -> {
                            open.keep(List.of());
                            files.saver.report(target, result == SaveResult.CONVERTED);
                            files.begin(target, reopening);
                        }
                    }
                });
    }

    private void askAboutChange(OpenFileModel open) {
        Action merge = new Action(WORDS, "changed.merge", () -> files.reload(open.path));
        Action copy = new Action(WORDS, "changed.copy", () -> saveAs(open));
        Action overwrite = new Action(WORDS, "changed.overwrite", () -> replace(open, open.path, true));
        prompts.ask(
                WORDS.say("changed.title", files.name(open.path)),
                WORDS.say("changed.text"),
                merge,
                open.file().isCopied() ? new Action[] {overwrite, copy, merge} : new Action[] {merge});
    }
}
