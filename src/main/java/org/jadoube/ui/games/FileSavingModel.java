package org.jadoube.ui.games;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jadoube.game.Game;
import org.jadoube.pgn.file.FileChangedException;
import org.jadoube.pgn.file.GameCollection;
import org.jadoube.pgn.file.GameExport;
import org.jadoube.task.Job;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Action;
import org.jadoube.ui.common.PromptsModel;
import org.jadoube.ui.common.PromptsModel.FileKind;
import org.jadoube.ui.common.SaveModel;

/** Saves a tab's file or begins a new one, and asks what to do where that could lose something. */
final class FileSavingModel {
    private static final Words WORDS = Words.of("games");

    private enum SaveResult {
        SAVED,
        CONVERTED,
        CHANGED_MEANWHILE,
        ONLY_PART_READ
    }

    private final TabsModel tabs;
    private final SaveModel saver;
    private final PromptsModel prompts;

    FileSavingModel(TabsModel tabs) {
        this.tabs = tabs;
        saver = tabs.services.saver();
        prompts = tabs.services.prompts();
    }

    /** A file that holds games already is opened, and not emptied. */
    void beginFile() {
        saver.choose(
                FileKind.PGN,
                tabs.current().folder(),
                WORDS.say("file.new-name"),
                target -> saver.addOrReplace(
                        target,
                        new Action(WORDS, "file.open-instead", () -> tabs.open(target)),
                        () -> saver.write(
                                target, progress -> GameExport.replace(target, ""), converted -> tabs.open(target))));
    }

    void save(TabModel tab) {
        if (tab.isPasted() || !open(tab).file().isWritable()) {
            saveAs(tab);
        } else {
            replace(tab, tab.path(), false);
        }
    }

    void saveAs(TabModel tab) {
        saver.choose(FileKind.PGN, tab.folder(), tab.stem(), target -> {
            GameCollection games = open(tab).games();
            int[] all = IntStream.range(0, games.size()).toArray();
            Runnable add = () -> saveTo(
                    tab,
                    target,
                    TabModel.Purpose.RELOAD,
                    progress -> GameExport.add(target, games.texts(all), progress));
            if (target.equals(tab.path()) && open(tab).file().isWritable()) {
                replace(tab, target, false);
            } else {
                saver.addOrReplace(
                        target,
                        games.canCopy(all) && open(tab).file().isWhole() ? SaveModel.adding(add) : null,
                        () -> replace(tab, target, false));
            }
        });
    }

    void saveGame(TabModel tab, Game game) {
        saver.export(game, tab.folder());
    }

    void discard(TabModel tab) {
        prompts.ask(
                WORDS.say("discard.title", tab.name()),
                WORDS.say("discard.text", open(tab).edits().size()),
                null,
                new Action(WORDS, "discard.yes", () -> {
                    if (tab.mayEdit()) {
                        open(tab).keep(List.of());
                        tab.reload();
                    }
                }));
    }

    /**
     * Writes games from a tab's file, once all of that has been read.
     *
     * @param writing returns whether the text had to be converted to UTF-8, which {@code done} then hears
     * @param changed runs instead if another program has changed the file
     */
    void write(TabModel tab, Path target, Job<Boolean> writing, Consumer<Boolean> done, Runnable changed) {
        OpenFileModel open = open(tab);
        saver.write(
                target,
                progress -> {
                    try {
                        return !open.awaitWhole()
                                ? SaveResult.ONLY_PART_READ
                                : (target.equals(open.path)
                                                ? open.exclusively(() -> writing.run(progress))
                                                : writing.run(progress))
                                        ? SaveResult.CONVERTED
                                        : SaveResult.SAVED;
                    } catch (FileChangedException meanwhile) {
                        return SaveResult.CHANGED_MEANWHILE;
                    }
                },
                result -> {
                    switch (result) {
                        case ONLY_PART_READ -> prompts.warn(WORDS.say("save.partial", tab.name()));
                        case CHANGED_MEANWHILE -> changed.run();
                        case SAVED, CONVERTED -> done.accept(result == SaveResult.CONVERTED);
                    }
                });
    }

    private static OpenFileModel open(TabModel tab) {
        return tab.file().orElseThrow();
    }

    private void replace(TabModel tab, Path target, boolean overwrite) {
        GameCollection games = open(tab).games();
        saveTo(tab, target, TabModel.Purpose.AFTER_SAVE, progress -> games.save(target, overwrite, progress));
    }

    private void saveTo(TabModel tab, Path target, TabModel.Purpose reopening, Job<Boolean> writing) {
        OpenFileModel open = open(tab);
        write(
                tab,
                target,
                writing,
                converted -> {
                    open.keep(List.of());
                    saver.report(target, converted);
                    tabs.savedTo(tab, target, reopening);
                },
                () -> askAboutChange(tab));
    }

    /** My games is never overwritten, as the change is a game that another running copy has finished. */
    private void askAboutChange(TabModel tab) {
        Action merge = new Action(WORDS, "changed.merge", tab::reload);
        Action copy = new Action(WORDS, "changed.copy", () -> saveAs(tab));
        Action overwrite = new Action(WORDS, "changed.overwrite", () -> replace(tab, tab.path(), true));
        prompts.ask(
                WORDS.say("changed.title", tab.name()),
                WORDS.say("changed.text"),
                merge,
                open(tab).file().isCopied() && !tab.isMine()
                        ? new Action[] {overwrite, copy, merge}
                        : new Action[] {merge});
    }
}
