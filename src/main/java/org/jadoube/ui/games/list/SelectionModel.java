package org.jadoube.ui.games.list;

import java.nio.file.Path;
import org.jadoube.learn.practice.GameSource;
import org.jadoube.library.Command;
import org.jadoube.library.Consent;
import org.jadoube.library.OpenCollection;
import org.jadoube.library.Selection;
import org.jadoube.library.edit.GameOrder;
import org.jadoube.print.PrintOptions;
import org.jadoube.print.Printout;
import org.jadoube.store.Bin;
import org.jadoube.text.LibraryText;
import org.jadoube.text.Words;
import org.jadoube.ui.common.PromptsModel;
import org.jadoube.ui.common.PromptsModel.FileKind;
import org.jadoube.ui.controls.Action;
import org.jadoube.ui.games.print.PrintingModel;
import org.jadoube.ui.games.tabs.TabModel;
import org.jadoube.ui.games.tabs.TabsModel;
import org.jadoube.ui.saving.SaveModel;

/** Gives the library the commands for some of the table's games, and says what came of them. */
public final class SelectionModel {
    private static final Words WORDS = Words.of("library");

    private final TabsModel tabs;
    private final GameListModel list;
    private final SaveModel saver;
    private final PromptsModel prompts;
    private final PrintingModel printing;

    public SelectionModel(
            TabsModel tabs, GameListModel list, SaveModel saver, PromptsModel prompts, PrintingModel printing) {
        this.printing = printing;
        this.tabs = tabs;
        this.list = list;
        this.saver = saver;
        this.prompts = prompts;
    }

    /** One game goes at once, as it can be brought back. For more, the number is put to the user first. */
    void delete(Selection games) {
        Command command = collection().delete(games);
        Runnable delete = () -> saver.run(
                command,
                done -> prompts.tell(
                        WORDS.say(done.binned().isEmpty() ? "deleted.for-good" : "deleted", "games", games.size())));
        if (games.size() == 1) {
            delete.run();
        } else {
            prompts.ask(
                    WORDS.say(
                            "delete.title",
                            "games",
                            games.size(),
                            "file",
                            tabs.current().name()),
                    WORDS.say("delete.text", "days", Bin.KEPT_FOR.toDays()),
                    null,
                    new Action(WORDS, "delete.yes", delete));
        }
    }

    void move(Selection games, GameOrder.Direction direction) {
        runAndMark(collection().move(games, direction));
    }

    /** The selection is every game, as the table has sorted them. */
    void keepOrder(Selection games) {
        TabModel tab = tabs.current();
        saver.run(collection().reorder(games), done -> {
            prompts.tell(WORDS.say("reordered"));
            if (tab.equals(tabs.current())) {
                list.query.set(list.unsorted(list.query.get()));
            }
        });
    }

    void undo() {
        prompts.news.set(null);
        runAndMark(collection().undo());
    }

    void export(Selection games) {
        OpenCollection from = collection();
        saver.save(
                FileKind.PGN,
                tabs.current().folder(),
                WORDS.say("export.name"),
                target -> from.export(games, target),
                done -> reportCopied(games, done.file()));
    }

    /** Adds the games at the end of a file. */
    void copy(Selection games, Path target) {
        saver.run(collection().export(games, target).with(Consent.ADD), done -> reportCopied(games, target));
    }

    void print(Selection games, PrintOptions.PageKind kind) {
        OpenCollection from = collection();
        String stem = LibraryText.stem(from.title());
        Path folder = tabs.current().folder();
        printing.open(
                kind,
                stem,
                new GameSource(games.size(), games::game),
                options -> saver.save(
                        FileKind.PDF,
                        folder,
                        PrintingModel.fileName(options, stem),
                        target -> from.print(games, target, Printout.of(options)),
                        saver::report));
    }

    private void runAndMark(Command command) {
        TabModel tab = tabs.current();
        saver.run(command, done -> {
            if (tab.equals(tabs.current())) {
                list.mark(done.places());
            }
        });
    }

    private void reportCopied(Selection games, Path target) {
        saver.reportIn(target, WORDS.say("export.done", "games", games.size(), "file", saver.name(target)));
    }

    private OpenCollection collection() {
        return tabs.current().collection;
    }
}
