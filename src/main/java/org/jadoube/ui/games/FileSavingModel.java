package org.jadoube.ui.games;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.io.function.IOSupplier;
import org.jadoube.game.Game;
import org.jadoube.pgn.file.FileChangedException;
import org.jadoube.pgn.file.GameCollection;
import org.jadoube.pgn.file.GameExport;
import org.jadoube.text.Words;
import org.jadoube.ui.common.PromptsModel;
import org.jadoube.ui.common.PromptsModel.FileKind;
import org.jadoube.ui.common.SaveModel;
import org.jadoube.ui.controls.Action;

/** Saves a tab's file or begins a new one, and asks what to do where that could lose something. */
final class FileSavingModel {
    private static final Words WORDS = Words.of("games");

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
                        () -> saver.writeGames(
                                target,
                                (policy, progress) -> GameExport.replace(target, ""),
                                () -> tabs.open(target))));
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
                    (policy, progress) -> GameExport.add(target, games.texts(all), policy, progress));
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
     * @param changed runs instead if another program has changed the file
     */
    void write(TabModel tab, Path target, SaveModel.GamesJob writing, Runnable done, Runnable changed) {
        OpenFileModel open = open(tab);
        saver.attempt(target, (policy, progress) -> {
            if (!open.awaitWhole()) {
                return () -> prompts.warn(WORDS.say("save.partial", tab.name()));
            }
            try {
                IOSupplier<Runnable> work = () -> saver.written(target, writing.run(policy, progress), done);
                return target.equals(open.path) ? open.exclusively(work) : work.get();
            } catch (FileChangedException meanwhile) {
                return changed;
            }
        });
    }

    private static OpenFileModel open(TabModel tab) {
        return tab.file().orElseThrow();
    }

    private void replace(TabModel tab, Path target, boolean overwrite) {
        GameCollection games = open(tab).games();
        saveTo(
                tab,
                target,
                TabModel.Purpose.AFTER_SAVE,
                (policy, progress) -> games.save(target, overwrite, policy, progress));
    }

    private void saveTo(TabModel tab, Path target, TabModel.Purpose reopening, SaveModel.GamesJob writing) {
        OpenFileModel open = open(tab);
        write(
                tab,
                target,
                writing,
                () -> {
                    open.keep(List.of());
                    saver.report(target);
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
