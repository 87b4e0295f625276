package org.jadoube.ui.games.tabs;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jadoube.game.Game;
import org.jadoube.learn.practice.GameSource;
import org.jadoube.library.Ability;
import org.jadoube.library.Command;
import org.jadoube.library.Consent;
import org.jadoube.library.Library;
import org.jadoube.library.LibraryEvent;
import org.jadoube.library.OpenCollection;
import org.jadoube.library.Outcome;
import org.jadoube.library.Selection;
import org.jadoube.library.edit.GameCollection;
import org.jadoube.library.edit.GameEditor;
import org.jadoube.library.edit.NewGames;
import org.jadoube.print.PrintOptions;
import org.jadoube.print.Printout;
import org.jadoube.store.Bin;
import org.jadoube.task.Background;
import org.jadoube.text.FaultText;
import org.jadoube.text.LibraryText;
import org.jadoube.text.Words;
import org.jadoube.ui.common.PromptsModel;
import org.jadoube.ui.common.PromptsModel.FileKind;
import org.jadoube.ui.controls.Action;
import org.jadoube.ui.games.print.PrintingModel;
import org.jadoube.ui.saving.SaveModel;
import org.jspecify.annotations.Nullable;

/** Gives the library the commands for a tab's file, and tells the user what the library reports of it. */
public final class FileModel {
    private static final Words WORDS = Words.of("library");

    public final PrintingModel printing;
    private final Library library;
    private final TabsModel tabs;
    private final SaveModel saver;
    private final PromptsModel prompts;

    public FileModel(
            Library library,
            TabsModel tabs,
            SaveModel saver,
            PromptsModel prompts,
            PrintingModel printing,
            Background background) {
        this.printing = printing;
        this.library = library;
        this.tabs = tabs;
        this.saver = saver;
        this.prompts = prompts;
        background.hold(library.listen(this::tell));
    }

    /** Opens text in a tab of its own, and goes on once its games are read. */
    public void paste(String text, Consumer<TabModel> then) {
        saver.run(library.paste(text), done -> {
            TabModel tab = tabs.open(done.file());
            tab.collection.whenReady(() -> then.accept(tab));
        });
    }

    /** Adds a position to another file as a task. */
    public void copyPosition(Game.At at, Path target) {
        saver.run(
                library.export(List.of(NewGames.task(at)), target).with(Consent.ADD),
                done -> saver.reportIn(target, WORDS.say("export.position", "file", saver.name(target))));
    }

    public void export(Game game) {
        saver.export(game, tabs.current().folder());
    }

    public void print(PrintOptions.PageKind kind, List<Game> games) {
        String stem = games.isEmpty()
                ? ""
                : LibraryText.stem(tabs.current().collection.title());
        Path folder = tabs.current().folder();
        printing.open(
                kind,
                "",
                GameSource.of(games),
                options -> saver.export(
                        FileKind.PDF,
                        folder,
                        PrintingModel.fileName(options, stem),
                        Printout.of(options).of(games.size(), games::get)));
    }

    void beginFile() {
        saver.save(
                FileKind.PGN,
                tabs.current().folder(),
                WORDS.say("file.new-name"),
                target -> library.export(List.of(), target),
                done -> tabs.open(done.file()));
    }

    void save(TabModel tab) {
        Command save = tab.collection.save();
        save.run(outcome -> {
            if (outcome instanceof Outcome.NeedsName) {
                saveAs(tab);
            } else if (outcome instanceof Outcome.ChangedOnDisk changed) {
                askAboutChange(tab, changed.canOverwrite());
            } else {
                saver.handle(save, outcome, saver::report);
            }
        });
    }

    /** Saves the tab in front if it has edits, and goes on once that has worked. A new game in it that has no moves is dropped instead. */
    public void saveThen(GameEditor game, Runnable then) {
        OpenCollection collection = tabs.current().collection;
        GameCollection games = collection.state().games().orElse(null);
        if (games != null && games.isBlankAddition(game.index())) {
            saver.run(collection.delete(new Selection(games, new int[] {game.index()})), done -> then.run());
        } else if (collection.state().has(Ability.SAVE)) {
            saver.run(collection.save(), done -> then.run());
        } else {
            then.run();
        }
    }

    void saveAs(TabModel tab) {
        saver.save(
                FileKind.PGN, tab.folder(), LibraryText.stem(tab.collection.title()), tab.collection::saveAs, done -> {
                    saver.report(done);
                    if (tabs.isOpen(done.file())) {
                        tabs.open(done.file());
                    }
                });
    }

    void discard(TabModel tab) {
        int edits = tab.collection
                .state()
                .games()
                .map(games -> games.edited().size())
                .orElse(0);
        prompts.ask(
                WORDS.say("discard.title", "file", tab.name()),
                WORDS.say("discard.text", "games", edits, "days", Bin.KEPT_FOR.toDays()),
                null,
                new Action(WORDS, "discard.yes", () -> keepingPlace(tab, tab.collection.discardEdits())));
    }

    void readAs(TabModel tab, @Nullable Charset encoding) {
        keepingPlace(tab, tab.collection.readAs(encoding));
    }

    void close(TabModel tab) {
        boolean edited = tab.collection.state().has(Ability.DISCARD_EDITS);
        saver.run(library.close(tab.collection), done -> {
            if (edited) {
                prompts.tell(
                        WORDS.say("drafts.kept", "file", tab.name()),
                        new Action(WORDS, "games.go-back", () -> tabs.open(done.file())));
            } else if (!done.binned().isEmpty()) {
                prompts.tell(WORDS.say("paste.binned"));
            }
        });
    }

    /** Runs a command after which the game on the board is a new one, and puts that on the board. */
    private void keepingPlace(TabModel tab, Command command) {
        int shown = tab.state.get().page() == TabModel.Page.BOARD ? tab.wanted() : -1;
        saver.run(command, done -> tab.openGame(shown, null, () -> {}));
    }

    private void askAboutChange(TabModel tab, boolean canOverwrite) {
        Action merge = new Action(WORDS, "changed.merge", tab.collection::reload);
        Action copy = new Action(WORDS, "changed.copy", () -> saveAs(tab));
        Action overwrite = new Action(
                WORDS,
                "changed.overwrite",
                () -> saver.run(tab.collection.save().with(Consent.REPLACE), saver::report));
        prompts.ask(
                WORDS.say("changed.title", "file", tab.name()),
                WORDS.say("changed.text"),
                merge,
                canOverwrite ? new Action[] {overwrite, copy, merge} : new Action[] {merge});
    }

    private void tell(LibraryEvent event) {
        if (event instanceof LibraryEvent.NotOpened refused) {
            OpenCollection collection = refused.collection();
            Action rescue = new Action(
                    WORDS,
                    "games.rescue",
                    () -> saver.run(library.rescue(collection.file()), done -> tabs.open(done.file())));
            prompts.warn(
                    LibraryText.notOpened(collection.title(), refused.cause()),
                    refused.hasDrafts() ? new Action[] {rescue} : new Action[0]);
        } else if (event instanceof LibraryEvent.PartlyRead part && part.cause() != null) {
            prompts.warn(WORDS.say(
                    "open.part",
                    "file",
                    name(part.collection()),
                    "games",
                    part.games(),
                    "cause",
                    FaultText.cause(part.cause())));
        } else if (event instanceof LibraryEvent.PartlyRead part) {
            prompts.tell(
                    WORDS.say("open.stopped", "file", name(part.collection()), "games", part.games()),
                    saver.reload(part.collection().file()));
        } else if (event instanceof LibraryEvent.DraftsDisplaced drafts) {
            prompts.warn(WORDS.say("drafts.added", "file", name(drafts.collection()), "games", drafts.games()));
        } else if (event instanceof LibraryEvent.DraftsRecovered drafts) {
            prompts.tell(WORDS.say("drafts.back", "file", name(drafts.collection()), "games", drafts.games()));
        } else if (event instanceof LibraryEvent.ChangedOnDisk changed) {
            prompts.warn(
                    WORDS.say("changed.title", "file", name(changed.collection())),
                    saver.reload(changed.collection().file()));
        } else if (event instanceof LibraryEvent.FileGone gone) {
            saver.tellGone(gone.collection().file(), gone.canRewrite());
        } else if (event instanceof LibraryEvent.ReadFailed failed) {
            prompts.warn(WORDS.say(
                    "open.failed", "file", name(failed.collection()), "cause", FaultText.cause(failed.cause())));
        }
    }

    private static String name(OpenCollection collection) {
        return LibraryText.title(collection.title());
    }
}
